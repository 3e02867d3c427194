// Package testkit starts the real parts that tests run against. Only tests import it.
package testkit

import (
	"bufio"
	"io"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/devchain"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/toolchain"
	"github.com/niyam-ai/niyam/judge"
)

// Anvil starts anvil on a free loopback port for the length of a test, and returns its URL.
func Anvil(t testing.TB, args ...string) string {
	t.Helper()
	path, err := toolchain.Foundry("anvil")
	require.NoError(t, err)
	command := exec.CommandContext(t.Context(), path, append([]string{"--port", "0"}, args...)...)
	output, err := command.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, command.Start())
	t.Cleanup(func() { _ = command.Wait() })
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if address, listening := strings.CutPrefix(lines.Text(), "Listening on "); listening {
			go func() { _, _ = io.Copy(io.Discard, output) }()
			return "http://" + address
		}
	}
	t.Fatal("anvil ended before it listened")
	return ""
}

// Geth starts an embedded geth for the length of a test, and returns its URL.
func Geth(t testing.TB, options devchain.Options) string {
	t.Helper()
	geth, err := devchain.Start(options)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, geth.Close()) })
	return geth.URL
}

// World deploys the contracts and the shipped Judge on the chain at url, with cached keys.
func World(t testing.TB, url string, sizes ...int) *deploy.World {
	t.Helper()
	client, err := chain.Dial(t.Context(), url)
	require.NoError(t, err)
	keyring, err := deploy.DevKeys(t.Output(), judge.Default(), sizes)
	require.NoError(t, err)
	world, err := deploy.NewWorld(t.Context(), client, keyring, sizes)
	require.NoError(t, err)
	return world
}
