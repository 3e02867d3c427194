// Package health finds what would keep a gate from paying. It names no amounts, agents or hosts, since anyone may ask.
package health

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/big"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/gate/internal/refusal"
	"github.com/niyam-ai/niyam/gate/internal/settle"
	"github.com/niyam-ai/niyam/gate/internal/store"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

const (
	checkTime = 5 * time.Second
	// rivalWarning is how long another gate's last action is reported.
	rivalWarning = 5 * time.Minute
	// A session's expiry is reported from a day before it until a week after.
	expiryWarning, expiryMemory = 24 * time.Hour, 7 * 24 * time.Hour
)

// Checker remembers its last answer, which keeps a check from being a way to flood the node.
type Checker struct {
	DB     *store.DB
	Store  *store.Vault
	Driver *settle.Driver
	// Node is nil for a gate with no vault.
	Node *chain.Client
	// MinRelayerBalance is in wei.
	MinRelayerBalance *big.Int
	Log               *slog.Logger

	mu      sync.Mutex
	checked time.Time
	health  *api.Health
	scanner scanner
}

// Health reports whether the gate can go on paying.
func (c *Checker) Health(ctx context.Context) *api.Health {
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Since(c.checked) <= c.Driver.Poll {
		return c.health
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), checkTime)
	defer cancel()
	problems := []string{}
	for _, check := range []func(context.Context) ([]string, error){c.database, c.chain, c.sessions, c.relayers} {
		found, err := check(ctx)
		if problems = append(problems, found...); err == nil {
			continue
		}
		c.Log.WarnContext(ctx, "health check", "error", err)
		cause := "the chain's node or the database does not answer, or the node is behind; see the log"
		if named, ok := errors.AsType[*refusal.Error](err); ok {
			cause = named.Error()
		}
		problems = append(problems, cause)
		break // the other checks would only fail the same way
	}
	slices.Sort(problems)
	c.health, c.checked = &api.Health{OK: len(problems) == 0, Problems: slices.Compact(problems)}, time.Now()
	return c.health
}

func (c *Checker) database(ctx context.Context) ([]string, error) {
	if err := c.scanner.damage(ctx, c.scan); err != nil {
		return nil, err
	}
	return nil, c.Store.Probe(ctx)
}

// scan also reads what every request and settlement reads: a sound file may have lost a table, or hold a row that is garbled.
func (c *Checker) scan(ctx context.Context) error {
	if err := c.DB.QuickCheck(ctx); err != nil || ctx.Err() != nil {
		return err
	}
	_, tokensErr := c.Store.Tokens(ctx)
	_, actionsErr := c.Store.Actions(ctx, store.ActionFilter{Delegates: true, Limit: 1})
	_, batchesErr := c.Store.MovingBatches(ctx)
	err := errors.Join(tokensErr, actionsErr, batchesErr)
	if err == nil || refusal.Unavailable.Is(err) {
		return err
	}
	return errors.Join(refusal.Unavailable.Errorf("the database is damaged, or does not answer"), err)
}

func (c *Checker) chain(ctx context.Context) (problems []string, err error) {
	follower := c.Driver.Follower
	if err := follower.Sync(ctx); err != nil {
		return nil, err
	}
	view, err := c.Store.View(ctx)
	if err != nil {
		return nil, err
	}
	if time.Since(time.Unix(int64(follower.LastSeen()), 0)) > settle.MaxBlindness {
		problems = append(problems, "the node's latest block is old")
	}
	if view.YieldsToRival() || time.Since(view.Rival.Seen) < rivalWarning {
		problems = append(problems, books.RivalAtWork)
	}
	return problems, nil
}

func (c *Checker) relayers(ctx context.Context) (problems []string, err error) {
	for i, relay := range c.Driver.Relays {
		account, accountErr := relay.Account(ctx)
		holdups, holdupsErr := relay.Holdups(ctx)
		if err := errors.Join(accountErr, holdupsErr); err != nil {
			c.Log.WarnContext(ctx, "health check", "relayer", i+1, "error", err)
			problems = append(problems, fmt.Sprintf("relayer %d does not answer", i+1))
			continue
		}
		problems = append(problems, holdups...)
		balance, err := c.Node.BalanceAt(ctx, account, nil)
		if err != nil {
			return problems, err
		}
		if balance.Cmp(c.MinRelayerBalance) < 0 {
			problems = append(problems, fmt.Sprintf("relayer %d is low on ETH for gas", i+1))
		}
	}
	return problems, nil
}

func (c *Checker) sessions(ctx context.Context) (problems []string, err error) {
	now := c.Driver.Follower.LastSeen()
	agents, err := c.Store.Agents(ctx)
	if err != nil {
		return nil, err
	}
	for _, agent := range agents {
		current, err := books.CurrentSessions(ctx, c.Store, agent, now)
		if err != nil {
			return nil, err
		}
		for _, session := range current {
			switch expiry := session.Terms.Expiry; {
			case session.Meter.Status != chain.Open || now > expiry.Add(expiryMemory):
			case now > expiry:
				problems = append(problems, "a session has expired")
			case now.Add(expiryWarning) > expiry:
				problems = append(problems, "a session expires within a day")
			}
		}
	}
	more, err := c.openSessions(ctx, now)
	return append(problems, more...), err
}

// openSessions looks at all that the vault would pay from, whether or not an agent is still served by it.
func (c *Checker) openSessions(ctx context.Context, now protocol.Time) (problems []string, err error) {
	sessions, err := c.Store.LiveSessions(ctx)
	if err != nil {
		return nil, err
	}
	needs, root := map[common.Address]protocol.Amount{}, c.Driver.Keeper.Secret
	for _, session := range sessions {
		terms := &session.Terms
		if terms.IsDelegate() || session.Obstacle(now) != "" {
			continue
		}
		if len(root.Generations()) > 1 && root.Address(session.Key) != terms.SessionKey {
			problems = append(problems, "an open session has a retired key; seal its intent again, and open that in its place")
		}
		left := terms.Caps.Minus(session.Meter.SpentAt(now, terms.UTCOffset))
		needs[terms.Asset] = needs[terms.Asset].Plus(left.Total.Min(left.PerDay))
	}
	view, err := c.Store.View(ctx)
	if err != nil {
		return nil, err
	}
	for asset, need := range needs {
		if balance, known := view.Balances[asset]; known && need.Exceeds(balance) {
			problems = append(problems, "the vault holds less than its sessions may still spend today")
		}
	}
	return problems, nil
}
