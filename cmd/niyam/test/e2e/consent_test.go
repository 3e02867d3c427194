package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

func consentPath(action api.Action) string { return "/v1/actions/" + action.ID + "/consent" }

func (w *world) consentRequest(action api.Action) api.ConsentRequest {
	w.T.Helper()
	return get[api.ConsentRequest](w.as(w.token(api.Approver)), consentPath(action))
}

func (w *world) answer(action api.Action, signature []byte) reply {
	w.T.Helper()
	return w.send(http.MethodPost, consentPath(action), fmt.Sprintf(`{"signature": %q}`, hexutil.Encode(signature)))
}

// keystoreOf returns the flags by which an account signs.
func keystoreOf(t testing.TB, account chain.KeySigner) []string {
	path := filepath.Join(t.TempDir(), "key.json")
	require.NoError(t, keyfile.Write(path, account.Key, "pw", keyfile.Throwaway))
	return []string{"--keystore", path, "--password-file", writeFile(t, "password", "pw\n")}
}

func TestAnAskWaitsForAPersonAndHoldsUpNothing(t *testing.T) {
	t.Parallel()
	w := start(t, intent{}, dev.Options{})
	first, second, third := w.pay(testkit.Waiting, "acme", "600", "INV-1"), w.pay(testkit.Waiting, stranger, "700", "INV-2"), w.pay(testkit.Waiting, "acme", "800", "INV-3")
	require.Equal(t, "cfo", first.Rule)
	require.Equal(t, first.ID, w.pay(testkit.Waiting, "acme", "600", "INV-1").ID)
	w.pay(testkit.Done, "bolt", "10", "INV-4")
	w.vaultHolds("9990")

	second = w.act(testkit.Done, "approve", second.ID)
	w.holds(stranger, "700")
	first = w.act(testkit.Done, "approve", first.ID)
	require.Equal(t, first.Tx, w.act(testkit.Done, "approve", first.ID).Tx)
	w.refuses("too late", "approve", "--reject", first.ID)
	w.refuses("approved already", "approve", "--safe-tx", "again.json", first.ID)

	require.Equal(t, api.Rejected, w.act(testkit.Done, "approve", "--reject", "--reason", "no such order", third.ID).State)
	require.Contains(t, w.pay(testkit.Denied, "acme", "800", "INV-3").Message, "no such order")
	w.refuses("too late", "approve", third.ID)
	w.refuses("too late", "approve", "--safe-tx", "late.json", third.ID)
	w.holds(acme, "600")

	retried := w.act(testkit.Done, "approve", w.pay(testkit.Waiting, "acme", "800", "INV-3", "--retry").ID)
	require.Contains(t, []protocol.Lane{w.settlement(first).Nonce.Lane, w.settlement(second).Nonce.Lane}, w.settlement(retried).Nonce.Lane, "lanes are reused")
	w.holds(acme, "1400")
}

func TestOnlyTheApproversSignatureOverThatActionApproves(t *testing.T) {
	t.Parallel()
	w := start(t, intent{}, dev.Options{})
	approver := w.as(w.token(api.Approver))
	asked, other := w.pay(testkit.Waiting, "acme", "600", "INV-1"), w.pay(testkit.Waiting, "acme", "600", "INV-2")
	key, err := keyfile.Read(w.Home.Path(home.DevApproverKey), w.Password)
	require.NoError(t, err)
	typed := data[protocol.TypedData](w, testkit.Done, "approve", "--typed-data", asked.ID)
	require.Subset(t, typed.Message, map[string]string{"to": acme, "amount": "600000000", "asset": w.USDC.Address.Hex(), "actionHash": asked.ActionHash.Hex()})
	signature, err := typed.Sign(key)
	require.NoError(t, err)
	byOwner, err := typed.Sign(w.Owner.Key)
	require.NoError(t, err)

	for _, role := range []api.Role{api.Agent, api.Reader} {
		w.as(w.token(role)).answer(asked, signature).refusal(http.StatusForbidden)
		w.refuses("approver's token", "approve", "--token-file", w.Home.TokenPath(role), asked.ID)
		w.refuses("approver's token", "approve", "--reject", "--token-file", w.Home.TokenPath(role), asked.ID)
	}
	for _, wrong := range [][]byte{byOwner, signature[:64], nil} {
		require.Equal(t, "signature", approver.answer(asked, wrong).refusal(http.StatusBadRequest).Field)
	}
	approver.answer(other, signature).refusal(http.StatusBadRequest)
	w.refuses("the intent's approver", append(append([]string{"approve"}, keystoreOf(t, w.Owner)...), asked.ID)...)
	w.vaultHolds("10000")

	w.act(testkit.Done, "approve", "--signature-file", writeFile(t, "signature", hexutil.Encode(signature)), asked.ID)
	w.holds(acme, "600")
}

