// Package embed tests that a program in another module can hold a gate and run an audit.
package embed

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/internal/toolchain"
	"github.com/niyam-ai/niyam/protocol"
)

const module = "github.com/niyam-ai/niyam"

const runsAnExample = `package main

import "os"

func main() {
	map[string]func(){"pay": Example, "tools": Example_toolsOnly, "books": ExampleOpenBooks}[os.Args[1]]()
}
`

// buildExamples makes a program of package gate's examples, in a module of its own, with no network.
func buildExamples(t *testing.T) (program string) {
	dir := t.TempDir()
	read := func(path string) []byte {
		data, err := os.ReadFile(filepath.Join(toolchain.Root(), path))
		require.NoError(t, err)
		return data
	}
	// With the checkout's requirements, the build asks for nothing that the module cache lacks.
	requirements := bytes.Replace(read("go.mod"), []byte("module "+module), []byte("module example.com/embedder"), 1)
	for name, content := range map[string][]byte{
		"go.mod":      fmt.Appendf(requirements, "require %s v0.0.0\nreplace %[1]s => %q\n", module, toolchain.Root()),
		"go.sum":      read("go.sum"),
		"main.go":     []byte(runsAnExample),
		"examples.go": bytes.Replace(read("gate/example_test.go"), []byte("package gate_test"), []byte("package main"), 1),
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), content, 0o600))
	}
	build := exec.CommandContext(t.Context(), "go", "build", "-mod=mod", "-o", "embedder")
	build.Dir, build.Env = dir, append(os.Environ(), "GOPROXY=off", "GOWORK=off")
	output, err := build.CombinedOutput()
	require.NoError(t, err, "%s", output)
	return filepath.Join(dir, "embedder")
}

func prepare(t *testing.T, rpc, intentKeys string) *dev.Stack {
	intent, err := protocol.ParseIntent([]byte(`{"version": 1, "purpose": "Run the office", "expires": "2999-01-01T00:00:00Z", ` + intentKeys + `}`))
	require.NoError(t, err)
	stack, err := dev.Prepare(t.Context(), dev.Options{Intent: intent, Sizes: []int{1}, RPC: rpc, Progress: t.Output()})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, stack.Close()) })
	return stack
}

func TestAnotherModuleRunsTheExamples(t *testing.T) {
	program := buildExamples(t)
	run := func(t *testing.T, stack *dev.Stack, example string) string {
		shell := testkit.Shell{T: t, Dir: t.TempDir(), Env: stack.Env()}
		shell.Env["NIYAM_PASSWORD_FILE"] = stack.Home.Path(home.DevPassword)
		output, err := shell.Program(t.Context(), program, example).CombinedOutput()
		require.NoError(t, err, "%s", output)
		return string(output)
	}

	t.Run("with a vault", func(t *testing.T) {
		acme := common.Address{0x22}
		stack := prepare(t, testkit.Anvil(t), `"asset": "USDC", "limits": {"total": "100"}, "lists": {"vendors": {"acme": "`+acme.Hex()+`"}},
			"rules": [{"id": "routine", "tool": "pay", "to": "vendors", "then": "allow"}]`)
		const paid = "The request to pay 12.50 USDC to acme is settled on chain.\nAudit: verified; actions: 1; records opened: 1\n"
		require.Equal(t, paid, run(t, stack, "pay"))
		require.Equal(t, "This reference was used before, so nothing more is done. "+paid, run(t, stack, "pay"))
		balance, err := stack.Balance(t.Context(), acme)
		require.NoError(t, err)
		require.EqualValues(t, "12.50", balance)
	})
	t.Run("tools only", func(t *testing.T) {
		stack := prepare(t, "", `"rules": [{"id": "read", "tool": "read_inbox", "then": "allow"}]`)
		require.Equal(t, "read_inbox done\nsend_mail denied\n", run(t, stack, "tools"))
		require.Equal(t, "Run the office\n", run(t, stack, "books"))
	})
}
