package store

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// The settlements are a copy of all the vault's ActionSettled events, whoever caused them.
// A position is the vault's count of actions before that one.

func refKey(kind protocol.Kind, target common.Address, ref common.Hash) string {
	return fmt.Sprintf("%d/%x/%x", kind, target, ref)
}

// AddSettlement appends to the copy.
func (tx *Tx) AddSettlement(ctx context.Context, position uint64, s *chain.Settlement) error {
	doneRef := ""
	if s.Outcome == protocol.OutcomeExecuted {
		doneRef = refKey(s.Kind, s.Target, s.Ref)
	}
	return tx.exec(ctx, `INSERT INTO settlements VALUES ($1, $2, $3, $4, $5, $6)`,
		int64(position), laneKey(s.IntentHash, s.Nonce.Lane), int64(s.Nonce.Sequence), int64(s.Block), doneRef, body{s})
}

// DropSettlements cuts the copy back to a length.
func (tx *Tx) DropSettlements(ctx context.Context, length uint64) error {
	return tx.exec(ctx, `DELETE FROM settlements WHERE position >= $1`, int64(length))
}

// Settlements returns those from one position up to, and without, another.
func (q Queries) Settlements(ctx context.Context, from, to uint64) ([]*chain.Settlement, error) {
	return all[chain.Settlement](ctx, q, `SELECT body FROM settlements WHERE position >= $1 AND position < $2 ORDER BY position`, int64(from), int64(to))
}

// SettlementsBefore counts the settlements in blocks before one.
func (q Queries) SettlementsBefore(ctx context.Context, block uint64) (uint64, error) {
	n, err := q.number(ctx, `SELECT coalesce((SELECT position + 1 FROM settlements WHERE block < $1 ORDER BY block DESC, position DESC LIMIT 1), 0)`, int64(block))
	return uint64(n), err
}

// Executed returns a settlement that did what this action asks, to the same target under the same reference, or nil.
func (q Queries) Executed(ctx context.Context, action *protocol.Action) (*chain.Settlement, error) {
	return first[chain.Settlement](ctx, q, `SELECT body FROM settlements WHERE done_ref = $1 LIMIT 1`, refKey(action.Kind, action.Target, action.Ref))
}

// NextSequence returns the sequence that the vault expects next in a lane.
func (q Queries) NextSequence(ctx context.Context, session common.Hash, lane protocol.Lane) (uint64, error) {
	n, err := q.number(ctx, `SELECT coalesce(max(sequence) + 1, 0) FROM settlements WHERE lane = $1`, laneKey(session, lane))
	return uint64(n), err
}
