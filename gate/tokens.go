package gate

import (
	"context"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/internal/books"
)

// Token is what a bearer token grants.
type Token struct {
	ID   string   `json:"id"`
	Role api.Role `json:"role"`
	// Agent is DefaultAgent unless it is set. For an approver or a reader, none means all agents.
	Agent string `json:"agent,omitempty"`
	// User is the id that rules see on this token's requests.
	User string `json:"user,omitempty"`
	// Executor marks a guard's token, an agent's that the model must not get: it may
	// report evidence, and pass on a yes from its terminal.
	Executor bool `json:"executor,omitempty"`
	// Delegate marks one that a delegation made.
	Delegate bool `json:"delegate,omitempty"`
	Revoked  bool `json:"revoked,omitempty"`
	// Bearer is the token itself. Only NewToken shows it.
	Bearer string `json:"token,omitempty"`
}

func showToken(t *books.Token) *Token {
	return &Token{ID: t.ID(), Role: t.Role, Agent: t.Agent, User: t.User, Executor: t.Guard, Delegate: t.Parent != "", Revoked: t.Revoked}
}

// TokenID returns the id of a bearer token.
func TokenID(bearer string) string { return (&books.Token{Digest: books.TokenDigest(bearer)}).ID() }

// NewToken makes a token with a grant's role, agent, user and Executor.
func (b *Books) NewToken(ctx context.Context, grant Token) (*Token, error) {
	stored := &books.Token{Role: grant.Role, Agent: grant.Agent, User: grant.User, Guard: grant.Executor}
	bearer, err := b.tokens.New(ctx, stored)
	if err != nil {
		return nil, err
	}
	made := showToken(stored)
	made.Bearer = bearer
	return made, nil
}

// Tokens lists all tokens.
func (b *Books) Tokens(ctx context.Context) ([]*Token, error) {
	stored, err := b.tokens.List(ctx)
	tokens := make([]*Token, len(stored))
	for i, token := range stored {
		tokens[i] = showToken(token)
	}
	return tokens, err
}

// RevokeToken ends the token with an id, and those of the delegates that it made.
func (b *Books) RevokeToken(ctx context.Context, id string) (*Token, error) {
	token, err := b.tokens.Revoke(ctx, id)
	if err != nil {
		return nil, err
	}
	return showToken(token), nil
}
