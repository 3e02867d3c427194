package gate

import (
	"context"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
)

const (
	// maxBatchesAhead is how many batches of a lane may be sealed and not yet mined.
	maxBatchesAhead = 4
	// maxBatchData keeps a transaction well below the 128 KiB that nodes accept.
	maxBatchData = 32 << 10
)

type laneID struct {
	session common.Hash
	lane    protocol.Lane
}

// lineUp returns, for each lane, the batches that follow on from the vault's next nonce with no gap.
// Any other that no relayer has seen is dissolved. One that a relayer holds has to wait: if its actions
// got new nonces now, and the lane later came to its old one, they would run twice.
func lineUp(ctx context.Context, b *books) (map[laneID][]*store.Batch, error) {
	batches, err := b.MovingBatches(ctx)
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(batches, func(a, b *store.Batch) int { return int(a.Nonce.Sequence) - int(b.Nonce.Sequence) })
	lanes := map[laneID][]*store.Batch{}
	for _, batch := range batches {
		id := laneID{batch.IntentHash, batch.Nonce.Lane}
		next, err := sequenceAfter(ctx, b, id, lanes[id])
		switch {
		case err != nil:
		case batch.Nonce.Sequence == next:
			lanes[id] = append(lanes[id], batch)
		case batch.Stage == store.Sealed:
			err = b.dissolve(ctx, batch)
		}
		if err != nil {
			return nil, err
		}
	}
	return lanes, nil
}

func sequenceAfter(ctx context.Context, b *books, id laneID, ahead []*store.Batch) (uint64, error) {
	if len(ahead) == 0 {
		return b.NextSequence(ctx, id.session, id.lane)
	}
	last := ahead[len(ahead)-1]
	return last.Nonce.Sequence + uint64(len(last.Actions)), nil
}

// sealQueued seals the next batch of a session's main lane, if it is time, and returns its id or zero. A full batch
// goes at once. A smaller one waits out the window, and for the prover and the chain, since it can only grow meanwhile.
func (g *Gate) sealQueued(ctx context.Context, b *books, intentHash common.Hash, ahead []*store.Batch) (sealed common.Hash, err error) {
	session, err := b.Session(ctx, intentHash)
	if err != nil || len(ahead) >= maxBatchesAhead {
		return sealed, err
	}
	model, err := g.catalog.model(session.Terms.Model)
	if err != nil {
		return sealed, err
	}
	largest := slices.Max(model.Manifest.Sizes())
	queued, err := b.ActionsAt(ctx, store.Unbatched, intentHash, largest)
	if err != nil || len(queued) == 0 {
		return sealed, err
	}
	actions := fitting(queued)
	if full := len(actions) == largest || len(actions) < len(queued); !full {
		if time.Since(actions[0].Received) < g.config.BatchWindow || len(ahead) > 1 || len(ahead) == 1 && !ahead[0].Proved {
			return sealed, nil
		}
	}
	// Books restored from a backup may hold as queued what has been paid since.
	for _, action := range actions {
		if settlement, err := b.Executed(ctx, &action.Action); err != nil {
			return sealed, err
		} else if settlement != nil {
			b.touched = append(b.touched, workSignal)
			return sealed, g.adopt(ctx, b, action, settlement)
		}
	}
	sequence, err := sequenceAfter(ctx, b, laneID{intentHash, protocol.MainLane}, ahead)
	if err != nil {
		return sealed, err
	}
	if err := b.seal(ctx, g.domain, protocol.Nonce{Sequence: sequence}, store.Sealed, actions...); err != nil {
		return sealed, err
	}
	for _, action := range actions {
		if err := b.save(ctx, action); err != nil {
			return sealed, err
		}
	}
	return actions[0].Batch, nil
}

// fitting returns as many of the actions, from the first, as one transaction can carry.
func fitting(actions []*store.Action) []*store.Action {
	gas, data := 0, 0
	for i, action := range actions {
		gas, data = gas+int(action.Action.Gas), data+len(action.Action.Data)
		if gas > protocol.MaxBatchGas || data > maxBatchData {
			return actions[:i]
		}
	}
	return actions
}
