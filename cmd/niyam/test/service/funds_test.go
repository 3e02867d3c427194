package service

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol"
)

func (r *rig) requireShortOfFunds(action *api.Action) {
	r.t.Helper()
	require.Equal(r.t, api.Failed, action.State, action.Message)
	require.Contains(r.t, action.Message, "the vault holds only")
}

func TestWhatTheVaultCannotPayFailsAtOnceAndCostsNoGas(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{rules: []string{
		`{"id": "orders", "tool": "call", "to": "acme", "at_most": "100", ` + unjudged + `}`,
		`{"id": "data", "tool": "fetch", "to": "acme", "at_most": "100", ` + unjudged + `}`,
	}}, home.Config{})
	r.shell.Run("vault", "withdraw", "--amount", "9995").Exits(0)
	r.requireShortOfFunds(r.act(testkit.Failed, payCommand("acme", "10", "INV-1", "--dry-run")...))
	r.requireShortOfFunds(r.act(testkit.Failed, payCommand("acme", "10", "INV-1")...))
	for _, request := range []*api.Request{
		toolCall("call", `{"to": "acme", "function": "order()", "amount": "10", "ref": "PO-1"}`),
		toolCall("x402", `{"url": "https://shop.example/", "to": "acme", "amount": "10", "token_name": "Test USDC", "token_version": "2"}`),
	} {
		r.requireShortOfFunds(r.decide(r.agent, request))
		r.requireShortOfFunds(r.ask(request))
	}
	require.Zero(t, r.minedByRelayer())

	require.NoError(t, r.Give(t.Context(), r.USDC, r.Vault.Address, protocol.NewAmount(5e6)))
	r.act(testkit.Done, payCommand("acme", "10", "INV-1")...)
	r.requireHolds(acme, "10")
}

func TestWhatIsOnItsWayCountsAgainstTheVaultsFunds(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{}, home.Config{})
	r.shell.Run("vault", "withdraw", "--amount", "9985").Exits(0)
	r.proxy.onSend(swallow)
	first := r.askToPay(1)
	r.requireShortOfFunds(r.askToPay(2))
	r.proxy.set(nil)
	r.paidOnce(1, first)
	r.act(testkit.Done, payCommand("acme", "5", "INV-3")...)
	require.EqualValues(t, 2, r.minedByRelayer())
}

func TestFundsAreCheckedAgainOnApprovalAndBeforeSending(t *testing.T) {
	t.Parallel()
	r := prepareRig(t, home.Config{}).serve("--no-prove")
	queued, asked := r.askToPay(1), r.ask(invoice(t, 2, "900"))
	r.shell.Run("vault", "withdraw", "--amount", "all").Exits(0)
	r.restart()
	r.requireShortOfFunds(r.ends(queued, api.Failed))
	approval := r.shell.Run("approve", asked.ID)
	require.NotZero(t, approval.Code)
	require.Contains(t, approval.Stdout+approval.Stderr, "the vault holds only")
	require.Zero(t, r.minedByRelayer())
}
