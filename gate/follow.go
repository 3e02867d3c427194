package gate

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
)

// maxBlindness is how long the gate goes on deciding while it cannot see the chain.
const maxBlindness = 5 * time.Minute

// follower keeps the books in step with the chain, so that deciding needs no call to a node.
type follower struct {
	gate    *Gate
	vault   *chain.Vault
	syncing chan struct{}
	last    atomic.Pointer[sighting]
	failure atomic.Pointer[error] // of the last attempt
}

// sighting is the chain's time as one sync saw it. The books hold every block before that time.
type sighting struct {
	started time.Time
	now     protocol.Time
}

func newFollower(g *Gate) *follower {
	return &follower{gate: g, vault: g.config.Vault, syncing: make(chan struct{}, 1)}
}

// now returns the time to decide by. On a dev chain it looks first, because tests change
// the chain or its clock and ask in the same breath.
func (f *follower) now(ctx context.Context) (protocol.Time, error) {
	if (f.vault == nil || f.vault.IsDev()) && f.failure.Load() == nil {
		ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
		defer cancel()
		_ = f.sync(ctx) // the last sighting will do
	}
	last := f.last.Load()
	if blind := time.Since(last.started); blind > maxBlindness {
		return 0, api.Errorf(http.StatusServiceUnavailable, "the gate has not reached the chain for %s", blind.Round(time.Second))
	}
	return last.now, nil
}

