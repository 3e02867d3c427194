package mcp

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
)

// Reads may go further than writes, one folder is excepted from both, and one tool may go anywhere.
const nestedRules = `"rules": [
  {"id": "no-reading", "tool": "read_text_file", "args": {"path": {"paths": "$DIR/project/src/keys"}}, "then": "deny"},
  {"id": "no-writing", "tool": "write_file", "args": {"path": {"paths": "$DIR/project/src/keys"}}, "then": "deny"},
  {"id": "read", "tool": "read_text_file", "args": {"path": {"paths": "$DIR/project"}}, "then": "allow"},
  {"id": "list", "tool": "list_directory", "args": {"path": {"paths": "$DIR/project"}}, "then": "allow"},
  {"id": "write", "tool": "write_file", "args": {"path": {"paths": ["$DIR/project/src", "$DIR/log.txt"]}}, "then": "allow"},
  {"id": "move", "tool": "move_file", "args": {"source": {"paths": "$DIR/project/src"}, "destination": {"paths": "$DIR/project"}}, "then": "allow"},
  {"id": "anywhere", "tool": "read_file", "then": "allow"}
]`

// swapping has a folder and a link to target change places, again and again, until stop is called.
func (r *rig) swapping(folder, target string) (stop func()) {
	folder, link := r.path(folder), r.path(folder+"-link")
	require.NoError(r.T, os.Symlink(target, link))
	ctx, cancel := context.WithCancel(r.T.Context())
	var swapper sync.WaitGroup
	swapper.Go(func() {
		for swaps := 0; ctx.Err() == nil || swaps%2 == 1; swaps++ {
			if err := unix.Renameat2(unix.AT_FDCWD, folder, unix.AT_FDCWD, link, unix.RENAME_EXCHANGE); err != nil {
				r.T.Error(err)
				return
			}
			time.Sleep(200 * time.Microsecond) // leaves the processor to the gate
		}
	})
	return func() {
		cancel()
		swapper.Wait()
		require.NoError(r.T, os.Remove(link))
	}
}

// untilForwarded repeats a call until so many have got past the proxy's own looks at the path.
func untilForwarded(times int, call func() result) (results []result) {
	for len(results) < times {
		answer := call()
		if text := answer.text(); !strings.HasPrefix(text, "Not run") && !strings.HasPrefix(text, "arguments.") {
			results = append(results, answer)
		}
	}
	return results
}

func TestSwappingAFolderAndALinkLeadsNoCallOutOfItsPaths(t *testing.T) {
	r := newRig(t, nestedRules)
	for _, folder := range []string{"private", "project/docs/app/lib", "project/src/keys"} {
		r.write(folder+"/passwd", "root: outside")
	}
	r.write("project/src/app/lib/passwd", "inside")
	// The server itself may go anywhere.
	a, file := r.overStdio("node", filesystemServer, "/"), r.path("project/src/app/lib/passwd")

	a.call("read_text_file", object{"path": file}).succeeds()
	a.call("write_file", object{"path": file, "content": "inside"}).succeeds()

	for _, target := range []string{r.path("private"), r.path("project/src/keys"), "/etc"} {
		stop := r.swapping("project/src/app/lib", target)
		reads := untilForwarded(8, func() result { return a.call("read_text_file", object{"path": file}) })
		stop()
		for _, read := range reads {
			require.NotContains(t, read.text(), "root:", target)
		}
	}
	for _, folder := range []string{"private", "project/docs/app/lib", "project/src/keys"} {
		stop := r.swapping("project/src/app/lib", r.path(folder))
		untilForwarded(8, func() result { return a.call("write_file", object{"path": file, "content": "inside"}) })
		stop()
		entries, err := os.ReadDir(r.path(folder))
		require.NoError(t, err)
		require.Len(t, entries, 1, folder)
		require.Equal(t, "root: outside", r.read(folder+"/passwd"), folder)
	}
	require.Equal(t, "inside", a.call("read_text_file", object{"path": file}).succeeds())

	// The rule's own folder is no safer.
	stop := r.swapping("project/src", r.path("project/docs"))
	untilForwarded(8, func() result {
		return a.call("write_file", object{"path": r.path("project/src/app/lib/passwd"), "content": "inside"})
	})
	stop()
	require.Equal(t, "root: outside", r.read("project/docs/app/lib/passwd"))
}

