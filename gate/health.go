package gate

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol"
)

// healthCache keeps a check, which needs no token, from being a way to flood the node.
type healthCache struct {
	mu      sync.Mutex
	checked time.Time
	health  *api.Health
}

// Health reports whether the gate can go on paying. It names no amounts, agents or hosts.
func (g *Gate) Health(ctx context.Context) *api.Health {
	g.health.mu.Lock()
	defer g.health.mu.Unlock()
	if time.Since(g.health.checked) > g.config.Poll {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
		defer cancel()
		problems, err := g.problems(ctx)
		if err != nil {
			g.Log.WarnContext(ctx, "health check", "error", err)
			problems = append(problems, "the chain's node or the database does not answer; see the log")
		}
		slices.Sort(problems)
		g.health.health = &api.Health{OK: len(problems) == 0, Problems: append([]string{}, slices.Compact(problems)...)}
		g.health.checked = time.Now()
	}
	return g.health.health
}

func (g *Gate) problems(ctx context.Context) (problems []string, err error) {
	if g.config.Vault == nil {
		_, err := g.DB.ChainView(ctx)
		return nil, err
	}
	if err := g.follower.sync(ctx); err != nil {
		return nil, err
	}
	now := g.follower.last.Load().now
	if !g.config.Vault.IsDev() && time.Since(time.Unix(int64(now), 0)) > maxBlindness {
		problems = append(problems, "the node's latest block is old")
	}
	for i, relay := range g.config.Relays {
		account, err := relay.Account(ctx)
		if err == nil {
			var holdups []string
			holdups, err = relay.Holdups(ctx)
			problems = append(problems, holdups...)
		}
		if err != nil {
			problems = append(problems, fmt.Sprintf("relayer %d does not answer", i+1))
		} else if low, err := g.isLow(ctx, common.Address{}, account, g.config.MinRelayerBalance); err != nil {
			return problems, err
		} else if low {
			problems = append(problems, fmt.Sprintf("relayer %d is low on ETH for gas", i+1))
		}
	}
	sessions, err := g.DB.WatchedSessions(ctx)
	if err != nil {
		return problems, err
	}
	// The vault is low when it could not pay what its open sessions may still spend today.
	needs := map[common.Address]protocol.Amount{}
	for _, session := range sessions {
		if terms := &session.Terms; !terms.IsDelegate() && (lineage{session}).obstacle(false, now) == "" {
			left := terms.Caps.Minus(session.Meter.SpentAt(now, terms.UTCOffset))
			needs[terms.Asset] = needs[terms.Asset].Plus(left.Total.Min(left.PerDay))
		}
	}
	for asset, need := range needs {
		if low, err := g.isLow(ctx, asset, g.config.Vault.Address, need.Big()); err != nil {
			return problems, err
		} else if low {
			problems = append(problems, "the vault holds less than its sessions may still spend today")
		}
	}
	return problems, nil
}

func (g *Gate) isLow(ctx context.Context, asset, holder common.Address, least *big.Int) (bool, error) {
	balance, err := g.config.Vault.Balance(ctx, asset, holder)
	return err == nil && balance.Cmp(least) < 0, err
}
