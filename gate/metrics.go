package gate

import (
	"context"
	"math"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/niyam-ai/niyam/internal/store"
)

// metrics hold counts and times, and no names or amounts.
type metrics struct {
	registry        *prometheus.Registry
	actions         *prometheus.CounterVec
	decisionSeconds prometheus.Histogram
	proofSeconds    *prometheus.HistogramVec
	webhookFailures prometheus.Counter
}

func newMetrics(db *store.DB) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "niyam_backlog", Help: "Actions on their way, and proofs owed."}, func() float64 {
		backlog, err := db.Backlog(context.Background())
		if err != nil {
			return math.NaN()
		}
		return float64(backlog)
	})
	return &metrics{
		registry: registry,
		actions: add.NewCounterVec(prometheus.CounterOpts{
			Name: "niyam_actions_total", Help: "Actions that this process moved into a state.",
		}, []string{"kind", "state"}),
		decisionSeconds: add.NewHistogram(prometheus.HistogramOpts{
			Name: "niyam_decision_seconds", Help: "Time to decide and store a request.", Buckets: prometheus.ExponentialBuckets(0.001, 2, 12),
		}),
		proofSeconds: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "niyam_proof_seconds", Help: "Time to make and verify a proof.", Buckets: prometheus.ExponentialBuckets(0.025, 2, 10),
		}, []string{"size"}),
		webhookFailures: add.NewCounter(prometheus.CounterOpts{Name: "niyam_webhook_failures_total", Help: "Attempts at delivery that failed."}),
	}
}

// Metrics returns this process's Prometheus metrics.
func (w *Worker) Metrics() prometheus.Gatherer { return w.metrics.registry }
