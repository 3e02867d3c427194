package service

import (
	"net/http"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol"
)

func TestAReceiptOfWhatWasNotPaidTestsNoGuessAtAReference(t *testing.T) {
	t.Parallel()
	r := newRig(t, home.Config{})
	seen := map[common.Hash]api.State{}
	requireNewRef := func(amount protocol.Decimal, state api.State) {
		action := r.ends(r.ask(invoice(t, 1, amount)), state)
		receipt, err := r.agent.Receipt(t.Context(), action.ID)
		require.NoError(t, err)
		ref := receipt.Batch.Statement.Entries[receipt.Index].Action.Ref
		require.NotContains(t, seen, ref, "the receipt of one that is %s", state)
		seen[ref] = state
	}
	requireNewRef("6000", api.Denied)
	requireNewRef("7000", api.Denied)
	r.shell.Run("vault", "pause").Exits(0)
	requireNewRef("10", api.Failed)
	requireNewRef("10", api.Failed)
	r.shell.Run("vault", "resume").Exits(0)
	requireNewRef("10", api.Settled)
}

func (r *rig) metricsFor(role api.Role) string {
	r.t.Helper()
	status, metrics := r.getWith(r.tokenIn(string(role)+".token"), "/metrics")
	require.Equal(r.t, http.StatusOK, status, metrics)
	return metrics
}

const oneSettled = `niyam_actions_total{kind="pay",state="settled"} 1`

// awaitOneCounted waits for the count, which moves a moment after the action shows as settled.
func (r *rig) awaitOneCounted() {
	r.t.Helper()
	r.eventually("the payment to be counted", func() bool { return strings.Contains(r.metricsFor(api.Reader), oneSettled) })
}

func TestMetricsGiveAStrangerOnlyCounts(t *testing.T) {
	t.Parallel()
	r := newRig(t, home.Config{})
	r.pay(1)
	r.awaitOneCounted()
	status, public := r.get("/metrics")
	require.Equal(t, http.StatusOK, status)
	require.Contains(t, public, oneSettled)
	for line := range strings.Lines(public) {
		require.Regexp(t, `^(# \w+ )?niyam_(actions_total|backlog|webhook_failures_total)\b`, line)
	}
	for _, token := range []string{"guess", r.tokenIn("agent.token")} {
		_, body := r.getWith(token, "/metrics")
		require.NotContains(t, body, "_seconds")
	}
	for _, role := range []api.Role{api.Reader, api.Approver} {
		require.Contains(t, r.metricsFor(role), "niyam_proof_seconds_sum")
	}
}
