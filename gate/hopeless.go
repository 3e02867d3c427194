package gate

import (
	"context"
	"slices"
	"time"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
)

// endHopeless ends the actions of a workload that are past their deadline or whose session is stopped.
// An action that a relayer holds may still run, so it ends only on what final blocks show.
func (g *Gate) endHopeless(ctx context.Context, b *books, view *store.ChainView, load store.Workload, now protocol.Time) error {
	line, err := loadLineage(ctx, b.Queries, load.Session)
	if err != nil {
		return err
	}
	// A request that waits for a person outlasts a pause.
	obstacle := line.obstacle(view.Paused && load.Stage != store.Waiting, now)
	if load.Stage == store.Released {
		if *g.config.Finality != (Finality{}) {
			now = view.FinalTime
		}
		if !slices.ContainsFunc(line, func(s *store.Session) bool { return s.Ended }) {
			obstacle = ""
		}
	}
	if obstacle == "" && now <= load.Deadline {
		return nil
	}
	return g.endSome(ctx, b, load, func(action *store.Action) (api.State, string) {
		switch {
		case now > action.Action.Deadline && load.Stage == store.Waiting:
			return api.Expired, "nobody approved it in time"
		case now > action.Action.Deadline:
			return api.Expired, "it did not reach the chain before its deadline" + lastRefusal(action)
		case obstacle != "" && load.Stage == store.Waiting:
			return api.Cancelled, obstacle
		case obstacle != "":
			return api.Failed, obstacle
		}
		return "", ""
	})
}

// endSome ends those actions of a workload for which verdict gives a state and a cause.
func (g *Gate) endSome(ctx context.Context, b *books, load store.Workload, verdict func(*store.Action) (api.State, string)) error {
	actions, err := b.ActionsAt(ctx, load.Stage, load.Session, load.Count)
	if err != nil {
		return err
	}
	for _, listed := range actions {
		// Ending one action can dissolve the batch of the next.
		action, err := b.Action(ctx, listed.ID)
		if err != nil {
			return err
		}
		if state, cause := verdict(action); state != "" && action.Stage() != "" {
			if err := b.end(ctx, g.domain, action, state, notDone(action, cause)); err != nil {
				return err
			}
		}
	}
	return nil
}

// forgetTheFuture follows a dev chain back to a snapshot. Sessions may be alive again, and
// actions that were issued after the chain's new time by more than a short wait would jam their lane.
func (g *Gate) forgetTheFuture(ctx context.Context, b *books, next *advance) error {
	sessions, err := b.AllSessions(ctx)
	if err != nil {
		return err
	}
	for _, session := range sessions {
		if _, justRead := next.state.Meters[session.IntentHash]; session.Ended && !justRead {
			session.Ended = false
			next.view.Stale++
			if err := b.SaveSession(ctx, session); err != nil {
				return err
			}
		}
	}
	loads, err := b.Workloads(ctx)
	if err != nil {
		return err
	}
	for _, load := range loads {
		err := g.endSome(ctx, b, load, func(action *store.Action) (api.State, string) {
			if action.Action.Issued <= next.now.Add(time.Minute) {
				return "", ""
			}
			action.HoldsRef = false
			return api.Failed, "the chain was reverted to before it"
		})
		if err != nil {
			return err
		}
	}
	return nil
}
