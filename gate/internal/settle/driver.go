package settle

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/gate/internal/refusal"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/relayer"
)

const (
	driverLease = 3 * time.Second
	// While anything is on its way the driver looks again after shortestPause, and then ever more slowly.
	shortestPause = 2 * time.Millisecond
	// idlePause is how soon it sees work that another process has taken in.
	idlePause = 100 * time.Millisecond
)

// Signer makes a proved batch ready for one submitter.
type Signer interface {
	Sign(ctx context.Context, batch *books.Batch, submitter common.Address) (*protocol.Batch, error)
}

// Driver moves actions along. Of the processes that share a vault's books, one drives at a time.
type Driver struct {
	ID       string // of its process
	Keeper   *books.Keeper
	Follower *Follower
	Relays   []relayer.Relay
	Signer   Signer
	// BatchWindow is how long an action waits for others to share its proof.
	BatchWindow time.Duration
	// Poll is how often it looks at the chain when it is idle.
	Poll time.Duration
	Log  *slog.Logger

	leased    time.Time // when the lease was last asked for
	driving   atomic.Bool
	synced    time.Time
	proving   bool // a batch was waiting for its proof at the last step
	attempts  map[common.Hash]*attempt
	journaled []*books.Handover
	holdups   atomic.Pointer[holdups]
}

// holdups are what the last step found in the way.
type holdups struct {
	ofChain   string // the only one that matters once an action is mined
	ofAll     string
	ofSession map[common.Hash]string
}

// Holdup says what keeps an action that is on its way from the chain, or returns "".
func (d *Driver) Holdup(a *action.Action) string {
	found := d.holdups.Load()
	switch {
	case found == nil || a.Kind() == protocol.KindTool:
		return ""
	case a.State == action.Mined:
		return found.ofChain
	}
	return cmp.Or(found.ofAll, found.ofSession[a.IntentHash()])
}

// Run drives until the context ends.
func (d *Driver) Run(ctx context.Context) {
	work, stop := d.Keeper.Signals.Watch(books.ForDriver)
	defer stop()
	queued, stopQueued := d.Keeper.Signals.Watch(books.ForQueue)
	defer stopQueued()
	defer d.resign(context.WithoutCancel(ctx))
	pause, complained := shortestPause, time.Time{}
	for ctx.Err() == nil {
		busy, err := d.Step(ctx, pause)
		if err != nil && ctx.Err() == nil && time.Since(complained) > 10*time.Second {
			d.Log.WarnContext(ctx, "settlement is held up", "error", err)
			complained = time.Now()
		}
		wait := idlePause
		if busy {
			wait = min(pause, idlePause)
		}
		// While the prover has work, a round for each new action would only keep intake from the books.
		arrivals := queued
		if d.proving {
			arrivals = nil
		}
		select {
		case <-arrivals:
		case <-work:
			pause = shortestPause
		case <-time.After(wait):
			pause = min(pause*3/2, d.Poll)
		case <-ctx.Done():
		}
	}
}

// Step does one round. With a transaction in flight it looks at the chain after pause, and otherwise after Poll.
func (d *Driver) Step(ctx context.Context, pause time.Duration) (busy bool, err error) {
	if len(d.attempts) == 0 {
		pause = d.Poll
	}
	due := d.Keeper.Clock().Sub(d.synced) >= pause
	var syncErr error
	if due {
		syncErr, d.synced = d.Follower.Sync(ctx), d.Keeper.Clock()
	}
	next := &review{driver: d, now: d.Follower.LastSeen(), view: &books.View{}}
	if err = d.lease(ctx); err == nil && d.driving.Load() {
		err = d.Keeper.Write(ctx, func(l *books.Ledger) error {
			next.Ledger = l
			return next.run(ctx)
		})
	}
	if err == nil && d.Follower.Failure() == nil {
		err = d.relayAll(ctx, next.ready, next.view.HeadHash, due)
	}
	if err == nil && next.view != nil && next.view.YieldsToRival() {
		err = refusal.Unavailable.Errorf("%s", books.RivalAtWork)
	}
	d.noteHoldups(err, next.view)
	d.proving = next.proving
	return next.busy, errors.Join(syncErr, err)
}

func (d *Driver) noteHoldups(stepErr error, view *books.View) {
	found := &holdups{ofSession: map[common.Hash]string{}}
	for _, try := range d.attempts {
		if try.holdup != "" {
			found.ofSession[try.session] = try.holdup
		}
	}
	switch refused, named := errors.AsType[*refusal.Error](errors.Join(stepErr, d.Follower.Failure())); {
	case named:
		found.ofAll = refused.Error()
	case d.Follower.Failure() != nil:
		found.ofAll = "the chain's node does not answer, or is behind"
	case view != nil && view.Paused:
		found.ofAll = "the vault is paused"
	}
	if d.Follower.Failure() != nil {
		found.ofChain = found.ofAll
	}
	d.holdups.Store(found)
}

func (d *Driver) lease(ctx context.Context) error {
	now := d.Keeper.Clock()
	if now.Sub(d.leased) < driverLease/4 {
		return nil
	}
	driving := false
	err := d.Keeper.Write(ctx, func(l *books.Ledger) (err error) {
		driving, err = l.LeaseDriver(ctx, d.ID, now, now.Add(driverLease))
		return err
	})
	if d.driving.Store(driving && err == nil); err == nil {
		d.leased = now
	}
	return err
}

// resign lets the next process drive at once.
func (d *Driver) resign(ctx context.Context) {
	_ = d.Keeper.Write(ctx, func(l *books.Ledger) error {
		_, err := l.LeaseDriver(ctx, d.ID, time.Time{}, time.Time{})
		return err
	})
}
