package service

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/gate/api"
)

var ordersAndShipping = []string{
	`{"id": "orders", "tool": "call", "to": "acme", ` + unjudged + `}`,
	`{"id": "ship", "tool": "trigger", "name": "ship", ` + unjudged + `}`,
}

func shipment(box, ref string) *api.Request {
	return toolCall("trigger", `{"name": "ship", "payload": {"box": %q}, "ref": %q}`, box, ref)
}

func TestZerosInsideAReferenceAndARespelledTriggerRaiseADoubt(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{rules: ordersAndShipping}, home.Config{})
	r.backUp(oldBackup)
	r.act(testkit.Done, payCommand("acme", "10", "INV-2026-001")...)
	require.Equal(t, api.Settled, r.rests(r.agent, shipment("1", "S-1")).State)
	for ref, code := range map[string]int{"INV-2026-1": testkit.Waiting, "INV2026001": testkit.Waiting, "INV-2026-010": testkit.Done, "INV-226-1": testkit.Done} {
		r.act(code, payCommand("acme", "10", ref, "--dry-run")...)
	}
	require.Equal(t, api.AwaitingApproval, r.decide(r.agent, shipment("1", "S1")).State)
	require.Equal(t, api.Queued, r.decide(r.agent, shipment("2", "S1")).State)

	r.crashAndRestore()
	require.Equal(t, api.AwaitingApproval, r.decide(r.agent, shipment("1", "S1")).State)
	require.Contains(t, r.ask(shipment("2", "S-1")).Message, "does not show its payload")
}

func TestARespellingOfWhatWasPendingAtARestoreRaisesADoubt(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{}, home.Config{})
	r.backUp(oldBackup)
	r.withhold(route{r.tokenIn("agent.token"), "as agreed"}, 1)
	r.crashAndRestore()
	require.Equal(t, api.AwaitingApproval, r.ask(toolCall("pay", `{"to": %q, "amount": "10", "ref": "INV 1"}`, payee(1))).State)
}

func TestWhatRevertedInABlockThatIsNotFinalSaysSo(t *testing.T) {
	t.Parallel()
	r := prepareRigFor(t, office{rules: ordersAndShipping}.intent(t), home.Config{Finality: &gate.Finality{Depth: 5}})
	r.anvil(nil, "anvil_mine", 5)
	r.anvil(nil, "anvil_setCode", payee(acme), "0x60006000fd")
	order := r.serve().until(r.ask(toolCall("call", `{"to": "acme", "function": "order()", "ref": "PO-1"}`)), "it to be mined", isMined)
	require.Contains(t, order.Message, "reverted")

	r.shell.Run("vault", "pause").Exits(0)
	require.Contains(t, r.askToPay(1).Message, "paused")
	require.Never(t, func() bool {
		seen, err := r.agent.Action(t.Context(), order.ID, 0)
		return err != nil || strings.Contains(seen.Message, "held up")
	}, time.Second, 50*time.Millisecond, "a pause holds up nothing that is mined")
}

func TestAModelSeesEachAssetsSessionAndIsToldToWaitForAPerson(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{}, home.Config{})
	require.Contains(t, r.overMCP().gets(true, invoice(t, 1, "900")), "Never ask for it under another ref")
	r.openBeside(office{asset: "ETH"}.intent(t))
	require.Contains(t, r.overMCP().gets(false, toolCall("status", `{"asset": "USDC"}`)), r.Sealed.IntentHash.Hex())
}

func TestADelegateThatIsFoundOnTheChainHasSpentWhatItHas(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{}, home.Config{})
	r.backUp(oldBackup)
	r.rests(r.holding(r.delegate(r.agent, delegation("clerk", "routine"))), invoice(t, 1, "400"))
	r.crashAndRestore()
	session, err := r.holding(r.delegate(r.agent, delegation("clerk", "routine"))).Session(t.Context())
	require.NoError(t, err)
	require.EqualValues(t, "600", session.Left.Total)
}

func TestWhatNeedsAPersonSaysThatTheVaultIsEmpty(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{}, home.Config{})
	require.NotContains(t, r.decide(r.agent, invoice(t, 1, "900")).Message, "holds only")
	r.shell.Run("vault", "withdraw", "--amount", "all").Exits(0)
	require.Contains(t, r.decide(r.agent, invoice(t, 1, "900")).Message, "the vault holds only")
}

// The node holds the transaction in its pool, and the gate's whole home goes back.
func TestARestoreBesideAPoolThatHoldsTheTransactionPaysOnce(t *testing.T) {
	t.Parallel()
	const depth = 3
	r := prepareRig(t, home.Config{Finality: &gate.Finality{Depth: depth}})
	r.anvil(nil, "anvil_mine", depth)
	restored := r.copyTo(t.TempDir())
	r.anvil(nil, "evm_setAutomine", false)
	r.serve().until(r.askToPay(1), "it to be sent", func(a *api.Action) bool { return strings.Trim(a.Tx.Hex(), "0x") != "" })
	r.gate.kill()

	restored.serve()
	for _, number := range []int{2, 3, 1} {
		restored.offer(route{r.tokenIn("agent.token"), "as agreed"}, number)
	}
	r.mineEvery(300 * time.Millisecond)
	restored.requirePaidOnceAtRest(1, 2, 3)
}
