//go:build linux

package shell_test

import (
	"maps"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
)

func theHookGuardsEveryToolThatRunsACommand(t *testing.T, w world) {
	type input = map[string]any
	answer := func(wanted int, tool string, given input) string {
		t.Helper()
		code, stdout, stderr := w.hook(tool, given)
		require.Equal(t, wanted, code, "%s: %s", tool, stderr)
		return stdout + stderr
	}
	require.Contains(t, answer(testkit.Done, "Monitor", input{"command": "ls -l", "description": "Watch", "timeout_ms": 1000}), `"allow"`)
	require.Contains(t, answer(blocked, "Monitor", input{"command": "echo forbidden"}), "never")
	require.Contains(t, answer(blocked, "Monitor", input{"command": "cat " + w.stack.Home.TokenPath(api.Approver)}), "gate's home")
	require.Contains(t, answer(blocked, "Monitor", input{"command": "touch watched"}), "niyam approve")

	// To bash these only print, but it is not bash that will read them.
	for tool, given := range map[string]input{
		"PowerShell":            {"command": `echo a\;rm b`},
		"mcp__remote__terminal": {"command": "ls", "host": "prod"},
		"mcp__ide__executeCode": {"code": "ls"},
	} {
		id := regexp.MustCompile(`niyam approve ([\w-]+)`).FindStringSubmatch(answer(blocked, tool, given))
		require.NotNil(t, id, tool)
		w.Run("approve", id[1]).Exits(testkit.Done)
		require.Contains(t, answer(testkit.Done, tool, given), `"allow"`)
		require.Contains(t, answer(blocked, tool, given), "niyam approve", "an approval is for one run")
	}

	// The rest are left to the agent's own rules, even with no gate.
	w.Env = maps.Clone(w.Env)
	clear(w.Env)
	for tool, given := range map[string]input{
		"Read":           {"file_path": "/srv/notes"},
		"Write":          {"file_path": "/srv/large", "content": strings.Repeat("command\x00", 300_000)},
		"Monitor":        {"ws": input{"url": "wss://events.example"}},
		"ExitPlanMode":   {},
		"mcp__niyam__sh": {"command": "touch made"},
		"mcp__shop__buy": {"code": "SPRING", "headers": input{"a": 1, "A": 2}},
	} {
		require.NotContains(t, answer(testkit.Done, tool, given), "permissionDecision", tool)
	}
}
