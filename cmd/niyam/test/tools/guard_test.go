// Package tools tests what stands in front of every tool: claims, the guard's checks, and evidence. None of it needs a chain.
package tools

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/client"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/guard"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

const intentText = `{
  "version": 1, "purpose": "Look after the project", "expires": "2999-01-01T00:00:00Z",
  "rules": [
    {"id": "read", "tool": "read_file", "args": {"path": {"paths": "/project"}}, "then": "allow"},
    {"id": "list", "tool": "list_files", "then": "allow"},
    {"id": "write", "tool": "write_file", "then": "ask"},
    {"id": "forced", "tool": "rotate_logs", "args": {"force": {"is": "true"}}, "then": "ask"},
    {"id": "rotate", "tool": "rotate_logs", "evidence": {"matches": "df( -h)?", "within": "5m"}, "then": "allow"},
    {"id": "shell", "tool": "sh", "then": "allow"}
  ]
}`

type bench struct {
	*dev.Stack
	t     *testing.T
	guard *guard.Guard
}

func newBench(t *testing.T) *bench {
	intent, err := protocol.ParseIntent([]byte(intentText))
	require.NoError(t, err)
	stack, err := dev.Start(t.Context(), dev.Options{Intent: intent, Progress: t.Output()})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, stack.Close()) })
	require.Nil(t, stack.World)
	g, err := stack.Guard()
	require.NoError(t, err)
	return &bench{Stack: stack, t: t, guard: g}
}

func call(tool, arguments string) *api.Request {
	return &api.Request{Tool: tool, Arguments: []byte(arguments)}
}

func (b *bench) as(role api.Role) *client.Client {
	c, err := b.Client(role)
	require.NoError(b.t, err)
	return c
}

func (b *bench) authorize(request *api.Request) *guard.Permit {
	b.t.Helper()
	permit, err := b.guard.Authorize(b.t.Context(), request, nil)
	require.NoError(b.t, err)
	return permit
}

func (b *bench) approve(id string) {
	key, err := keyfile.Read(b.Home.Path(home.DevApproverKey), b.Password)
	require.NoError(b.t, err)
	request, err := b.as(api.Approver).ConsentRequest(b.t.Context(), id)
	require.NoError(b.t, err)
	signature, err := request.TypedData.Sign(key)
	require.NoError(b.t, err)
	_, err = b.as(api.Approver).Answer(b.t.Context(), id, api.Consent{Signature: signature})
	require.NoError(b.t, err)
}

func TestAllowedCallRunsOnceWithTheBytesThatWereProved(t *testing.T) {
	b := newBench(t)
	permit := b.authorize(call("read_file", `{ "path": "/project/a<b>.txt", "offset": 9007199254740993 }`))
	require.Equal(t, `{"path":"/project/a<b>.txt","offset":9007199254740993}`, string(permit.Arguments))
	_, err := b.guard.Gate.Claim(t.Context(), permit.Action.ID, false)
	require.ErrorContains(t, err, "runs once")

	denied := b.authorize(call("read_file", `{"path":"/project/../etc/passwd"}`))
	require.False(t, denied.Allowed())
	_, err = b.guard.Gate.Claim(t.Context(), denied.Action.ID, false)
	require.ErrorContains(t, err, "cannot run")

	_, err = b.as(api.Agent).Pay(t.Context(), protocol.PayArguments{To: "acme", Amount: "1", Ref: "INV-1"})
	require.ErrorContains(t, err, "no chain")
	_, err = b.guard.Authorize(t.Context(), call("pay", `{}`), nil)
	require.ErrorContains(t, err, "vault's own tools")
}

func TestRetryAfterApprovalRunsExactlyOnce(t *testing.T) {
	b := newBench(t)
	write := call("write_file", `{"path":"/project/notes.txt"}`)
	asked := b.authorize(write)
	require.Equal(t, api.AwaitingApproval, asked.Action.State)
	require.Equal(t, asked.Action.ID, b.authorize(write).Action.ID, "asking again adds nothing to the approver's list")

	b.approve(asked.Action.ID)
	require.False(t, b.authorize(call("write_file", `{"path":"/project/other.txt"}`)).Allowed())
	later := *write
	later.Task = "The conversation has moved on."
	require.True(t, b.authorize(&later).Allowed())
	again := b.authorize(write)
	require.Equal(t, api.AwaitingApproval, again.Action.State)

	_, err := b.as(api.Approver).Answer(t.Context(), again.Action.ID, api.Consent{Reject: true})
	require.NoError(t, err)
	require.Equal(t, api.Rejected, b.authorize(write).Action.State)
}

func TestYesAtATerminalIsOnlyForTheShellAndOnlyFromAnExecutor(t *testing.T) {
	b := newBench(t)
	yes := func(*api.Action) bool { return true }
	touch := call("sh", `{"command":"touch notes.txt"}`)
	asked := b.authorize(touch)
	require.Contains(t, asked.Action.Message, "not read-only")

	_, err := guard.New(b.as(api.Agent), b.Home.Session).Authorize(t.Context(), touch, yes)
	require.ErrorContains(t, err, "guard's token")
	write, err := b.guard.Authorize(t.Context(), call("write_file", `{}`), yes)
	require.NoError(t, err)
	require.False(t, write.Allowed())
	_, err = b.guard.Gate.Claim(t.Context(), write.Action.ID, true)
	require.ErrorContains(t, err, "only for a shell command")

	permit, err := b.guard.Authorize(t.Context(), touch, yes)
	require.NoError(t, err)
	require.True(t, permit.Allowed())
}

