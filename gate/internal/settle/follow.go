// Package settle sees accepted actions through to the vault: it puts them in batches, has those proved,
// hands them to a relayer, and follows the chain. An action ends only by what the vault's own events say,
// or by a cause that rules out its ever running.
//
// Three checks keep a gate whose books are behind the chain from paying a reference twice:
//
//   - A batch is handed over only at its lane's next nonce, after its references are checked against the events so far.
//   - The relayer sends it only at the nonce that its account had in the block of that check.
//   - The journal outlives a restore, so the gate stays clear of what it sent in a life that the books have lost.
package settle

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/gate/internal/refusal"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// MaxBlindness is how long the gate goes on deciding while it cannot see the chain.
const MaxBlindness = 5 * time.Minute

// Chain is what the follower reads of a vault.
type Chain interface {
	// Now returns the chain's time. No later block has an earlier one.
	Now(ctx context.Context) (protocol.Time, error)
	Block(ctx context.Context, number rpc.BlockNumber) (*chain.Block, error)
	State(ctx context.Context, block common.Hash, sessions []common.Hash, assets ...common.Address) (*chain.State, error)
	Settlements(ctx context.Context, from, to uint64) ([]chain.Settlement, error)
	Openings(ctx context.Context, intentHashes ...common.Hash) ([]chain.Opening, error)
}

// Following says how a chain is followed.
type Following struct {
	// Birth is the block in which the vault was deployed.
	Birth uint64
	// Finalized takes the node's word for what is final. Otherwise it is what has Depth blocks on top.
	Finalized bool
	Depth     uint64
	// LookFirst reads the chain before each decision, for one that is changed and asked about in the same breath.
	LookFirst bool
	// Rewinds follows the chain even when it loses final blocks, as one does that goes back to a snapshot.
	// Otherwise that is a node which lags, and the gate waits for it.
	Rewinds bool
}

// Follower keeps the books in step with the chain, so that deciding needs no call to a node.
type Follower struct {
	keeper  *books.Keeper
	chain   Chain // nil with no vault
	config  Following
	origins origins

	syncing chan struct{}
	last    atomic.Pointer[sighting]
	failure atomic.Pointer[error] // of the last attempt
}

// sighting is the chain's time as one sync saw it. The books hold every block before that time.
type sighting struct {
	started time.Time
	now     protocol.Time
}

// NewFollower returns a follower that has yet to Sync. With no chain, it follows the clock.
func NewFollower(keeper *books.Keeper, vault Chain, config Following) *Follower {
	return &Follower{keeper: keeper, chain: vault, config: config, origins: origins{}, syncing: make(chan struct{}, 1)}
}

// LastSeen returns the chain's time at the last sync that succeeded.
func (f *Follower) LastSeen() protocol.Time { return f.last.Load().now }

// Failure returns why the last sync failed, or nil.
func (f *Follower) Failure() error {
	if err := f.failure.Load(); err != nil {
		return *err
	}
	return nil
}

// Now returns the time to decide by.
func (f *Follower) Now(ctx context.Context) (protocol.Time, error) {
	if f.chain == nil || f.config.LookFirst {
		f.glance(ctx, false)
	}
	last := f.last.Load()
	if blind := f.keeper.Clock().Sub(last.started); blind > MaxBlindness {
		return 0, refusal.Unavailable.Errorf("the gate has not caught up with the chain for %s", blind.Round(time.Second))
	}
	return last.now, nil
}

// LookAgain reads the vault's balances anew, unless it has just done so.
func (f *Follower) LookAgain(ctx context.Context) {
	if f.config.LookFirst || f.keeper.Clock().Sub(f.last.Load().started) > time.Second {
		f.glance(ctx, true)
	}
}

// glance is a sync for which the last sighting will do if it takes long.
func (f *Follower) glance(ctx context.Context, evenIfSameHead bool) {
	if f.Failure() == nil {
		ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
		defer cancel()
		_ = f.sync(ctx, evenIfSameHead)
	}
}

// Sync returns once the books have caught up with the chain as it was at some moment after the call.
func (f *Follower) Sync(ctx context.Context) error { return f.sync(ctx, false) }

