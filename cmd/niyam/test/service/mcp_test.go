package service

import (
	"context"
	"testing"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/gate/api"
)

// mcpClient is a model's way to the gate through niyam mcp.
type mcpClient struct {
	t       testing.TB
	session *sdk.ClientSession
}

func (r *rig) overMCP() mcpClient {
	transport := &sdk.CommandTransport{Command: r.shell.Command(context.Background(), "mcp")}
	session, err := sdk.NewClient(&sdk.Implementation{Name: "test"}, nil).Connect(r.t.Context(), transport, nil)
	require.NoError(r.t, err)
	r.t.Cleanup(func() { _ = session.Close() })
	return mcpClient{r.t, session}
}

func (c mcpClient) call(request *api.Request) (*sdk.CallToolResult, error) {
	return c.session.CallTool(c.t.Context(), &sdk.CallToolParams{Name: request.Tool, Arguments: request.Arguments})
}

// gets requires a result that is an error or is not, and returns its text.
func (c mcpClient) gets(isError bool, request *api.Request) string {
	c.t.Helper()
	result, err := c.call(request)
	require.NoError(c.t, err)
	text := result.Content[0].(*sdk.TextContent).Text
	require.Equal(c.t, isError, result.IsError, text)
	require.NotContains(c.t, text, "ask with retry")
	return text
}

func TestAPaymentOnItsWayIsNoErrorToAModel(t *testing.T) {
	t.Parallel()
	r := newRig(t, home.Config{Finality: &gate.Finality{Finalized: true}})
	model, answered := r.overMCP(), make(chan *sdk.CallToolResult, 1)
	go func() {
		result, _ := model.call(invoice(t, 1, "10"))
		answered <- result
	}()
	r.eventually("it to be mined", func() bool {
		actions, err := r.agent.AllActions(t.Context(), api.Query{})
		return err == nil && len(actions) == 1 && isMined(&actions[0])
	})
	r.gate.stop() // which cuts the wait for finality short
	result := <-answered
	require.NotNil(t, result)
	require.Contains(t, result.Content[0].(*sdk.TextContent).Text, api.Submitted)
	require.False(t, result.IsError)
	r.requireHolds(1, "10")
}

func TestAModelCanTryAReferenceAgainOnceTheCauseIsMended(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{rules: []string{`{"id": "orders", "tool": "call", "to": "acme", ` + unjudged + `}`}}, home.Config{})
	model, order := r.overMCP(), toolCall("call", `{"to": "acme", "function": "order()", "ref": "PO-1"}`)
	r.anvil(nil, "anvil_setCode", payee(acme), "0x60006000fd")
	require.Contains(t, model.gets(true, order), api.Failed)
	r.anvil(nil, "anvil_setCode", payee(acme), "0x00")
	require.Contains(t, model.gets(false, order), api.Settled)

	expired, cancelled := r.ask(invoice(t, 1, "900")), r.ask(invoice(t, 2, "900"))
	r.shell.Run("block", payee(2).Hex()).Exits(0)
	r.shell.Run("block", "--undo", payee(2).Hex()).Exits(0)
	r.jump(25 * time.Hour)
	r.ends(expired, api.Expired)
	r.ends(cancelled, api.Cancelled)
	for number := 1; number <= 2; number++ {
		require.Contains(t, model.gets(true, invoice(t, number, "900")), api.AwaitingApproval)
	}
}

func TestAModelHasNoneOfTheOtherPowersOfRetry(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{}, home.Config{})
	model := r.overMCP()
	pay := func(amount, ref string) *api.Request {
		return toolCall("pay", `{"to": "acme", "amount": %q, "ref": %q}`, amount, ref)
	}
	r.shell.Run("approve", "--reject", r.ask(pay("900", "INV-1")).ID).Exits(0)
	require.Contains(t, model.gets(true, pay("900", "INV-1")), api.Rejected)

	model.gets(false, pay("10", "INV-2"))
	model.gets(true, pay("20", "INV-2"))
	for range 2 {
		require.Contains(t, model.gets(true, pay("10", "INV 2")), api.AwaitingApproval)
	}
	r.requireHolds(acme, "10")
}
