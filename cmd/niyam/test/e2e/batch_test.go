package e2e

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol"
)

func batching(window time.Duration) dev.Options {
	return dev.Options{Sizes: []int{1, 8}, Config: home.Config{BatchWindow: new(home.Duration(window))}}
}

func TestAFullBatchGoesAtOnceAndOneFailureDoesNotStopIt(t *testing.T) {
	t.Parallel()
	w := start(t, intent{rules: []string{routineRule, `{"id": "orders", "tool": "call", "at_most": "500", ` + allowAlways + `}`}}, batching(home.MaxBatchWindow))
	closedShop := w.deploy([]byte("[]"), "0x6460006000fd6000526005601bf3").address.Hex() // it reverts on every call
	first := w.pay(testkit.Retryable, "acme", "1", "INV-0", "--wait", "0s")
	require.Equal(t, api.Queued, first.State)
	w.send(http.MethodGet, "/v1/actions/"+first.ID+"/receipt", "").refusal(http.StatusServiceUnavailable)
	order := w.post(toolCall("call", fmt.Sprintf(`{"to": %q, "function": "order()", "amount": "400", "ref": "PO-1"}`, closedShop))).action()
	good := []api.Action{first}
	for i := range 6 {
		good = append(good, w.post(payBody("acme", "2", fmt.Sprint("INV-", 2+i))).action())
	}

	order = w.await(order.ID, api.Failed)
	require.Contains(t, order.Message, "reverted")
	for _, action := range good {
		require.Equal(t, order.Tx, w.await(action.ID, api.Settled).Tx)
	}
	w.holds(acme, "13")
	w.holds(closedShop, "0")
	require.EqualValues(t, "13", w.status().Sessions[0].Spent.Total)
	receipt := writeFile(t, "r.json", w.Run("actions", "--receipt", order.ID).Exits(testkit.Done).Stdout)
	require.Equal(t, "reverted", data[map[string]any](w, testkit.Done, "verify", receipt)["on_chain"])
}

func TestWhenTheWindowEndsTheSmallestSizeThatFitsIsUsed(t *testing.T) {
	t.Parallel()
	w := start(t, intent{}, batching(time.Second))
	actions := []api.Action{w.pay(testkit.Done, "acme", "1", "INV-0")}
	for i := range 3 {
		actions = append(actions, w.post(payBody("acme", "2", fmt.Sprint("INV-", 1+i))).action())
	}
	// How the three are split depends on the machine's speed. The choice of size does not.
	for _, action := range actions {
		w.await(action.ID, api.Settled)
		statement := get[protocol.Receipt](w, "/v1/actions/"+action.ID+"/receipt").Batch.Statement
		require.Equal(t, map[bool]int{true: 1, false: 8}[len(statement.Entries) == 1], statement.Size)
	}
	w.holds(acme, "7")
}

func TestBlockingAnAddressCancelsWhatWaitsForIt(t *testing.T) {
	t.Parallel()
	w := start(t, intent{}, batching(home.MaxBatchWindow))
	queued, asked := w.post(payBody("acme", "1", "INV-1")).action(), w.pay(testkit.Waiting, "acme", "600", "INV-2")
	w.send(http.MethodPut, "/v1/blocks/"+acme, "").refusal(http.StatusForbidden)

	require.ElementsMatch(t, []string{queued.ID, asked.ID}, data[api.Block](w, testkit.Done, "block", acme).Cancelled)
	require.Equal(t, api.Cancelled, w.pay(testkit.Failed, "acme", "1", "INV-1").State)
	w.refuses("too late", "approve", asked.ID)
	require.Equal(t, "blocked", w.pay(testkit.Denied, "acme", "1", "INV-3").Rule)
	w.pay(testkit.Done, "bolt", "1", "INV-3", "--dry-run")
	w.send(http.MethodDelete, "/v1/blocks/"+acme, "").refusal(http.StatusForbidden)
	w.vaultHolds("10000")

	require.False(t, data[api.Block](w, testkit.Done, "block", "--undo", acme).Blocked)
	w.act(testkit.Done, "approve", w.pay(testkit.Waiting, "acme", "600", "INV-2", "--retry").ID)
	w.holds(acme, "600")
	require.True(t, decode[api.Block](w.as(w.token(api.Approver)).send(http.MethodPut, "/v1/blocks/"+bolt, ""), http.StatusOK).Blocked)
}
