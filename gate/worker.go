package gate

import (
	"cmp"
	"context"
	"database/sql"
	"log/slog"
	"time"

	"github.com/riverqueue/river"

	"github.com/niyam-ai/niyam/internal/store"
)

// The queues of jobs.
const (
	proveQueue   = "prove"
	webhookQueue = "webhooks"
)

// Worker proves batches. It needs no chain and no key of the gate's.
type Worker struct {
	WorkerConfig
	catalog *catalog
	jobs    *river.Client[*sql.Tx]
	changes signals
	metrics *metrics
	// proving admits one proof at a time: each uses all cores, and much memory.
	proving chan struct{}
}

// NewWorker prepares a worker.
func NewWorker(config WorkerConfig) (*Worker, error) { return newWorker(config, nil) }

// newWorker makes a worker by itself, or a gate's. Only a gate delivers webhooks, since it signs their receipts.
func newWorker(config WorkerConfig, g *Gate) (*Worker, error) {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	w := &Worker{WorkerConfig: config, catalog: newCatalog(config), metrics: newMetrics(config.DB), proving: make(chan struct{}, 1)}
	workers := river.NewWorkers()
	river.AddWorker(workers, &proveWorker{worker: w})
	river.AddWorker(workers, &webhookWorker{gate: g})
	queues := map[string]river.QueueConfig{}
	if g != nil {
		queues[webhookQueue] = river.QueueConfig{MaxWorkers: 4}
	}
	if g == nil || !g.config.LeaveProving {
		proofs := river.QueueConfig{MaxWorkers: 1}
		if !config.DB.Jobs.SupportsListener() {
			proofs.FetchPollInterval = 50 * time.Millisecond
		}
		queues[proveQueue] = proofs
	}
	var err error
	w.jobs, err = river.NewClient(config.DB.Jobs, &river.Config{
		Workers: workers, Queues: queues, Logger: slog.New(warningsOnly{config.Log.Handler()}),
		FetchCooldown: 2 * time.Millisecond, FetchPollInterval: time.Second,
		JobTimeout: webhookTimeout, RescueStuckJobsAfter: 2 * webhookTimeout, SoftStopTimeout: webhookTimeout,
		CompletedJobRetentionPeriod: time.Minute,
	})
	return w, err
}

// Run works until the context ends, and then lets the jobs at hand finish.
func (w *Worker) Run(ctx context.Context) error {
	if err := w.jobs.Start(context.WithoutCancel(ctx)); err != nil {
		return err
	}
	<-ctx.Done()
	return w.jobs.Stop(context.WithoutCancel(ctx))
}

// warningsOnly drops River's running commentary.
type warningsOnly struct{ slog.Handler }

func (h warningsOnly) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && h.Handler.Enabled(ctx, level)
}

// write changes the books in one transaction, and afterwards tells those who wait.
func (w *Worker) write(ctx context.Context, change func(*books) error) error {
	b := &books{worker: w}
	err := w.DB.Write(ctx, func(tx *store.Tx) error {
		b.Tx = tx
		return change(b)
	})
	if err != nil {
		return err
	}
	for _, action := range b.moved {
		w.metrics.actions.WithLabelValues(action.Action.Kind.String(), string(action.State)).Inc()
		w.Log.InfoContext(ctx, "action", "id", action.ID, "agent", action.Agent, "state", action.State, "rule", action.RuleName)
	}
	w.changes.raise(b.touched...)
	return nil
}
