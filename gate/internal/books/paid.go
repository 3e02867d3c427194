package books

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/protocol"
)

// Paid returns the latest settlement that has used up an action's reference, for its target or for a payee of the same name, or nil.
func Paid(ctx context.Context, r SettlementReader, a *action.Action) (paid *action.Settlement, err error) {
	for _, reference := range a.References {
		settlements, err := r.Executed(ctx, reference, a.Action.Target, a.Payee())
		if err != nil {
			return nil, err
		}
		for _, s := range settlements {
			if paid == nil || s.Block >= paid.Block {
				paid = s
			}
		}
	}
	return paid, nil
}

// Mine gives an action its settlement, and its end too if that is final.
func (l *Ledger) Mine(ctx context.Context, a *action.Action, s *action.Settlement, view *View) error {
	a.Settlement, a.ActionHash, a.Tx, a.Holdup = s, s.ActionHash, s.Tx, ""
	if s.Block > view.Final {
		return l.Record(ctx, a, a.Progress(action.Mined), action.Mine)
	}
	return l.conclude(ctx, a, action.Mine)
}

// Conclude ends a mined action as its settlement says, now that this is final.
func (l *Ledger) Conclude(ctx context.Context, a *action.Action) error { return l.conclude(ctx, a) }

func (l *Ledger) conclude(ctx context.Context, a *action.Action, first ...action.Event) (err error) {
	event, message := a.Ending()
	switch {
	case a.Settlement.IsExecuted() && a.Child != nil:
		err = l.openDelegate(ctx, a)
	case a.Settlement.Outcome == protocol.OutcomeReverted && a.Kind() == protocol.KindCall:
		// The reason is a stranger's text, and the agent is about to read it.
		err = l.Observe(ctx, a.Agent, Seen{Observation: protocol.Observation{Tool: protocol.ToolCall, Result: a.Settlement.Reason}})
	}
	if err != nil {
		return err
	}
	return l.Record(ctx, a, message, append(first, event)...)
}

// Adopt deals with a pending action whose reference a settlement has used up, under another ActionHash.
// The action stands for that settlement from now on, or fails if that did something else.
func (l *Ledger) Adopt(ctx context.Context, a *action.Action, s *action.Settlement, view *View) (err error) {
	var batch *Batch
	if a.HasBatch() {
		if batch, err = l.Batch(ctx, a.Batch); err != nil {
			return err
		}
		if a.State == action.Sent {
			if err := l.addAsStray(ctx, batch); err != nil {
				return err
			}
		}
	}
	if s.Did(a) {
		a.Batch, a.Resumes = common.Hash{}, a.State.Reserves() && !a.Action.Consent
		err = l.Mine(ctx, a, s, view)
	} else {
		err = l.End(ctx, a, action.Fail, a.NotDone(UsedOtherwise(s)))
	}
	if err != nil || batch == nil {
		return err
	}
	return l.Dissolve(ctx, batch)
}

// UsedOtherwise says that a settlement has an action's reference and did something else.
func UsedOtherwise(s *action.Settlement) string {
	return fmt.Sprintf("transaction %s has used this reference for another amount, asset or call", s.Tx)
}
