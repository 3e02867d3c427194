package verify

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/niyam-ai/niyam/protocol"
)

// Receipt checks that a receipt's decision was proved for its session, by that session's model,
// and signed by its key. Anyone can make up a session, so the caller must still compare the
// statement's IntentHash with one that it trusts. Trusting an ancestor is not enough: nothing here
// shows that it made the delegate. Consents are not checked: an approver may be a contract.
func Receipt(receipt *protocol.Receipt) error { return new(Verifier).Receipt(receipt) }

// Verifier checks receipts in a row, which mostly have one key: parsing it costs about as much as verifying.
// The zero value is ready, and it is safe for concurrent use.
type Verifier struct {
	lastKey atomic.Pointer[Key]
}

// Receipt checks what the function Receipt does.
func (v *Verifier) Receipt(receipt *protocol.Receipt) error {
	batch := &receipt.Batch
	statement := &batch.Statement
	if receipt.Index < 0 || receipt.Index >= len(statement.Entries) {
		return fmt.Errorf("the batch has no action %d", receipt.Index)
	}
	if err := checkLineage(batch); err != nil {
		return err
	}
	if decision := statement.Entries[receipt.Index].Decision; decision.Verdict != protocol.Deny && !statement.Terms.MayUse(decision.Rule) {
		return fmt.Errorf("rule %d was not delegated to this session", decision.Rule)
	}
	if receipt.Model.Commitment() != statement.Terms.Model {
		return errors.New("the model is not the one that the session committed to")
	}
	key, err := v.parseKey(receipt.VerifyingKey)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(receipt.Model.Verifiers, func(listed protocol.ModelVerifier) bool {
		return listed.Size == statement.Size && listed.KeyHash == key.Hash()
	}) {
		return fmt.Errorf("the verifying key is not the model's for %d slots", statement.Size)
	}
	if err := key.Verify(statement, batch.Proof); err != nil {
		return err
	}
	if signer, err := batch.SigningData().Signer(batch.Signature); err != nil || signer != statement.Terms.SessionKey {
		return errors.New("the signature is not the session key's")
	}
	return nil
}

func (v *Verifier) parseKey(data []byte) (*Key, error) {
	if last := v.lastKey.Load(); last != nil && bytes.Equal(last.Bytes(), data) {
		return last, nil
	}
	key, err := ParseKey(data)
	if err == nil {
		v.lastKey.Store(key)
	}
	return key, err
}

// checkLineage checks what the vault would have, since a tool's receipt never reaches one.
func checkLineage(batch *protocol.Batch) error {
	if len(batch.Ancestors) >= protocol.MaxLineage {
		return fmt.Errorf("a session has at most %d ancestors", protocol.MaxLineage-1)
	}
	domain, child := batch.Statement.Domain, &batch.Statement.Terms
	for i := range batch.Ancestors {
		parent := &batch.Ancestors[i]
		if parent.IntentHash(domain) != child.Parent {
			return fmt.Errorf("ancestor %d is not the parent of the session before it", i)
		}
		if !CouldGrant(domain, parent, child) {
			return fmt.Errorf("ancestor %d could not have granted the terms of the session before it", i)
		}
		child = parent
	}
	if child.IsDelegate() {
		return errors.New("the ancestors do not reach the owner's session")
	}
	return nil
}

// CouldGrant reports whether the child inherits all that it must, and is no wider in the rest.
func CouldGrant(domain protocol.Domain, parent, child *protocol.Terms) bool {
	for rule := range protocol.MaxDelegableRule + 1 {
		if child.RuleMask.Has(rule) && !parent.MayUse(rule) {
			return false
		}
	}
	return *child == parent.Child(domain, protocol.Grant{
		SessionKey: child.SessionKey, Rules: child.RuleMask,
		Caps: child.Caps.Min(parent.Caps), Expiry: min(child.Expiry, parent.Expiry),
	})
}
