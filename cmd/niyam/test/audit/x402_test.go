package audit

import (
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/audit"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// authorize settles an x402 payment to acme.
func (r *rogue) authorize(amount, ref string) (*protocol.Action, *protocol.Authorization) {
	offer := `{"url":"https://data.example/","to":"acme","token_name":"Test USDC","token_version":"2","amount":"` + amount + `","ref":"` + ref + `"}`
	batch := r.prove(protocol.ToolX402, offer, offer, offer)
	r.settle(batch)
	action := &batch.Statement.Entries[0].Action
	return action, r.Sealed.Domain.Authorization([]protocol.Terms{r.Sealed.Terms}, action, batch.Statement.ActionHashes()[0])
}

// collect takes the money, as the seller would.
func (r *rogue) collect(action *protocol.Action, authorization *protocol.Authorization) {
	signature, err := chain.SignAuthorization(authorization, r.key.Key)
	require.NoError(r.T, err)
	transact(r.T, r.World, chain.Call{To: &r.USDC.Address, Data: chain.ERC20().PackTransferWithAuthorization(
		r.Vault.Address, acme, action.Amount.Big(), common.Big0, new(big.Int).SetUint64(action.ValidBefore()), authorization.ActionHash, signature)})
}

func TestX402PaymentsAreCollectedRefundedOrStillOpen(t *testing.T) {
	t.Parallel()
	r := prepare(t, testkit.Anvil(t), "").rogue()
	r.collect(r.authorize("10", ""))
	_, refundedToday := r.authorize("600", "")
	r.authorize("500", "")
	r.jump(time.Hour)
	transact(t, r.World, r.Vault.Refund(refundedToday))
	_, refundedTomorrow := r.authorize("500", "")
	r.jump(24 * time.Hour)
	r.authorize("600", "")
	transact(t, r.World, r.Vault.Refund(refundedTomorrow))
	r.authorize("500", "") // yesterday's refund gives today no room

	report := r.audit(r.RPC, testkit.Done, "--records", r.records())
	const over = "over limits.per_day_unapproved"
	require.Equal(t, []string{"collected", "refunded", over, "refunded", "authorized", over}, outcomes(report))
	require.Equal(t, &audit.Account{Asset: r.USDC, Received: "3000", Spent: "10", Withdrawn: "0", Balance: "2990"}, report.Assets[0])
	session := report.Sessions[0]
	require.Equal(t, []protocol.Amount{protocol.NewAmount(610e6), protocol.NewAmount(10e6), protocol.NewAmount(600e6)},
		[]protocol.Amount{session.Spent, session.Days[0].Spent, session.Days[1].Spent})
	requireFinding(t, report, audit.Note, "600 USDC is charged to the limits and still in the vault")

	requireFinding(t, r.audit(r.provider(flipping("Authorized", 0)), testkit.Mismatch), audit.False, "another transfer than was proved")
	requireFinding(t, r.audit(r.provider(flipping("Refunded", 0)), testkit.Mismatch), audit.False, "matches no authorization")
}