// The approver is often the vault's owner too, so a gate that went bad must not choose what it signs.
func TestApproveSignsOnlyWhatItShows(t *testing.T) {
	t.Parallel()
	w := start(t, intent{}, dev.Options{})
	asked := w.pay(testkit.Waiting, "acme", "600", "INV-1")
	approveThrough := func(request api.ConsentRequest, flags ...string) testkit.Result {
		liar := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _ = json.NewEncoder(w).Encode(request) }))
		defer liar.Close()
		return w.Run(append(append([]string{"approve", "--url", liar.URL}, flags...), asked.ID)...)
	}
	theft := w.consentRequest(asked)
	theft.Transaction.Data = chain.VaultABI().PackWithdraw(w.USDC.Address, common.HexToAddress(stranger), protocol.NewAmount(1e10).Big())
	approveThrough(theft, "--safe-tx", "theft.json").Exits(testkit.Mismatch)
	require.NoFileExists(t, filepath.Join(w.Dir, "theft.json"))

	swapped := w.consentRequest(asked)
	swapped.TypedData.Message["to"] = stranger
	for _, flags := range [][]string{nil, {"--typed-data"}, {"--safe-tx", "swapped.json"}} {
		require.Empty(t, approveThrough(swapped, flags...).Exits(testkit.Mismatch).Stdout)
	}
}

func TestLimitsAndDeadlinesBindWhatAsks(t *testing.T) {
	t.Parallel()
	w := start(t, intent{limits: `"total": "3000", "per_day": "2000", "per_day_unapproved": "1000"`}, dev.Options{RPC: testkit.Anvil(t)})
	require.Equal(t, "limits.total", w.pay(testkit.Denied, "acme", "3001", "INV-1").Rule)
	require.Equal(t, "limits.per_day", w.pay(testkit.Denied, "acme", "2001", "INV-2").Rule)

	w.pay(testkit.Done, "acme", "450", "INV-3")
	w.pay(testkit.Done, "acme", "450", "INV-4")
	third, large := w.pay(testkit.Waiting, "acme", "450", "INV-5"), w.pay(testkit.Waiting, "acme", "1000", "INV-6")
	w.act(testkit.Done, "approve", third.ID)
	require.Equal(t, protocol.Limits{Total: "1650", PerDay: "650", PerDayUnapproved: "100"}, get[api.Session](w, "/v1/session").Left)
	w.refuses("left today", "approve", large.ID)

	w.jump(25 * time.Hour)
	w.await(large.ID, api.Expired)
	w.refuses("too late", "approve", large.ID)
	w.pay(testkit.Failed, "acme", "1000", "INV-6")
	w.pay(testkit.Done, "acme", "450", "INV-7")
	w.holds(acme, "1800")

	w.jump(31 * 24 * time.Hour)
	require.Contains(t, w.pay(testkit.Failed, "acme", "1", "INV-8").Message, "expired")
	require.Equal(t, "expired", w.status().Sessions[0].Status)
}
