package books

import (
	"context"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/protocol"
)

// Journal is what a gate keeps outside its database, because a restore from a backup must not forget it.
type Journal interface {
	// Add notes a batch before it leaves the gate.
	Add(handover *Handover) error
	Remove(batch common.Hash) error
	Handovers() ([]*Handover, error)
	// BlockedAt returns when an address was blocked, or the zero time.
	BlockedAt(address common.Address) (time.Time, error)
	SetBlocked(address common.Address, blocked bool) error
	// Reject notes a person's no to an action's target and reference.
	Reject(a *action.Action) error
	WasRejected(a *action.Action) (bool, error)
	// SetUndelivered notes the action that pays for an x402 request, until an empty id says that the reply has arrived.
	SetUndelivered(purchase common.Hash, actionID string) error
	Undelivered(purchase common.Hash) (actionID string, err error)
}

// Handover is what it takes to stay clear of a batch that a relayer has seen.
type Handover struct {
	Batch      common.Hash    `json:"batch"`
	IntentHash common.Hash    `json:"intent_hash"`
	Nonce      protocol.Nonce `json:"nonce"`
	Deadline   protocol.Time  `json:"deadline"` // the latest of its actions'
	Actions    []HandedAction `json:"actions"`
	// Settlements is how many of the vault's actions the gate had seen.
	Settlements uint64 `json:"settlements"`
}

// HandedAction is one action of a Handover.
type HandedAction struct {
	ActionHash common.Hash        `json:"action_hash"`
	References []action.Reference `json:"references"`
	Target     common.Address     `json:"target"`
	Payee      string             `json:"payee,omitempty"`
}

// NewHandover describes a batch with its actions.
func NewHandover(batch *Batch, actions []*action.Action) *Handover {
	handover := &Handover{Batch: batch.ID, IntentHash: batch.IntentHash, Nonce: batch.Nonce}
	for _, a := range actions {
		handover.Deadline = max(handover.Deadline, a.Action.Deadline)
		handover.Actions = append(handover.Actions, HandedAction{a.ActionHash, a.References, a.Action.Target, a.Payee()})
	}
	return handover
}

// IsSpent reports whether the batch can run nothing any more, given the time of the last final block.
func (h *Handover) IsSpent(ctx context.Context, r Reader, view *View, finalTime protocol.Time) (bool, error) {
	if finalTime > h.Deadline {
		return true, nil
	}
	if used, err := r.SettlementAt(ctx, h.IntentHash, h.Nonce); err != nil || used != nil {
		return used != nil && used.Block <= view.Final, err
	}
	session, err := r.Session(ctx, h.IntentHash)
	return session != nil && session.Ended, err
}

func (h *Handover) repeats(a *action.Action) bool {
	return slices.ContainsFunc(h.Actions, func(handed HandedAction) bool {
		samePayee := handed.Target == a.Action.Target || handed.Payee != "" && handed.Payee == a.Payee()
		return samePayee && slices.ContainsFunc(handed.References, func(key action.Reference) bool { return slices.Contains(a.References, key) })
	})
}

// Strays are the batches that may still land although no batch in the books stands for them:
// the books were restored to a time before they left, or the gate has had to give them up.
type Strays []*Handover

// MayRun reports whether a stray would do what an action does.
func (s Strays) MayRun(a *action.Action) bool {
	return slices.ContainsFunc(s, func(stray *Handover) bool { return stray.repeats(a) })
}

// Forbid reports whether an action could run twice if it left in a batch with this first nonce.
// Of two batches with the same first nonce, the vault runs only one.
func (s Strays) Forbid(a *action.Action, nonce protocol.Nonce) bool {
	return slices.ContainsFunc(s, func(stray *Handover) bool {
		return (stray.IntentHash != a.IntentHash() || stray.Nonce != nonce) && stray.repeats(a)
	})
}

// Explain reports whether a stray has an action with this hash.
func (s Strays) Explain(actionHash common.Hash) bool {
	return slices.ContainsFunc(s, func(stray *Handover) bool {
		return slices.ContainsFunc(stray.Actions, func(handed HandedAction) bool { return handed.ActionHash == actionHash })
	})
}

// AddStray notes a batch that may still land.
func (l *Ledger) AddStray(ctx context.Context, stray *Handover) error {
	strays, err := l.Strays(ctx)
	if err != nil || slices.ContainsFunc(strays, func(known *Handover) bool { return known.Batch == stray.Batch }) {
		return err
	}
	return l.SaveStrays(ctx, append(strays, stray))
}
