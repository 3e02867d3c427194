package service

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/gate/api"
)

// route is how an invoice comes to the vault. Each has nonces of its own there.
type route struct {
	token string
	memo  string // "check" needs a person, who consents
}

// forEachCrossing runs a test for the pairs of routes that one invoice may take in two lives of a gate.
func forEachCrossing(t *testing.T, test func(r *rig, first, second route)) {
	t.Parallel()
	for _, pair := range [][2]string{{"allowed", "allowed"}, {"approved", "allowed"}, {"allowed", "approved"}, {"delegated", "allowed"}} {
		t.Run(pair[0]+" then "+pair[1], func(t *testing.T) {
			t.Parallel()
			r := newOffice(t, office{}, home.Config{})
			token := r.tokenIn("agent.token")
			routes := map[string]route{"allowed": {token, "as agreed"}, "approved": {token, "check"}}
			if pair[0] == "delegated" {
				routes["delegated"] = route{r.delegate(r.agent, delegation("clerk", "routine")), "as agreed"}
			}
			test(r, routes[pair[0]], routes[pair[1]])
		})
	}
}

// offer asks for an invoice of 10, and lets the gate get it ready for the chain. A gate that knows of an earlier
// payment may refuse it or hold it back, so only the balances say whether it did right.
func (r *rig) offer(by route, number int) {
	r.t.Helper()
	agent := r.holding(by.token)
	request := toolCall("pay", `{"to": %q, "amount": "10", "ref": "INV-%d", "memo": %q}`, payee(number), number, by.memo)
	action, err := agent.Submit(r.t.Context(), request, api.Options{}, 0)
	if err == nil && action.State == api.AwaitingApproval {
		err = r.consent(action)
	}
	if refusal, refused := errors.AsType[*api.Error](err); refused && refusal.Status == http.StatusConflict {
		return
	}
	require.NoError(r.t, err)
	ctx, cancel := context.WithTimeout(r.t.Context(), chance)
	defer cancel()
	_, _ = agent.Receipt(ctx, action.ID)
}

// chance is how long a gate is given to make a mistake. No test needs it to be long enough in order to pass.
const chance = 3 * time.Second

// requirePaidOnceAtRest waits until nothing is on its way, since a second payment could follow the first.
func (r *rig) requirePaidOnceAtRest(numbers ...int) {
	r.t.Helper()
	reader := r.as(api.Reader)
	r.eventually("all actions to come to rest", func() bool {
		actions, err := reader.AllActions(r.t.Context(), api.Query{})
		return err == nil && !slices.ContainsFunc(actions, func(a api.Action) bool { return a.State.IsMoving() })
	})
	for _, number := range numbers {
		r.requireHolds(number, "10")
	}
}

func isMined(action *api.Action) bool { return strings.Contains(action.Message, "not yet final") }

// withhold returns the transaction of an invoice, which the node has taken and not mined. Later ones are withheld too.
func (r *rig) withhold(by route, number int) *types.Transaction {
	r.t.Helper()
	r.proxy.onSend(swallow)
	before := len(r.proxy.broadcasts())
	r.offer(by, number)
	return r.waitForBroadcasts(before + 1)[before]
}

func (r *rig) crashAndRestore() {
	r.gate.kill()
	r.putBack(oldBackup)
	r.gate.start()
}

// restoreWhilePending restores a gate that has crashed, and lets its last transaction land only once the
// restored gate has a new invoice and the old one ready. The crash also loses some folders of the home.
func (r *rig) restoreWhilePending(first, second route, lost ...string) {
	r.backUp(oldBackup)
	pending := r.withhold(first, 1)
	r.gate.kill()
	for _, folder := range lost {
		require.NoError(r.t, os.RemoveAll(r.Home.Path(folder)))
	}
	r.crashAndRestore()
	r.offer(second, 2)
	r.offer(second, 1)
	require.NoError(r.t, r.Vault.SendTransaction(r.t.Context(), pending))
	r.proxy.set(nil)
}

func TestATransactionThatIsPendingAtARestoreIsNotPaidAgain(t *testing.T) {
	forEachCrossing(t, func(r *rig, first, second route) {
		r.restoreWhilePending(first, second)
		r.requirePaidOnceAtRest(1, 2)
	})
}

func TestARestoreThatLosesTheJournalTooPaysOnce(t *testing.T) {
	forEachCrossing(t, func(r *rig, first, second route) {
		r.restoreWhilePending(first, second, "journal")
		r.requirePaidOnceAtRest(1, 2)
	})
}

func TestARestoreOnANodeThatLagsPaysOnce(t *testing.T) {
	forEachCrossing(t, func(r *rig, first, second route) {
		r.backUp(oldBackup)
		r.offer(first, 1)
		r.requirePaidOnceAtRest(1)
		r.restore()
		catchUp := r.lag(1)
		r.gate.start()
		r.offer(second, 2)
		r.offer(second, 1)

		catchUp()
		r.requirePaidOnceAtRest(1, 2)
	})
}

