package chain

import (
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/bindings"
	"github.com/niyam-ai/niyam/protocol"
)

// decisionShift is where an action's Details word holds its decision, above the envelope.
const decisionShift = 128

// SettleArguments are the arguments of the vault's settle.
type SettleArguments struct {
	IntentHash, Model common.Hash
	Nonce             *big.Int
	Actions           []bindings.Action
	Evidence          bindings.Evidence
}

// NewSettleArguments lays a batch out as the vault takes it.
func NewSettleArguments(batch *protocol.Batch, verifier common.Address) (*SettleArguments, error) {
	statement := &batch.Statement
	inputs, err := statement.PublicInputs()
	if err != nil {
		return nil, err
	}
	s := &SettleArguments{
		IntentHash: statement.IntentHash(), Model: statement.Terms.Model, Nonce: statement.Nonce.Big(),
		Evidence: bindings.Evidence{
			Proof: batch.Proof, Beta: inputs.Beta.BigInt(new(big.Int)), Size: bigOf(statement.Size), Verifier: verifier,
			LogHead: statement.LogHead(), Submitter: batch.Submitter, Signature: batch.Signature,
			Lineage: []bindings.Terms{termsToABI(&statement.Terms)},
		},
	}
	for i := range batch.Ancestors {
		s.Evidence.Lineage = append(s.Evidence.Lineage, termsToABI(&batch.Ancestors[i]))
	}
	for _, consent := range batch.Consents {
		s.Evidence.Consents = append(s.Evidence.Consents, consent)
	}
	for i, actionHash := range statement.ActionHashes() {
		action := &statement.Entries[i].Action
		details := bigOf(statement.Entries[i].Decision.Word())
		details.Lsh(details, decisionShift).Or(details, action.Envelope())
		s.Actions = append(s.Actions, bindings.Action{
			ActionHash: actionHash, Target: action.Target, Amount: action.Amount.Big(),
			Ref: action.Ref, Payload: action.Payload.Big(), Details: details,
		})
		if action.Kind != protocol.KindPay {
			s.Evidence.Data = append(s.Evidence.Data, action.Data)
		}
	}
	return s, nil
}

// Pack returns the calldata.
func (s *SettleArguments) Pack() []byte {
	return VaultABI().PackSettle(s.IntentHash, s.Model, s.Nonce, s.Actions, s.Evidence)
}

func termsToABI(t *protocol.Terms) bindings.Terms {
	return bindings.Terms{
		Document: t.Document, PolicyRoot: t.PolicyRoot.Big(), Facts: t.Facts, Model: t.Model,
		SessionKey: t.SessionKey, Approver: t.Approver, Asset: t.Asset,
		Total: t.Caps.Total.Big(), PerDay: t.Caps.PerDay.Big(), PerDayUnapproved: t.Caps.PerDayUnapproved.Big(),
		Start: bigOf(t.Start), Expiry: bigOf(t.Expiry), UtcOffset: int32(t.UTCOffset),
		Parent: t.Parent, RuleMask: common.Hash(t.RuleMask).Big(),
	}
}

func termsFromABI(t *bindings.Terms) protocol.Terms {
	return protocol.Terms{
		Document: t.Document, PolicyRoot: common.BigToHash(t.PolicyRoot), Facts: t.Facts, Model: t.Model,
		SessionKey: t.SessionKey, Approver: t.Approver, Asset: t.Asset,
		Caps:  protocol.Caps{Total: amountOf(t.Total), PerDay: amountOf(t.PerDay), PerDayUnapproved: amountOf(t.PerDayUnapproved)},
		Start: protocol.Time(t.Start.Uint64()), Expiry: protocol.Time(t.Expiry.Uint64()), UTCOffset: protocol.UTCOffset(t.UtcOffset),
		Parent: t.Parent, RuleMask: protocol.RuleMask(common.BigToHash(t.RuleMask)),
	}
}

func bigOf[N ~int | ~uint16 | ~uint32 | ~uint64](n N) *big.Int {
	return new(big.Int).SetUint64(uint64(n))
}

// amountOf takes a uint112 of the vault's. Should a node send more, the largest amount is the safe reading.
func amountOf(units *big.Int) protocol.Amount {
	amount, err := protocol.AmountFromBig(units)
	if err != nil {
		return protocol.MaxAmount
	}
	return amount
}
