package books

import (
	"context"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/protocol"
)

// Ledger is a transaction, with the steps that an action can take in one.
type Ledger struct {
	Tx
	keeper       *Keeper
	usage        *Usage
	usageChanged bool
	moved        []action.Action // each as it was on entering a shown state
	signals      []string
}

// Usage returns the counters as they now stand. Change them through ChangeUsage.
func (l *Ledger) Usage(ctx context.Context) (usage *Usage, err error) {
	if l.usage == nil {
		l.usage, err = l.Tx.Usage(ctx)
	}
	return l.usage, err
}

// ChangeUsage changes the counters. They are stored once, at the commit.
func (l *Ledger) ChangeUsage(ctx context.Context, change func(*Usage)) error {
	usage, err := l.Usage(ctx)
	if err == nil {
		change(usage)
		l.usageChanged = true
	}
	return err
}

// Signal raises signals after the commit.
func (l *Ledger) Signal(signals ...string) { l.signals = append(l.signals, signals...) }

// IsBlocked is Keeper.IsBlocked in this transaction.
func (l *Ledger) IsBlocked(ctx context.Context, address common.Address) (bool, error) {
	return l.keeper.IsBlocked(ctx, l, address)
}

// Record is the one way that an action changes: it applies events, keeps the counters in step, and logs each.
func (l *Ledger) Record(ctx context.Context, a *action.Action, message string, events ...action.Event) error {
	before := a.State
	changes, err := a.Apply(events...)
	if err != nil {
		return err
	}
	a.Message = message
	switch {
	case a.State.Reserves() && !before.Reserves():
		err = l.ChangeUsage(ctx, func(u *Usage) { u.Reserve(a) })
	case before.Reserves() && !a.State.Reserves():
		err = l.ChangeUsage(ctx, func(u *Usage) { u.Release(a) })
	}
	if err != nil {
		return err
	}
	if err := l.SaveAction(ctx, a, changes); err != nil {
		return err
	}
	l.Signal(a.ID)
	switch {
	case a.Kind() == protocol.KindTool:
	case a.State == action.Queued:
		l.Signal(ForQueue)
	case a.State == action.Batched:
		l.Signal(ForDriver)
	}
	if a.State.Shown() != before.Shown() {
		l.moved = append(l.moved, *a)
		l.Signal(ForWebhooks)
	}
	return nil
}

// Note stores a change to an action that leaves its state and its message.
func (l *Ledger) Note(ctx context.Context, a *action.Action) error {
	return l.Record(ctx, a, a.Message, action.Note)
}

// End stops an action that the vault has not run. The caller must know that its own batch never will.
func (l *Ledger) End(ctx context.Context, a *action.Action, event action.Event, message string) error {
	if !a.HasBatch() {
		// Every decision has a receipt, also one that never came to the vault.
		if _, err := l.NewBatch(ctx, offChain, "", ForReceipts, a); err != nil {
			return err
		}
	}
	strays, err := l.Strays(ctx)
	if err != nil {
		return err
	}
	if strays.MayRun(a) {
		message = strings.TrimSuffix(message, " "+action.NothingMoved) + " An earlier transaction with this reference may still land; ask again with it to see."
	}
	if err := l.Record(ctx, a, message, event); err != nil {
		return err
	}
	return l.dissolveIfNeedless(ctx, a.Batch)
}

// The gate remembers an agent's latest tool results, up to this many and this much in all.
const (
	keptResults     = 32
	keptResultBytes = 2 * api.MaxResultBytes
)

// Observe notes a result that an agent is about to read, so that the Judge reads it too.
func (l *Ledger) Observe(ctx context.Context, agent string, seen Seen) error {
	return l.AddObservation(ctx, agent, seen, keptResults, keptResultBytes)
}

// CancelBlocked ends an action that no relayer has seen, because its target is blocked.
func (l *Ledger) CancelBlocked(ctx context.Context, a *action.Action) error {
	return l.End(ctx, a, action.Cancel, a.NotDone("the owner blocked the address"))
}

// ForEach visits those of some actions that are still pending. It reads each anew,
// since ending one can dissolve the batch of the next.
func (l *Ledger) ForEach(ctx context.Context, actions []*action.Action, visit func(*action.Action) error) error {
	for _, listed := range actions {
		a, err := l.Action(ctx, listed.ID)
		if err == nil && a.State.IsPending() {
			err = visit(a)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
