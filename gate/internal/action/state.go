// Package action is the life of one request: its record, the states that it can be in, and the one
// table of how it passes between them. It does no I/O.
package action

import (
	"fmt"

	"github.com/niyam-ai/niyam/gate/api"
)

// State is how far an action has come.
type State string

// The states. docs/concepts.md draws them.
const (
	New     State = ""
	Waiting State = "awaiting_approval"
	Queued  State = "queued"  // for a place in a batch
	Batched State = "batched" // has a nonce, and no relayer has seen it
	Sent    State = "sent"    // a relayer has seen it, so it cannot be taken back
	Mined   State = "mined"   // in a block that is not final

	Authorized State = "authorized" // an x402 payment that its seller may collect
	Collected  State = "collected"
	Refunded   State = "refunded"

	Settled   State = "settled"
	Done      State = "done" // a tool call that may run
	Denied    State = "denied"
	Rejected  State = "rejected"
	Cancelled State = "cancelled"
	Failed    State = "failed"
	Expired   State = "expired"
)

// Event is what moves an action on.
type Event string

// The events.
const (
	Allow   Event = "allow"
	Ask     Event = "ask"
	Deny    Event = "deny"
	Approve Event = "approve"
	Reject  Event = "reject"
	Permit  Event = "permit" // a tool call has its proof, and any consent that it needs

	Batch   Event = "batch"
	Requeue Event = "requeue" // the nonce that it had can no longer run it
	Send    Event = "send"
	Mine    Event = "mine"
	Unmine  Event = "unmine" // a reorg
	Settle  Event = "settle"

	Authorize Event = "authorize"
	Collect   Event = "collect"
	Refund    Event = "refund"

	Cancel Event = "cancel"
	Fail   Event = "fail"
	Expire Event = "expire"

	// Rewind is a test chain's going back to a snapshot, which undoes even what was final.
	Rewind Event = "rewind"
	// Note changes what is known of an action, and leaves its state.
	Note Event = "note"
)

// transitions is every way in which a state is left. Mine is open to all that have not ended, since
// the chain may show a payment that books restored from a backup know nothing of.
var transitions = map[State]map[Event]State{
	New:     {Allow: Queued, Ask: Waiting, Deny: Denied, Fail: Failed, Mine: Mined},
	Waiting: {Approve: Batched, Permit: Done, Reject: Rejected, Cancel: Cancelled, Fail: Failed, Expire: Expired, Mine: Mined},
	Queued:  {Batch: Batched, Cancel: Cancelled, Fail: Failed, Expire: Expired, Mine: Mined},
	Batched: {Send: Sent, Permit: Done, Requeue: Queued, Cancel: Cancelled, Fail: Failed, Expire: Expired, Mine: Mined},
	Sent:    {Requeue: Queued, Fail: Failed, Expire: Expired, Mine: Mined},
	Mined:   {Settle: Settled, Authorize: Authorized, Unmine: Sent, Requeue: Queued, Fail: Failed, Expire: Expired},

	Authorized: {Collect: Collected, Refund: Refunded, Rewind: Failed},
	Collected:  {Rewind: Failed},
	Refunded:   {Rewind: Failed},
	Settled:    {Rewind: Failed},
}

// Change is one row of the log of actions.
type Change struct {
	Event Event `json:"event"`
	From  State `json:"from"`
	To    State `json:"to"`
}

// After returns what an event does to a state, or an error if it cannot happen there.
func (s State) After(event Event) (Change, error) {
	next, possible := transitions[s][event]
	if event == Note {
		next, possible = s, s != New
	}
	if !possible {
		return Change{}, fmt.Errorf("an action that is %q cannot %s", s, event)
	}
	return Change{Event: event, From: s, To: next}, nil
}

// Shown returns the state as the API shows it.
func (s State) Shown() api.State {
	switch s {
	case Batched:
		return api.Queued
	case Sent, Mined:
		return api.Submitted
	case Authorized, Collected, Refunded:
		return api.Settled
	}
	return api.State(s)
}

// Reserves reports whether the action counts against limits that the vault has not yet charged.
// One that waits for a person reserves nothing, so that it holds up nothing.
func (s State) Reserves() bool { return s == Queued || s == Batched || s == Sent }

// IsPending reports whether the action is neither on the chain nor ended.
func (s State) IsPending() bool { return s == Waiting || s.Reserves() }

// IsFruitless reports whether the action has ended with nothing done.
func (s State) IsFruitless() bool { return s != New && s.Shown().IsFruitless() }
