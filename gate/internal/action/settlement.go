package action

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// Settlement is one of the vault's events, whoever caused it, with what the gate can tell of it.
type Settlement struct {
	chain.Settlement
	Asset *common.Address `json:"asset,omitempty"`
	// Payee is the folded name that its target had in its intent, if any.
	Payee string `json:"payee,omitempty"`

	// Foreign means that no action in the books had its ActionHash.
	Foreign        bool `json:"foreign,omitempty"`
	SessionUnknown bool `json:"session_unknown,omitempty"`
	// IntentUnknown means that the books lack its lists, so its target may have had any name.
	IntentUnknown bool `json:"intent_unknown,omitempty"`
	// OtherKey is the key of its owner's session, if that does not seem to come from this gate's secret.
	OtherKey *common.Address `json:"other_key,omitempty"`
}

// IsExecuted reports whether the vault did what was asked.
func (s *Settlement) IsExecuted() bool { return s.Outcome == protocol.OutcomeExecuted }

// Reference returns the key under which the settlement is found, or "" if it used up no reference.
func (s *Settlement) Reference() Reference {
	if !s.IsExecuted() {
		return ""
	}
	return ReferenceOf(s.Kind, s.Ref)
}

// IsUnreadable reports whether it used up a reference that another gate's secret hides.
func (s *Settlement) IsUnreadable() bool {
	_, public := protocol.PublicRef(s.Ref)
	return s.OtherKey != nil && s.IsExecuted() && !public
}

// Did reports whether the settlement did what an action asks, as far as the chain shows it.
func (s *Settlement) Did(a *Action) bool {
	if s.Amount != a.Action.Amount || a.Kind().Spends() && s.Asset != nil && *s.Asset != a.Asset.Address {
		return false
	}
	if s.Deadline == 0 {
		return true // it was stored without the fields that the ActionHash takes
	}
	same := protocol.Action{
		Kind: s.Kind, Target: s.Target, Amount: s.Amount, Data: a.Action.Data, Gas: s.Gas,
		Issued: s.Issued, Deadline: s.Deadline, Consent: s.Consent, Ref: s.Ref, Payload: s.Payload,
	}
	return same.Hash(s.IntentHash, s.Nonce) == s.ActionHash
}
