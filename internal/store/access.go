package store

import (
	"context"
	"crypto/sha256"
	"encoding/hex"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/api"
)

// Token is what a bearer token grants. The token itself is not stored.
type Token struct {
	Digest string   `json:"digest"`
	Agent  string   `json:"agent"` // empty for an approver or reader of all agents
	Role   api.Role `json:"role"`
	User   string   `json:"user,omitempty"`
	// Executor marks an agent's token that a trusted runtime holds, and not the model: it may
	// report evidence, and pass on a yes from its terminal.
	Executor bool `json:"executor,omitempty"`
	// Parent is the digest of the token that made a delegate's. Revoking that one revokes this.
	Parent  string `json:"parent,omitempty"`
	Revoked bool   `json:"revoked,omitempty"`
}

// ID is a short name for the token that can be shown.
func (t *Token) ID() string { return t.Digest[:12] }

// Bearer turns 256 secret bits into a token. Its prefix lets secret scanners find it.
func Bearer(secret common.Hash) string { return "niyam_" + hex.EncodeToString(secret[:]) }

// TokenDigest is what is stored of a token. A fast hash will do, since a token cannot be guessed.
func TokenDigest(bearer string) string {
	digest := sha256.Sum256([]byte(bearer))
	return hex.EncodeToString(digest[:])
}

// AddToken stores a grant, unless it is there already.
func (tx *Tx) AddToken(ctx context.Context, token *Token) error {
	return tx.exec(ctx, `INSERT INTO tokens VALUES ($1, $2) ON CONFLICT DO NOTHING`, token.Digest, body{token})
}

// RevokeToken ends a grant.
func (tx *Tx) RevokeToken(ctx context.Context, token *Token) error {
	token.Revoked = true
	return tx.exec(ctx, `UPDATE tokens SET body = $2 WHERE digest = $1`, token.Digest, body{token})
}

// Token returns the grant with a digest, or nil.
func (q Queries) Token(ctx context.Context, digest string) (*Token, error) {
	return first[Token](ctx, q, `SELECT body FROM tokens WHERE digest = $1`, digest)
}

// Tokens returns all grants.
func (q Queries) Tokens(ctx context.Context) ([]*Token, error) {
	return all[Token](ctx, q, `SELECT body FROM tokens ORDER BY digest`)
}

// SetBlocked puts an address on the block list, or takes it off.
func (tx *Tx) SetBlocked(ctx context.Context, address common.Address, blocked bool) error {
	if blocked {
		return tx.exec(ctx, `INSERT INTO blocked VALUES ($1) ON CONFLICT DO NOTHING`, address.Hex())
	}
	return tx.exec(ctx, `DELETE FROM blocked WHERE address = $1`, address.Hex())
}

// IsBlocked reports whether an address is on the block list.
func (q Queries) IsBlocked(ctx context.Context, address common.Address) (bool, error) {
	n, err := q.number(ctx, `SELECT count(*) FROM blocked WHERE address = $1`, address.Hex())
	return n > 0, err
}
