// Package webhook tells receivers of each action that comes to wait for a person or to an end.
// It reads the log of actions, and queues each delivery as a River job in the transaction that moves its place in the log on.
package webhook

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"slices"
	"time"

	"github.com/riverqueue/river"
	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/gate/internal/present"
	"github.com/niyam-ai/niyam/gate/internal/store"
)

const (
	queue   = "webhooks"
	timeout = 15 * time.Second
	// River waits n⁴ seconds after the n-th attempt, so this many take about three days.
	attempts = 17

	changesAtOnce = 500
	// poll is how soon a change by another process is seen.
	poll = 500 * time.Millisecond
)

// Receiver is where events go.
type Receiver struct {
	URL    string
	Signer *standardwebhooks.Webhook
}

// Announcer delivers one vault's events.
type Announcer struct {
	DB        *store.DB
	Store     *store.Vault
	Presenter *present.Presenter
	Receivers []Receiver
	// Failed is called for each attempt that fails.
	Failed func()
	Log    *slog.Logger

	jobs *river.Client[*sql.Tx]
}

// Run works until the context ends, and then lets the deliveries at hand finish.
func (n *Announcer) Run(ctx context.Context) (err error) {
	workers := river.NewWorkers()
	river.AddWorker(workers, &worker{Announcer: n})
	n.jobs, err = river.NewClient(n.DB.Jobs, &river.Config{
		Workers: workers, Queues: map[string]river.QueueConfig{queue: {MaxWorkers: 4}}, Logger: slog.New(warningsOnly{n.Log.Handler()}),
		FetchCooldown: 2 * time.Millisecond, FetchPollInterval: time.Second,
		JobTimeout: timeout, RescueStuckJobsAfter: 2 * timeout, SoftStopTimeout: timeout, CompletedJobRetentionPeriod: time.Minute,
	})
	if err == nil {
		err = n.jobs.Start(context.WithoutCancel(ctx))
	}
	if err != nil {
		return err
	}
	changed, stop := n.Presenter.Keeper.Signals.Watch(books.ForWebhooks)
	defer stop()
	for ctx.Err() == nil {
		more, err := n.announce(ctx)
		if err != nil && ctx.Err() == nil {
			n.Log.WarnContext(ctx, "webhooks are held up", "error", err)
		}
		if more && err == nil {
			continue
		}
		select {
		case <-changed:
		case <-time.After(poll):
		case <-ctx.Done():
		}
	}
	return n.jobs.Stop(context.WithoutCancel(ctx))
}

func isEvent(change store.LoggedChange) bool {
	return change.To.Shown() != change.From.Shown() && !change.To.Shown().IsMoving()
}

func (n *Announcer) announce(ctx context.Context) (more bool, err error) {
	err = n.Store.Update(ctx, func(tx *store.Tx) error {
		after, err := tx.Announced(ctx)
		if err != nil || after < 0 {
			return errors.Join(err, tx.SetAnnouncing(ctx, true))
		}
		changes, err := tx.Changes(ctx, after, changesAtOnce)
		// With nothing to tell, a commit would only cost a write to the disk.
		if more = len(changes) == changesAtOnce; err != nil || !more && !slices.ContainsFunc(changes, isEvent) {
			return err
		}
		for _, change := range changes {
			if !isEvent(change) {
				continue
			}
			if err := n.queue(ctx, tx, change); err != nil {
				return err
			}
		}
		return tx.SaveAnnounced(ctx, changes[len(changes)-1].Revision)
	})
	return more, err
}

func (n *Announcer) queue(ctx context.Context, tx *store.Tx, change store.LoggedChange) error {
	a, err := tx.Action(ctx, change.ActionID)
	if err != nil {
		return err
	}
	a.State, a.Message, a.Revision = change.To, change.Message, change.Revision // it may have moved on
	state := string(a.State.Shown())
	event := api.Event{Type: "action." + state, Timestamp: change.At, Data: *n.Presenter.Action(a)}
	for _, receiver := range n.Receivers {
		job := delivery{ID: a.ID + "_" + state, URL: receiver.URL, Event: event}
		if _, err := n.jobs.InsertTx(ctx, tx.SQL, job, &river.InsertOpts{Queue: queue, MaxAttempts: attempts}); err != nil {
			return err
		}
	}
	return nil
}

// warningsOnly drops River's running commentary.
type warningsOnly struct{ slog.Handler }

func (h warningsOnly) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && h.Handler.Enabled(ctx, level)
}
