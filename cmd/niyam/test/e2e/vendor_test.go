package e2e

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
)

func TestAnInvoiceIsPaidOnceBeforeAndAfterItsVendorsListChanges(t *testing.T) {
	t.Parallel()
	w := start(t, intent{}, dev.Options{})
	w.pay(testkit.Done, "acme", "10", "INV-1")
	waits := w.pay(testkit.Waiting, "acme", "600", "INV-2")

	// Before the list has the new address, only the reference and the amount show that an invoice is the same.
	again := w.pay(testkit.Waiting, stranger, "10", "INV-1")
	require.Contains(t, w.consentRequest(again).Warning, "pay 10 USDC to acme has this reference too, and is settled")
	require.Contains(t, w.Run("approve", "--typed-data", again.ID).Exits(testkit.Done).Stderr, "same invoice twice")
	early := w.pay(testkit.Waiting, stranger, "20", "INV-3")
	require.Empty(t, w.consentRequest(early).Warning)
	w.act(testkit.Done, "approve", early.ID)
	w.refuses("may be the same invoice", payArgs("acme", "20", "INV-3")...)
	w.pay(testkit.Done, "bolt", "20", "INV-3", "--retry")
	w.pay(testkit.Done, "bolt", "10", "INV-1") // neither a listed payee's invoice nor a forged one that waits is in the way

	file := writeFile(t, "intent.json", intent{}.String())
	csv := writeFile(t, "vendors.csv", fmt.Sprintf("name;address\nacme;%s\nbolt;%s\n", stranger, bolt))
	w.refuses("--decimal-mark", "intent", "import", "--decimal-mark", ".", csv, file)
	require.Contains(t, w.Run("intent", "import", csv, file).Exits(testkit.Done).Stdout, "to:   "+stranger)
	require.Contains(t, w.Run("intent", "seal", file).Exits(testkit.Done).Stdout, "vault open --replaces "+w.Sealed.IntentHash.Hex())
	w.Run("vault", "open", "--replaces", "current", file).Exits(testkit.Done)
	w.await(waits.ID, api.Cancelled)

	require.Contains(t, w.pay(testkit.Done, "acme", "10", "INV-1").Message, "when this payee's address was "+acme)
	require.True(t, w.pay(testkit.Done, stranger, "10", "INV-1").Repeated)
	require.Equal(t, early.ID, w.pay(testkit.Done, "acme", "20", "INV-3").ID)
	w.act(testkit.Done, "approve", w.pay(testkit.Waiting, "acme", "600", "INV-2").ID)
	w.holds(acme, "10")
	w.holds(stranger, "620")

	w.Run("intent", "seal", file).Exits(testkit.Done)
	w.Run("vault", "open", file).Exits(testkit.Done)
	w.Run("intent", "seal", file).Exits(testkit.Done)
	w.refuses("2 open sessions", "vault", "open", "--replaces", "current", file)
}

func TestWhatPassedTheDailyLimitIsDecidedAgainOnALaterDay(t *testing.T) {
	t.Parallel()
	w := start(t, intent{limits: `"total": "1000", "per_day": "100"`}, dev.Options{RPC: testkit.Anvil(t)})
	w.pay(testkit.Done, "acme", "70", "INV-1")
	first := w.pay(testkit.Denied, "acme", "40", "INV-2")
	require.Equal(t, first.ID, w.pay(testkit.Denied, "acme", "40", "INV-2").ID)
	w.jump(24 * time.Hour)
	paid := w.pay(testkit.Done, "acme", "40", "INV-2")
	w.jump(24 * time.Hour)
	require.Equal(t, paid.ID, w.pay(testkit.Done, "acme", "40", "INV-2").ID)
	w.holds(acme, "110")
}
