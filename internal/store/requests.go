package store

import (
	"context"

	"github.com/ethereum/go-ethereum/common"
)

// RequestKey is what an Idempotency-Key was first used for.
type RequestKey struct {
	Request  common.Hash `json:"request"`
	ActionID string      `json:"action_id"`
}

// RequestKey returns what an agent used a key for, or nil.
func (q Queries) RequestKey(ctx context.Context, agent, key string) (*RequestKey, error) {
	return first[RequestKey](ctx, q, `SELECT body FROM request_keys WHERE agent = $1 AND request_key = $2`, agent, key)
}

// AddRequestKey stores the first use of a key.
func (tx *Tx) AddRequestKey(ctx context.Context, agent, key string, use RequestKey) error {
	return tx.exec(ctx, `INSERT INTO request_keys VALUES ($1, $2, $3)`, agent, key, body{use})
}
