package store

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/protocol"
)

// originOf is 0 for a settlement of the books' own, 1 for a foreign one, and 2 if it is unreadable too.
func originOf(s *action.Settlement) int { return max(flag(s.Foreign), 2*flag(s.IsUnreadable())) }

// AddSettlement implements books.Tx.
func (tx *Tx) AddSettlement(ctx context.Context, position uint64, s *action.Settlement) error {
	return tx.exec(ctx, `INSERT INTO settlements VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)`, int64(position),
		laneKey(s.IntentHash, s.Nonce.Lane), int64(s.Nonce.Sequence), int64(s.Block), string(s.Reference()), s.Target.Hex(), s.Payee, originOf(s), body{s})
}

// DropSettlements implements books.Tx.
func (tx *Tx) DropSettlements(ctx context.Context, length uint64) error {
	return tx.exec(ctx, `DELETE FROM settlements WHERE vault = $1 AND position >= $2`, int64(length))
}

// FreeReference implements books.Tx.
func (tx *Tx) FreeReference(ctx context.Context, s *action.Settlement) error {
	return tx.exec(ctx, `UPDATE settlements SET reference = '' WHERE vault = $1 AND lane = $2 AND sequence = $3`,
		laneKey(s.IntentHash, s.Nonce.Lane), int64(s.Nonce.Sequence))
}

func (q queries) settlements(ctx context.Context, condition string, args ...any) ([]*action.Settlement, error) {
	return all[action.Settlement](ctx, q, union("settlements", condition), args...)
}

func (q queries) Settlements(ctx context.Context, from, to uint64) ([]*action.Settlement, error) {
	return q.settlements(ctx, `position >= $2 AND position < $3`, int64(from), int64(to))
}

func (q queries) SettlementsBefore(ctx context.Context, block uint64) (uint64, error) {
	n, err := q.number(ctx, `SELECT position + 1 FROM settlements WHERE vault = $1 AND block < $2 ORDER BY block DESC, position DESC LIMIT 1`, int64(block))
	return uint64(n), err
}

func (q queries) SettlementAt(ctx context.Context, session common.Hash, nonce protocol.Nonce) (*action.Settlement, error) {
	return first[action.Settlement](ctx, q, `SELECT body FROM settlements WHERE vault = $1 AND lane = $2 AND sequence = $3`,
		laneKey(session, nonce.Lane), int64(nonce.Sequence))
}

func (q queries) Executed(ctx context.Context, reference action.Reference, target common.Address, payee string) ([]*action.Settlement, error) {
	return all[action.Settlement](ctx, q, union("settlements", `reference = $2 AND target = $3`, `reference = $2 AND payee = $4 AND target <> $3`),
		string(reference), target.Hex(), nameOrNull(payee))
}

func (q queries) Foreign(ctx context.Context, reference action.Reference) ([]*action.Settlement, error) {
	return q.settlements(ctx, `reference = $2 AND origin > 0`, string(reference))
}

func (q queries) Unreadable(ctx context.Context, target common.Address) ([]*action.Settlement, error) {
	return q.settlements(ctx, `target = $2 AND origin = 2`, target.Hex())
}

func (q queries) NextSequence(ctx context.Context, session common.Hash, lane protocol.Lane) (uint64, error) {
	n, err := q.number(ctx, `SELECT sequence + 1 FROM settlements WHERE vault = $1 AND lane = $2 ORDER BY sequence DESC LIMIT 1`, laneKey(session, lane))
	return uint64(n), err
}
