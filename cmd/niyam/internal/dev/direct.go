package dev

import (
	"context"
	"crypto/ecdsa"
	"crypto/rand"

	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/circuits/decide"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

// Direct makes batches with the stack's intent and session key and without its gate:
// to time the prover by itself, or to play a thief who has stolen both.
type Direct struct {
	vault   *chain.Vault
	session *decide.Session
	key     *ecdsa.PrivateKey
}

// Direct returns a maker of batches that judges with a model, which need not be the session's.
func (s *Stack) Direct(model *judge.Model) (*Direct, error) {
	root, err := s.Home.Secret(s.Password)
	if err != nil {
		return nil, err
	}
	session, err := decide.NewSession(s.Sealed, model, nil)
	return &Direct{vault: s.Vault, session: session, key: root.SessionKey(s.Sealed.Agent)}, err
}

// Statement returns an empty statement for the main lane's next nonce, and the chain's time.
func (d *Direct) Statement(ctx context.Context, size int) (*protocol.Statement, protocol.Time, error) {
	statement := &protocol.Statement{Domain: d.session.Domain, Terms: *d.session.Terms, Size: size}
	statement.LogBefore = statement.IntentHash()
	now, err := d.vault.Now(ctx)
	if err != nil {
		return nil, 0, err
	}
	statement.Nonce.Sequence, err = d.vault.NextSequence(ctx, statement.IntentHash(), protocol.MainLane)
	return statement, now, err
}

// Prove decides requests, and returns the statement with them in it, proved and not yet signed.
func (d *Direct) Prove(prover *circuits.Prover, statement protocol.Statement, now protocol.Time, requests ...*api.Request) (*protocol.Batch, error) {
	var secrets []circuits.Secret
	for _, request := range requests {
		order, err := d.session.Read(request.Tool, request.Arguments)
		if err != nil {
			return nil, err
		}
		conversation := &protocol.Conversation{Task: request.Task, Context: request.Context}
		record := &protocol.Record{Tool: request.Tool, Arguments: string(request.Arguments), Conversation: conversation.Digest()}
		_, _ = rand.Read(record.Salt[:]) // it never fails
		features := d.session.Features(record, conversation)
		entry, err := d.session.Decide(order, record, features, now)
		if err != nil {
			return nil, err
		}
		secret, err := d.session.Secret(&entry.Action, record, features)
		if err != nil {
			return nil, err
		}
		statement.Entries, secrets = append(statement.Entries, entry), append(secrets, secret)
	}
	proof, err := prover.Prove(&statement, secrets)
	return &protocol.Batch{Statement: statement, Proof: proof}, err
}

// Settle signs a batch as it now is, and returns the call that settles it.
func (d *Direct) Settle(ctx context.Context, batch *protocol.Batch) (call chain.Call, err error) {
	if batch.Signature, err = batch.SigningData().Sign(d.key); err != nil {
		return call, err
	}
	return d.vault.Settle(ctx, batch)
}
