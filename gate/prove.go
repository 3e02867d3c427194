package gate

import (
	"cmp"
	"context"
	"log/slog"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/gate/internal/catalog"
	"github.com/niyam-ai/niyam/gate/internal/metrics"
	"github.com/niyam-ai/niyam/gate/internal/settle"
)

// Prove makes the proofs that the gates on some books need, until the context ends. It needs no chain and no secret.
// The log may be nil.
func Prove(ctx context.Context, b *Books, models Models, log *slog.Logger) {
	log = cmp.Or(log, slog.New(slog.DiscardHandler))
	newParts(b, (&Config{Models: models}).modelLoader(nil), log).prover.Run(ctx)
}

// parts are what every process of a gate has.
type parts struct {
	keeper  *books.Keeper
	catalog *catalog.Catalog
	metrics *metrics.Metrics
	prover  *settle.Prover
}

func newParts(b *Books, load func(common.Hash) (*catalog.Model, error), log *slog.Logger) *parts {
	p := &parts{catalog: &catalog.Catalog{Sessions: b.vault, Load: load}, metrics: metrics.New(b.vault)}
	p.keeper = &books.Keeper{Store: b.vault, Journal: b.tokens.Journal, Sizes: p.catalog.Sizes, Clock: time.Now, Moved: func(a *action.Action) {
		p.metrics.Actions.WithLabelValues(a.Kind().String(), string(a.State.Shown())).Inc()
		log.Info("action", "id", a.ID, "agent", a.Agent, "state", a.State.Shown(), "rule", a.RuleName)
	}}
	p.prover = &settle.Prover{Keeper: p.keeper, Circuit: p.metrics.Timed(p.catalog), Log: log}
	return p
}
