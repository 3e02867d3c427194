package settle

import (
	"context"
	"errors"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/relayer"
)

// failurePause is how long a batch rests after a relayer has failed it. Only a second failure is shown on its actions,
// since a batch that has just been mined is refused too.
const failurePause = 500 * time.Millisecond

// attempt is what the driver remembers of a batch between steps. Losing it costs nothing.
type attempt struct {
	session common.Hash
	relay   int
	checked common.Hash // the block at which its references were last checked
	stale   common.Hash // the last such block that a relayer found out of date
	tx      common.Hash
	failed  time.Time
	holdup  string
}

// relayAll offers each ready batch to a relayer: a new one at once, the others when due.
func (d *Driver) relayAll(ctx context.Context, ready []*books.Batch, head common.Hash, due bool) (failures error) {
	previous := d.attempts
	d.attempts = map[common.Hash]*attempt{}
	// A relayer takes one batch at a time, and is not asked again in a round once it has one.
	taken := make([]bool, len(d.Relays))
	for _, batch := range ready {
		try, known := previous[batch.ID]
		if !known {
			try = &attempt{session: batch.IntentHash, relay: int(batch.Position) % len(taken)}
		}
		d.attempts[batch.ID] = try
		if known && !due || d.Keeper.Clock().Sub(try.failed) < failurePause {
			continue
		}
		for range taken {
			if !taken[try.relay] {
				err := d.relay(ctx, batch, head, try)
				_, refused := errors.AsType[*relayer.RefusedError](err)
				stays := refused || errors.Is(err, errNotToLeave)
				taken[try.relay] = !stays
				if err == nil || stays || errors.Is(err, relayer.ErrStale) {
					break
				}
				if !errors.Is(err, relayer.ErrBusy) {
					failures = errors.Join(failures, err)
				}
			} else if try.tx != (common.Hash{}) {
				break // its own relayer is still landing it
			}
			try.relay, try.tx = (try.relay+1)%len(taken), common.Hash{}
		}
	}
	return failures
}

var errNotToLeave = errors.New("the batch is not to leave")

// relay signs a batch for one relayer and hands it over.
func (d *Driver) relay(ctx context.Context, batch *books.Batch, head common.Hash, try *attempt) error {
	relay := d.Relays[try.relay]
	submitter, err := relay.Account(ctx)
	if err != nil {
		return d.noteFailure(ctx, batch, try, err)
	}
	if try.checked != head {
		var checked common.Hash
		err := d.Keeper.Write(ctx, func(l *books.Ledger) (err error) {
			checked, err = d.handOver(ctx, l, batch.ID)
			return err
		})
		if err != nil {
			return err
		}
		if try.checked = checked; checked == (common.Hash{}) {
			return errNotToLeave
		}
	}
	signed, err := d.Signer.Sign(ctx, batch, submitter)
	if err != nil {
		return d.noteFailure(ctx, batch, try, err)
	}
	tx, err := relay.Submit(ctx, signed, try.checked)
	if errors.Is(err, relayer.ErrStale) && try.stale != try.checked {
		try.stale, d.synced = try.checked, time.Time{} // something of the account's has landed since, so look at once
	}
	if err != nil {
		return d.noteFailure(ctx, batch, try, err)
	}
	if tx == try.tx && try.holdup == "" {
		return nil
	}
	try.tx, try.failed, try.holdup = tx, time.Time{}, ""
	return d.Keeper.Write(ctx, func(l *books.Ledger) error {
		return noteOnActions(ctx, l, batch, func(a *action.Action) { a.Tx, a.Holdup = tx, "" })
	})
}

func (d *Driver) noteFailure(ctx context.Context, batch *books.Batch, try *attempt, failure error) error {
	if errors.Is(failure, relayer.ErrBusy) || errors.Is(failure, relayer.ErrStale) {
		return failure
	}
	again := !try.failed.IsZero()
	holdup := "the relayer or its node fails; the gate's log says how"
	if refused, ok := errors.AsType[*relayer.RefusedError](failure); ok {
		holdup = refused.Reason
	} else if errors.Is(failure, errOtherKey) {
		holdup = errOtherKey.Error()
	}
	if try.failed = d.Keeper.Clock(); !again || holdup == try.holdup {
		return failure
	}
	try.holdup = holdup
	return errors.Join(failure, d.Keeper.Write(ctx, func(l *books.Ledger) error { return noteHoldup(ctx, l, batch, holdup) }))
}

func noteHoldup(ctx context.Context, l *books.Ledger, batch *books.Batch, holdup string) error {
	return noteOnActions(ctx, l, batch, func(a *action.Action) { a.Holdup = holdup })
}

// noteOnActions shows on a batch's actions which transaction carries them, or why none does.
func noteOnActions(ctx context.Context, l *books.Ledger, batch *books.Batch, change func(*action.Action)) error {
	actions, err := l.ActionsOf(ctx, batch)
	if err != nil {
		return err
	}
	for _, a := range actions {
		tx, holdup := a.Tx, a.Holdup
		if change(a); !a.State.Reserves() || a.Tx == tx && a.Holdup == holdup {
			continue
		}
		if err := l.Record(ctx, a, a.Progress(a.State), action.Note); err != nil {
			return err
		}
	}
	return nil
}
