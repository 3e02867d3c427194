package gate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/big"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/params"
	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/niyam-ai/niyam/gate/internal/catalog"
	"github.com/niyam-ai/niyam/gate/internal/settle"
	"github.com/niyam-ai/niyam/gate/internal/webhook"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
	"github.com/niyam-ai/niyam/relayer"
)

// Config is what a gate needs. Books, Secret and Models must be set. Other zero values take the defaults.
type Config struct {
	Books  *Books
	Secret *Secret
	Models Models

	// Node is nil for a gate that only guards tools. With one, Vault and at least one relayer are needed too.
	Node   *ethclient.Client
	Vault  common.Address
	Relays []relayer.Relay
	// Finality says which blocks are beyond a reorg. The default is the latest on a dev chain, and the finalized one elsewhere.
	Finality *Finality
	// Poll is how often an idle gate looks at the chain. The default is 250 ms on a dev chain, and 3 s elsewhere.
	Poll time.Duration
	// MinRelayerBalance is the wei below which a relayer fails the health check. The default is 0.02 ETH.
	MinRelayerBalance *big.Int
	// Explorer is the base URL of a block explorer, if there is one.
	Explorer string

	// LeaveProving leaves the proofs to processes that call Prove.
	LeaveProving bool
	// BatchWindow is how long an action waits for others to share its proof. The default is not at all.
	BatchWindow time.Duration
	// ConsentWindow is how long a person has to answer. The default is 24 hours.
	ConsentWindow time.Duration

	// MaxBacklog is how much accepted work of an agent and its delegates may be undone. The default is 1,000.
	MaxBacklog int
	// StoredPerDay is how many new bytes may come with their requests. The default is 1 GiB.
	StoredPerDay int64
	// RequestsPerSecond is the rate for a token with the delegates that it made. The default is 200.
	RequestsPerSecond int
	// Hosts are the names, besides localhost and IP addresses, that Handler answers to.
	Hosts []string

	Webhooks []Webhook
	Log      *slog.Logger
}

// Webhook is a receiver of events.
type Webhook struct {
	URL string
	// Secret is whsec_ and then at least 24 random bytes in base64, as Standard Webhooks has it.
	Secret string
}

// complete fills in the defaults, and returns the vault, or nil if there is none.
func (c *Config) complete(ctx context.Context) (vault *chain.Vault, err error) {
	if c.Books == nil || c.Secret == nil || c.Models == "" {
		return nil, errors.New("a gate needs its Books, Secret and Models")
	}
	if c.Node != nil {
		if len(c.Relays) == 0 {
			return nil, errors.New("a gate needs a relayer")
		}
		node, err := chain.Wrap(ctx, c.Node)
		if err != nil {
			return nil, err
		}
		if vault, err = node.OpenVault(ctx, c.Vault); err != nil {
			return nil, err
		}
	}
	if vault == nil || vault.IsDev() {
		c.Finality, c.Poll = cmp.Or(c.Finality, &Finality{}), cmp.Or(c.Poll, 250*time.Millisecond)
	}
	c.Finality, c.Poll = cmp.Or(c.Finality, &Finality{Finalized: true}), cmp.Or(c.Poll, 3*time.Second)
	c.MinRelayerBalance = cmp.Or(c.MinRelayerBalance, big.NewInt(params.Ether/50))
	c.ConsentWindow = min(cmp.Or(c.ConsentWindow, 24*time.Hour), protocol.MaxConsentLifetime)
	c.MaxBacklog, c.StoredPerDay, c.RequestsPerSecond = cmp.Or(c.MaxBacklog, 1000), cmp.Or(c.StoredPerDay, 1<<30), cmp.Or(c.RequestsPerSecond, 200)
	c.Log = cmp.Or(c.Log, slog.New(slog.DiscardHandler))
	return vault, nil
}

// following is all that a dev chain changes besides two defaults. Its user may move its clock, or go back to a snapshot, at any moment.
func (c *Config) following(vault *chain.Vault) settle.Following {
	return settle.Following{
		Birth: vault.Birth, Finalized: c.Finality.Finalized, Depth: c.Finality.Depth,
		LookFirst: vault.IsDev(), Rewinds: vault.IsDev() && *c.Finality == Finality{},
	}
}

func (c *Config) modelLoader(vault *chain.Vault) func(common.Hash) (*catalog.Model, error) {
	return func(commitment common.Hash) (*catalog.Model, error) {
		model, err := c.Models.Load(commitment)
		if err == nil && vault != nil {
			err = model.CheckKeys(vault.ID)
		}
		return (*catalog.Model)(model), err
	}
}

func (c *Config) receivers() (receivers []webhook.Receiver, err error) {
	const shortestSecret = len("whsec_") + 32 // 24 bytes in base64
	for i, hook := range c.Webhooks {
		signer, err := standardwebhooks.NewWebhook(hook.Secret)
		if err != nil || !strings.HasPrefix(hook.Secret, "whsec_") || len(hook.Secret) < shortestSecret {
			return nil, badinput.Errorf(fmt.Sprintf("webhooks[%d].secret_file", i), "must hold whsec_ and then at least 24 random bytes in base64")
		}
		receivers = append(receivers, webhook.Receiver{URL: hook.URL, Signer: signer})
	}
	return receivers, nil
}

// every returns a loop for work that is less urgent than settling.
func (c *Config) every(what string, step func(context.Context) error) func(context.Context) error {
	return untilDone(func(ctx context.Context) {
		for complained := (time.Time{}); chain.Sleep(ctx, 4*c.Poll) == nil; {
			if err := step(ctx); err != nil && ctx.Err() == nil && time.Since(complained) > time.Minute {
				c.Log.WarnContext(ctx, what+" is held up", "error", err)
				complained = time.Now()
			}
		}
	})
}
