package protocol

import (
	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	"github.com/ethereum/go-ethereum/common"
)

// Record is the private part of a request. The executed fields, the facts and the features all
// follow from it, so whoever is shown it can recompute them.
type Record struct {
	Salt common.Hash `json:"salt"`
	// RefSalt hides the reference. A gate gives the same reference the same salt every time.
	RefSalt common.Hash `json:"ref_salt"`
	Tool    string      `json:"tool"`
	// Arguments is the JSON text as it was checked. As a string, it passes through no float.
	Arguments    string      `json:"arguments"`
	User         string      `json:"user"` // from the token, never from the agent
	Conversation common.Hash `json:"conversation"`
	Standing     Standing    `json:"standing"`
	Evidence     []Evidence  `json:"evidence,omitempty"`
}

// Standing is what the gate's own books say of an action. Its bits are the first facts of every
// policy, so a refusal for these causes is proved like any other.
type Standing uint8

// The bits of Standing.
const (
	Blocked      Standing = 1 << iota // the owner has blocked the target
	NotDelegated                      // the rule that matches is outside the delegate's mask
	OverTotal                         // it would pass limits.total
	OverDay                           // it would pass limits.per_day
	NeedsConsent                      // it may not go unasked: past limits.per_day_unapproved, rejected before, or a command that may write

	StandingBits = 5
)

// Digest is the SHA-256 of the record.
func (r *Record) Digest() common.Hash {
	words := []word{r.RefSalt, digestWord(r.Tool), digestWord(r.Arguments), digestWord(r.User), r.Conversation, uintWord(uint64(r.Standing))}
	for _, evidence := range r.Evidence {
		words = append(words, digestWord(evidence.Command), uintWord(uint64(evidence.Age)), evidence.Output)
	}
	return hashWords("niyam/record/1", words...)
}

// Conversation is what the agent was asked to do and what it had read when it made a request.
type Conversation struct {
	Task    string        `json:"task,omitzero"`
	Context []Observation `json:"context,omitempty"`
}

// Digest is what a Record holds of the conversation.
func (c *Conversation) Digest() common.Hash {
	words := []word{digestWord(c.Task)}
	for _, observation := range c.Context {
		words = append(words, digestWord(observation.Tool), digestWord(observation.Result))
	}
	return hashWords("niyam/conversation/1", words...)
}

// Payload is what an action's payload commitment hides.
type Payload struct {
	Salt, Record fr.Element
	Facts        Facts
	Features     Features
}

// Payload joins the record to the facts and features that were computed from it.
func (r *Record) Payload(facts Facts, features Features) Payload {
	return Payload{Salt: CutToField(r.Salt), Record: CutToField(r.Digest()), Facts: facts, Features: features}
}

// Commitment is the value of Action.Payload.
func (p *Payload) Commitment() common.Hash {
	features := p.Features.Words()
	input := append([]fr.Element{p.Salt, p.Record, fr.NewElement(uint64(p.Facts))}, features[:]...)
	commitment := PayloadSponge.Hash(input...)
	return commitment.Bytes()
}

// Disclosure opens an action's payload commitment to someone who is to act on its record.
type Disclosure struct {
	Record   Record   `json:"record"`
	Facts    Facts    `json:"facts,string"`
	Features Features `json:"features"`
}

// Opens reports whether this is what the action committed to.
func (d *Disclosure) Opens(action *Action) bool {
	payload := d.Record.Payload(d.Facts, d.Features)
	return payload.Commitment() == action.Payload
}
