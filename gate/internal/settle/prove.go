package settle

import (
	"context"
	"log/slog"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// A prover shows that it is alive by moving its batch's ProveBy on. When that passes, any prover takes the batch.
const (
	proofHeartbeat = time.Second
	proofLease     = 3 * proofHeartbeat
	// proverPoll is how soon a prover sees a batch that another process has made.
	proverPoll = 50 * time.Millisecond
)

// Circuit makes proofs.
type Circuit interface {
	// Prove returns the verified proof of a session's statement, given the actions of its entries.
	Prove(ctx context.Context, session *books.Session, statement *protocol.Statement, actions []*action.Action) ([]byte, error)
}

// Prover works off the batches that have no proof, which are the only queue of proofs.
// It makes one at a time: each uses all cores, and much memory. It needs no chain and no key of the gate's.
type Prover struct {
	Keeper  *books.Keeper
	Circuit Circuit
	Log     *slog.Logger
}

// Run proves until the context ends, and then finishes the proof at hand.
func (p *Prover) Run(ctx context.Context) {
	work, stop := p.Keeper.Signals.Watch(books.ForProver)
	defer stop()
	for complained := (time.Time{}); ctx.Err() == nil; {
		proved, err := p.Step(context.WithoutCancel(ctx))
		if err != nil && time.Since(complained) > 10*time.Second {
			p.Log.WarnContext(ctx, "a proof failed, and will be tried again", "error", err)
			complained = time.Now()
		}
		if proved {
			continue
		}
		select {
		case <-work:
		case <-time.After(proverPoll):
		case <-ctx.Done():
		}
	}
}

// Step proves the most urgent batch, and reports whether it did.
func (p *Prover) Step(ctx context.Context) (proved bool, err error) {
	batch, err := p.take(ctx)
	if err != nil || batch == nil {
		return false, err
	}
	proof, err := p.prove(ctx, batch)
	if err == nil {
		err = p.Keeper.Write(ctx, func(l *books.Ledger) error { return saveProof(ctx, l, batch.ID, proof) })
	}
	return err == nil, err
}

func (p *Prover) take(ctx context.Context) (batch *books.Batch, err error) {
	// A look that takes no lock comes first, since mostly there is nothing.
	if batch, err = p.Keeper.Store.NextToProve(ctx, p.Keeper.Clock()); err != nil || batch == nil {
		return nil, err
	}
	err = p.Keeper.Write(ctx, func(l *books.Ledger) (err error) {
		if batch, err = l.NextToProve(ctx, p.Keeper.Clock()); err != nil || batch == nil {
			return err
		}
		batch.ProveBy = p.Keeper.Clock().Add(proofLease)
		return l.SaveBatch(ctx, batch)
	})
	return batch, err
}

func (p *Prover) showLife(ctx context.Context, id common.Hash) {
	for chain.Sleep(ctx, proofHeartbeat) == nil {
		ctx := context.WithoutCancel(ctx)
		// A beat that fails only risks a second proof of the same statement.
		_ = p.Keeper.Write(ctx, func(l *books.Ledger) error {
			batch, err := l.Batch(ctx, id)
			if err != nil {
				return err
			}
			batch.ProveBy = p.Keeper.Clock().Add(proofLease)
			return l.SaveBatch(ctx, batch)
		})
	}
}

func (p *Prover) prove(ctx context.Context, batch *books.Batch) (*books.Proof, error) {
	alive, stop := context.WithCancel(ctx)
	defer stop()
	go p.showLife(alive, batch.ID)
	store := p.Keeper.Store
	proof, err := store.Proof(ctx, batch.ID)
	if err != nil {
		return nil, err
	}
	session, err := store.Session(ctx, batch.IntentHash)
	if err != nil {
		return nil, err
	}
	actions := make([]*action.Action, len(batch.Actions))
	for i, id := range batch.Actions {
		if actions[i], err = store.Action(ctx, id); err != nil {
			return nil, err
		}
	}
	proof.Proof, err = p.Circuit.Prove(ctx, session, &proof.Statement, actions)
	return proof, err
}

func saveProof(ctx context.Context, l *books.Ledger, id common.Hash, proof *books.Proof) error {
	batch, err := l.Batch(ctx, id)
	if err != nil || batch.Proved {
		return err
	}
	batch.Proved = true
	if l.Signal(batch.Actions...); batch.State != "" {
		l.Signal(books.ForDriver)
	}
	if err := l.ChangeUsage(ctx, func(u *books.Usage) { u.AddBacklog(batch.Family, -1) }); err != nil {
		return err
	}
	if err := l.SaveBatch(ctx, batch); err != nil {
		return err
	}
	if err := l.SaveProof(ctx, id, proof); err != nil {
		return err
	}
	return l.PermitTool(ctx, batch)
}
