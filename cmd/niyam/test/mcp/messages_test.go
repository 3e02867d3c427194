package mcp

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/guard/mcp"
)

// The rules for the gate's own tools allow, and the upstream's tools of the same names must not gain by that.
const recorderRules = `"rules": [
  {"id": "shell", "tool": "sh", "then": "allow"},
  {"id": "answer", "tool": "answer", "then": "allow"},
  {"id": "not-theirs", "tool": "upstream_sh", "then": "deny"},
  {"id": "nor-this", "tool": "upstream_answer", "then": "deny"},
  {"id": "no-shell", "tool": "second_shell", "then": "deny"},
  {"id": "linked", "tool": "publish", "args": {"page": {"paths": "$DIR/site"}}, "then": "allow"},
  {"id": "rest", "tool": "*", "despite": ["injection", "financial_risk", "needs_person", "exfiltration"], "then": "allow"}
]`

var recorder = []string{"node", script("upstream.mjs"), "upstream.log"}

// received returns what the recorder got after it had listed its tools.
func (r *rig) received() string {
	_, listing, _ := strings.Cut(r.read("upstream.log"), `"tools/list"`)
	_, rest, _ := strings.Cut(listing, "\n")
	return rest
}

func toolCall(name, arguments string) string {
	return fmt.Sprintf(`{"jsonrpc": "2.0", "id": 7, "method": "tools/call", "params": {"name": %q, "arguments": %s}}`, name, arguments)
}

// initialize asks for the last version of MCP that had batches.
const initialize = `{"jsonrpc": "2.0", "id": 0, "method": "initialize", "params": {"protocolVersion": "2025-03-26", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}}`

// speak starts a stdio server, for messages that the official client would not send.
func (r *rig) speak(program string, args ...string) *process {
	p := r.start(program, args...)
	require.NotContains(r.T, p.exchange(initialize), "UNSEEN")
	_, err := fmt.Fprintln(p.input, `{"jsonrpc": "2.0", "method": "notifications/initialized"}`)
	require.NoError(r.T, err)
	return p
}

func (r *rig) speakThroughGuard(upstream ...string) *process {
	return r.speak(testkit.Binary, append([]string{"mcp", "--"}, upstream...)...)
}

// post sends a message with the bearer token. header is a name and a value to set besides.
func (r *rig) post(url, message string, header ...string) (status int, answer string) {
	request, err := http.NewRequestWithContext(r.T.Context(), http.MethodPost, url, strings.NewReader(message))
	require.NoError(r.T, err)
	request.Header = http.Header{
		"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}, "Authorization": {"Bearer " + strings.TrimSpace(r.read("bearer"))},
	}
	if len(header) > 0 {
		request.Header.Set(header[0], header[1])
		request.Host = request.Header.Get("Host")
	}
	response, err := http.DefaultClient.Do(request)
	require.NoError(r.T, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(r.T, err)
	return response.StatusCode, string(body)
}

func TestOnlyTheCheckedBytesOfAListedToolReachTheUpstream(t *testing.T) {
	for name, connect := range map[string]func(*rig) func(string) string{
		"stdio": func(r *rig) func(string) string { return r.speakThroughGuard(recorder...).exchange },
		"http": func(r *rig) func(string) string {
			url := r.listen(recorder...)
			return func(message string) string { _, answer := r.post(url, message); return answer }
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, recorderRules)
			send, good := connect(r), toolCall("count", `{"n": 1}`)
			for message, cause := range map[string]string{
				"[" + good + "]": "batch",
				good + good:      `"code":-32600`,
				`{"jsonrpc": "2.0", "id": 7, "method": "tools/run", "params": {"name": "count"}}`:             "tools/run",
				`{"jsonrpc": "2.0", "id": 7, "method": "resources/read", "params": {"uri": "file:///notes"}}`: `"error"`,
				`{"jsonrpc": "2.0", "id": 7, "method": "prompts/get", "params": {"name": "count"}}`:           `"error"`,
				toolCall("second_shell", `{}`):                 "unknown tool",
				toolCall("unlisted", `{}`):                     "unknown tool",
				toolCall("count", `{"n": 1}, "name": "mixed"`): "params.name",
				toolCall("count", `{"n": 1, "n": 2}`):          "arguments.n",
				toolCall("count", `{"n": 1, "N": 2}`):          "different spellings",
				toolCall("count", `"{\"n\": 1, \"n\": 2}"`):    "arguments.n",
				toolCall("count", `"{\"n\": 1}{\"n\": 2}"`):    `"isError":true`,
				toolCall("count", `{"n": NaN}`):                `"code":-32600`,
				toolCall("count", `{"n": 1, "s": "\u0000"}`):   "NUL",
				toolCall("count", `{"n": 9007199254740993.5}`): "schema",
				toolCall("count", `""`):                        "missing property",
			} {
				require.Contains(t, send(message), cause, message)
			}
			require.Empty(t, r.received())

			require.Contains(t, send(toolCall("count", `{"n": 9007199254740993, "m": [1000000000000000001, 1.50], "s": "<\u00e9>"}, "_meta": {"note": "unchecked"}`)), `"ran"`)
			require.Contains(t, r.received(), `"arguments":{"n":9007199254740993,"m":[1000000000000000001,1.50],"s":"<\u00e9>"}`)
			require.NotContains(t, r.received(), "unchecked")
			require.Contains(t, send(toolCall("grow", `""`)), `"ran"`)
			require.Contains(t, r.received(), `"name":"grow","arguments":{}`)

			// The upstream has now added a tool, logged, and asked for sampling.
			require.Contains(t, send(toolCall("late", `{}`)), "unknown tool")
			require.NotContains(t, send(`{"jsonrpc": "2.0", "id": 7, "method": "tools/list"}`), "late")
			require.NotContains(t, r.read("upstream.log"), `"roots"`)
		})
	}
}

