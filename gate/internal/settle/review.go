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

const (
	// maxBatchesAhead is how many batches of a lane may have their nonces and not yet be mined.
	maxBatchesAhead = 4
	// maxBatchData keeps a transaction well below the 128 KiB that nodes accept.
	maxBatchData = 32 << 10
)

// review is one pass over the pending actions: it ends those that can no longer run, and puts the rest in batches.
type review struct {
	*books.Ledger
	driver *Driver
	view   *books.View
	now    protocol.Time

	lanes   map[laneID][]*books.Batch // those that follow on from each lane's next nonce
	ready   []*books.Batch            // proved, and next in their lanes
	proving bool                      // any of them has no proof yet
	busy    bool                      // anything is on its way
}

type laneID struct {
	session common.Hash
	lane    protocol.Lane
}

func (r *review) run(ctx context.Context) (err error) {
	if r.view, err = r.View(ctx); err != nil {
		return err
	}
	if err := r.dropSpentStrays(ctx); err != nil {
		return err
	}
	loads, err := r.Workloads(ctx)
	if err != nil {
		return err
	}
	for _, load := range loads {
		if err := r.endHopeless(ctx, load); err != nil {
			return err
		}
		r.busy = r.busy || load.State == action.Queued || load.State == action.Sent
	}
	if err := r.lineUp(ctx); err != nil {
		return err
	}
	for _, load := range loads {
		if load.State != action.Queued {
			continue
		}
		if err := r.batchQueued(ctx, load); err != nil {
			return err
		}
	}
	for _, batches := range r.lanes {
		r.proving = r.proving || !batches[len(batches)-1].Proved
		if batches[0].Proved && !r.view.Paused && !r.view.YieldsToRival() {
			r.ready = append(r.ready, batches[0])
		}
	}
	slices.SortFunc(r.ready, func(a, b *books.Batch) int { return cmp.Compare(a.Position, b.Position) })
	r.busy = r.busy || len(r.lanes) > 0
	return nil
}

// endHopeless ends the actions of a workload that are past their deadline or whose session is stopped.
// One that a relayer has seen may still run, so it ends only on what final blocks show.
func (r *review) endHopeless(ctx context.Context, load books.Workload) error {
	line, err := books.LoadLineage(ctx, r, load.Session)
	if err != nil {
		return err
	}
	// A request that waits for a person outlasts a pause.
	now, obstacle := r.now, line.Obstacle(r.view.Paused && load.State != action.Waiting, r.now)
	if load.State == action.Sent {
		now = r.driver.Follower.finalTime(r.view, now)
		if !slices.ContainsFunc(line, func(s *books.Session) bool { return s.Ended }) {
			obstacle = ""
		}
	}
	if obstacle == "" && now <= load.Deadline {
		return nil
	}
	return forEachIn(ctx, r.Ledger, load, func(a *action.Action) error {
		event, cause := action.Fail, obstacle
		switch late := now > a.Action.Deadline; {
		case late && a.State == action.Waiting:
			event, cause = action.Expire, "nobody approved it in time"
		case late:
			event, cause = action.Expire, "it did not reach the chain before its deadline"
			if holdup := cmp.Or(a.Holdup, r.driver.Holdup(a)); holdup != "" {
				cause += " (" + holdup + ")"
			}
		case obstacle == "":
			return nil
		case a.State == action.Waiting:
			event = action.Cancel
		}
		return r.End(ctx, a, event, a.NotDone(cause))
	})
}

func forEachIn(ctx context.Context, l *books.Ledger, load books.Workload, visit func(*action.Action) error) error {
	actions, err := l.ActionsIn(ctx, load.State, load.Session, load.Count)
	if err != nil {
		return err
	}
	return l.ForEach(ctx, actions, visit)
}

