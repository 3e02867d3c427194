package audit

import (
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/audit"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/protocol"
)

// deny enters a denial in the log, with its record withheld.
func (r *rogue) deny() common.Hash {
	entry := audit.LogEntry{ActionHash: common.Hash{byte(len(r.log))}, Decision: protocol.Decision{Verdict: protocol.Deny}}
	r.head, r.log = protocol.NextLogHead(r.head, entry.ActionHash, entry.Decision), append(r.log, entry)
	return entry.ActionHash
}

func TestAMonthIsAuditedWhileTheVaultGoesOn(t *testing.T) {
	t.Parallel()
	r := prepare(t, testkit.Anvil(t), "").rogue()
	payOn := func(date string) *audit.LogEntry {
		day, err := time.Parse(time.DateOnly, date)
		require.NoError(t, err)
		require.NoError(t, r.Vault.RPC().Call(nil, "evm_mine", day.Unix()))
		r.settle(r.payment("10"))
		return &r.log[len(r.log)-1]
	}
	r.deny()
	payOn("2100-02-28").Disclosed = nil
	payOn("2100-03-01")
	undated := r.deny()
	withheld := payOn("2100-03-31")
	withheld.Disclosed = nil
	tooEarly := r.records()
	payOn("2100-04-02").Disclosed = nil
	r.deny()
	records := r.records()
	payOn("2100-04-03")

	report := r.audit(r.RPC, testkit.Done, "--records", records, "--month", "2100-03")
	require.EqualValues(t, 5, report.Proofs)
	require.Equal(t, []string{"executed", "executed", "denied"}, outcomes(report))
	require.Equal(t, []common.Hash{undated, withheld.ActionHash}, report.Withheld)
	require.Equal(t, 4, report.WithheldOutside)
	requireFinding(t, report, audit.Note, "lacks the last 1")
	report = r.audit(r.RPC, testkit.Done, "--from", "2100-03-31", "--to", "2100-04")
	require.Len(t, report.Actions, 3)
	requireFinding(t, report, audit.Note, "the period is not over")

	// Nothing shows that the first export has the month's last denials, and the second lacks a payment of April.
	requireFinding(t, r.audit(r.RPC, testkit.Incomplete, "--records", tooEarly, "--month", "2100-03"), audit.Unseen, "2 settled actions")
	requireFinding(t, r.audit(r.RPC, testkit.Incomplete, "--records", records, "--month", "2100-04"), audit.Unseen, "1 settled actions")
}
