package store

import (
	"context"

	"github.com/ethereum/go-ethereum/common"
)

// LoggedBatches returns all of a session's batches, in the order of its receipt log.
func (q Queries) LoggedBatches(ctx context.Context, session common.Hash) ([]*Batch, error) {
	return all[Batch](ctx, q, `SELECT body FROM batches WHERE lane LIKE $1 ORDER BY position`, session.Hex()+"/%")
}
