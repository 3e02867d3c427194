package gate

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/relayer"
)

// noteAuthorization starts to follow an x402 payment that has settled, and returns its message.
func noteAuthorization(ctx context.Context, b *books, action *store.Action) (string, error) {
	action.Fate = chain.Uncollected
	return fateMessage(action), b.WatchAuthorization(ctx, action)
}

func fateMessage(action *store.Action) string {
	switch action.Fate {
	case chain.Collected:
		return fmt.Sprintf("The request to %s is settled on chain, and the seller has collected it.", action.Summary)
	case chain.Refunded:
		return fmt.Sprintf("The request to %s was never collected, and is refunded to the limits of its session. Nothing moved.", action.Summary)
	}
	return fmt.Sprintf("The request to %s is settled on chain. The seller can collect it until %s; if it does not, it is refunded.", action.Summary, action.Action.Deadline)
}

// watchAuthorizations follows each x402 payment until a final block shows it as collected or refunded.
func (d *driver) watchAuthorizations(ctx context.Context) {
	unused := map[string]common.Hash{} // the head block at which each was last seen unused
	for chain.Sleep(ctx, 4*d.config.Poll) == nil {
		if !d.driving.Load() {
			continue // only the driver may use the relayers' accounts
		}
		if err := d.reviewAuthorizations(ctx, unused); err != nil && ctx.Err() == nil {
			d.Log.WarnContext(ctx, "following x402 payments is held up", "error", err)
		}
	}
}

func (d *driver) reviewAuthorizations(ctx context.Context, unused map[string]common.Hash) (lastFailure error) {
	actions, err := d.DB.Authorizations(ctx)
	if err != nil {
		return err
	}
	view, err := d.DB.ChainView(ctx)
	if err != nil {
		return err
	}
	for _, action := range actions {
		expired := d.follower.last.Load().now > action.Action.Deadline
		if !expired && unused[action.ID] == view.HeadHash {
			continue
		}
		delete(unused, action.ID)
		fate, err := d.reviewAuthorization(ctx, action, view.Final, expired)
		if err == nil && fate == chain.Uncollected && !expired {
			unused[action.ID] = view.HeadHash
		}
		if err != nil {
			lastFailure = fmt.Errorf("%s: %w", action.ID, err)
		}
	}
	return lastFailure
}

// reviewAuthorization takes one step for a payment, and returns its fate at the latest block.
func (d *driver) reviewAuthorization(ctx context.Context, action *store.Action, final uint64, expired bool) (chain.Fate, error) {
	if !isAuthorized(action) { // a dev chain went back to before it
		return "", d.write(ctx, func(b *books) error { return b.UnwatchAuthorization(ctx, action.ID) })
	}
	line, err := loadLineage(ctx, d.DB.Queries, action.IntentHash())
	if err != nil {
		return "", err
	}
	authorization := line.authorization(d.domain, action)
	fate, err := d.config.Vault.Fate(ctx, authorization, nil)
	switch {
	case err != nil || fate == chain.Uncollected && !expired:
		return fate, err
	case fate == chain.Uncollected:
		return fate, d.refund(ctx, authorization)
	}
	if finalFate, err := d.config.Vault.Fate(ctx, authorization, new(big.Int).SetUint64(final)); err != nil || finalFate != fate {
		return fate, err
	}
	return fate, d.write(ctx, func(b *books) error { return closeAuthorization(ctx, b, action.ID, fate) })
}

// refund offers a refund to one relayer after another. One that is busy is asked again in the next round.
func (d *driver) refund(ctx context.Context, authorization *protocol.Authorization) (failures error) {
	for _, relay := range d.config.Relays {
		_, err := relay.Refund(ctx, authorization)
		if err == nil || errors.Is(err, relayer.ErrBusy) {
			return nil
		}
		failures = errors.Join(failures, err)
	}
	return failures
}

func closeAuthorization(ctx context.Context, b *books, id string, fate chain.Fate) error {
	action, err := b.Action(ctx, id)
	if err != nil {
		return err
	}
	if err := b.UnwatchAuthorization(ctx, id); err != nil || !isAuthorized(action) || action.Fate != chain.Uncollected {
		return err
	}
	if action.Fate = fate; fate == chain.Refunded {
		action.HoldsRef = false // nothing was bought, so the reference is free again
		if err := b.ForgetExecuted(ctx, &action.Action); err != nil {
			return err
		}
	}
	return b.move(ctx, action, action.State, fateMessage(action))
}
