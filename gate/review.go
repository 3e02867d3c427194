package gate

import (
	"context"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
)

// round is what a review leaves for the driver to do.
type round struct {
	ready []*store.Batch // proved, and next in their lanes
	// toProve is a batch that was sealed with no other on its way. The queue of proofs is polled,
	// so the driver proves this one itself; under load it is the queue that shares the work out.
	toProve common.Hash
	busy    bool // anything is on its way
}

// review is one pass over the open actions: it ends those that can no longer run and seals the rest.
func (g *Gate) review(ctx context.Context, b *books, now protocol.Time) (next round, err error) {
	view, err := b.ChainView(ctx)
	if err != nil {
		return round{}, err
	}
	loads, err := b.Workloads(ctx)
	if err != nil {
		return round{}, err
	}
	for _, load := range loads {
		if err := g.endHopeless(ctx, b, view, load, now); err != nil {
			return round{}, err
		}
		next.busy = next.busy || load.Stage == store.Unbatched || load.Stage == store.Released
	}
	lanes, err := lineUp(ctx, b)
	if err != nil {
		return round{}, err
	}
	for _, load := range loads {
		if load.Stage != store.Unbatched {
			continue
		}
		b.provesInline = len(lanes) == 0 && next.toProve == common.Hash{} && !g.config.LeaveProving
		sealed, err := g.sealQueued(ctx, b, load.Session, lanes[laneID{load.Session, protocol.MainLane}])
		if err != nil {
			return round{}, err
		}
		if b.provesInline {
			next.toProve, b.provesInline = sealed, false
		}
	}
	for _, batches := range lanes {
		if first := batches[0]; first.Proved && !view.Paused {
			next.ready = append(next.ready, first)
		}
		for _, batch := range batches {
			if !batch.Proved && time.Now().After(batch.ProveBy) {
				if err := b.orderProof(ctx, batch, time.Now()); err != nil {
					return round{}, err
				}
			}
		}
	}
	slices.SortFunc(next.ready, func(a, b *store.Batch) int { return int(a.Position - b.Position) })
	next.busy = next.busy || len(lanes) > 0
	return next, nil
}
