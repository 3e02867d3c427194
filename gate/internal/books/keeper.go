package books

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/secret"
	"github.com/niyam-ai/niyam/protocol"
)

// Keeper is one process's way into a vault's books.
type Keeper struct {
	Store   Store
	Journal Journal
	Domain  protocol.Domain // zero with no vault
	// Secret is nil in a process that only proves.
	Secret *secret.Root
	// Sizes returns a model's batch sizes, in rising order.
	Sizes func(model common.Hash) ([]int, error)
	Clock func() time.Time
	// Moved is told of each action whose shown state has changed, after the commit. It may be nil.
	Moved   func(a *action.Action)
	Signals Signals
}

// Write changes the books in one transaction, and afterwards tells those who wait.
func (k *Keeper) Write(ctx context.Context, change func(*Ledger) error) error {
	l := &Ledger{keeper: k}
	err := k.Store.Write(ctx, func(tx Tx) error {
		l.Tx = tx
		if err := change(l); err != nil || !l.usageChanged {
			return err
		}
		return tx.SaveUsage(ctx, l.usage)
	})
	if err != nil {
		return err
	}
	for i := range l.moved {
		if k.Moved != nil {
			k.Moved(&l.moved[i])
		}
	}
	k.Signals.Raise(l.signals...)
	return nil
}

// IsBlocked reports whether the owner has blocked an address. The journal counts where the database has not heard
// of the block: it was full then, or has been restored since.
func (k *Keeper) IsBlocked(ctx context.Context, r VaultReader, address common.Address) (bool, error) {
	stored, err := r.Block(ctx, address)
	if err != nil || stored.Blocked {
		return stored.Blocked, err
	}
	noted, err := k.Journal.BlockedAt(address)
	return noted.After(stored.Changed), err
}
