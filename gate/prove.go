package gate

import (
	"context"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/riverqueue/river"

	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
)

// River takes a minute to notice a dead worker, and a lane would wait that long. So a worker shows
// that it is alive by moving the batch's ProveBy on, and the driver orders the proof again when that passes.
const (
	proofPickupTime = 10 * time.Second
	proofHeartbeat  = time.Second
	proofLease      = 3 * proofHeartbeat
)

type proveArgs struct {
	Batch common.Hash `json:"batch"`
}

func (proveArgs) Kind() string { return "prove" }

type proveWorker struct {
	river.WorkerDefaults[proveArgs]
	worker *Worker
}

func (*proveWorker) Timeout(*river.Job[proveArgs]) time.Duration { return 2 * time.Minute }

func (p *proveWorker) Work(ctx context.Context, job *river.Job[proveArgs]) error {
	return p.worker.prove(ctx, job.Args.Batch)
}

// orderProof saves a batch and queues its proof. Proofs that only make a receipt go last.
func (b *books) orderProof(ctx context.Context, batch *store.Batch, now time.Time) error {
	batch.ProveBy = now.Add(proofPickupTime)
	if err := b.SaveBatch(ctx, batch); err != nil {
		return err
	}
	options := &river.InsertOpts{Queue: proveQueue, Priority: 3}
	if batch.Stage == store.Sealed {
		options.Priority = 1
	}
	if b.provesInline {
		options.ScheduledAt = batch.ProveBy // the job is only for when that request dies
	}
	_, err := b.worker.jobs.InsertTx(ctx, b.SQL, proveArgs{batch.ID}, options)
	return err
}

// prove makes and stores a batch's proof, unless it has one.
func (w *Worker) prove(ctx context.Context, id common.Hash) error {
	select {
	case w.proving <- struct{}{}:
		defer func() { <-w.proving }()
	case <-ctx.Done():
		return ctx.Err()
	}
	batch, err := w.DB.Batch(ctx, id)
	if err != nil || batch.Proved {
		return err
	}
	alive, stop := context.WithCancel(ctx)
	go w.showLife(alive, id)
	proof, err := w.makeProof(ctx, batch)
	stop()
	if err != nil {
		return err
	}
	return w.write(ctx, func(b *books) error {
		batch, err := b.Batch(ctx, id)
		if err != nil || batch.Proved {
			return err
		}
		batch.Proved = true
		if b.touched = append(b.touched, batch.Actions...); batch.Stage != "" {
			b.touched = append(b.touched, workSignal)
		}
		if err := b.SaveBatch(ctx, batch); err != nil {
			return err
		}
		if err := b.SaveProof(ctx, id, proof); err != nil {
			return err
		}
		return b.releaseTool(ctx, batch)
	})
}

func (w *Worker) showLife(ctx context.Context, id common.Hash) {
	for chain.Sleep(ctx, proofHeartbeat) == nil {
		// A beat that fails only risks a second proof of the same statement.
		_ = w.write(context.WithoutCancel(ctx), func(b *books) error {
			batch, err := b.Batch(context.WithoutCancel(ctx), id)
			if err != nil {
				return err
			}
			batch.ProveBy = time.Now().Add(proofLease)
			return b.SaveBatch(context.WithoutCancel(ctx), batch)
		})
	}
}

func (w *Worker) makeProof(ctx context.Context, batch *store.Batch) (*store.Proof, error) {
	proof, err := w.DB.Proof(ctx, batch.ID)
	if err != nil {
		return nil, err
	}
	session, err := w.DB.Session(ctx, batch.IntentHash)
	if err != nil {
		return nil, err
	}
	decider, err := w.catalog.decider(ctx, session)
	if err != nil {
		return nil, err
	}
	secrets := make([]circuits.Secret, len(batch.Actions))
	for i, id := range batch.Actions {
		action, err := w.DB.Action(ctx, id)
		if err != nil {
			return nil, err
		}
		if secrets[i], err = decider.Secret(&proof.Statement.Entries[i].Action, &action.Record, action.Features); err != nil {
			return nil, err
		}
	}
	model, err := w.catalog.model(session.Terms.Model)
	if err != nil {
		return nil, err
	}
	prover, err := model.Keyring.Prover(proof.Statement.Size)
	if err != nil {
		return nil, err
	}
	start := time.Now()
	proof.Proof, err = prover.Prove(&proof.Statement, secrets)
	w.metrics.proofSeconds.WithLabelValues(fmt.Sprint(proof.Statement.Size)).Observe(time.Since(start).Seconds())
	return proof, err
}

// releaseTool lets a tool call run once it has both its verified proof and any consent that it needs.
func (b *books) releaseTool(ctx context.Context, batch *store.Batch) error {
	if !batch.Proved || batch.Nonce.Lane != protocol.OffChainLane {
		return nil
	}
	action, err := b.Action(ctx, batch.Actions[0])
	if err != nil || action.State != api.Queued {
		return err
	}
	return b.move(ctx, action, api.Done, fmt.Sprintf("The request to %s is allowed, and its proof is verified.", action.Summary))
}