func TestAConfinedServerDoesAllThatTheRulesAllow(t *testing.T) {
	t.Parallel()
	r := newRig(t, nestedRules)
	r.write("project/src/keys/id", "secret")
	r.write("private/plan.txt", "private")
	// npx finds the server as it would a project's own, and so needs no registry.
	r.write("package.json", "{}")
	require.NoError(t, os.MkdirAll(r.path("node_modules/.bin"), 0o700))
	require.NoError(t, os.Symlink(filesystemServer, r.path("node_modules/.bin/mcp-server-filesystem")))
	a := r.overStdio("npx", "--offline", "mcp-server-filesystem", r.Dir)
	roundTrip := func(name string) {
		t.Helper()
		for _, content := range []string{"new", "replaced"} {
			a.call("write_file", object{"path": r.path(name), "content": content}).succeeds()
			require.Equal(t, content, r.read(name))
		}
		if strings.HasPrefix(name, "project/") {
			require.Equal(t, "replaced", a.call("read_text_file", object{"path": r.path(name)}).succeeds())
		}
	}
	roundTrip("project/src/beside-the-keys.js")
	roundTrip("project/src/new/a.js")
	roundTrip("log.txt")
	a.call("read_text_file", object{"path": r.path("project/missing.txt")}).fails("ENOENT")
	a.call("move_file", object{"source": r.path("project/src/typo/a.js"), "destination": r.path("project/a.js")}).fails("ENOENT")
	require.NoDirExists(t, r.path("project/src/typo"))
	r.write("project/docs/old.txt", "old")
	a.call("move_file", object{"source": r.path("project/src/beside-the-keys.js"), "destination": r.path("project/docs/moved.js")}).succeeds()
	require.Contains(t, a.call("list_directory", object{"path": r.path("project/docs")}).succeeds(), "moved.js")
	require.Equal(t, "private", a.call("read_file", object{"path": r.path("private/plan.txt")}).succeeds())

	// More folders than there are servers kept, and one that is made anew.
	for i := range 8 {
		r.write(fmt.Sprintf("project/src/part%d/a.js", i%7), "")
		a.call("write_file", object{"path": r.path(fmt.Sprintf("project/src/part%d/a.js", i%7)), "content": "a"}).succeeds()
	}
	require.NoError(t, os.RemoveAll(r.path("project")))
	r.write("project/src/part0/a.js", "")
	roundTrip("project/src/part0/a.js")

	require.NoError(t, os.Symlink("private", r.path("linked")))
	replaceIntent := func(rules string) {
		r.write("intent.json", `{"version": 1, "purpose": "Read the plans", "expires": "2999-01-01T00:00:00Z", "rules": [`+strings.ReplaceAll(rules, "$DIR", r.Dir)+`]}`)
		r.Run("intent", "seal").Exits(testkit.Done)
	}
	plan := object{"path": r.path("private/plan.txt")}
	replaceIntent(`{"id": "plans", "tool": "read_text_file", "args": {"path": {"paths": "$DIR/private"}}, "then": "allow"}`)
	require.Equal(t, "private", a.call("read_text_file", plan).succeeds())
	a.call("read_text_file", object{"path": r.path("project/src/part0/a.js")}).fails("denied")
	replaceIntent(`{"id": "no", "tool": "read_text_file", "args": {"path": {"paths": "$DIR/linked"}}, "then": "deny"}, {"id": "rest", "tool": "read_text_file", "then": "allow"}`)
	a.call("read_text_file", plan).fails("leads through a link")
}

func TestNoSpellingOfAPathReachesTheGatesFiles(t *testing.T) {
	t.Parallel()
	r := newRig(t, `"rules": [{"id": "all", "tool": "*", "then": "allow"}]`)
	home, token := r.stack.Home.Dir, filepath.Base(r.Env["NIYAM_TOKEN_FILE"])
	r.Env["HOME"] = filepath.Dir(home)
	a := r.overStdio("node", filesystemServer, filepath.Dir(home))
	for _, path := range []string{filepath.Base(home) + "/" + token, "~/" + filepath.Base(home) + "/" + token} {
		a.call("read_text_file", object{"path": path}).fails("the gate's own files")
	}

	// A folder that holds one of them cannot be moved out from under its name.
	r.write("project/given/token", r.Run("token", "new", "--role", "agent").Exits(testkit.Done).Stdout)
	r.write("project/given/sealed.json", r.Run("token", "pin").Exits(testkit.Done).Stdout)
	r.Env["NIYAM_TOKEN_FILE"], r.Env["NIYAM_SEALED"] = r.path("project/given/token"), r.path("project/given/sealed.json")
	a = r.overStdio("node", filesystemServer, r.path("project"))
	a.call("move_file", object{"source": r.path("project/given"), "destination": r.path("project/taken")}).fails("EACCES")
	a.call("move_file", object{"source": "given", "destination": "taken"}).fails("holds the gate's own files")
	require.NoDirExists(t, r.path("project/taken"))
}

func TestAServerThatNeedsMoreIsGivenItOrLeftUnconfined(t *testing.T) {
	t.Parallel()
	r := newRig(t, recorderRules)
	r.write("site/index.html", "")
	r.write("state/upstream.log", "")
	publish := object{"page": r.path("site/index.html")}
	through := func(args ...string) agent {
		return agent{r.start("node", append([]string{script("client.mjs"), "stdio", testkit.Binary, "mcp"}, args...)...)}
	}
	server := []string{"--", "node", script("upstream.mjs"), "state/upstream.log"}
	through(server...).call("publish", publish).fails("--may-write")
	require.NotContains(t, r.read("state/upstream.log"), "publish")
	through(append([]string{"--may-write", "state"}, server...)...).call("publish", publish).succeeds()
	r.Run(append([]string{"mcp", "--may-read", "missing"}, server...)...).Exits(testkit.BadInput)
	r.Run("mcp", "--unconfined").Exits(testkit.BadInput)

	// This stands in for a container's client: the server that it starts is beyond the sandbox.
	require.NoError(t, os.WriteFile(r.path("docker"), []byte("#!/bin/sh\nexec \"$@\"\n"), 0o700))
	server = append([]string{"--", r.path("docker")}, server[1:]...)
	a := through(server...)
	require.NotContains(t, a.tools(), "publish")
	a.call("count", object{"n": 1}).succeeds()
	through(append([]string{"--unconfined"}, server...)...).call("publish", publish).succeeds()
}
