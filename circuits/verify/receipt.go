package verify

import (
	"errors"
	"fmt"
	"slices"

	"github.com/niyam-ai/niyam/protocol"
)

// Receipt checks that a receipt's decision was proved for its session, by that session's model,
// and signed by its key. Anyone can make up a session, so the caller must still compare the
// statement's IntentHash with one that it trusts.
func Receipt(receipt *protocol.Receipt) error {
	batch := &receipt.Batch
	statement := &batch.Statement
	if receipt.Index < 0 || receipt.Index >= len(statement.Entries) {
		return fmt.Errorf("the batch has no action %d", receipt.Index)
	}
	if err := checkLineage(batch); err != nil {
		return err
	}
	if receipt.Model.Commitment() != statement.Terms.Model {
		return errors.New("the model is not the one that the session committed to")
	}
	key, err := ParseKey(receipt.VerifyingKey)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(receipt.Model.Verifiers, func(v protocol.ModelVerifier) bool {
		return v.Size == statement.Size && v.KeyHash == key.Hash()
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

func checkLineage(batch *protocol.Batch) error {
	child := &batch.Statement.Terms
	for i := range batch.Ancestors {
		if batch.Ancestors[i].IntentHash(batch.Statement.Domain) != child.Parent {
			return fmt.Errorf("ancestor %d is not the parent of the session before it", i)
		}
		child = &batch.Ancestors[i]
	}
	if child.IsDelegate() {
		return errors.New("the ancestors do not reach the owner's session")
	}
	return nil
}
