package store

import (
	"context"
	"database/sql"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/protocol"
)

func laneKey(session common.Hash, lane protocol.Lane) string {
	return fmt.Sprintf("%s/%d", session, lane)
}

// SaveBatch implements books.Tx. The column unproved is zero for a batch with a proof, and else ranks it in the queue.
func (tx *Tx) SaveBatch(ctx context.Context, b *books.Batch) (err error) {
	if b.Position == 0 {
		if b.Position, err = tx.nextRevision(ctx); err != nil {
			return err
		}
	}
	return tx.exec(ctx, `INSERT INTO batches (vault, id, position, state, unproved, prove_by, lane, sequence, body) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
		ON CONFLICT (id) DO UPDATE SET state = $4, unproved = $5, prove_by = $6, body = $9 WHERE batches.vault = $1`,
		b.ID.Hex(), b.Position, string(b.State), flag(!b.Proved)*(1+int(b.Urgency)), b.ProveBy.UnixMilli(), laneKey(b.IntentHash, b.Nonce.Lane), int64(b.Nonce.Sequence), body{b})
}

func (q queries) Batch(ctx context.Context, id common.Hash) (*books.Batch, error) {
	return first[books.Batch](ctx, q, `SELECT body FROM batches WHERE vault = $1 AND id = $2`, id.Hex())
}

func (q queries) MovingBatches(ctx context.Context) ([]*books.Batch, error) {
	return all[books.Batch](ctx, q, `SELECT body FROM batches WHERE vault = $1 AND state IN ('batched', 'sent') ORDER BY position`)
}

const holdsNonce = `state IN ('awaiting_approval', 'batched', 'sent', 'mined')`

func (q queries) BatchesAt(ctx context.Context, session common.Hash, nonce protocol.Nonce) ([]*books.Batch, error) {
	return all[books.Batch](ctx, q, `SELECT body FROM batches WHERE vault = $1 AND `+holdsNonce+` AND lane = $2 AND sequence = $3 ORDER BY position`,
		laneKey(session, nonce.Lane), int64(nonce.Sequence))
}

func (q queries) TakenLanes(ctx context.Context, session common.Hash) (lanes []protocol.Lane, err error) {
	prefix := session.Hex() + "/"
	err = q.each(ctx, func(rows *sql.Rows) error {
		var key string
		if err := rows.Scan(&key); err != nil {
			return err
		}
		lane, err := strconv.ParseUint(strings.TrimPrefix(key, prefix), 10, 16)
		lanes = append(lanes, protocol.Lane(lane))
		return err
	}, `SELECT lane FROM batches WHERE vault = $1 AND `+holdsNonce+` AND lane LIKE $2`, prefix+"%")
	return lanes, err
}

func (q queries) NextToProve(ctx context.Context, now time.Time) (*books.Batch, error) {
	return first[books.Batch](ctx, q, `SELECT body FROM batches WHERE vault = $1 AND unproved > 0 AND prove_by <= $2 ORDER BY unproved, position LIMIT 1`, now.UnixMilli())
}

// LoggedBatches returns each session's batches, in the order of its receipt log.
func (q queries) LoggedBatches(ctx context.Context) (map[common.Hash][]*books.Batch, error) {
	batches, err := all[books.Batch](ctx, q, `SELECT body FROM batches WHERE vault = $1 ORDER BY position`)
	logs := map[common.Hash][]*books.Batch{}
	for _, batch := range batches {
		logs[batch.IntentHash] = append(logs[batch.IntentHash], batch)
	}
	return logs, err
}

// SaveProof implements books.Tx.
func (tx *Tx) SaveProof(ctx context.Context, batch common.Hash, proof *books.Proof) error {
	return tx.exec(ctx, `INSERT INTO proofs (vault, batch_id, body) VALUES ($1, $2, $3) ON CONFLICT (batch_id) DO UPDATE SET body = $3 WHERE proofs.vault = $1`, batch.Hex(), body{proof})
}

func (q queries) Proof(ctx context.Context, batch common.Hash) (*books.Proof, error) {
	return first[books.Proof](ctx, q, `SELECT body FROM proofs WHERE vault = $1 AND batch_id = $2`, batch.Hex())
}
