// Package gate decides an agent's actions, proves each decision, and sees those that are allowed
// through to the vault. It is what niyam serve runs, and a Go program can embed it: Open a Gate,
// Run it, and serve its Handler. Agents reach it with package client.
//
// An action is stored, with its decision, before it is acknowledged. All progress is in
// the Books, so any process may die at any point.
package gate

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/errgroup"

	"github.com/niyam-ai/niyam/gate/internal/builtin"
	"github.com/niyam-ai/niyam/gate/internal/health"
	"github.com/niyam-ai/niyam/gate/internal/intake"
	"github.com/niyam-ai/niyam/gate/internal/present"
	"github.com/niyam-ai/niyam/gate/internal/secret"
	"github.com/niyam-ai/niyam/gate/internal/server"
	"github.com/niyam-ai/niyam/gate/internal/settle"
	"github.com/niyam-ai/niyam/gate/internal/store"
	"github.com/niyam-ai/niyam/gate/internal/webhook"
	"github.com/niyam-ai/niyam/internal/chain"
)

// Gate takes requests for one vault.
type Gate struct {
	handler http.Handler
	loops   []func(context.Context) error
	closing chan struct{}
}

// Open prepares a gate, and catches up with the chain: books restored from a backup must learn
// what was paid since before they take a request.
func Open(ctx context.Context, config Config) (*Gate, error) {
	vault, err := config.complete(ctx)
	if err != nil {
		return nil, err
	}
	receivers, err := config.receivers()
	if err != nil {
		return nil, err
	}
	if err := config.Books.tokens.Journal.Make(); err != nil {
		return nil, err
	}
	p := newParts(config.Books, config.modelLoader(vault), config.Log)
	root := config.Secret.root
	p.keeper.Secret = root
	p.catalog.DelegateKey = func(parent common.Hash, name, ref string) common.Address {
		return root.Address(secret.DelegateKey(parent, name, ref))
	}
	follower := settle.NewFollower(p.keeper, nil, settle.Following{})
	if vault != nil {
		p.keeper.Domain, follower = vault.Domain(), settle.NewFollower(p.keeper, vault, config.following(vault))
	}
	driver := &settle.Driver{
		ID: rand.Text(), Keeper: p.keeper, Follower: follower, Relays: config.Relays, Signer: settle.SessionSigner{Keeper: p.keeper},
		BatchWindow: config.BatchWindow, Poll: config.Poll, Log: config.Log,
	}
	if err := start(ctx, config.Books.vault, driver, len(receivers) > 0); err != nil {
		return nil, err
	}

	g := &Gate{closing: make(chan struct{})}
	s := newServer(&config, p, driver, g.closing)
	g.loops = append(g.loops, untilDone(driver.Run))
	if vault != nil {
		s.Reader.Tokens, s.Approvals.Consents, s.Health.Node = vault, vault, vault.Client
		refunder := &settle.Refunder{Driver: driver, Fates: vault}
		g.loops = append(g.loops, config.every("looking for consent on chain", s.Approvals.CollectConsents), config.every("following x402 payments", refunder.Step))
	}
	if !config.LeaveProving {
		g.loops = append(g.loops, untilDone(p.prover.Run))
	}
	if len(receivers) > 0 {
		announcer := &webhook.Announcer{
			DB: config.Books.db, Store: config.Books.vault, Presenter: s.Presenter, Receivers: receivers, Failed: p.metrics.WebhookFailures.Inc, Log: config.Log,
		}
		g.loops = append(g.loops, announcer.Run)
	}
	g.handler = s.Handler()
	return g, nil
}

// start makes sure that the books are this gate's, and brings them up to date.
func start(ctx context.Context, vault *store.Vault, driver *settle.Driver, announces bool) error {
	var identities []string
	for _, generation := range driver.Keeper.Secret.Generations() {
		identities = append(identities, fmt.Sprint(driver.Keeper.Domain.ChainID, driver.Keeper.Domain.Vault, generation.Fingerprint()))
	}
	err := vault.Update(ctx, func(tx *store.Tx) error {
		if ours, err := tx.TakeIdentity(ctx, identities); err != nil || !ours {
			return cmp.Or(err, errOtherGate)
		}
		return tx.SetAnnouncing(ctx, announces)
	})
	if err == nil {
		err = driver.Recover(ctx)
	}
	if err != nil {
		return err
	}
	// A reorg or a node's hiccup during the first look is no reason not to start.
	err = driver.Follower.Sync(ctx)
	for pause := 50 * time.Millisecond; err != nil && pause < 2*time.Second && chain.Sleep(ctx, pause) == nil; pause *= 2 {
		err = driver.Follower.Sync(ctx)
	}
	if err != nil {
		return fmt.Errorf("catching up with the chain: %w", err)
	}
	view, err := vault.View(ctx)
	if err == nil && view.HasUnreadable && len(identities) == 1 {
		driver.Log.WarnContext(ctx, "this gate cannot read the references of the payments that a gate with another gate.key made from this vault, "+
			"so payments to their addresses need a person; niyam rotate --import lets it read them")
	}
	return err
}

var errOtherGate = errors.New("the database belongs to a gate with another chain, vault or gate.key")

func newServer(config *Config, p *parts, driver *settle.Driver, closing <-chan struct{}) *server.Server {
	follower, b := driver.Follower, config.Books
	return &server.Server{
		Store: b.vault, Keeper: p.keeper, Tokens: b.tokens, Follower: follower, Metrics: p.metrics, Log: config.Log,
		Reader: &intake.Reader{Keeper: p.keeper, Chain: follower, Deciders: p.catalog, Tools: builtin.Tools{}},
		Desk: &intake.Desk{
			Keeper: p.keeper, Chain: follower, ConsentWindow: config.ConsentWindow,
			Quotas: intake.Quotas{Backlog: config.MaxBacklog, StoredPerDay: config.StoredPerDay},
		},
		Approvals: &intake.Approvals{Keeper: p.keeper, Chain: follower},
		Runs:      &intake.Runs{Keeper: p.keeper, Tools: builtin.Tools{}},
		Presenter: &present.Presenter{Keeper: p.keeper, Catalog: p.catalog, Driver: driver, Explorer: config.Explorer},
		Health:    &health.Checker{DB: b.db, Store: b.vault, Driver: driver, MinRelayerBalance: config.MinRelayerBalance, Log: config.Log},
		Hosts:     config.Hosts, RequestsPerSecond: config.RequestsPerSecond, Closing: closing,
	}
}

// Handler serves the HTTP API, the approval page, /healthz and /metrics.
func (g *Gate) Handler() http.Handler { return g.handler }

// Run proves, settles and delivers webhooks until the context ends. It then answers the requests that wait,
// and lets the work at hand finish. Call it once.
func (g *Gate) Run(ctx context.Context) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, loop := range g.loops {
		group.Go(func() error { return loop(ctx) })
	}
	<-ctx.Done()
	close(g.closing)
	return group.Wait()
}

func untilDone(run func(context.Context)) func(context.Context) error {
	return func(ctx context.Context) error {
		run(ctx)
		return nil
	}
}
