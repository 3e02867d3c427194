// Package metrics is what a gate tells Prometheus: counts and times, and no names or amounts.
package metrics

import (
	"context"
	"math"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/gate/internal/settle"
	"github.com/niyam-ai/niyam/protocol"
)

// Metrics are one process's.
type Metrics struct {
	// Counts may be shown to anyone. Times, with the process's own figures, could tell of what was decided and proved.
	Counts, Times *prometheus.Registry

	Actions         *prometheus.CounterVec
	DecisionSeconds prometheus.Histogram
	WebhookFailures prometheus.Counter
	proofSeconds    *prometheus.HistogramVec
}

// New returns metrics that are all at zero.
func New(vault books.VaultReader) *Metrics {
	m := &Metrics{Counts: prometheus.NewRegistry(), Times: prometheus.NewRegistry()}
	count, clock := promauto.With(m.Counts), promauto.With(m.Times)
	count.NewGaugeFunc(prometheus.GaugeOpts{Name: "niyam_backlog", Help: "Actions on their way, and proofs owed."}, func() float64 {
		usage, err := vault.Usage(context.Background())
		if err != nil {
			return math.NaN()
		}
		return float64(usage.TotalBacklog())
	})
	m.Actions = count.NewCounterVec(prometheus.CounterOpts{Name: "niyam_actions_total", Help: "Actions that this process moved into a state."}, []string{"kind", "state"})
	m.WebhookFailures = count.NewCounter(prometheus.CounterOpts{Name: "niyam_webhook_failures_total", Help: "Attempts at delivery that failed."})

	m.Times.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	m.DecisionSeconds = clock.NewHistogram(prometheus.HistogramOpts{
		Name: "niyam_decision_seconds", Help: "Time to decide and store a request.", Buckets: prometheus.ExponentialBuckets(0.001, 2, 12),
	})
	m.proofSeconds = clock.NewHistogramVec(prometheus.HistogramOpts{
		Name: "niyam_proof_seconds", Help: "Time to make and verify a proof.", Buckets: prometheus.ExponentialBuckets(0.025, 2, 10),
	}, []string{"size"})
	return m
}

// Timed returns a circuit whose proofs are timed.
func (m *Metrics) Timed(circuit settle.Circuit) settle.Circuit { return timedCircuit{circuit, m} }

type timedCircuit struct {
	settle.Circuit
	metrics *Metrics
}

func (c timedCircuit) Prove(ctx context.Context, session *books.Session, statement *protocol.Statement, actions []*action.Action) ([]byte, error) {
	start := time.Now()
	proof, err := c.Circuit.Prove(ctx, session, statement, actions)
	c.metrics.proofSeconds.WithLabelValues(strconv.Itoa(statement.Size)).Observe(time.Since(start).Seconds())
	return proof, err
}