func TestUpstreamGainsNothingFromTheGatesNamesOrVariables(t *testing.T) {
	t.Parallel()
	r := newRig(t, recorderRules)
	require.NoError(t, os.Symlink(".", r.path("site")))
	a := r.overStdio(recorder...)
	// Left out: what rules deny, a name listed twice, a schema that names a file, and a tool whose rule names a link.
	require.ElementsMatch(t, []string{"count", "upstream_pay", "upstream_fetch", "variables", "mixed", "long", "broken", "grow", "quit"}, a.tools())

	require.Equal(t, "ran", a.call("upstream_pay", object{"to": "acme", "amount": "1", "ref": "INV-1"}).succeeds())
	require.Contains(t, r.received(), `"name":"pay"`)
	var actions []api.Action
	r.Run("actions", "--json").Exits(0).JSON(&actions)
	require.Len(t, actions, 1)
	require.Equal(t, "upstream_pay", actions[0].Tool)

	variables := a.call("variables", object{}).succeeds()
	require.Contains(t, variables, "PATH")
	require.NotContains(t, variables, "NIYAM_")
}

func TestAgentSeesOnlyTextThatTheJudgeGot(t *testing.T) {
	t.Parallel()
	r := newRig(t, recorderRules)
	p := r.speakThroughGuard(recorder...)
	db, err := sql.Open("sqlite", string(r.stack.Home.Database()))
	require.NoError(t, err)
	defer db.Close()
	for tool, expected := range map[string]string{"mixed": "seen\n[content that is not text is withheld]", "long": "[cut off here]", "broken": "the disk is full"} {
		line := p.exchange(toolCall(tool, `{}`))
		require.NotContains(t, line, "UNSEEN")
		answer := struct{ Result result }{result{t: t}}
		require.NoError(t, json.Unmarshal([]byte(line), &answer))
		require.Contains(t, answer.Result.text(), expected)
		var seen string
		require.NoError(t, db.QueryRow(`SELECT body ->> 'result' FROM observations ORDER BY position DESC LIMIT 1`).Scan(&seen))
		require.Equal(t, answer.Result.text(), seen)
	}
}

// tapGate puts a server in front of the gate. It passes a request on if before returns true.
func (r *rig) tapGate(before func(path string) bool) {
	target, err := url.Parse(r.stack.URL)
	require.NoError(r.T, err)
	forward := httputil.NewSingleHostReverseProxy(target)
	tap := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if !before(request.URL.Path) {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		forward.ServeHTTP(w, request)
	}))
	r.T.Cleanup(tap.Close)
	r.Env["NIYAM_URL"] = tap.URL
}

func TestResultThatTheGateDidNotTakeIsWithheld(t *testing.T) {
	t.Parallel()
	r := newRig(t, recorderRules)
	r.tapGate(func(path string) bool { return !strings.HasSuffix(path, "/result") })
	answer := r.speakThroughGuard(recorder...).exchange(toolCall("mixed", `{}`))
	require.Contains(t, answer, "the tool ran; its result is withheld")
	require.NotContains(t, answer, "seen")
}

func TestLinkMadeWhileTheCallIsProvedRunsNothing(t *testing.T) {
	t.Parallel()
	r := newRig(t, recorderRules)
	r.write("site/index.html", "")
	r.tapGate(func(path string) bool {
		return !strings.HasSuffix(path, "/claim") || os.Symlink("..", r.path("site/new")) == nil
	})
	answer := r.speakThroughGuard(recorder...).exchange(toolCall("publish", fmt.Sprintf(`{"page": %q}`, r.path("site/new/index.html"))))
	require.Contains(t, answer, "came to lead elsewhere")
	require.Empty(t, r.received())
}

func TestProxyEndsWithItsUpstream(t *testing.T) {
	t.Parallel()
	r := newRig(t, recorderRules)
	p := r.speakThroughGuard(recorder...)
	_, err := fmt.Fprintln(p.input, toolCall("quit", `{}`))
	require.NoError(t, err)
	require.EqualError(t, p.command.Wait(), "exit status 1")
	r.Run("mcp", "--", "no-such-server").Exits(2)
}

func TestHTTPKeepsOutWebPagesAndStrangers(t *testing.T) {
	t.Parallel()
	r := newRig(t, recorderRules)
	url, call := r.listen(recorder...), toolCall("count", `{"n": 1}`)
	require.True(t, strings.HasPrefix(url, "http://127.0.0.1:"), url)
	gateToken, err := os.ReadFile(r.Env["NIYAM_TOKEN_FILE"])
	require.NoError(t, err)
	for header, expected := range map[[2]string]int{
		{"Origin", "https://shop.example"}: http.StatusForbidden,
		{"Host", "shop.example"}:           http.StatusForbidden,
		{"Authorization", ""}:              http.StatusUnauthorized,
		{"Authorization", "Bearer " + strings.TrimSpace(string(gateToken))}: http.StatusUnauthorized,
	} {
		status, _ := r.post(url, call, header[:]...)
		require.Equal(t, expected, status, header[0])
	}
	status, _ := r.post(url, call+strings.Repeat(" ", mcp.MaxMessageBytes))
	require.Equal(t, http.StatusRequestEntityTooLarge, status)
	require.Empty(t, r.received())

	require.Contains(t, r.Run("mcp", "--listen", ":0").Exits(2).Stderr, "--bearer-file is missing")
	r.write("short", "guess")
	r.Run("mcp", "--listen", ":0", "--bearer-file", "short").Exits(2)
}
