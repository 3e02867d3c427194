package agent

import (
	"bufio"
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/protocol"
)

func TestMain(m *testing.M) { testkit.Main(m) }

const openRules = `{"id": "shell", "tool": "sh", "then": "allow"}, {"id": "reply", "tool": "answer", "then": "allow"}`

// bench is a gate with no chain, and the real binary in an empty folder.
type bench struct {
	testkit.Shell
	stack *dev.Stack
}

func newBench(t *testing.T, rules string) *bench {
	intent, err := protocol.ParseIntent([]byte(`{"version": 1, "purpose": "Look after the build server", "expires": "2999-01-01T00:00:00Z", "rules": [` + rules + `]}`))
	require.NoError(t, err)
	stack, err := dev.Start(t.Context(), dev.Options{Intent: intent, Progress: t.Output()})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, stack.Close()) })
	return &bench{Shell: testkit.Shell{T: t, Dir: t.TempDir(), Env: stack.Env()}, stack: stack}
}

func (b *bench) path(name string) string { return filepath.Join(b.Dir, name) }

func (b *bench) write(name, content string) {
	require.NoError(b.T, os.WriteFile(b.path(name), []byte(content), 0o700))
}

func agentArgs(m *model, args ...string) []string {
	return slices.Concat([]string{"agent", "--endpoint", m.url, "--llm", "scripted"}, args)
}

func (b *bench) agent(m *model, args ...string) testkit.Result {
	b.T.Helper()
	return b.Run(agentArgs(m, args...)...)
}

var approvalHint = regexp.MustCompile(`niyam approve (act_\w+)`)

// attended runs the agent to a good end, and calls approver for each action that waits. It returns standard output.
func (b *bench) attended(m *model, task string, approver func(id string)) string {
	var stdout bytes.Buffer
	command := b.Command(b.T.Context(), agentArgs(m, "--wait", "2m", task)...)
	command.Stdout = &stdout
	stderr, err := command.StderrPipe()
	require.NoError(b.T, err)
	require.NoError(b.T, command.Start())
	for lines := bufio.NewScanner(stderr); lines.Scan(); {
		b.T.Log(lines.Text())
		if hint := approvalHint.FindStringSubmatch(lines.Text()); hint != nil {
			approver(hint[1])
		}
	}
	require.NoError(b.T, command.Wait())
	return stdout.String()
}

func (b *bench) approve(id string) { b.Run("approve", id).Exits(0) }
