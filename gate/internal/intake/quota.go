package intake

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/gate/internal/refusal"
)

// Quotas are for each family: an agent and its delegates. So one that floods the gate shuts out no other.
type Quotas struct {
	// Backlog is how much accepted work may be undone.
	Backlog int
	// StoredPerDay is how many new bytes may come with its requests.
	StoredPerDay int64
}

const (
	// familiesAtTheLimit is how many may have their whole backlog. More than that get equal shares of it.
	familiesAtTheLimit = 4
	// storedBurst is how far a family may run ahead of its allowance: a 32nd of a day's.
	storedBurst = 24 * time.Hour / 32

	// What else costs a caller nothing and takes room.
	refusedActionBytes = 4 << 10
	requestKeyBytes    = 512
)

func (in *admission) checkBacklog(ctx context.Context) error {
	usage, err := in.Usage(ctx)
	if err != nil {
		return err
	}
	own, limit := usage.Backlog[action.Family(in.draft.Agent)], in.desk.Quotas.Backlog
	if own > 0 && own >= min(limit, familiesAtTheLimit*limit/len(usage.Backlog)) {
		return refusal.OverQuota.Errorf("the gate has %d actions and proofs still to do for this agent and its delegates; ask again shortly", own)
	}
	return nil
}

func (in *admission) urgency(ctx context.Context) (books.Urgency, error) {
	return urgencyFor(ctx, in.Ledger, action.Family(in.draft.Agent))
}

// urgencyFor lets a proof that someone waits for go ahead of the others, unless its family floods the queue.
func urgencyFor(ctx context.Context, l *books.Ledger, family string) (books.Urgency, error) {
	const flood = 64
	usage, err := l.Usage(ctx)
	if err != nil || usage.Backlog[family] >= flood {
		return books.ForReceipts, err
	}
	return books.Awaited, nil
}

// Hasten notes that someone waits for a batch's proof, so that another family's denials do not come first.
func (d *Desk) Hasten(ctx context.Context, id common.Hash) error {
	return d.Keeper.Write(ctx, func(l *books.Ledger) error {
		batch, err := l.Batch(ctx, id)
		if err != nil || batch.Proved || batch.Urgency == books.Awaited {
			return err
		}
		if batch.Urgency, err = urgencyFor(ctx, l, batch.Family); err != nil || batch.Urgency != books.Awaited {
			return err
		}
		return l.SaveBatch(ctx, batch)
	})
}

func (in *admission) charge(ctx context.Context, bytes int) error {
	usage, err := in.Usage(ctx)
	if err != nil {
		return err
	}
	family, now, perDay := action.Family(in.draft.Agent), in.desk.Keeper.Clock(), in.desk.Quotas.StoredPerDay
	if usage.StoredUntil[family].Sub(now) > storedBurst {
		return refusal.OverQuota.Errorf("this agent and its delegates may store %d MB a day, and have used all that is due by now; ask again shortly", perDay>>20)
	}
	cost := time.Duration(float64(24*time.Hour) * float64(bytes) / float64(perDay))
	return in.ChangeUsage(ctx, func(u *books.Usage) { u.AddStored(family, cost, now) })
}
