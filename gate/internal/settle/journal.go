package settle

import (
	"context"
	"slices"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
)

// Recover finds in the journal the batches that left the gate in a life that the books have lost. It comes before all else.
func (d *Driver) Recover(ctx context.Context) (err error) {
	if d.journaled, err = d.Keeper.Journal.Handovers(); err != nil || len(d.journaled) == 0 {
		return err
	}
	return d.Keeper.Write(ctx, func(l *books.Ledger) error {
		view, err := l.View(ctx)
		if err != nil {
			return err
		}
		for _, handover := range d.journaled {
			batch, err := l.Batch(ctx, handover.Batch)
			if err == nil && (batch == nil || batch.State != action.Sent && batch.State != action.Mined) {
				err = l.AddStray(ctx, handover)
			}
			if err != nil {
				return err
			}
			view.SeenBefore = max(view.SeenBefore, handover.Settlements)
		}
		view.Version++
		return l.SaveView(ctx, view)
	})
}

func (r *review) dropSpentStrays(ctx context.Context) error {
	strays, err := r.Strays(ctx)
	if err != nil {
		return err
	}
	live, err := r.driver.unspent(ctx, r, r.view, strays)
	if err != nil || len(live) == len(strays) {
		return err
	}
	return r.SaveStrays(ctx, live)
}

// journal notes a batch that is about to leave, and forgets those that can run nothing any more.
// The new note says how far the gate has seen, so it also accounts for whatever those have run.
func (d *Driver) journal(ctx context.Context, r books.Reader, view *books.View, latest *books.Handover) error {
	latest.Settlements = view.Settlements
	if err := d.Keeper.Journal.Add(latest); err != nil {
		return err
	}
	older := slices.DeleteFunc(d.journaled, func(h *books.Handover) bool { return h.Batch == latest.Batch })
	d.journaled = append(slices.Clone(older), latest)
	live, err := d.unspent(ctx, r, view, older)
	if err != nil {
		return err
	}
	for _, handover := range older {
		if slices.Contains(live, handover) {
			continue
		}
		if err := d.Keeper.Journal.Remove(handover.Batch); err != nil {
			return err
		}
	}
	d.journaled = append(slices.Clone(live), latest)
	return nil
}

func (d *Driver) unspent(ctx context.Context, r books.Reader, view *books.View, handovers []*books.Handover) (live []*books.Handover, err error) {
	for _, handover := range handovers {
		spent, err := handover.IsSpent(ctx, r, view, d.Follower.finalTime(view, d.Follower.LastSeen()))
		if err != nil {
			return nil, err
		}
		if !spent {
			live = append(live, handover)
		}
	}
	return live, nil
}
