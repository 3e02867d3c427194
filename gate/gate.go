// Package gate decides an agent's actions, proves each decision, and sees those that are allowed
// through to the vault. HTTP and the command line are thin layers over it.
//
// An action is stored, with its decision, before it is acknowledged. From there it is sealed into
// a batch (which gives it a nonce), proved, signed and handed to a relayer. It ends only by what
// the vault's own events say, or by a cause that rules out its ever running. All progress is in
// the database, so any process may die at any point.
package gate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"
	"golang.org/x/sync/errgroup"

	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/secret"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/relayer"
)

// Model is a published Judge with its keys.
type Model struct {
	Manifest *protocol.ModelManifest
	Keyring  *circuits.Keyring
}

// WorkerConfig is what every process of a gate needs.
type WorkerConfig struct {
	DB *store.DB
	// LoadModel finds a model by its commitment.
	LoadModel func(commitment common.Hash) (*Model, error)
	Webhooks  []Webhook
	// Explorer is the base URL of a block explorer, if there is one.
	Explorer string
	Log      *slog.Logger
}

// Config is what a process needs to take requests. Zero values take the defaults.
type Config struct {
	WorkerConfig
	// Vault is nil for a gate that only guards tools.
	Vault  *chain.Vault
	Secret *secret.Root
	Relays []relayer.Relay

	// LeaveProving leaves the queue of proofs to workers.
	LeaveProving bool
	// BatchWindow is how long an action waits for others to share its proof.
	BatchWindow time.Duration
	// ConsentWindow is how long a person has to answer. The default is 24 hours.
	ConsentWindow time.Duration
	// Finality says which blocks are beyond a reorg. The default is the latest on a dev chain, and the finalized one elsewhere.
	Finality *Finality
	// Poll is how often an idle gate looks at the chain. The default is 250 ms on a dev chain, and 3 s elsewhere.
	Poll time.Duration
	// MaxBacklog is how much of a session's accepted work may be undone before its requests are pushed back. The default is 1,000.
	MaxBacklog int
	// MinRelayerBalance is the wei below which a relayer fails the health check. The default is 0.02 ETH.
	MinRelayerBalance *big.Int
}

// Gate takes requests for one vault.
type Gate struct {
	*Worker
	config   Config
	domain   protocol.Domain // zero with no vault
	follower *follower
	health   healthCache
	closing  chan struct{} // closed at shutdown, so that those who wait get an answer
}

// Open prepares a gate, and catches up with the chain: books restored from a backup must learn
// what was paid since before they take a request.
func Open(ctx context.Context, config Config) (*Gate, error) {
	if config.Vault != nil && len(config.Relays) == 0 {
		return nil, errors.New("a gate needs a relayer")
	}
	config.ConsentWindow = min(cmp.Or(config.ConsentWindow, 24*time.Hour), protocol.MaxConsentLifetime)
	config.MaxBacklog = cmp.Or(config.MaxBacklog, 1000)
	if config.Vault == nil || config.Vault.IsDev() {
		config.Finality, config.Poll = cmp.Or(config.Finality, &Finality{}), cmp.Or(config.Poll, 250*time.Millisecond)
	} else {
		config.Finality, config.Poll = cmp.Or(config.Finality, &Finality{Finalized: true}), cmp.Or(config.Poll, 3*time.Second)
	}
	config.MinRelayerBalance = cmp.Or(config.MinRelayerBalance, big.NewInt(params.Ether/50))
	g := &Gate{config: config, closing: make(chan struct{})}
	if config.Vault != nil {
		g.domain = config.Vault.Domain()
	}
	var err error
	if g.Worker, err = newWorker(config.WorkerConfig, g); err != nil {
		return nil, err
	}
	g.catalog.delegateKey = func(parent common.Hash, name, ref string) common.Address {
		return config.Secret.Address(secret.DelegateKey(parent, name, ref))
	}
	g.follower = newFollower(g)

	identity := fmt.Sprint(g.domain.ChainID, g.domain.Vault, config.Secret.Fingerprint())
	err = g.write(ctx, func(b *books) error {
		ours, err := b.ClaimIdentity(ctx, identity)
		if err == nil && !ours {
			err = errors.New("the database belongs to a gate with another chain, vault or gate.key")
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	// A reorg or a node's hiccup during the first look is no reason not to start.
	err = g.follower.sync(ctx)
	for pause := 50 * time.Millisecond; err != nil && pause < 2*time.Second && chain.Sleep(ctx, pause) == nil; pause *= 2 {
		err = g.follower.sync(ctx)
	}
	if err != nil {
		return nil, fmt.Errorf("catching up with the chain: %w", err)
	}
	return g, nil
}

// Run works until the context ends, and then lets the jobs at hand finish.
func (g *Gate) Run(ctx context.Context) error {
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return g.Worker.Run(ctx) })
	driver := newDriver(g)
	group.Go(func() error { driver.run(ctx); return nil })
	if g.config.Vault != nil {
		group.Go(func() error { g.watchConsents(ctx); return nil })
		group.Go(func() error { driver.watchAuthorizations(ctx); return nil })
	}
	<-ctx.Done()
	close(g.closing)
	return group.Wait()
}
