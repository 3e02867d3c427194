package gate

import (
	"context"
	"errors"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/relayer"
)

// relayAll offers each ready batch to a relayer: a new one at once, the others when due.
func (d *driver) relayAll(ctx context.Context, ready []*store.Batch, due bool) (failures error) {
	previous := d.attempts
	d.attempts = map[common.Hash]*attempt{}
	// A relayer takes one batch at a time, and is not asked again in a round once it has one.
	taken := make([]bool, len(d.config.Relays))
	for _, batch := range ready {
		try, known := previous[batch.ID]
		if !known {
			try = &attempt{relay: int(batch.Position) % len(taken)}
		}
		d.attempts[batch.ID] = try
		if known && !due || time.Since(try.refused) < refusalPause {
			continue
		}
		for range taken {
			if !taken[try.relay] {
				err := d.relay(ctx, batch, try)
				_, refused := errors.AsType[*relayer.RefusedError](err)
				taken[try.relay] = !refused
				if !errors.Is(err, relayer.ErrBusy) && !errors.Is(err, relayer.ErrStale) && !refused {
					failures = errors.Join(failures, err)
				}
				if err == nil || refused {
					break
				}
			} else if try.tx != (common.Hash{}) {
				break // its own relayer is still landing it
			}
			try.relay, try.tx = (try.relay+1)%len(taken), common.Hash{}
		}
	}
	return failures
}

// relay signs a batch for one relayer and hands it over.
func (d *driver) relay(ctx context.Context, batch *store.Batch, try *attempt) error {
	relay := d.config.Relays[try.relay]
	submitter, err := relay.Account(ctx)
	if err != nil {
		return err
	}
	view, err := d.DB.ChainView(ctx)
	if err != nil {
		return err
	}
	if batch.Stage == store.Sealed {
		if err := d.write(ctx, func(b *books) error { return release(ctx, b, batch) }); err != nil || batch.Stage != store.Signed {
			return err
		}
	}
	signed, err := d.signedBatch(ctx, batch, submitter)
	if err != nil {
		return err
	}
	tx, err := relay.Submit(ctx, signed, view.HeadHash)
	if refusal, refused := errors.AsType[*relayer.RefusedError](err); refused {
		again := !try.refused.IsZero()
		if try.refused = time.Now(); !again {
			return err
		}
		return errors.Join(err, d.note(ctx, batch, try.tx, refusal.Reason))
	}
	if err != nil || tx == try.tx {
		return err
	}
	try.tx, try.refused = tx, time.Time{}
	return d.note(ctx, batch, tx, "")
}

// release stores that a batch is about to leave the gate. From here on it cannot be taken back.
func release(ctx context.Context, b *books, batch *store.Batch) error {
	current, err := b.Batch(ctx, batch.ID)
	if err != nil {
		return err
	}
	if *batch = *current; batch.Stage != store.Sealed {
		return nil
	}
	batch.Stage = store.Signed
	actions, err := b.actionsOf(ctx, batch)
	if err != nil {
		return err
	}
	for _, action := range actions {
		if action.Stage() == store.Batched {
			if err := b.move(ctx, action, api.Submitted, submittedMessage(action)); err != nil {
				return err
			}
		}
	}
	return b.SaveBatch(ctx, batch)
}

// note shows on a batch's actions which transaction carries them, or why none does.
func (d *driver) note(ctx context.Context, batch *store.Batch, tx common.Hash, refusal string) error {
	return d.write(ctx, func(b *books) error {
		actions, err := b.actionsOf(ctx, batch)
		if err != nil {
			return err
		}
		for _, action := range actions {
			if action.Stage() == store.Released && (action.Tx != tx || action.Refusal != refusal) {
				action.Tx, action.Refusal = tx, refusal
				if err := b.move(ctx, action, api.Submitted, submittedMessage(action)); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

// signedBatch puts together a proved batch, and signs it for one submitter.
func (g *Gate) signedBatch(ctx context.Context, batch *store.Batch, submitter common.Address) (*protocol.Batch, error) {
	proof, err := g.DB.Proof(ctx, batch.ID)
	if err != nil {
		return nil, err
	}
	line, err := loadLineage(ctx, g.DB.Queries, batch.IntentHash)
	if err != nil {
		return nil, err
	}
	signed := &protocol.Batch{Statement: proof.Statement, Proof: proof.Proof, Submitter: submitter}
	for _, ancestor := range line[1:] {
		signed.Ancestors = append(signed.Ancestors, ancestor.Terms)
	}
	for i, entry := range proof.Statement.Entries {
		if entry.Action.Consent {
			action, err := g.DB.Action(ctx, batch.Actions[i])
			if err != nil {
				return nil, err
			}
			signed.Consents = append(signed.Consents, action.Signature)
		}
	}
	signed.Signature, err = signed.SigningData().Sign(g.config.Secret.Key(line[0].Key))
	return signed, err
}
