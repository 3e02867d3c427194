// Package cli tests what all commands share: help, errors of usage, the version and completion.
package cli

import (
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/protocol"
)

func TestMain(m *testing.M) { testkit.Main(m) }

func newShell(t *testing.T) testkit.Shell { return testkit.Shell{T: t, Dir: t.TempDir()} }

func TestHelpLeadsWithTheFirstSteps(t *testing.T) {
	help := newShell(t).Run("--help").Exits(testkit.Done).Stdout
	require.Regexp(t, `COMMANDS:\n +Start here:\n +demo .*\n +dev .*\n +intent .*\n +pay `, help)
	require.Equal(t, help, newShell(t).Run().Exits(testkit.Done).Stdout)
}

func TestAMistakeSaysWhatToDo(t *testing.T) {
	for typed, says := range map[string]string{
		"pya":                                "did you mean niyam pay?",
		"PAY":                                "did you mean niyam pay?",
		"server":                             "did you mean niyam serve?",
		"vault stauts":                       "did you mean niyam vault status?",
		"status":                             "did you mean niyam vault status?",
		"frobnicate":                         "see niyam --help",
		"help pya":                           "did you mean niyam pay?",
		"vault frobnicate --help":            "see niyam vault --help",
		"pay --to acme":                      "--amount and --ref are missing",
		"pay --amuont 1":                     "did you mean --amount?",
		"pay --dry":                          "did you mean --dry-run?",
		"pay --to":                           "--to has no value",
		"pay --wait 5":                       "such as 30s",
		"bench --runs many":                  "a whole number",
		"--home here serve":                  "--home goes after the command's name",
		"--version serve":                    "goes with no command",
		"pay --to acme --amount 1 --ref R":   `"niyam dev --"`,
		"actions --token-file none":          "NIYAM_TOKEN_FILE",
		"serve":                              "run niyam init",
		"completion tcsh":                    "bash, zsh or fish",
		"pay --generate-bash-completion":     "unknown flag",
		"audit --rpc node --vault " + aVault: "must start with http://",
	} {
		result := newShell(t).Run(strings.Fields(typed)...).Exits(testkit.BadInput)
		require.Contains(t, result.Stderr, says, typed)
		require.Empty(t, result.Stdout, typed)
	}
}

const aVault = "0x2222222222222222222222222222222222222222"

func TestAServerThatIsDownSaysWhatToDo(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, listener.Close())
	nobody, shell := "http://"+listener.Addr().String(), newShell(t)
	require.NoError(t, os.WriteFile(filepath.Join(shell.Dir, "token"), []byte("t"), 0o600))

	require.Contains(t, shell.Run("actions", "--url", nobody, "--token-file", "token").Exits(testkit.Retryable).Stderr, "start it with niyam serve")
	complaint := shell.Run("vault", "status", "--rpc", nobody, "--vault", aVault).Exits(testkit.Retryable).Stderr
	require.Contains(t, complaint, "check that it runs")
	require.NotContains(t, complaint, "http://rpc")
}

func TestVersion(t *testing.T) {
	shell := newShell(t)
	text := shell.Run("version").Exits(testkit.Done).Stdout
	require.Contains(t, text, runtime.Version())
	require.Equal(t, text, shell.Run("--version").Exits(testkit.Done).Stdout)

	for _, args := range [][]string{{"version", "--json"}, {"--version", "--json"}} {
		var version struct {
			Release string
			Circuit int
			Formats map[string]int
		}
		shell.Run(args...).Exits(testkit.Done).JSON(&version)
		require.Contains(t, text, "niyam "+version.Release+"\n")
		require.Equal(t, circuits.Version, version.Circuit)
		require.Equal(t, protocol.ReceiptVersion, version.Formats["receipt"])
	}
}
