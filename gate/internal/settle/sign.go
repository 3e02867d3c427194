package settle

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

var errOtherKey = errors.New("its session was sealed with a gate.key that the gate does not have")

// SessionSigner is the one user of the sessions' keys.
type SessionSigner struct{ Keeper *books.Keeper }

// Sign puts together a proved batch, and signs it for one submitter.
func (s SessionSigner) Sign(ctx context.Context, batch *books.Batch, submitter common.Address) (*protocol.Batch, error) {
	store := s.Keeper.Store
	proof, err := store.Proof(ctx, batch.ID)
	if err != nil {
		return nil, err
	}
	line, key, err := s.keyOf(ctx, batch.IntentHash)
	if err != nil {
		return nil, err
	}
	signed := &protocol.Batch{Statement: proof.Statement, Proof: proof.Proof, Submitter: submitter}
	for _, ancestor := range line[1:] {
		signed.Ancestors = append(signed.Ancestors, ancestor.Terms)
	}
	for i, entry := range proof.Statement.Entries {
		if entry.Action.Consent {
			a, err := store.Action(ctx, batch.Actions[i])
			if err != nil {
				return nil, err
			}
			signed.Consents = append(signed.Consents, a.Signature)
		}
	}
	signed.Signature, err = signed.SigningData().Sign(key)
	return signed, err
}

// SignTransfer returns the signature by which a seller collects an x402 payment that the vault has recorded.
func (s SessionSigner) SignTransfer(ctx context.Context, a *action.Action) ([]byte, error) {
	line, key, err := s.keyOf(ctx, a.Settlement.IntentHash)
	if err != nil {
		return nil, err
	}
	return chain.SignAuthorization(line.Authorization(s.Keeper.Domain, a), key)
}

func (s SessionSigner) keyOf(ctx context.Context, intentHash common.Hash) (books.Lineage, *ecdsa.PrivateKey, error) {
	line, err := books.LoadLineage(ctx, s.Keeper.Store, intentHash)
	if err != nil {
		return nil, nil, err
	}
	key := s.Keeper.Secret.KeyOf(line[0].Key, line[0].Terms.SessionKey)
	if key == nil {
		return nil, nil, fmt.Errorf("%w (%s)", errOtherKey, intentHash)
	}
	return line, key, nil
}