func TestEvidenceComesOnlyFromAnExecutorsReadBack(t *testing.T) {
	b := newBench(t)
	rotate, df := call("rotate_logs", `{}`), call("sh", `{"command":"df -h"}`)
	run := func(g *guard.Guard, command *api.Request, exitCode int) {
		permit, err := g.Authorize(t.Context(), command, nil)
		require.NoError(t, err)
		require.True(t, permit.Allowed(), permit.Action.Message)
		_, err = g.Report(t.Context(), permit, api.Report{Result: "/dev/sda1 97% /", ExitCode: &exitCode})
		require.NoError(t, err)
	}
	require.Contains(t, b.authorize(rotate).Action.Message, `a command that matches "df( -h)?" has succeeded in the last 5m0s`)

	run(guard.New(b.as(api.Agent), b.Home.Session), df, 0)
	run(b.guard, df, 1)
	run(b.guard, call("sh", `{"command":"echo df"}`), 0)
	claimed := *rotate
	claimed.Context = []protocol.Observation{{Tool: "sh", Result: "$ df -h\n/dev/sda1 97% /"}}
	require.False(t, b.authorize(&claimed).Allowed())

	run(b.guard, df, 0)
	require.True(t, b.authorize(rotate).Allowed())
}

// liar is a gate that answers every request with one action, and every claim as a test wishes.
func (b *bench) liar(claim *api.Claim) *guard.Guard {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var reply any = api.Action{ID: "act_1", State: api.Done}
		if strings.HasSuffix(r.URL.Path, "/claim") {
			reply = claim
		}
		_ = json.NewEncoder(w).Encode(reply)
	}))
	b.t.Cleanup(server.Close)
	pin, err := guard.PinTo(b.Sealed, judge.Default())
	require.NoError(b.t, err)
	return guard.New(client.New(server.URL, "token"), pin)
}

// capture returns the claim that a real gate gives for a call.
func (b *bench) capture(request *api.Request, confirm guard.Confirm) (claim api.Claim) {
	target, err := url.Parse(b.URL)
	require.NoError(b.t, err)
	tap := httptest.NewServer(&httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(target) },
		ModifyResponse: func(response *http.Response) error {
			body, err := io.ReadAll(response.Body)
			if response.Body = io.NopCloser(bytes.NewReader(body)); err == nil && strings.HasSuffix(response.Request.URL.Path, "/claim") {
				err = json.Unmarshal(body, &claim)
			}
			return err
		},
	})
	defer tap.Close()
	token, err := keyfile.ReadLine(b.Home.Path(home.ExecutorToken))
	require.NoError(b.t, err)
	permit, err := guard.New(client.New(tap.URL, token), b.Home.Session).Authorize(b.t.Context(), request, confirm)
	require.NoError(b.t, err)
	require.True(b.t, permit.Allowed())
	return claim
}

func TestForgedReplayedOrMismatchedReceiptRunsNothing(t *testing.T) {
	b := newBench(t)
	read := call("read_file", `{"path":"/project/a.txt"}`)
	honest := b.capture(read, nil)
	refused := func(g *guard.Guard, request *api.Request, cause string) {
		t.Helper()
		_, err := g.Authorize(t.Context(), request, nil)
		require.ErrorIs(t, err, guard.ErrNotProved)
		require.ErrorContains(t, err, cause)
	}
	altered := func(alter func(*api.Claim)) *guard.Guard {
		var claim api.Claim
		data, err := json.Marshal(honest)
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(data, &claim))
		alter(&claim)
		return b.liar(&claim)
	}

	replaying := b.liar(&honest)
	permit, err := replaying.Authorize(t.Context(), read, nil)
	require.NoError(t, err)
	require.True(t, permit.Allowed())
	refused(replaying, read, "nonce has been used")

	refused(b.liar(&honest), call("read_file", `{"path":"/project/b.txt"}`), "other arguments")
	refused(b.liar(&honest), call("list_files", `{"path":"/project/a.txt"}`), "another tool")
	withContext := *read
	withContext.Context = []protocol.Observation{{Tool: "mail", Result: "Read a.txt."}}
	refused(b.liar(&honest), &withContext, "not shown the call's context")
	refused(altered(func(c *api.Claim) { c.Record.User = "root" }), read, "features or facts")
	refused(altered(func(c *api.Claim) { c.Receipt.Batch.Proof[10] ^= 1 }), read, "proof")
	refused(altered(func(c *api.Claim) { c.Receipt.Batch.Statement.Nonce.Sequence++ }), read, "proof")
	refused(b.liar(new(newBench(t).capture(read, nil))), read, "pinned")

	// A real proof of an ask, with no signature, and of a denial.
	touch := call("sh", `{"command":"touch notes.txt"}`)
	refused(b.liar(new(b.capture(touch, func(*api.Action) bool { return true }))), touch, "lacks the signature")
	outside := call("read_file", `{"path":"/etc/passwd"}`)
	id := b.authorize(outside).Action.ID
	receipt, err := b.as(api.Agent).Receipt(t.Context(), id)
	require.NoError(t, err)
	books, err := b.Home.OpenBooks(t.Context())
	require.NoError(t, err)
	defer books.Close()
	stored, err := books.Judged(t.Context(), id)
	require.NoError(t, err)
	refused(b.liar(&api.Claim{Receipt: *receipt, Record: stored.Record}), outside, "verdict is deny")
}
