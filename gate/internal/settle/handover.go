package settle

import (
	"cmp"
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/protocol"
)

// handOver checks a batch against the chain as the books now have it, and stores that it is about to leave the gate.
// It returns the block of the check, or zero if the batch is not to leave.
func (d *Driver) handOver(ctx context.Context, l *books.Ledger, id common.Hash) (checked common.Hash, err error) {
	batch, err := l.Batch(ctx, id)
	if err != nil {
		return checked, err
	}
	view, err := l.View(ctx)
	if err != nil {
		return checked, err
	}
	next, err := l.NextSequence(ctx, batch.IntentHash, batch.Nonce.Lane)
	if err != nil || batch.Nonce.Sequence != next || view.YieldsToRival() || batch.State != action.Batched && batch.State != action.Sent {
		return checked, err
	}
	actions, err := l.ActionsOf(ctx, batch)
	if err != nil {
		return checked, err
	}
	if sound, err := checkBatch(ctx, l, batch, actions, view); err != nil || !sound {
		return checked, err
	}
	if batch.State == action.Sent {
		return view.HeadHash, nil
	}
	handover := books.NewHandover(batch, actions)
	handover.Settlements = view.Settlements
	if err := d.Keeper.Journal.Add(handover); err != nil {
		return checked, err
	}
	d.journaled = append(d.journaled, handover)
	for _, a := range actions {
		a.Holdup = ""
		if err := l.Record(ctx, a, a.Progress(action.Sent), action.Send); err != nil {
			return checked, err
		}
	}
	batch.State = action.Sent
	return view.HeadHash, l.SaveBatch(ctx, batch)
}

// checkBatch takes out of a batch the actions that must not be sent, and reports whether there were none.
func checkBatch(ctx context.Context, l *books.Ledger, batch *books.Batch, actions []*action.Action, view *books.View) (sound bool, err error) {
	strays, err := l.Strays(ctx)
	if err != nil {
		return false, err
	}
	sound = true
	var ahead protocol.Amount
	err = l.ForEach(ctx, actions, func(a *action.Action) error {
		paid, err := books.Paid(ctx, l, a)
		if err != nil {
			return err
		}
		if paid != nil {
			sound = false
			return l.Adopt(ctx, a, paid, view)
		}
		if batch.State == action.Sent {
			return nil // all else was asked before it first left
		}
		blocked, err := l.IsBlocked(ctx, a.Action.Target)
		switch shortfall := view.Shortfall(a, ahead); {
		case err != nil:
			return err
		case blocked && a.Kind().Spends():
			sound = false
			return l.CancelBlocked(ctx, a)
		case shortfall != "":
			sound, a.HoldsRef = false, false
			return l.End(ctx, a, action.Fail, a.NotDone(shortfall))
		}
		ahead = ahead.Plus(a.Spends())
		return nil
	})
	if err != nil || !sound || !slices.ContainsFunc(actions, func(a *action.Action) bool { return strays.Forbid(a, batch.Nonce) }) {
		return sound, err
	}
	// Consent is for one nonce, so an approved action waits where it is.
	if batch.State == action.Batched && batch.Nonce.Lane == protocol.MainLane {
		return false, l.Dissolve(ctx, batch)
	}
	return false, noteHoldup(ctx, l, batch, strayMayLand)
}

// Recover finds in the journal the batches that left the gate in a life that the books have lost. It comes before all else.
func (d *Driver) Recover(ctx context.Context) (err error) {
	if d.journaled, err = d.Keeper.Journal.Handovers(); err != nil || len(d.journaled) == 0 {
		return err
	}
	slices.SortStableFunc(d.journaled, func(a, b *books.Handover) int { return cmp.Compare(a.Settlements, b.Settlements) })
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

// pruneJournal forgets the batches that can run nothing any more. The latest stays, to tell how far the gate had seen.
func (d *Driver) pruneJournal(ctx context.Context) error {
	if len(d.journaled) < 2 {
		return nil
	}
	view, err := d.Keeper.Store.View(ctx)
	if err != nil {
		return err
	}
	older, latest := d.journaled[:len(d.journaled)-1], d.journaled[len(d.journaled)-1]
	live, err := d.unspent(ctx, d.Keeper.Store, view, older)
	if err != nil {
		return err
	}
	for _, handover := range older {
		if !slices.Contains(live, handover) && handover.Batch != latest.Batch {
			if err := d.Keeper.Journal.Remove(handover.Batch); err != nil {
				return err
			}
		}
	}
	d.journaled = append(live, latest)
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
