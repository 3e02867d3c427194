package store

import (
	"context"

	"github.com/niyam-ai/niyam/gate/internal/books"
)

// AddToken implements books.Tx.
func (tx *Tx) AddToken(ctx context.Context, token *books.Token) error {
	return tx.exec(ctx, `INSERT INTO tokens (vault, digest, body) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, token.Digest, body{token})
}

// SaveToken updates a grant.
func (tx *Tx) SaveToken(ctx context.Context, token *books.Token) error {
	return tx.exec(ctx, `UPDATE tokens SET body = $3 WHERE vault = $1 AND digest = $2`, token.Digest, body{token})
}

// Token returns the grant with a digest, or nil.
func (q queries) Token(ctx context.Context, digest string) (*books.Token, error) {
	return first[books.Token](ctx, q, `SELECT body FROM tokens WHERE vault = $1 AND digest = $2`, digest)
}

// Tokens returns all grants.
func (q queries) Tokens(ctx context.Context) ([]*books.Token, error) {
	return all[books.Token](ctx, q, `SELECT body FROM tokens WHERE vault = $1 ORDER BY digest`)
}