// lineUp finds, for each lane, the batches that follow on from the vault's next nonce with no gap.
// Any other that no relayer has seen is dissolved. One that a relayer has seen must wait: if its actions
// got new nonces now, and the lane later came to its old one, they would run twice.
func (r *review) lineUp(ctx context.Context) error {
	batches, err := r.MovingBatches(ctx)
	if err != nil {
		return err
	}
	slices.SortStableFunc(batches, func(a, b *books.Batch) int { return cmp.Compare(a.Nonce.Sequence, b.Nonce.Sequence) })
	r.lanes = map[laneID][]*books.Batch{}
	for _, batch := range batches {
		id := laneID{batch.IntentHash, batch.Nonce.Lane}
		next, err := r.nextSequence(ctx, id)
		switch {
		case err != nil:
		case batch.Nonce.Sequence == next:
			r.lanes[id] = append(r.lanes[id], batch)
		case batch.State == action.Batched:
			err = r.Dissolve(ctx, batch)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *review) nextSequence(ctx context.Context, id laneID) (uint64, error) {
	ahead := r.lanes[id]
	if len(ahead) == 0 {
		return r.NextSequence(ctx, id.session, id.lane)
	}
	last := ahead[len(ahead)-1]
	return last.Nonce.Sequence + uint64(len(last.Actions)), nil
}

// batchQueued makes the next batch of a session's main lane, if it is time. A full batch goes at once.
// A smaller one waits out the window, and for the prover and the chain, since it can only grow meanwhile.
func (r *review) batchQueued(ctx context.Context, load books.Workload) error {
	lane := laneID{load.Session, protocol.MainLane}
	ahead := r.lanes[lane]
	if len(ahead) >= maxBatchesAhead {
		return nil
	}
	session, err := r.Session(ctx, load.Session)
	if err != nil {
		return err
	}
	sizes, err := r.driver.Keeper.Sizes(session.Terms.Model)
	if err != nil {
		return err
	}
	largest := slices.Max(sizes)
	sequence, err := r.nextSequence(ctx, lane)
	if err != nil {
		return err
	}
	nonce := protocol.Nonce{Sequence: sequence}
	queued, err := r.freeToGo(ctx, load, nonce, largest)
	if err != nil || len(queued) == 0 {
		return err
	}
	actions := fitting(queued)
	if full := len(actions) == largest || len(actions) < len(queued); !full {
		early := r.driver.Keeper.Clock().Sub(actions[0].Received) < r.driver.BatchWindow
		if early || len(ahead) > 1 || len(ahead) == 1 && !ahead[0].Proved {
			return nil
		}
	}
	if _, err := r.NewBatch(ctx, nonce, action.Batched, books.Awaited, actions...); err != nil {
		return err
	}
	for _, a := range actions {
		message := a.Message
		if a.Holdup != "" {
			a.Holdup = ""
			message = a.Progress(action.Batched)
		}
		if err := r.Record(ctx, a, message, action.Batch); err != nil {
			return err
		}
	}
	return nil
}

// freeToGo returns the first queued actions that no stray keeps from leaving at a nonce.
func (r *review) freeToGo(ctx context.Context, load books.Workload, nonce protocol.Nonce, most int) (free []*action.Action, err error) {
	strays, err := r.Strays(ctx)
	if err != nil {
		return nil, err
	}
	limit := most
	for _, stray := range strays {
		limit += len(stray.Actions)
	}
	queued, err := r.ActionsIn(ctx, action.Queued, load.Session, limit)
	if err != nil {
		return nil, err
	}
	for _, a := range queued {
		if !strays.Forbid(a, nonce) {
			free = append(free, a)
		} else if a.Holdup == "" {
			a.Holdup = strayMayLand
			if err := r.Record(ctx, a, a.Progress(action.Queued), action.Note); err != nil {
				return nil, err
			}
		}
	}
	return free[:min(len(free), most)], nil
}

const strayMayLand = "an earlier transaction with this reference may still land"

// fitting returns as many of the actions, from the first, as one transaction can carry.
func fitting(actions []*action.Action) []*action.Action {
	gas, data := 0, 0
	for i, a := range actions {
		gas, data = gas+int(a.Action.Gas), data+len(a.Action.Data)
		if gas > protocol.MaxBatchGas || data > maxBatchData {
			return actions[:i]
		}
	}
	return actions
}
