package cli

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/internal/testenv"
)

// TestCompletion types at real shells. The niyam on their path only records its arguments,
// so the record shows what each line became, and that completing ran nothing.
func TestCompletion(t *testing.T) {
	lines := []struct{ typed, becomes string }{
		{"vau\twith\t--amo\t5", "vault withdraw --amount 5"},
		{"--js\tjudge exp\t--lab\tnone", "--json judge export --labels none"},
		{"pay --memo vault --dry\t", "pay --memo vault --dry-run"},
		{"pay --to acme --context invo\t", "pay --to acme --context invoice.txt"},
		{"intent check invo\t", "intent check invoice.txt"},
		{"dev --he\t", "dev --help"},
		{"dev -- niyam pay --to acme --batch-w\t", "dev -- niyam pay --to acme --batch-w"},
	}
	for name, shell := range map[string]struct {
		command []string
		load    string
	}{
		"bash":      {[]string{"bash", "--norc", "--noprofile"}, `eval "$(cat _niyam)"`},
		"zsh":       {[]string{"zsh", "--no-rcs"}, `autoload -U compinit; compinit -uD; eval "$(cat _niyam)"`},
		"zsh fpath": {[]string{"zsh", "--no-rcs"}, `fpath+=($PWD); autoload -U compinit; compinit -uD`},
		"fish":      {[]string{"fish", "--no-config"}, `cat _niyam | source`},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := exec.LookPath(shell.command[0])
			testenv.Need(t, err == nil, shell.command[0])
			user := newShell(t)
			for file, content := range map[string]string{
				"_niyam":      user.Run("completion", shell.command[0]).Exits(testkit.Done).Stdout,
				"niyam":       "#!/bin/sh\necho \"$@\" >>record\n",
				"invoice.txt": "",
			} {
				require.NoError(t, os.WriteFile(filepath.Join(user.Dir, file), []byte(content), 0o700))
			}
			user.Env = map[string]string{"HOME": user.Dir, "TERM": "xterm", "PATH": user.Dir + ":" + os.Getenv("PATH")}

			keys, want := shell.load+"\n", ""
			for _, line := range lines {
				keys, want = keys+"niyam "+line.typed+"\n", want+line.becomes+"\n"
			}
			screen := typeAt(user, shell.command, keys+"exit\n")
			record, err := os.ReadFile(filepath.Join(user.Dir, "record"))
			require.NoError(t, err, screen)
			require.Equal(t, want, string(record), screen)
		})
	}
}

// typeAt runs a program at a terminal until it ends, and returns what it showed.
func typeAt(user testkit.Shell, program []string, keys string) string {
	ctx, cancel := context.WithTimeout(user.T.Context(), 3*time.Minute)
	defer cancel()
	command := user.Program(ctx, program[0], program[1:]...)
	terminal, err := pty.StartWithSize(command, &pty.Winsize{Rows: 50, Cols: 200})
	require.NoError(user.T, err)
	defer terminal.Close()
	_, err = terminal.WriteString(keys)
	require.NoError(user.T, err)
	var screen strings.Builder
	_, _ = io.Copy(&screen, terminal) // a terminal ends with an error
	require.NoError(user.T, command.Wait(), screen.String())
	return screen.String()
}
