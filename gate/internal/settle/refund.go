package settle

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/relayer"
)

// Fates reads what has become of an x402 payment, at a block or at the latest for nil.
type Fates interface {
	Fate(ctx context.Context, authorization *protocol.Authorization, block *big.Int) (chain.Fate, error)
}

// Refunder follows each x402 payment until a final block shows it as collected or refunded.
type Refunder struct {
	Driver *Driver
	Fates  Fates

	unused map[string]common.Hash // the head block at which each was last seen unused
}

// Step takes each payment one step on. Only the process that drives may use the relayers' accounts.
func (r *Refunder) Step(ctx context.Context) (lastFailure error) {
	if !r.Driver.driving.Load() {
		return nil
	}
	store := r.Driver.Keeper.Store
	open, err := store.Authorized(ctx)
	if err != nil {
		return err
	}
	view, err := store.View(ctx)
	if err != nil {
		return err
	}
	unused := map[string]common.Hash{}
	for _, a := range open {
		transfer, _ := a.Transfer()
		expired, fate := r.Driver.Follower.LastSeen() > transfer.Deadline, chain.Uncollected
		if expired || r.unused[a.ID] != view.HeadHash {
			if fate, err = r.follow(ctx, a, view.Final, expired); err != nil {
				lastFailure = fmt.Errorf("%s: %w", a.ID, err)
				continue
			}
		}
		if fate == chain.Uncollected {
			unused[a.ID] = view.HeadHash
		}
	}
	r.unused = unused
	return lastFailure
}

// follow takes one step for a payment, and returns its fate at the latest block.
func (r *Refunder) follow(ctx context.Context, a *action.Action, final uint64, expired bool) (chain.Fate, error) {
	keeper := r.Driver.Keeper
	line, err := books.LoadLineage(ctx, keeper.Store, a.Settlement.IntentHash)
	if err != nil {
		return "", err
	}
	authorization := line.Authorization(keeper.Domain, a)
	fate, err := r.Fates.Fate(ctx, authorization, nil)
	switch {
	case err != nil || fate == chain.Uncollected && !expired:
		return fate, err
	case fate == chain.Uncollected:
		return fate, r.refund(ctx, authorization)
	}
	if finalFate, err := r.Fates.Fate(ctx, authorization, new(big.Int).SetUint64(final)); err != nil || finalFate != fate {
		return fate, err
	}
	return fate, keeper.Write(ctx, func(l *books.Ledger) error { return closeAuthorization(ctx, l, a.ID, fate) })
}

// refund offers a refund to one relayer after another. One that is busy is asked again in the next round.
func (r *Refunder) refund(ctx context.Context, authorization *protocol.Authorization) (failures error) {
	for _, relay := range r.Driver.Relays {
		_, err := relay.Refund(ctx, authorization)
		if err == nil || errors.Is(err, relayer.ErrBusy) {
			return nil
		}
		failures = errors.Join(failures, err)
	}
	return failures
}

func closeAuthorization(ctx context.Context, l *books.Ledger, id string, fate chain.Fate) error {
	a, err := l.Action(ctx, id)
	if err != nil || a.State != action.Authorized {
		return err
	}
	if fate == chain.Collected {
		return l.Record(ctx, a, a.Progress(action.Collected), action.Collect)
	}
	// Nothing was bought, so the reference is free again, unless it has since paid for a later purchase.
	a.HoldsRef = false
	if err := l.FreeReference(ctx, a.Settlement); err != nil {
		return err
	}
	return l.Record(ctx, a, a.Progress(action.Refunded), action.Refund)
}
