package shell

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/internal/readonly"
)

const secret = "THE-SECRET-KEY"

// place is a folder to work in, beside a gate's home to which links lead.
type place struct {
	Runner
	t          *testing.T
	root, home string
}

func newPlace(t *testing.T) *place {
	root := t.TempDir()
	t.Setenv("HOME", root)
	t.Setenv("NIYAM_HOME", "")
	for name, text := range map[string]string{"home/key": secret, "elsewhere/linked": secret, "work/notes": "public\n"} {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(root, name)), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(root, name), []byte(text), 0o600))
	}
	for name, target := range map[string]string{"work/link": "../home", "beside": "home", "home/linked": "../elsewhere/linked"} {
		require.NoError(t, os.Symlink(target, filepath.Join(root, name)))
	}
	return &place{Runner{Dir: filepath.Join(root, "work"), Hidden: []string{filepath.Join(root, "beside")}}, t, root, filepath.Join(root, "home")}
}

func TestWithNoSandboxACommandMustKeepClearOfTheHome(t *testing.T) {
	p := newPlace(t)
	check := func(command string) error {
		calls, err := readonly.Parse(command)
		require.NoError(t, err, command)
		return p.checkReach(t.Context(), calls)
	}
	for _, command := range []string{
		"cat notes", "cat n*", "ls .. /", "du -sh ~", "grep -rn KEY .", "rg KEY", "git status", "diff notes notes", "find .. -name key",
		"cat /proc/meminfo", "cd .. && ls", "lsblk /dev/null",
	} {
		require.NoError(t, check(command), command)
	}
	for _, command := range []string{
		"cat " + p.home + "/key", "ls ../home", "cat ~/home/key", "cat link/key", "cat link/../home/key", "cat ../elsewhere/linked",
		"cat ../h*/k?y", "cat ../[[:alpha:]]ome/key", "cat l*/../home/key", "cat ../**/key", "cat ~+/link/key", "cat .?/home/key",
		"cd .. && cat home/key", "cd ..; cd elsewhere; cat linked", "cd .. && grep -r KEY", "grep -f../home/key notes", "grep -f link/key notes",
		"grep -r KEY ..", "grep --recursive KEY /", "rg KEY ~", "grep -R KEY .", "diff -r ./ ../work", "diff -N . ../work", "git diff .. notes",
		"git -C .. diff home/key work/notes", "find .. -name key | xargs cat", "cat /proc/self/cwd/link/key", "cat /proc/1/environ",
	} {
		require.Error(t, check(command), command)
	}
}

func TestParseHookEvent(t *testing.T) {
	command, dir, err := ParseHookEvent([]byte(`{"session_id":"s","cwd":"/srv","hook_event_name":"PreToolUse","tool_name":"Bash",
		"tool_input":{"command":"ls","description":"List","timeout":1000}}`))
	require.NoError(t, err)
	require.Equal(t, []string{"ls", "/srv"}, []string{command, dir})
	for _, event := range []string{
		``, `[]`, `{}`, `{"tool_name":"Bash"}`, `{"tool_name":"Bash","tool_input":{"command":["ls"]}}`,
		`{"tool_name":"Monitor","tool_input":{"command":1}}`, `{"tool_name":"PowerShell","tool_input":{}}`, `{"tool_name":"Monitor","tool_input":{"Command":"ls"}}`,
		`{"tool_name":"Bash","tool_name":"Read","tool_input":{"command":"ls"}}`, `{"hook_event_name":"PostToolUse","tool_name":"Bash","tool_input":{"command":"ls"}}`,
		`{"tool_name":"Bash","tool_input":{"command":"rm x","command":"ls"}}`, `{"tool_name":"Bash","tool_input":{"command":"ls"}}{}`,
	} {
		_, _, err := ParseHookEvent([]byte(event))
		require.Error(t, err, event)
	}
}

// Whatever the event, only the text that bash will be given can pass as read-only.
func FuzzParseHookEvent(f *testing.F) {
	for _, tool := range []string{"Bash", "Monitor", "PowerShell", "ls", "mcp__a__run", "Read"} {
		f.Add(tool, `{"command":"ls"}`)
		f.Add(tool, `{"code":"ls'; ls '"}`)
	}
	f.Fuzz(func(t *testing.T, tool, input string) {
		if !json.Valid([]byte(input)) {
			return
		}
		name, err := json.Marshal(tool)
		require.NoError(t, err)
		command, _, err := ParseHookEvent([]byte(`{"tool_name":` + string(name) + `,"tool_input":` + input + `}`))
		if err == nil && command != "" && readonly.Check(command) == nil {
			require.Contains(t, []string{"Bash", "Monitor"}, tool)
		}
	})
}
