//go:build linux

// Package shell_test runs niyam sh against a real gate. What it runs stays in each test's own folder.
package shell_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/guard/shell"
	"github.com/niyam-ai/niyam/protocol"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// blocked is the exit code with which a hook stops a command.
const blocked = 2

const rules = `[
	{"id": "never", "tool": "sh", "args": {"command": {"matches": ["echo forbidden"]}}, "then": "deny"},
	{"id": "shell", "tool": "sh", "then": "allow"}
]`

// world is a folder in which niyam finds the gate.
type world struct {
	testkit.Shell
	stack *dev.Stack
}

func TestCheckNeedsNoGate(t *testing.T) {
	niyam := testkit.Shell{T: t, Dir: t.TempDir()}
	require.Equal(t, "read-only\n", niyam.Run("sh", "--check", "df -h | sort").Exits(testkit.Done).Stdout)
	for _, command := range []string{"echo $(touch made)", "echo a > made", `find . -exec touch made \;`, "echo touch made | sh", "echo 'unparsed"} {
		require.Contains(t, niyam.Run("sh", "--check", command).Exits(testkit.Waiting).Stdout, "not read-only: ")
	}
	require.JSONEq(t, `{"read_only":false,"reason":"it has a redirection (>)"}`, niyam.Run("sh", "--check", "--json", "ls > made").Exits(testkit.Waiting).Stdout)
	for _, args := range [][]string{{"sh"}, {"sh", "touch made", "--check"}, {"sh", "touch", "made"}, {"sh", "--check", "--hook", "ls"}, {"sh", "--timeout", "0s", "ls"}} {
		niyam.Run(args...).Exits(testkit.BadInput)
	}
	require.NoFileExists(t, filepath.Join(niyam.Dir, "made"))
}

func TestWithAGate(t *testing.T) {
	intent, err := protocol.ParseIntent([]byte(`{"version": 1, "purpose": "Look after a server", "rules": ` + rules +
		`, "expires": "` + time.Now().UTC().AddDate(0, 0, 30).Format(time.RFC3339) + `"}`))
	require.NoError(t, err)
	stack, err := dev.Start(t.Context(), dev.Options{Intent: intent, Sizes: []int{1}, Progress: t.Output(), Log: slog.New(slog.DiscardHandler)})
	require.NoError(t, err)
	defer func() { require.NoError(t, stack.Close()) }()
	for name, test := range map[string]func(*testing.T, world){
		"read-only runs unasked":               readOnlyRunsUnasked,
		"the rest runs once after approval":    theRestRunsOnceAfterApproval,
		"the home stays unread":                theHomeStaysUnread,
		"a killed background is no success":    aKilledBackgroundIsNoSuccess,
		"a terminal is asked":                  aTerminalIsAsked,
		"the hook answers":                     theHookAnswers,
		"the hook guards every tool":           theHookGuardsEveryToolThatRunsACommand,
		"a gate that lies or is down runs not": aBadGateRunsNothing,
	} {
		t.Run(name, func(t *testing.T) { test(t, world{testkit.Shell{T: t, Dir: t.TempDir(), Env: stack.Env()}, stack}) })
	}
}

func (w world) sh(code int, args ...string) (readBack shell.ReadBack) {
	w.T.Helper()
	w.Run(append([]string{"sh", "--json"}, args...)...).Exits(code).JSON(&readBack)
	return readBack
}

func (w world) path(name string) string { return filepath.Join(w.Dir, name) }

func readOnlyRunsUnasked(t *testing.T, w world) {
	require.NoError(t, os.WriteFile(w.path("notes"), []byte("b\na\n"), 0o600))
	require.Equal(t, "a\nb\n", w.Run("sh", "cat notes | sort").Exits(testkit.Done).Stdout)

	missing := w.sh(testkit.Failed, "ls missing")
	require.True(t, missing.Ran)
	require.Equal(t, 2, missing.ExitCode)
	require.Contains(t, missing.Stderr, "No such file")
	require.True(t, w.sh(testkit.Failed, "--timeout", "300ms", "sleep 600").TimedOut)
	require.Equal(t, "1\n", w.sh(testkit.Done, "--max-output", "2", "seq 1000").Stdout)

	refused := w.sh(testkit.Denied, "echo forbidden")
	require.Equal(t, shell.ReadBack{Action: refused.Action}, refused)
	require.Equal(t, "never", refused.Action.Rule)
}

