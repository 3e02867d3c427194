package x402

import (
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
)

// lose makes a paid request that is lost, or whose reply is, and returns the payment's id.
func (r *rig) lose(loses *atomic.Int32, what int32, args ...string) string {
	r.t.Helper()
	loses.Store(what)
	require.Contains(r.t, r.shell().Run(args...).Exits(testkit.Retryable).Stderr, "reply was lost")
	actions, err := r.as(api.Reader).AllActions(r.t.Context(), api.Query{State: api.Settled})
	require.NoError(r.t, err)
	return actions[len(actions)-1].ID
}

// restore starts the gate again on a backup.
func (r *rig) restore(backup string) *rig {
	r.t.Helper()
	r.stop()
	r.shell().RestoreSQLite(backup, r.Home.Path("niyam.db"))
	return r.serve()
}

func TestWhatWasCollectedAndNeverDeliveredIsBoughtAgainOnlyOnRetry(t *testing.T) {
	r := prepare(t, testkit.Anvil(t), "").serve()
	var loses atomic.Int32
	url, shell := lossyProxy(t, r.officialSeller(), &loses)+"/weather", r.shell()
	r.awaitFate(r.lose(&loses, losesReply, "fetch", url), "collected")
	r.passDeadline()

	again := shell.Run("fetch", url)
	r.requireBooks(cent, cent)
	require.NotZero(t, again.Code)
	require.Contains(t, again.Stdout+again.Stderr, "retry")
	require.Equal(t, "sunny\n", shell.Run("fetch", "--retry", url).Exits(testkit.Done).Stdout)
	r.requireBooks(2*cent, 2*cent)

	// What was refunded cost nothing, so it needs no retry.
	unused := r.lose(&loses, losesRequest, "fetch", url)
	r.passDeadline()
	r.awaitFate(unused, "refunded")
	shell.Run("fetch", url).Exits(testkit.Done)
	r.requireBooks(3*cent, 3*cent)
}

func TestARefundInARestoredGateFreesNoLaterPurchase(t *testing.T) {
	r := prepare(t, testkit.Anvil(t), "").serve()
	var loses atomic.Int32
	buy := []string{"fetch", "--ref", "R-1", lossyProxy(t, r.officialSeller(), &loses) + "/weather"}
	unused, backup := r.lose(&loses, losesRequest, buy...), filepath.Join(t.TempDir(), "old.db")
	r.shell().Run("backup", backup).Exits(testkit.Done)
	r.passDeadline()
	r.awaitFate(unused, "refunded")
	r.shell().Run(buy...).Exits(testkit.Done)
	r.requireBooks(cent, cent)

	r.restore(backup).awaitFate(unused, "refunded")
	again := r.shell().Run(buy...)
	r.requireBooks(cent, cent)
	require.NotZero(t, again.Code, "only the seller can send the reply again")
}

func TestARestoredGateBuysWhatWasNeverDeliveredAgainOnlyOnRetry(t *testing.T) {
	r := prepare(t, testkit.Anvil(t), "").serve()
	var loses atomic.Int32
	url, backup := lossyProxy(t, r.officialSeller(), &loses)+"/weather", filepath.Join(t.TempDir(), "old.db")
	r.shell().Run("backup", backup).Exits(testkit.Done)
	r.shell().Run("fetch", url+"?day=1").Exits(testkit.Done)
	r.awaitFate(r.lose(&loses, losesReply, "fetch", url), "collected")

	shell := r.restore(backup).shell()
	again := shell.Run("fetch", url)
	r.requireBooks(2*cent, 2*cent)
	require.NotZero(t, again.Code)
	require.Contains(t, again.Stderr, "retry")

	shell.Run("fetch", url+"?day=1").Exits(testkit.Done) // it was delivered, so this is a new purchase
	shell.Run("fetch", "--retry", url).Exits(testkit.Done)
	shell.Run("fetch", url).Exits(testkit.Done)
	r.requireBooks(5*cent, 5*cent)
}