func TestATransactionThatAReorgLeftQueuedIsNotPaidAgainAfterARestore(t *testing.T) {
	t.Parallel()
	const depth = 3
	r := newOffice(t, office{}, home.Config{Finality: &gate.Finality{Depth: depth}})
	allowed, approved := route{r.tokenIn("agent.token"), "as agreed"}, route{r.tokenIn("agent.token"), "check"}
	r.anvil(nil, "anvil_mine", depth)
	r.backUp(oldBackup)
	undone := r.withhold(allowed, 1)
	require.NoError(t, r.Vault.SendTransaction(t.Context(), undone))
	r.until(r.askToPay(1), "it to be mined", isMined)
	queued := r.withhold(approved, 2)
	require.Equal(t, undone.Nonce()+1, queued.Nonce())
	r.gate.kill()
	r.anvil(nil, "anvil_reorg", 1, []any{})
	r.requireHolds(1, "0")

	// Whatever the gate sends next fills the gap, and lets the queued transaction in.
	r.proxy.set(nil)
	r.crashAndRestore()
	r.offer(allowed, 2)
	account, end := r.relayerKey().Address(), time.Now().Add(2*chance)
	r.eventually("the gap to be filled", func() bool {
		if time.Now().After(end) {
			_ = r.Vault.SendTransaction(t.Context(), undone) // the gate holds back, and the network has kept this one too
		}
		nonce, err := r.Vault.NonceAt(t.Context(), account, nil)
		return err == nil && nonce >= queued.Nonce()
	})
	_ = r.Vault.SendTransaction(t.Context(), queued) // refused if the gate has used its nonce too
	r.mineEvery(50 * time.Millisecond)
	r.requirePaidOnceAtRest(2)
	r.pay(1)
}

func TestAnInvoiceWhoseTransactionNeverLandsIsPaidAfterARestore(t *testing.T) {
	forEachCrossing(t, func(r *rig, first, second route) {
		r.backUp(oldBackup)
		r.withhold(first, 1)
		r.gate.kill()
		r.proxy.set(nil)
		r.jump(8 * 24 * time.Hour) // past any deadline
		r.crashAndRestore()
		r.offer(second, 1)
		r.requirePaidOnceAtRest(1)
	})
}

func (r *rig) jump(d time.Duration) {
	r.anvil(nil, "evm_increaseTime", int(d.Seconds()))
	r.anvil(nil, "evm_mine")
}

func TestABackupsUnsentBatchThatWasPaidAtAnEarlierNonceIsNotSent(t *testing.T) {
	t.Parallel()
	r := prepareRig(t, home.Config{}).serve("--no-prove")
	ahead, behind := r.askToPay(1), r.askToPay(2)
	r.until(behind, "it to be sealed", func(a *api.Action) bool { return a.ActionHash.Big().Sign() != 0 })
	r.backUp(oldBackup)
	r.shell.Run("block", payee(1).Hex()).Exits(0)
	r.restart()
	paid := r.paidOnce(2, behind)

	r.crashAndRestore()
	r.requirePaidOnceAtRest(2)
	require.Equal(t, paid.Tx, r.ends(behind, api.Settled).Tx)
	r.ends(ahead, api.Cancelled)
	r.requireHolds(1, "0")
}

func TestWhatABackupHoldsAsRefusedIsReportedAsPaidSince(t *testing.T) {
	t.Parallel()
	r := newRig(t, home.Config{})
	command := func(number int, flags ...string) []string {
		return payCommand(payee(number).Hex(), "900", fmt.Sprint("INV-", number), flags...)
	}
	expired := r.act(testkit.Waiting, command(0)...)
	r.jump(25 * time.Hour)
	r.ends(expired, api.Expired)
	rejected, cancelled := r.act(testkit.Waiting, command(1)...), r.act(testkit.Waiting, command(2)...)
	r.shell.Run("approve", "--reject", rejected.ID).Exits(0)
	r.shell.Run("block", payee(2).Hex()).Exits(0)
	r.shell.Run("block", payee(3).Hex()).Exits(0)
	denied := r.act(testkit.Denied, command(3)...)
	r.shell.Run("block", "--undo", payee(2).Hex()).Exits(0)
	r.shell.Run("block", "--undo", payee(3).Hex()).Exits(0)
	r.backUp(oldBackup)
	refused, states := []*api.Action{expired, rejected, cancelled, denied}, []api.State{api.Expired, api.Rejected, api.Cancelled, api.Denied}
	var paid []*api.Action
	for number := range refused {
		paid = append(paid, r.act(testkit.Done, "approve", r.act(testkit.Waiting, command(number, "--retry")...).ID))
	}

	r.crashAndRestore()
	for number, action := range refused {
		again := r.act(testkit.Done, command(number)...)
		require.Equal(t, []any{api.Settled, paid[number].Tx, true}, []any{again.State, again.Tx, again.Repeated})
		require.Contains(t, r.ends(action, states[number]).Message, "paid")
		require.Equal(t, again.ID, r.act(testkit.Done, command(number, "--retry")...).ID)
		r.requireHolds(number, "900")
	}
}

func TestBlocksAndRevocationsOutliveARestore(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{}, home.Config{})
	leaked := r.newAgentToken()
	clerk := r.delegate(r.holding(leaked.Token), delegation("clerk", "routine"))
	r.backUp(oldBackup)
	r.shell.Run("block", payee(1).Hex()).Exits(0)
	r.shell.Run("token", "revoke", leaked.ID).Exits(0)

	r.crashAndRestore()
	require.Equal(t, "blocked", r.askToPay(1).Rule)
	r.requireRevoked(leaked.Token)
	r.requireRevoked(clerk)
	r.requireHolds(1, "0")

	r.shell.Run("block", "--undo", payee(1).Hex()).Exits(0)
	r.restart()
	r.act(testkit.Done, payCommand(payee(1).Hex(), "10", "INV-1", "--retry")...)
	r.requireHolds(1, "10")
}

func TestARejectionOutlivesARestore(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{}, home.Config{})
	r.backUp(oldBackup)
	r.shell.Run("approve", "--reject", r.act(testkit.Waiting, payCommand(payee(1).Hex(), "10", "INV-1", "--memo", "check")...).ID).Exits(0)

	r.crashAndRestore()
	require.Contains(t, r.act(testkit.Waiting, payCommand(payee(1).Hex(), "10", "INV-1")...).Message, "rejected before")
	r.requireHolds(1, "0")
}
