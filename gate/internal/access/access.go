// Package access makes, checks and revokes a vault's bearer tokens.
package access

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/gate/internal/journal"
	"github.com/niyam-ai/niyam/gate/internal/refusal"
	"github.com/niyam-ai/niyam/gate/internal/secret"
	"github.com/niyam-ai/niyam/gate/internal/store"
	"github.com/niyam-ai/niyam/protocol"
)

// Tokens are one vault's.
type Tokens struct {
	Store   *store.Vault
	Journal *journal.Journal
}

// New stores a grant, and returns its bearer token. That cannot be shown again.
func (t Tokens) New(ctx context.Context, grant *books.Token) (string, error) {
	if grant.Role == api.Agent {
		grant.Agent = cmp.Or(grant.Agent, secret.DefaultAgent)
	} else if grant.Role != api.Approver && grant.Role != api.Reader {
		return "", refusal.Invalidf("role", "must be agent, approver or reader")
	}
	const maxNameBytes = 400
	for field, name := range map[string]string{"agent": grant.Agent, "user": grant.User} {
		if err := protocol.CheckLine(name, maxNameBytes); err != nil && name != "" {
			return "", refusal.Invalidf(field, "%w", err)
		}
	}
	var bits common.Hash
	_, _ = rand.Read(bits[:]) // it never fails
	bearer := books.Bearer(bits)
	grant.Digest = books.TokenDigest(bearer)
	return bearer, t.Store.Update(ctx, func(tx *store.Tx) error { return tx.AddToken(ctx, grant) })
}

// List returns all grants.
func (t Tokens) List(ctx context.Context) ([]*books.Token, error) {
	tokens, err := t.Store.Tokens(ctx)
	for _, token := range tokens {
		err = errors.Join(err, t.consultJournal(token))
	}
	return tokens, err
}

// consultJournal finds the revocation that the database has not heard of: it was full then, or has been restored since.
func (t Tokens) consultJournal(token *books.Token) (err error) {
	if !token.Revoked {
		token.Revoked, err = t.Journal.IsRevoked(token.Digest)
	}
	return err
}

// Revoke ends the token with an id. That holds once either the journal or the database has it.
func (t Tokens) Revoke(ctx context.Context, id string) (*books.Token, error) {
	tokens, err := t.Store.Tokens(ctx)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(tokens, func(token *books.Token) bool { return token.ID() == id })
	if i < 0 {
		return nil, refusal.Invalidf("ID", "no token has it; niyam token list shows them")
	}
	token := tokens[i]
	token.Revoked = true
	journalErr := t.Journal.Revoke(token.Digest)
	if err := t.Store.Update(ctx, func(tx *store.Tx) error { return tx.SaveToken(ctx, token) }); err != nil && journalErr != nil {
		return nil, errors.Join(err, journalErr)
	}
	return token, nil
}

// Authenticate returns what a bearer token grants, and the digest of the owner's token that it is or comes from.
// A delegate's token falls with the one that made it.
func (t Tokens) Authenticate(ctx context.Context, bearer string) (caller *books.Token, root string, err error) {
	for digest := books.TokenDigest(bearer); digest != ""; {
		token, err := t.Store.Token(ctx, digest)
		if err == nil && token != nil {
			err = t.consultJournal(token)
		}
		if err != nil {
			return nil, "", err
		}
		if token == nil || token.Revoked {
			return nil, "", refusal.Unauthenticated.Errorf("the bearer token is missing, unknown or revoked")
		}
		caller, root, digest = cmp.Or(caller, token), digest, token.Parent
	}
	return caller, root, nil
}
