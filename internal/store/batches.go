package store

import (
	"context"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/niyam-ai/niyam/protocol"
)

// BatchStage is how far a batch has come.
type BatchStage string

// The stages. A batch that has landed, been given up, or was never for the vault has none.
const (
	Held     BatchStage = "held"     // its action waits for a person
	Sealed   BatchStage = "sealed"   // no relayer has seen it, so it can still be dissolved
	Signed   BatchStage = "signed"   // a relayer holds it, and it may land until its deadline
	Consumed BatchStage = "consumed" // a block that is not yet final has used its nonce
)

// Batch is the progress of a statement. The statement and its proof are stored apart, as a Proof.
type Batch struct {
	ID         common.Hash    `json:"id"` // the statement's digest
	Position   int64          `json:"position"`
	IntentHash common.Hash    `json:"intent_hash"`
	Nonce      protocol.Nonce `json:"nonce"`
	Actions    []string       `json:"actions"`
	Stage      BatchStage     `json:"stage"`
	Proved     bool           `json:"proved"`
	// ProveBy is when to take a missing proof's job for lost. A worker moves it on while it works.
	ProveBy time.Time `json:"prove_by"`
}

// Proof is a statement, and once it is proved its proof.
type Proof struct {
	Statement protocol.Statement `json:"statement"`
	Proof     hexutil.Bytes      `json:"proof,omitempty"`
}

func laneKey(session common.Hash, lane protocol.Lane) string {
	return fmt.Sprintf("%s/%d", session, lane)
}

// SaveBatch stores a batch.
func (tx *Tx) SaveBatch(ctx context.Context, b *Batch) (err error) {
	if b.Position == 0 {
		if b.Position, err = tx.nextRevision(ctx); err != nil {
			return err
		}
	}
	return tx.exec(ctx, `INSERT INTO batches VALUES ($1, $2, $3, $4, $5, $6, $7)
		ON CONFLICT (id) DO UPDATE SET stage = $3, unproved = $4, body = $7`,
		b.ID.Hex(), b.Position, string(b.Stage), flag(!b.Proved), laneKey(b.IntentHash, b.Nonce.Lane), int64(b.Nonce.Sequence), body{b})
}

// Batch returns a batch, or nil.
func (q Queries) Batch(ctx context.Context, id common.Hash) (*Batch, error) {
	return first[Batch](ctx, q, `SELECT body FROM batches WHERE id = $1`, id.Hex())
}

// MovingBatches returns the batches that are sealed or signed, oldest first.
func (q Queries) MovingBatches(ctx context.Context) ([]*Batch, error) {
	return all[Batch](ctx, q, `SELECT body FROM batches WHERE stage IN ('sealed', 'signed') ORDER BY position`)
}

const anyBatchStage = `stage IN ('held', 'sealed', 'signed', 'consumed')`

// BatchesAt returns the batches that have a stage and start at a nonce.
func (q Queries) BatchesAt(ctx context.Context, session common.Hash, nonce protocol.Nonce) ([]*Batch, error) {
	return all[Batch](ctx, q, `SELECT body FROM batches WHERE `+anyBatchStage+` AND lane = $1 AND sequence = $2`,
		laneKey(session, nonce.Lane), int64(nonce.Sequence))
}

// FreeLane returns the lowest of a session's lanes for consent that holds no batch, or MainLane if all do.
func (q Queries) FreeLane(ctx context.Context, session common.Hash) (protocol.Lane, error) {
	batches, err := all[Batch](ctx, q, `SELECT body FROM batches WHERE `+anyBatchStage+` AND lane LIKE $1`, session.Hex()+"/%")
	var taken [protocol.OffChainLane]bool
	for _, batch := range batches {
		taken[batch.Nonce.Lane%protocol.OffChainLane] = true
	}
	for lane := protocol.MainLane + 1; lane < protocol.OffChainLane; lane++ {
		if !taken[lane] {
			return lane, err
		}
	}
	return protocol.MainLane, err
}

// SaveProof stores a batch's statement and proof.
func (tx *Tx) SaveProof(ctx context.Context, batch common.Hash, proof *Proof) error {
	return tx.exec(ctx, `INSERT INTO proofs VALUES ($1, $2) ON CONFLICT (batch_id) DO UPDATE SET body = $2`, batch.Hex(), body{proof})
}

// Proof returns a batch's statement and proof, or nil.
func (q Queries) Proof(ctx context.Context, batch common.Hash) (*Proof, error) {
	return first[Proof](ctx, q, `SELECT body FROM proofs WHERE batch_id = $1`, batch.Hex())
}
