// Package mcp tests niyam mcp as its users run it: with the official TypeScript client, and in front of real servers.
package mcp

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/toolchain"
	"github.com/niyam-ai/niyam/protocol"
)

func TestMain(m *testing.M) { testkit.Main(m) }

var filesystemServer = filepath.Join(toolchain.Root(), "node_modules/@modelcontextprotocol/server-filesystem/dist/index.js")

func script(name string) string {
	return filepath.Join(toolchain.Root(), "cmd/niyam/test/mcp/testdata", name)
}

type object = map[string]any

// rig is a gate, and a folder for niyam to run in.
type rig struct {
	testkit.Shell
	stack *dev.Stack
}

// newRig takes the intent's keys after "expires". $DIR in them is the rig's folder.
func newRig(t testing.TB, keys string) *rig {
	dir, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	intent, err := protocol.ParseIntent([]byte(`{"version": 1, "purpose": "Look after the project", "expires": "2999-01-01T00:00:00Z", ` + strings.ReplaceAll(keys, "$DIR", dir) + `}`))
	require.NoError(t, err)
	stack, err := dev.Start(t.Context(), dev.Options{Intent: intent, Sizes: []int{1}, Progress: t.Output()})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, stack.Close()) })
	return &rig{testkit.Shell{T: t, Dir: dir, Env: stack.Env()}, stack}
}

func (r *rig) path(name string) string { return r.Dir + "/" + name }

func (r *rig) write(name, content string) {
	require.NoError(r.T, os.MkdirAll(filepath.Dir(r.path(name)), 0o700))
	require.NoError(r.T, os.WriteFile(r.path(name), []byte(content), 0o600))
}

func (r *rig) read(name string) string {
	content, err := os.ReadFile(r.path(name))
	require.NoError(r.T, err)
	return string(content)
}

var actionID = regexp.MustCompile(`act_\w+`)

// approve approves the action that a tool's result names.
func (r *rig) approve(asked result) {
	r.T.Helper()
	asked.fails(string(api.AwaitingApproval))
	r.Run("approve", actionID.FindString(asked.text())).Exits(0)
}

// process is a child that is spoken to in lines. It ends with its input.
type process struct {
	t       testing.TB
	command *exec.Cmd
	input   io.WriteCloser
	output  *bufio.Reader
}

// start runs a program with the variables that niyam would get.
func (r *rig) start(program string, args ...string) *process {
	command := exec.Command(program, args...)
	command.Dir, command.Env, command.Stderr = r.Dir, r.Command(context.Background()).Env, r.T.Output()
	input, err := command.StdinPipe()
	require.NoError(r.T, err)
	output, err := command.StdoutPipe()
	require.NoError(r.T, err)
	require.NoError(r.T, command.Start())
	r.T.Cleanup(func() { _, _ = input.Close(), command.Wait() })
	return &process{r.T, command, input, bufio.NewReader(output)}
}

func (p *process) exchange(line string) string {
	p.t.Helper()
	_, err := fmt.Fprintln(p.input, line)
	require.NoError(p.t, err)
	answer, err := p.output.ReadString('\n')
	require.NoError(p.t, err, line)
	return answer
}

// listen starts niyam mcp on a free port, and returns its URL. The token is in the file "bearer".
func (r *rig) listen(upstream ...string) string {
	command := r.Command(context.Background(), append([]string{"mcp", "--listen", ":0", "--bearer-file", "bearer", "--"}, upstream...)...)
	log, err := command.StderrPipe()
	require.NoError(r.T, err)
	require.NoError(r.T, command.Start())
	r.T.Cleanup(func() {
		require.NoError(r.T, command.Process.Signal(os.Interrupt))
		require.NoError(r.T, command.Wait())
	})
	for lines := bufio.NewScanner(log); lines.Scan(); {
		var entry struct{ URL string }
		if json.Unmarshal(lines.Bytes(), &entry) == nil && entry.URL != "" {
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return entry.URL
		}
		r.T.Log(lines.Text())
	}
	r.T.Fatal("niyam mcp ended before it listened")
	return ""
}

// agent is the official TypeScript client.
type agent struct{ *process }

func (r *rig) overStdio(upstream ...string) agent {
	return agent{r.start("node", append([]string{script("client.mjs"), "stdio", testkit.Binary, "mcp", "--"}, upstream...)...)}
}

func (r *rig) overHTTP(upstream ...string) agent {
	return agent{r.start("node", script("client.mjs"), "http", r.listen(upstream...), r.path("bearer"))}
}

// ask requires that the client saw no protocol error.
func (a agent) ask(method string, params, into any) {
	a.t.Helper()
	request, err := json.Marshal(object{"method": method, "params": params})
	require.NoError(a.t, err)
	answer := struct {
		Result any
		Error  string
	}{Result: into}
	require.NoError(a.t, json.Unmarshal([]byte(a.exchange(string(request))), &answer))
	require.Empty(a.t, answer.Error)
}

func (a agent) tools() (names []string) {
	a.ask("list", nil, &names)
	return names
}

// callAtOnce makes one call several times, with none waiting for another.
func (a agent) callAtOnce(times int, name string, arguments object) (results []result) {
	a.t.Helper()
	var calls []object
	for range times {
		calls = append(calls, object{"name": name, "arguments": arguments})
	}
	a.ask("calls", calls, &results)
	for i := range results {
		results[i].t = a.t
	}
	return results
}

func (a agent) call(name string, arguments object) result {
	a.t.Helper()
	return a.callAtOnce(1, name, arguments)[0]
}

type result struct {
	t       testing.TB
	Content []struct{ Text string }
	IsError bool
}

func (r result) text() string {
	require.Len(r.t, r.Content, 1)
	return r.Content[0].Text
}

func (r result) succeeds() string {
	r.t.Helper()
	require.False(r.t, r.IsError, r.text())
	return r.text()
}

func (r result) fails(cause string) {
	r.t.Helper()
	require.True(r.t, r.IsError, r.text())
	require.Contains(r.t, r.text(), cause)
}