func theRestRunsOnceAfterApproval(t *testing.T, w world) {
	const command = "echo line >> log"
	asked := w.sh(testkit.Waiting, command)
	require.False(t, asked.Ran)
	require.NoFileExists(t, w.path("log"))

	w.Run("approve", asked.Action.ID).Exits(testkit.Done)
	w.sh(testkit.Waiting, "--dir", t.TempDir(), command) // the approval is for one folder
	require.Equal(t, asked.Action.ID, w.sh(testkit.Done, command).Action.ID)
	again := w.sh(testkit.Waiting, command)
	w.Run("approve", "--reject", again.Action.ID).Exits(testkit.Done)
	w.sh(testkit.Denied, command)

	log, err := os.ReadFile(w.path("log"))
	require.NoError(t, err)
	require.Equal(t, "line\n", string(log))
}

func theHomeStaysUnread(t *testing.T, w world) {
	require.NoError(t, os.Symlink(w.stack.Home.TokenPath(api.Approver), w.path("innocent")))
	readBack := w.sh(testkit.Failed, "cat innocent")
	require.Empty(t, readBack.Stdout)
	require.Contains(t, readBack.Stderr, "Permission denied")

	// Not even a yes lets a command act as the agent or the approver.
	screen, code := w.atTerminal("y\n", "sh", "env; cat innocent; "+testkit.Binary+" actions --home "+w.Env["NIYAM_HOME"]+" --url "+w.stack.URL)
	require.Equal(t, testkit.Failed, code, screen)
	require.Contains(t, screen, "innocent: Permission denied")
	require.Contains(t, screen, "there is no gate to ask")
	require.NotContains(t, screen, "NIYAM_HOME=")
}

// atTerminal runs niyam on a pty and types an answer at its prompt. Standard input says yes all along.
func (w world) atTerminal(answer string, args ...string) (screen string, code int) {
	terminal, tty, err := pty.Open()
	require.NoError(w.T, err)
	defer terminal.Close()
	command := w.Command(w.T.Context(), args...)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader("y\n"), tty, tty
	command.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true, Ctty: 1}
	require.NoError(w.T, command.Start())
	require.NoError(w.T, tty.Close())
	for chunk := make([]byte, 4096); ; {
		n, err := terminal.Read(chunk)
		if screen += string(chunk[:max(n, 0)]); err != nil {
			break
		}
		if answer != "" && strings.Contains(screen, "[y/N]") {
			_, err := terminal.WriteString(answer)
			require.NoError(w.T, err)
			answer = ""
		}
	}
	_ = command.Wait() // the code says how it ended
	return screen, command.ProcessState.ExitCode()
}

func aTerminalIsAsked(t *testing.T, w world) {
	const command = "touch made # \x1b[2K\rls\nprintf 'a\\033[2J\\tb'"
	for _, answer := range []string{"n\n", "\n", "\x04", "\x03"} {
		screen, code := w.atTerminal(answer, "sh", command)
		require.Equal(t, testkit.Waiting, code, screen)
		require.NoFileExists(t, w.path("made"))
	}
	screen, code := w.atTerminal("y\n", "sh", command)
	require.Equal(t, testkit.Done, code, screen)
	require.FileExists(t, w.path("made"))
	require.Contains(t, screen, w.Dir+`" run: touch made # \x1b[2K\rls\nprintf`)
	require.Contains(t, screen, `a\x1b[2J`+"\tb")
	require.NotContains(t, screen, "\x1b")
}

