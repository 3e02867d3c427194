package intake

import (
	"context"
	"errors"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/protocol"
)

// SetBlocked denies all payments and calls to an address from now on, and cancels those that have
// not left the gate; or it lifts that. It binds this gate, not the vault.
//
// A block holds once either the journal or the database has it. With the journal alone, what waits is
// cancelled only as its turn comes.
func (d *Desk) SetBlocked(ctx context.Context, address common.Address, blocked bool) (*api.Block, error) {
	result := &api.Block{Address: protocol.Address(address), Blocked: blocked, Cancelled: []string{}, Submitted: []string{}}
	var journalErr error
	if blocked {
		journalErr = d.Keeper.Journal.SetBlocked(address, true)
	}
	var cancelled []string
	err := d.Keeper.Write(ctx, func(l *books.Ledger) (err error) {
		if err = l.SaveBlock(ctx, address, books.Block{Blocked: blocked, Changed: d.Keeper.Clock()}); err == nil && blocked {
			cancelled, err = cancelAllTo(ctx, l, address)
		}
		return err
	})
	switch {
	case !blocked && err != nil:
		return nil, err // the journal may be all that has the block
	case !blocked:
		return result, d.Keeper.Journal.SetBlocked(address, false)
	case err == nil:
		result.Cancelled = append(result.Cancelled, cancelled...)
	case journalErr != nil:
		return nil, errors.Join(err, journalErr)
	}
	pending, err := d.Keeper.Store.PendingTo(ctx, address)
	for _, a := range pending {
		if a.State == action.Sent {
			result.Submitted = append(result.Submitted, a.ID)
		}
	}
	return result, err
}

func cancelAllTo(ctx context.Context, l *books.Ledger, address common.Address) (cancelled []string, err error) {
	pending, err := l.PendingTo(ctx, address)
	if err != nil {
		return nil, err
	}
	err = l.ForEach(ctx, pending, func(a *action.Action) error {
		if a.State == action.Sent {
			return nil
		}
		cancelled = append(cancelled, a.ID)
		return l.CancelBlocked(ctx, a)
	})
	return cancelled, err
}
