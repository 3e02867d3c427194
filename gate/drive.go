package gate

import (
	"context"
	"crypto/rand"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

const (
	driverLease = 3 * time.Second
	// While anything is on its way the driver looks again after shortestPause, and then ever more slowly.
	shortestPause = 5 * time.Millisecond
	// idlePause is how soon it sees work that another process has taken in.
	idlePause = 100 * time.Millisecond
	// refusalPause is how long a batch rests after a refusal. Only a second refusal is reported,
	// since a batch that has just been mined is refused too.
	refusalPause = 500 * time.Millisecond
)

// driver moves actions along. Of the processes that share a database, one drives at a time.
type driver struct {
	*Gate
	id       string
	leased   time.Time // when the lease was last asked for
	driving  atomic.Bool
	synced   time.Time
	attempts map[common.Hash]*attempt
	proofs   sync.WaitGroup
}

// attempt is what the driver remembers of a batch between steps. Losing it costs nothing.
type attempt struct {
	relay   int
	tx      common.Hash
	refused time.Time
}

func newDriver(g *Gate) *driver {
	return &driver{Gate: g, id: rand.Text(), attempts: map[common.Hash]*attempt{}}
}

func (d *driver) run(ctx context.Context) {
	work, stop := d.changes.watch(workSignal)
	defer stop()
	defer d.proofs.Wait()
	defer d.resign(context.WithoutCancel(ctx))
	pause, complained := shortestPause, time.Time{}
	for ctx.Err() == nil {
		busy, err := d.step(ctx, pause)
		if err != nil && ctx.Err() == nil && time.Since(complained) > 10*time.Second {
			d.Log.WarnContext(ctx, "settlement is held up", "error", err)
			complained = time.Now()
		}
		wait := idlePause
		if busy {
			wait = min(pause, idlePause)
		}
		select {
		case <-work:
			pause = shortestPause
		case <-time.After(wait):
			pause = min(pause*3/2, d.config.Poll)
		case <-ctx.Done():
		}
	}
}

// step does one round. With a transaction in flight it looks at the chain after pause, and otherwise after Poll.
func (d *driver) step(ctx context.Context, pause time.Duration) (busy bool, err error) {
	if len(d.attempts) == 0 {
		pause = d.config.Poll
	}
	due := time.Since(d.synced) >= pause
	var syncErr error
	if due {
		syncErr, d.synced = d.follower.sync(ctx), time.Now()
	}
	if err := d.lease(ctx); err != nil || !d.driving.Load() {
		clear(d.attempts)
		return false, errors.Join(syncErr, err)
	}
	var next round
	now := d.follower.last.Load().now
	err = d.write(ctx, func(b *books) (err error) {
		next, err = d.review(ctx, b, now)
		return err
	})
	if err == nil && next.toProve != (common.Hash{}) {
		d.proofs.Go(func() { d.proveNow(context.WithoutCancel(ctx), next.toProve) })
	}
	if err != nil || d.follower.failure.Load() != nil {
		return next.busy, errors.Join(syncErr, err)
	}
	return next.busy, d.relayAll(ctx, next.ready, due)
}

func (d *driver) proveNow(ctx context.Context, batch common.Hash) {
	if err := d.prove(ctx, batch); err != nil {
		d.Log.WarnContext(ctx, "a proof failed, and is left to the queue", "error", err)
	}
}

func (d *driver) lease(ctx context.Context) error {
	if time.Since(d.leased) < driverLease/4 {
		return nil
	}
	d.leased = time.Now()
	return d.write(ctx, func(b *books) error {
		driving, err := b.LeaseDriver(ctx, d.id, d.leased, d.leased.Add(driverLease))
		d.driving.Store(driving)
		return err
	})
}

// resign lets the next process drive at once.
func (d *driver) resign(ctx context.Context) {
	_ = d.write(ctx, func(b *books) error {
		_, err := b.LeaseDriver(ctx, d.id, time.Time{}, time.Time{})
		return err
	})
}
