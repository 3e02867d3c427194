package settle

import (
	"cmp"
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// apply enters what has changed on the chain. Meters and actions change in one transaction,
// so an amount always counts once: as reserved, or as spent.
func (f *Follower) apply(ctx context.Context, l *books.Ledger, old *books.View, next *advance) error {
	if err := dropSettlements(ctx, l, next.kept, old.Settlements); err != nil {
		return err
	}
	if err := f.addSettlements(ctx, l, next); err != nil {
		return err
	}
	finalBefore := min(old.FinalSettlements, next.kept)
	finalNow, err := l.SettlementsBefore(ctx, next.view.Final+1)
	if err != nil {
		return err
	}
	next.view.FinalSettlements = max(finalBefore, finalNow)
	if err := finalize(ctx, l, finalBefore, finalNow); err != nil {
		return err
	}
	if err := applyMeters(ctx, l, next); err != nil {
		return err
	}
	if next.rewound && f.config.Rewinds {
		if err := forgetTheFuture(ctx, l, next); err != nil {
			return err
		}
	}
	l.Signal(books.ForDriver)
	return l.SaveView(ctx, &next.view)
}

func (f *Follower) addSettlements(ctx context.Context, l *books.Ledger, next *advance) error {
	if len(next.added) == 0 {
		return nil
	}
	strays, err := l.Strays(ctx)
	if err != nil {
		return err
	}
	view := &next.view
	for i, s := range next.added {
		owners, err := l.ActionsByHash(ctx, s.ActionHash)
		if err != nil {
			return err
		}
		position := next.kept + uint64(i)
		s.Foreign = !slices.ContainsFunc(owners, (*action.Action).HasBatch)
		view.HasForeign, view.HasUnreadable = view.HasForeign || s.Foreign, view.HasUnreadable || s.IsUnreadable()
		// What is final when the gate starts is history. It may be the gate's own, from before a restore, as may what lands too late to run.
		isNews := position >= view.SeenBefore && (s.Block > view.Final || f.last.Load() != nil) && s.Outcome != protocol.OutcomeExpired
		if s.Foreign && s.OtherKey == nil && isNews && !strays.Explain(s.ActionHash) {
			view.Rival = books.Rival{Block: max(view.Rival.Block, s.Block), Seen: f.keeper.Clock()}
		}
		if err := l.AddSettlement(ctx, position, s); err != nil {
			return err
		}
		if err := mine(ctx, l, s, owners, view); err != nil {
			return err
		}
	}
	return nil
}

// mine gives a settlement to the action with its ActionHash, or else to those with its reference.
func mine(ctx context.Context, l *books.Ledger, s *action.Settlement, owners []*action.Action, view *books.View) error {
	i := slices.IndexFunc(owners, func(a *action.Action) bool { return a.State.IsPending() })
	err := restage(ctx, l, s, action.Mined, func(batch *books.Batch) bool {
		return batch.State == action.Sent || i >= 0 && batch.ID == owners[i].Batch
	})
	switch {
	case err != nil:
		return err
	case i >= 0:
		return l.Mine(ctx, owners[i], s, view)
	case s.IsExecuted():
		return adoptByReference(ctx, l, s, view)
	}
	return nil
}

// restage gives a state to some of the batches that start at a settlement's nonce.
func restage(ctx context.Context, l *books.Ledger, s *action.Settlement, state action.State, applies func(*books.Batch) bool) error {
	batches, err := l.BatchesAt(ctx, s.IntentHash, s.Nonce)
	if err != nil {
		return err
	}
	for _, batch := range batches {
		if applies(batch) {
			batch.State = state
			if err := l.SaveBatch(ctx, batch); err != nil {
				return err
			}
		}
	}
	return nil
}

// dropSettlements undoes mine after a reorg.
func dropSettlements(ctx context.Context, l *books.Ledger, kept, had uint64) error {
	if kept == had {
		return nil
	}
	dropped, err := l.Settlements(ctx, kept, had)
	if err != nil {
		return err
	}
	for _, s := range dropped {
		if err := restage(ctx, l, s, action.Sent, func(batch *books.Batch) bool { return batch.State == action.Mined }); err != nil {
			return err
		}
		owners, err := l.ActionsByHash(ctx, s.ActionHash)
		if err != nil {
			return err
		}
		for _, a := range owners {
			if err := unmine(ctx, l, a); err != nil {
				return err
			}
		}
	}
	return l.DropSettlements(ctx, kept)
}

func unmine(ctx context.Context, l *books.Ledger, a *action.Action) error {
	if a.Settlement == nil {
		return nil
	}
	a.Settlement = nil
	switch {
	case a.State == action.Mined && a.HasBatch():
		return l.Record(ctx, a, a.Progress(action.Sent), action.Unmine)
	case a.State == action.Mined && a.Resumes:
		return l.Requeue(ctx, a)
	}
	// Nobody is to pay this again unasked, and asking again is to need no retry.
	a.HoldsRef, a.Tx = false, common.Hash{}
	switch {
	case a.State == action.Mined:
		a.ActionHash = common.Hash{}
		return l.Record(ctx, a, "The block that showed the request to "+a.Summary+" as settled was undone. Ask again with the same reference.", action.Fail)
	case a.State.IsFruitless():
		return l.Note(ctx, a)
	}
	return l.Record(ctx, a, a.NotDone(rewound), action.Rewind)
}

// finalize ends the actions of the settlements that have become final, and then closes the batches whose nonces they used.
// An action of such a batch that did not settle lost its place to another, and goes back to the queue.
func finalize(ctx context.Context, l *books.Ledger, from, to uint64) error {
	if from >= to {
		return nil
	}
	settlements, err := l.Settlements(ctx, from, to)
	if err != nil {
		return err
	}
	var spent []*books.Batch
	for _, s := range settlements {
		owners, err := l.ActionsByHash(ctx, s.ActionHash)
		if err != nil {
			return err
		}
		for _, a := range owners {
			if a.State != action.Mined {
				continue
			}
			if err := l.Conclude(ctx, a); err != nil {
				return err
			}
		}
		batches, err := l.BatchesAt(ctx, s.IntentHash, s.Nonce)
		if err != nil {
			return err
		}
		spent = append(spent, batches...)
	}
	for _, batch := range spent {
		if err := l.Dissolve(ctx, batch); err != nil {
			return err
		}
	}
	return nil
}

func applyMeters(ctx context.Context, l *books.Ledger, next *advance) error {
	sessions, err := l.LiveSessions(ctx)
	if err != nil {
		return err
	}
	// since returns the block at which something that is so was first seen.
	since := func(is bool, seen uint64) uint64 {
		if !is {
			return 0
		}
		return cmp.Or(seen, next.view.Head)
	}
	for _, session := range sessions {
		meter, read := next.state.Meters[session.IntentHash]
		if !read {
			next.view.Stale++
			continue
		}
		openedAt, revokedAt := since(meter.Status != chain.NotOpened, session.OpenedAt), since(meter.Status == chain.Revoked, session.RevokedAt)
		ended := revokedAt != 0 && revokedAt <= next.view.Final || next.view.FinalTime > session.Terms.Expiry
		if meter != session.Meter || openedAt != session.OpenedAt || revokedAt != session.RevokedAt || ended {
			session.Meter, session.OpenedAt, session.RevokedAt, session.Ended = meter, openedAt, revokedAt, ended
			if err := l.SaveSession(ctx, session); err != nil {
				return err
			}
		}
	}
	return nil
}