// sync returns once the books have caught up with the chain as it was at some moment after the call.
func (f *follower) sync(ctx context.Context) error {
	asked := time.Now()
	if f.vault == nil {
		f.last.Store(&sighting{asked, protocol.Time(asked.Unix())})
		return nil
	}
	select {
	case f.syncing <- struct{}{}:
		defer func() { <-f.syncing }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if last := f.last.Load(); last != nil && last.started.After(asked) {
		return nil
	}
	started := time.Now()
	now, err := f.vault.Now(ctx)
	if err == nil {
		err = f.catchUp(ctx, now)
	}
	if err != nil {
		if ctx.Err() == nil {
			f.failure.Store(&err)
		}
		return err
	}
	f.failure.Store(nil)
	f.last.Store(&sighting{started, now})
	return nil
}

// advance is what has changed on the chain since the stored view.
type advance struct {
	view    store.ChainView
	now     protocol.Time
	state   *chain.State
	rewound bool
	kept    uint64 // how many of the stored settlements still stand
	added   []chain.Settlement
}

// errOvertaken means that another process changed the view while this one was reading the chain.
var errOvertaken = errors.New("another process moved the books on")

var errChainMoved = errors.New("the chain changed while it was being read")

func (f *follower) catchUp(ctx context.Context, now protocol.Time) error {
	for {
		old, err := f.gate.DB.ChainView(ctx)
		if err != nil {
			return err
		}
		head, err := f.vault.Block(ctx, rpc.LatestBlockNumber)
		if err != nil || head.Hash == old.HeadHash && old.Stale == 0 {
			return err
		}
		// On a real chain, a head below ours is a node that lags. A dev chain may have been reverted.
		if uint64(head.Number) < old.Head && !f.vault.IsDev() {
			return fmt.Errorf("the node is at block %d, behind block %d that the gate has seen", head.Number, old.Head)
		}
		next, err := f.read(ctx, old, head)
		if err != nil {
			return err
		}
		next.now = now
		err = f.gate.write(ctx, func(b *books) error {
			if current, err := b.ChainView(ctx); err != nil {
				return err
			} else if *current != *old {
				return errOvertaken
			}
			return f.gate.apply(ctx, b, old, next)
		})
		// New sessions, of delegates or brought back by a revert, need their meters read.
		if !errors.Is(err, errOvertaken) && (err != nil || next.view.Stale == 0) {
			return err
		}
	}
}

func (f *follower) read(ctx context.Context, old *store.ChainView, head *chain.Block) (*advance, error) {
	next := &advance{view: store.ChainView{Head: uint64(head.Number), HeadHash: head.Hash}}
	from, err := f.findFork(ctx, old, head, next)
	if err != nil {
		return nil, err
	}
	sessions, err := f.gate.DB.WatchedSessions(ctx)
	if err != nil {
		return nil, err
	}
	hashes := make([]common.Hash, len(sessions))
	for i, session := range sessions {
		hashes[i] = session.IntentHash
	}
	if next.state, err = f.vault.State(ctx, head.Hash, hashes); err != nil {
		return nil, err
	}
	if next.state.ActionCount != next.kept && from <= next.view.Head {
		if next.added, err = f.vault.Settlements(ctx, from, next.view.Head); err != nil {
			return nil, err
		}
	}
	// The vault counts its actions, so a node that leaves logs out is caught here.
	next.view.Settlements, next.view.Paused = next.kept+uint64(len(next.added)), next.state.Paused
	if next.view.Settlements != next.state.ActionCount {
		return nil, fmt.Errorf("the node's logs show %d actions, and the vault counts %d", next.view.Settlements, next.state.ActionCount)
	}
	final, err := f.finalBlock(ctx, head)
	if err != nil {
		return nil, err
	}
	next.view.Final, next.view.FinalTime = uint64(final.Number), protocol.Time(final.Time)
	// Logs and the final block are asked for by number, so they are head's only if head still stands.
	if len(next.added) > 0 || final != head {
		if stands, err := f.stands(ctx, next.view.Head, head.Hash, nil); err != nil || !stands {
			return nil, errors.Join(errChainMoved, err)
		}
	}
	return next, nil
}

// findFork sets how many stored settlements are still on the chain, and returns the first block to read.
func (f *follower) findFork(ctx context.Context, old *store.ChainView, head *chain.Block, next *advance) (uint64, error) {
	if old.HeadHash == (common.Hash{}) {
		return f.vault.Birth, nil
	}
	next.kept = old.Settlements
	if stands, err := f.stands(ctx, old.Head, old.HeadHash, head); err != nil || stands {
		return old.Head + 1, err
	}
	for next.rewound = true; next.kept > 0; {
		last, err := f.gate.DB.Settlements(ctx, next.kept-1, next.kept)
		if err != nil || len(last) == 0 {
			return 0, errors.Join(errOvertaken, err)
		}
		if stands, err := f.stands(ctx, last[0].Block, last[0].BlockHash, head); err != nil || stands {
			return last[0].Block + 1, err
		}
		if next.kept, err = f.gate.DB.SettlementsBefore(ctx, last[0].Block); err != nil {
			return 0, err
		}
		if next.kept < old.FinalSettlements && !f.vault.IsDev() {
			return 0, fmt.Errorf("the node has lost block %d, which was final; nothing is settled until it shows that block again", last[0].Block)
		}
	}
	return f.vault.Birth, nil
}

// stands reports whether a block is on the chain. A head, if given, may answer without a call.
func (f *follower) stands(ctx context.Context, number uint64, hash common.Hash, head *chain.Block) (bool, error) {
	switch {
	case head == nil:
	case number >= uint64(head.Number):
		return hash == head.Hash, nil
	case number+1 == uint64(head.Number):
		return hash == head.Parent, nil
	}
	block, err := f.vault.Block(ctx, rpc.BlockNumber(number))
	return err == nil && block.Hash == hash, err
}

func (f *follower) finalBlock(ctx context.Context, head *chain.Block) (*chain.Block, error) {
	finality := *f.gate.config.Finality
	if finality == (Finality{}) {
		return head, nil
	}
	number := rpc.BlockNumber(uint64(head.Number) - min(finality.Depth, uint64(head.Number)))
	if finality.Finalized {
		number = rpc.FinalizedBlockNumber
	}
	final, err := f.vault.Block(ctx, number)
	if err != nil {
		return nil, fmt.Errorf("reading the final block: %w", err)
	}
	if final.Number > head.Number {
		return nil, errChainMoved
	}
	return final, nil
}
