package policy

import (
	"fmt"

	"github.com/niyam-ai/niyam/protocol"
)

// FactTable is the part of a policy that whoever checks a proof must run for itself.
// It has no boxes: the proof shows that the decision is a box's, under the root that the IntentHash covers.
type FactTable struct{ policy Policy }

// UnsealFacts returns the fact table of a sealed intent, if the IntentHash covers that table and the document.
// It leaves out what makes Unseal slow, and so does not show that the policy root follows from the document.
func UnsealFacts(sealed *protocol.Sealed) (*FactTable, error) {
	intent, decimals := &sealed.Intent, sealed.Asset.Decimals
	c, err := checkAndLower(intent, decimals)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrMismatch, err)
	}
	terms := sealed.Terms
	if terms.Document, err = protocol.DocumentHash(sealed.Salt, intent, decimals); err != nil {
		return nil, err
	}
	if terms.Facts, err = c.facts.hash(sealed.Salt); err != nil {
		return nil, err
	}
	if terms != sealed.Terms || terms.IntentHash(sealed.Domain) != sealed.IntentHash {
		return nil, fmt.Errorf("%w: its intent_hash does not cover this document and these terms", ErrMismatch)
	}
	return &FactTable{Policy{payees: c.payees.Directory, facts: c.facts}}, nil
}

// Facts is Policy.Facts.
func (t *FactTable) Facts(record *protocol.Record) (protocol.Facts, error) {
	return t.policy.Facts(record)
}

// Payees is Policy.Payees.
func (t *FactTable) Payees() *protocol.Directory { return t.policy.Payees() }