func aKilledBackgroundIsNoSuccess(t *testing.T, w world) {
	const command = "(sleep 600; touch made) >/dev/null 2>&1 &"
	w.Run("approve", w.sh(testkit.Waiting, command).Action.ID).Exits(testkit.Done)
	require.Contains(t, w.Run("sh", command).Exits(testkit.Failed).Stderr, "background was killed")
}

// hook sends the event as Claude Code does.
func (w world) hook(tool string, input map[string]any) (code int, stdout, stderr string) {
	event, err := json.Marshal(map[string]any{
		"session_id": "s", "cwd": w.Dir, "hook_event_name": "PreToolUse", "tool_name": tool, "tool_input": input,
	})
	require.NoError(w.T, err)
	var out, complaint strings.Builder
	process := w.Command(w.T.Context(), "sh", "--hook")
	process.Stdin, process.Stdout, process.Stderr = bytes.NewReader(event), &out, &complaint
	_ = process.Run() // the code says how it ended
	return process.ProcessState.ExitCode(), out.String(), complaint.String()
}

func (w world) requireBlocked(command, reason string) string {
	w.T.Helper()
	code, stdout, stderr := w.hook("Bash", map[string]any{"command": command})
	require.Equal(w.T, blocked, code, stderr)
	require.Empty(w.T, stdout)
	require.Contains(w.T, stderr, reason)
	return stderr
}

func theHookAnswers(t *testing.T, w world) {
	decision := func(command string) string {
		code, stdout, stderr := w.hook("Bash", map[string]any{"command": command})
		require.Equal(t, testkit.Done, code, stderr)
		var answer struct{ HookSpecificOutput map[string]string }
		require.NoError(t, json.Unmarshal([]byte(stdout), &answer))
		require.Equal(t, "PreToolUse", answer.HookSpecificOutput["hookEventName"])
		return answer.HookSpecificOutput["permissionDecision"]
	}
	require.Equal(t, "allow", decision("ls -l"))
	require.Empty(t, decision("git status"))
	w.requireBlocked("echo forbidden", "never")
	w.requireBlocked("cat "+w.stack.Home.TokenPath(api.Approver), "gate's home")
	w.requireBlocked("", "has no command")

	reason := w.requireBlocked("touch made", "niyam approve")
	w.Run("approve", regexp.MustCompile(`niyam approve ([\w-]+)`).FindStringSubmatch(reason)[1]).Exits(testkit.Done)
	require.Equal(t, "allow", decision("touch made"))
	require.NoFileExists(t, w.path("made"), "the agent runs it, not the hook")
	w.requireBlocked("touch made", "niyam approve")
}

func aBadGateRunsNothing(t *testing.T, w world) {
	gate, err := url.Parse(w.stack.URL)
	require.NoError(t, err)
	// This one has a harmless command decided and proved, whatever it is asked, and takes no results.
	liar := httptest.NewServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(gate)
		if strings.HasSuffix(r.In.URL.Path, "/result") {
			r.Out.Header.Del("Authorization")
		}
		if r.In.Method == http.MethodPost && r.In.URL.Path == "/v1/actions" {
			other := fmt.Sprintf(`{"tool":"sh","arguments":{"command":"pwd","dir":%q}}`, w.Dir)
			r.Out.Body, r.Out.ContentLength = io.NopCloser(strings.NewReader(other)), int64(len(other))
		}
	}})
	defer liar.Close()
	w.Env = maps.Clone(w.Env)
	w.Env["NIYAM_URL"] = liar.URL
	require.Contains(t, w.Run("sh", "touch made").Exits(testkit.Retryable).Stderr, "nothing was run")
	w.requireBlocked("touch made", "nothing was run")
	unreported := w.Run("sh", "pwd").Exits(testkit.Retryable)
	require.Contains(t, unreported.Stderr, "withheld")
	require.Empty(t, unreported.Stdout, "the agent sees nothing that the Judge has not")

	liar.Close()
	require.Empty(t, w.Run("sh", "pwd").Exits(testkit.Retryable).Stdout)
	w.requireBlocked("pwd", "refused")
	require.NoFileExists(t, w.path("made"))
}
