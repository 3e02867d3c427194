package settle

import (
	"context"
	"time"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
)

const rewound = "the chain was reverted to before it"

// forgetTheFuture follows a chain back to a snapshot. Sessions may be alive again, and
// actions that were issued after the chain's new time by more than a short wait would jam their lane.
func forgetTheFuture(ctx context.Context, l *books.Ledger, next *advance) error {
	next.view.Rival, next.view.SeenBefore = books.Rival{}, min(next.view.SeenBefore, next.kept)
	sessions, err := l.AllSessions(ctx)
	if err != nil {
		return err
	}
	for _, session := range sessions {
		if _, justRead := next.state.Meters[session.IntentHash]; session.Ended && !justRead {
			session.Ended = false
			next.view.Stale++
			if err := l.SaveSession(ctx, session); err != nil {
				return err
			}
		}
	}
	loads, err := l.Workloads(ctx)
	if err != nil {
		return err
	}
	for _, load := range loads {
		err := forEachIn(ctx, l, load, func(a *action.Action) error {
			if a.Action.Issued <= next.now.Add(time.Minute) {
				return nil
			}
			a.HoldsRef = false
			return l.End(ctx, a, action.Fail, a.NotDone(rewound))
		})
		if err != nil {
			return err
		}
	}
	return nil
}
