package audit

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/audit"
	"github.com/niyam-ai/niyam/circuits/decide"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/protocol"
)

var acmeMoved = common.HexToAddress("0x3333333333333333333333333333333333333333")

// payRef settles a payment, and returns its ActionHash.
func (r *rogue) payRef(to, amount, ref string) common.Hash {
	arguments := fmt.Sprintf(`{"to":%q,"amount":%q,"ref":%q}`, to, amount, ref)
	r.settle(r.prove(protocol.ToolPay, arguments, arguments, arguments))
	return r.log[len(r.log)-1].ActionHash
}

// reopen goes on in a new session, of a changed intent.
func (r *rogue) reopen(change func(*protocol.Intent)) {
	r.earlier = append(r.earlier, r.exported())
	intent, err := protocol.ParseIntent([]byte(intentIn("USDC", "")))
	require.NoError(r.T, err)
	intent.Expires -= protocol.Time(len(r.earlier))
	change(intent)
	now, err := r.Vault.Now(r.T.Context())
	require.NoError(r.T, err)
	r.Sealed, _, err = policy.Seal(intent, policy.SealOptions{
		Domain: r.Sealed.Domain, Agent: r.Sealed.Agent, Asset: r.USDC, Model: r.Sealed.Terms.Model,
		SessionKey: r.key.Address(), StandInApprover: r.Sealed.Terms.Approver, Now: now,
	})
	require.NoError(r.T, err)
	transact(r.T, r.World, r.Vault.Open(&r.Sealed.Terms))
	r.session, err = decide.NewSession(r.Sealed, judge.Default(), nil)
	require.NoError(r.T, err)
	r.head, r.log = r.Sealed.IntentHash, nil
}

// newHome goes on as a gate with another secret would.
func (r *rogue) newHome() {
	r.key, r.salt = fixedKey("new home"), common.Hash{1}
	r.reopen(func(*protocol.Intent) {})
}

func TestAReferenceThatWasPaidTwiceIsAMismatch(t *testing.T) {
	t.Parallel()
	r := prepare(t, "", "").rogue()
	first := r.payRef("acme", "10", "INV-1")
	r.payRef("acme", "10", "INV-11")
	r.payRef("acme", "600", "INV-2")
	r.payRef("acme", "600", "INV-3") // over the limit, so it is not paid
	r.payRef("acme", "1", "INV-3")
	r.reopen(func(*protocol.Intent) {})
	r.payRef("acme", "10", "INV-4")
	require.Empty(t, r.audit(r.RPC, testkit.Done).Findings)

	second := r.payRef("acme", "12", " inv-1")
	sheet := filepath.Join(t.TempDir(), "actions.csv")
	report := r.audit(r.RPC, testkit.Mismatch, "--csv", sheet)
	require.Len(t, report.Findings, 1)
	requireFinding(t, report, audit.False, fmt.Sprintf("paid twice: action %s (12 USDC to %s) repeats action %s (10 USDC to %[2]s", second, acme, first))
	rows, err := os.ReadFile(sheet)
	require.NoError(t, err)
	require.True(t, strings.HasSuffix(string(rows), fmt.Sprintf(`,"%s"`+"\r\n", first)), "the last row names what it repeats")

	report = r.audit(r.RPC, testkit.Mismatch, "--records", r.records(), "--month", "2000-01")
	requireFinding(t, report, audit.False, `reference " inv-1" was paid twice`)
}

func TestPublicReferencesAreComparedAsTheGateFoldsThem(t *testing.T) {
	t.Parallel()
	r := prepare(t, "", "").rogue()
	r.payRef("acme", "10", "INV-9")
	r.reopen(func(intent *protocol.Intent) { intent.PublicRefs = true })
	r.payRef("acme", "10", "INV-1")
	r.payRef("acme", "10", "INV-11")
	r.payRef("acme", "10", "INV-9")
	requireFinding(t, r.audit(r.RPC, testkit.Done), audit.Note, "cannot tell whether")
	r.payRef("acme", "10", "ｉｎｖ-1 ")
	report := r.audit(r.RPC, testkit.Mismatch)
	requireFinding(t, report, audit.False, `reference "ｉｎｖ-1 " was paid twice`)
	requireFinding(t, r.audit(r.RPC, testkit.Mismatch, "--records", r.records()), audit.False, `reference "INV-9" was paid twice`)
}

func TestOnlyRecordsShowARepeatAfterANewHome(t *testing.T) {
	t.Parallel()
	r := prepare(t, "", "").rogue()
	r.payRef("acme", "10", "INV-1")
	r.newHome()
	r.payRef("acme", "10", "INV-2")
	require.Empty(t, r.audit(r.RPC, testkit.Done, "--records", r.records()).Findings)

	r.payRef("acme", "10", "inv-1")
	requireFinding(t, r.audit(r.RPC, testkit.Done), audit.Note, "cannot tell whether a reference was paid twice to "+acme.Hex())
	requireFinding(t, r.audit(r.RPC, testkit.Mismatch, "--records", r.records()), audit.False, `reference "inv-1" was paid twice`)

	// Each home exports only its own sessions.
	old, own := r.earlier[0], r.exported()
	both := []string{"--records", r.recordsOf(old), "--records", r.recordsOf(own)}
	requireFinding(t, r.audit(r.RPC, testkit.Mismatch, both...), audit.False, `reference "inv-1" was paid twice`)

	r.log[1].Disclosed = nil
	requireFinding(t, r.audit(r.RPC, testkit.Done, "--records", r.records()), audit.Note, "cannot tell whether")
}

func TestAPayeeThatMovedIsKnownByItsName(t *testing.T) {
	t.Parallel()
	r := prepare(t, "", "").rogue()
	other := common.HexToAddress("0x4444444444444444444444444444444444444444")
	r.payRef("acme", "10", "INV-1")
	r.reopen(func(intent *protocol.Intent) {
		intent.Lists["vendors"] = map[string]protocol.Payee{"ACME": {Address: protocol.Address(acmeMoved)}, "other": {Address: protocol.Address(other)}}
	})
	r.payRef("other", "10", "INV-1")
	require.Empty(t, r.audit(r.RPC, testkit.Done, "--records", r.records()).Findings, "two vendors may number their invoices alike")

	r.payRef("ACME", "10", "INV-1")
	requireFinding(t, r.audit(r.RPC, testkit.Done), audit.Note, "one reference and amount went to 3 addresses")
	requireFinding(t, r.audit(r.RPC, testkit.Mismatch, "--records", r.records()), audit.False, "(10 USDC to "+acmeMoved.Hex()+") repeats")
}

func TestAnX402PaymentCountsOnceItIsCollected(t *testing.T) {
	t.Parallel()
	r := prepare(t, testkit.Anvil(t), "").rogue()
	_, refunded := r.authorize("10", "DATA-1")
	r.jump(time.Hour)
	transact(t, r.World, r.Vault.Refund(refunded))
	r.collect(r.authorize("10", "DATA-1"))
	r.collect(r.authorize("10", ""))
	r.collect(r.authorize("10", ""))
	require.Empty(t, r.audit(r.RPC, testkit.Done).Findings)
	require.Empty(t, r.audit(r.RPC, testkit.Done, "--records", r.records()).Findings)

	r.payRef("acme", "10", "DATA-1")
	requireFinding(t, r.audit(r.RPC, testkit.Done), audit.Note, "of different kinds")
	r.collect(r.authorize("10", "DATA-1"))
	requireFinding(t, r.audit(r.RPC, testkit.Mismatch), audit.False, "paid twice")
}