func (f *Follower) sync(ctx context.Context, evenIfSameHead bool) error {
	asked := f.keeper.Clock()
	if f.chain == nil {
		f.last.Store(&sighting{asked, protocol.Time(asked.Unix())})
		return nil
	}
	select {
	case f.syncing <- struct{}{}:
		defer func() { <-f.syncing }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if last := f.last.Load(); last != nil && last.started.After(asked) && !evenIfSameHead {
		return nil
	}
	started := f.keeper.Clock()
	now, err := f.chain.Now(ctx)
	if err == nil {
		err = f.catchUp(ctx, now, evenIfSameHead)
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

// finalTime returns a time that no block has yet to come before, and that no reorg can take back.
func (f *Follower) finalTime(view *books.View, now protocol.Time) protocol.Time {
	if f.config.Finalized || f.config.Depth > 0 {
		return view.FinalTime
	}
	return now
}

// advance is what has changed on the chain since the stored view.
type advance struct {
	view    books.View
	now     protocol.Time
	state   *chain.State
	rewound bool
	kept    uint64 // how many of the stored settlements still stand
	added   []*action.Settlement
}

// errOvertaken means that another process changed the view while this one was reading the chain.
var errOvertaken = errors.New("another process moved the books on")

var errChainMoved = errors.New("the chain changed while it was being read")

func (f *Follower) catchUp(ctx context.Context, now protocol.Time, evenIfSameHead bool) error {
	for ; ; evenIfSameHead = false {
		old, err := f.keeper.Store.View(ctx)
		if err != nil {
			return err
		}
		head, err := f.chain.Block(ctx, rpc.LatestBlockNumber)
		if err != nil || head.Hash == old.HeadHash && old.Stale == 0 && !evenIfSameHead {
			return err
		}
		if uint64(head.Number) < old.Head && !f.config.Rewinds {
			return fmt.Errorf("the node is at block %d, behind block %d that the gate has seen", head.Number, old.Head)
		}
		next, err := f.read(ctx, old, head)
		if err != nil {
			return err
		}
		next.now = now
		err = f.keeper.Write(ctx, func(l *books.Ledger) error {
			if current, err := l.View(ctx); err != nil {
				return err
			} else if current.Version != old.Version {
				return errOvertaken
			}
			return f.apply(ctx, l, old, next)
		})
		// New sessions, of delegates or brought back by a rewind, need their meters read.
		if !errors.Is(err, errOvertaken) && (err != nil || next.view.Stale == 0) {
			return err
		}
	}
}

func (f *Follower) read(ctx context.Context, old *books.View, head *chain.Block) (*advance, error) {
	next := &advance{view: *old}
	view := &next.view
	view.Version, view.Head, view.HeadHash, view.Stale = old.Version+1, uint64(head.Number), head.Hash, 0
	from, err := f.findFork(ctx, old, head, next)
	if err != nil {
		return nil, err
	}
	if next.state, err = f.readState(ctx, head); err != nil {
		return nil, err
	}
	var events []chain.Settlement
	if next.state.ActionCount != next.kept && from <= view.Head {
		if events, err = f.chain.Settlements(ctx, from, view.Head); err != nil {
			return nil, err
		}
	}
	// The vault counts its actions, so a node that leaves logs out is caught here.
	view.Settlements, view.Paused, view.Balances = next.kept+uint64(len(events)), next.state.Paused, next.state.Balances
	if view.Settlements != next.state.ActionCount {
		return nil, fmt.Errorf("the node's logs show %d actions, and the vault counts %d", view.Settlements, next.state.ActionCount)
	}
	if next.added, err = f.describe(ctx, events); err != nil {
		return nil, err
	}
	final, err := f.finalBlock(ctx, head)
	if err != nil {
		return nil, err
	}
	if uint64(final.Number) >= old.Final || f.config.Rewinds {
		view.Final, view.FinalTime = uint64(final.Number), protocol.Time(final.Time)
	}
	// Logs and the final block are asked for by number, so they are head's only if head still stands.
	if len(events) > 0 || final != head {
		if stands, err := f.stands(ctx, view.Head, head.Hash, nil); err != nil || !stands {
			return nil, errors.Join(errChainMoved, err)
		}
	}
	return next, nil
}

func (f *Follower) readState(ctx context.Context, head *chain.Block) (*chain.State, error) {
	sessions, err := f.keeper.Store.LiveSessions(ctx)
	if err != nil {
		return nil, err
	}
	hashes, assets := make([]common.Hash, len(sessions)), map[common.Address]bool{}
	for i, session := range sessions {
		hashes[i], assets[session.Terms.Asset] = session.IntentHash, true
	}
	return f.chain.State(ctx, head.Hash, hashes, slices.Collect(maps.Keys(assets))...)
}

// findFork sets how many stored settlements are still on the chain, and returns the first block to read.
func (f *Follower) findFork(ctx context.Context, old *books.View, head *chain.Block, next *advance) (uint64, error) {
	if old.HeadHash == (common.Hash{}) {
		return f.config.Birth, nil
	}
	next.kept = old.Settlements
	if stands, err := f.stands(ctx, old.Head, old.HeadHash, head); err != nil || stands {
		return old.Head + 1, err
	}
	for next.rewound = true; next.kept > 0; {
		last, err := f.keeper.Store.Settlements(ctx, next.kept-1, next.kept)
		if err != nil || len(last) == 0 {
			return 0, errors.Join(errOvertaken, err)
		}
		if stands, err := f.stands(ctx, last[0].Block, last[0].BlockHash, head); err != nil || stands {
			return last[0].Block + 1, err
		}
		if next.kept, err = f.keeper.Store.SettlementsBefore(ctx, last[0].Block); err != nil {
			return 0, err
		}
		if next.kept < old.FinalSettlements && !f.config.Rewinds {
			return 0, fmt.Errorf("the node has lost block %d, which was final; nothing is settled until it shows that block again", last[0].Block)
		}
	}
	return f.config.Birth, nil
}

// stands reports whether a block is on the chain. A head, if given, may answer without a call.
func (f *Follower) stands(ctx context.Context, number uint64, hash common.Hash, head *chain.Block) (bool, error) {
	switch {
	case head == nil:
	case number >= uint64(head.Number):
		return hash == head.Hash, nil
	case number+1 == uint64(head.Number):
		return hash == head.Parent, nil
	}
	block, err := f.chain.Block(ctx, rpc.BlockNumber(number))
	return err == nil && block.Hash == hash, err
}

func (f *Follower) finalBlock(ctx context.Context, head *chain.Block) (*chain.Block, error) {
	number := rpc.BlockNumber(uint64(head.Number) - min(f.config.Depth, uint64(head.Number)))
	if f.config.Finalized {
		number = rpc.FinalizedBlockNumber
	} else if f.config.Depth == 0 {
		return head, nil
	}
	final, err := f.chain.Block(ctx, number)
	if err != nil {
		return nil, fmt.Errorf("reading the final block: %w", err)
	}
	if final.Number > head.Number {
		return nil, errChainMoved
	}
	return final, nil
}
