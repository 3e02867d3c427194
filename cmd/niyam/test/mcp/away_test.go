package mcp

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
)

func TestAwayFromTheHomeProofsAreCheckedAgainstThePinnedFile(t *testing.T) {
	t.Parallel()
	r := newRig(t, `"rules": [{"id": "shell", "tool": "sh", "then": "allow"}]`)
	atHome := testkit.Shell{T: t, Dir: r.Dir, Env: r.stack.Env()}
	pin := func() { r.write("given/sealed.json", atHome.Run("token", "pin").Exits(testkit.Done).Stdout) }
	require.Contains(t, atHome.Run("token", "pin", "--agent", "nobody").Exits(testkit.BadInput).Stderr, "no session")
	r.write("given/token", atHome.Run("token", "new", "--role", "agent").Exits(testkit.Done).Stdout)
	r.write("project/notes.txt", "first")

	r.Env = map[string]string{}
	require.Contains(t, r.Run("mcp").Exits(testkit.BadInput).Stderr, `list them under "env"`)
	r.Env = map[string]string{"NIYAM_URL": r.stack.URL, "NIYAM_TOKEN_FILE": r.path("given/token")}
	require.Contains(t, r.Run("mcp").Exits(testkit.BadInput).Stderr, "niyam token pin")
	pin()
	r.write("edited.json", strings.Replace(r.read("given/sealed.json"), `"allow"`, `"ask"`, 1))
	require.Contains(t, r.Run("mcp", "--sealed", "edited.json").Exits(testkit.Mismatch).Stderr, "niyam: edited.json: the sealed intent does not match")
	r.Env["NIYAM_SEALED"] = r.path("given/sealed.json")
	a := agent{r.start("node", script("client.mjs"), "stdio", testkit.Binary, "mcp", "--dir", "project")}
	read := object{"command": "cat notes.txt"}
	require.Contains(t, a.call("sh", read).succeeds(), "first")
	a.call("sh", object{"command": "cat ../given/token"}).fails("Permission denied")

	r.write("intent.json", `{"version": 1, "purpose": "Read the notes", "expires": "2999-01-01T00:00:00Z", "rules": [{"id": "again", "tool": "sh", "then": "allow"}]}`)
	atHome.Run("intent", "seal").Exits(testkit.Done)
	a.call("sh", read).fails("niyam token pin")
	pin()
	require.Contains(t, a.call("sh", read).succeeds(), "first")
}
