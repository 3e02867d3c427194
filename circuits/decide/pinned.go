package decide

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/protocol"
)

// Pinned is what a guard needs of a sealed intent: it can tell what a proof is about, and cannot decide.
// Unlike a Session it compiles no boxes, so a long list of payees costs it little. It is safe for concurrent use.
type Pinned struct {
	protocol.Scope
	Judge *judge.Model
	facts *policy.FactTable
}

// NewPinned checks that a sealed intent's IntentHash covers all that Payload depends on, but the Judge.
func NewPinned(sealed *protocol.Sealed, model *judge.Model) (*Pinned, error) {
	facts, err := policy.UnsealFacts(sealed)
	if err != nil {
		return nil, err
	}
	return &Pinned{Scope: scopeOf(sealed, facts.Payees()), Judge: model, facts: facts}, nil
}

// Payload recomputes the facts and features of a record, and returns the commitment that its action must have.
func (p *Pinned) Payload(record *protocol.Record, conversation *protocol.Conversation) (common.Hash, error) {
	return p.PayloadWith(record, features(&p.Scope, p.Judge, record, conversation))
}

// PayloadWith is Payload for features that are given.
func (p *Pinned) PayloadWith(record *protocol.Record, features protocol.Features) (common.Hash, error) {
	facts, err := p.facts.Facts(record)
	if err != nil {
		return common.Hash{}, err
	}
	payload := record.Payload(facts, features)
	return payload.Commitment(), nil
}
