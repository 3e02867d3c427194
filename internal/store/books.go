package store

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol"
)

// ChainView is how far the books have followed the chain.
type ChainView struct {
	Head      uint64        `json:"head"`
	HeadHash  common.Hash   `json:"head_hash"`
	Final     uint64        `json:"final"`
	FinalTime protocol.Time `json:"final_time"`
	Paused    bool          `json:"paused"`
	// Settlements is how many of the vault's actions are stored; the first FinalSettlements are final.
	Settlements      uint64 `json:"settlements"`
	FinalSettlements uint64 `json:"final_settlements"`
	// Stale counts the sessions added since the meters were last read.
	Stale int `json:"stale"`
}

// ChainView returns the stored view.
func (q Queries) ChainView(ctx context.Context) (*ChainView, error) {
	return first[ChainView](ctx, q, `SELECT chain FROM books`)
}

// SaveChainView stores the view.
func (tx *Tx) SaveChainView(ctx context.Context, view *ChainView) error {
	return tx.exec(ctx, `UPDATE books SET chain = $1`, body{view})
}

// ClaimIdentity marks new books as one gate's, and reports whether these are that gate's.
func (tx *Tx) ClaimIdentity(ctx context.Context, identity string) (bool, error) {
	if err := tx.exec(ctx, `UPDATE books SET identity = $1 WHERE identity = ''`, identity); err != nil {
		return false, err
	}
	n, err := tx.number(ctx, `SELECT count(*) FROM books WHERE identity = $1`, identity)
	return n == 1, err
}

// LeaseDriver makes a process the one that drives settlement until a time, unless another holds that.
// The lease only saves work: two drivers at once would still pay nothing twice.
func (tx *Tx) LeaseDriver(ctx context.Context, process string, now, until time.Time) (bool, error) {
	result, err := tx.SQL.ExecContext(ctx, `UPDATE books SET driver = $1, driver_until = $2 WHERE driver = $1 OR driver_until < $3`,
		process, until.UnixMilli(), now.UnixMilli())
	if err != nil {
		return false, err
	}
	n, err := result.RowsAffected()
	return n == 1, err
}

// nextRevision returns a number above all before it. Writers take turns, so commits come in its order.
func (tx *Tx) nextRevision(ctx context.Context) (int64, error) {
	return tx.number(ctx, `UPDATE books SET revision = revision + 1 RETURNING revision`)
}
