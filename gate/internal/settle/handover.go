package settle

import (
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
	if err := d.journal(ctx, l, view, books.NewHandover(batch, actions)); err != nil {
		return checked, err
	}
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
