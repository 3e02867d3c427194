// Package intake takes what agents and approvers ask: it reads a request, finds what it repeats,
// decides it, and reserves what it will spend. It sends nothing to the chain.
package intake

import (
	"context"
	"errors"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/gate/internal/refusal"
	"github.com/niyam-ai/niyam/protocol"
)

// Chain is intake's sight of the chain.
type Chain interface {
	// Now returns the time to decide by.
	Now(ctx context.Context) (protocol.Time, error)
	// LookAgain brings the books' balances up to date, if it can.
	LookAgain(ctx context.Context)
}

// Policy is a session's rules and Judge, applied to one request.
type Policy interface {
	// Decide returns the entry for the request's action, given its record.
	Decide(record *protocol.Record) (protocol.Entry, error)
	// Explain names the rule that decided, and says why.
	Explain(a *action.Action) (rule, message string)
	// Hindrance says why an action that a rule allows still needs a person, or returns "".
	Hindrance(a *action.Action) string
	// Lists reports whether the intent has a payee with this name, or with this address.
	Lists(name string, address common.Address) bool
}

// Request is a tool call that has been read and checked.
type Request struct {
	// Action has all but its decision and its progress.
	Action       action.Action
	Policy       Policy
	Conversation protocol.Conversation
	Options      api.Options
	Now          protocol.Time
	UTCOffset    protocol.UTCOffset // of its session
	// Digest tells whether an Idempotency-Key comes with the same body as before.
	Digest common.Hash
}

// Desk enters requests in the books.
type Desk struct {
	Keeper *books.Keeper
	Chain  Chain
	Quotas Quotas
	// ConsentWindow is how long a person has to answer.
	ConsentWindow time.Duration
}

// Outcome is what became of a request.
type Outcome struct {
	Action *action.Action
	// Repeated is set when Action stands for what an earlier request did.
	Repeated bool
}

// errLookAgain gives up a transaction that would refuse for want of funds, since they may have just come in.
var errLookAgain = errors.New("the vault's balance may be out of date")

// Admit decides and stores a request, or returns the earlier action that it repeats. A denial is no error.
func (d *Desk) Admit(ctx context.Context, request *Request) (outcome Outcome, err error) {
	attempt := func(lookedAgain bool) error {
		return d.Keeper.Write(ctx, func(l *books.Ledger) (err error) {
			draft := request.Action
			in := &admission{Ledger: l, desk: d, Request: request, draft: &draft, lookedAgain: lookedAgain}
			if in.view, err = l.View(ctx); err == nil {
				outcome, err = in.takeOnce(ctx)
			}
			return err
		})
	}
	if err = attempt(false); errors.Is(err, errLookAgain) {
		d.Chain.LookAgain(ctx)
		err = attempt(true)
	}
	return outcome, err
}

// admission is one request on its way into the books.
type admission struct {
	*books.Ledger
	*Request
	desk        *Desk
	view        *books.View
	draft       *action.Action
	lookedAgain bool

	wasRejected bool   // an approver has said no to this target and reference
	doubt       string // why it may repeat a payment
}

// takeOnce is take, once for each Idempotency-Key.
func (in *admission) takeOnce(ctx context.Context) (Outcome, error) {
	key := in.Options.IdempotencyKey
	if key == "" {
		return in.take(ctx)
	}
	use, err := in.RequestKey(ctx, in.draft.Agent, key)
	switch {
	case err != nil:
		return Outcome{}, err
	case use != nil && use.Request != in.Digest:
		return Outcome{}, refusal.Conflict.Errorf("Idempotency-Key: it was used before with another body")
	case use != nil:
		earlier, err := in.Ledger.Action(ctx, use.ActionID)
		return Outcome{Action: earlier, Repeated: true}, err
	}
	outcome, err := in.take(ctx)
	if err != nil || in.Options.DryRun {
		return outcome, err
	}
	if outcome.Repeated {
		if err := in.charge(ctx, requestKeyBytes); err != nil {
			return Outcome{}, err
		}
	}
	return outcome, in.AddRequestKey(ctx, in.draft.Agent, key, books.RequestKey{Request: in.Digest, ActionID: outcome.Action.ID})
}

// take lets the chain have its say before any action that came to nothing: books restored from a backup may not know what came after.
func (in *admission) take(ctx context.Context) (Outcome, error) {
	earlier, err := in.findRepeat(ctx)
	if errors.Is(err, errAnothersReference) {
		return in.denyOr(ctx, err)
	}
	if err != nil {
		return Outcome{}, err
	}
	var paid *action.Settlement
	if earlier == nil || earlier.State.IsFruitless() {
		if paid, err = books.Paid(ctx, in, in.draft); err != nil {
			return Outcome{}, err
		}
	}
	switch {
	case paid != nil && !paid.Did(in.draft):
		return Outcome{}, conflict("%s, so the request to %s is NOT carried out", books.UsedOtherwise(paid), in.draft.Summary)
	case paid != nil:
		return Outcome{Action: in.draft, Repeated: true}, in.adopt(ctx, paid)
	case earlier != nil:
		return Outcome{Action: earlier, Repeated: true}, in.checkSame(earlier)
	}
	if !in.wasRejected {
		if in.wasRejected, err = in.desk.Keeper.Journal.WasRejected(in.draft); err != nil {
			return Outcome{}, err
		}
	}
	if err := in.findDoubt(ctx); err != nil {
		return Outcome{}, err
	}
	return Outcome{Action: in.draft}, in.admit(ctx)
}

func conflict(format string, args ...any) error {
	return refusal.Conflict.Errorf("arguments.ref: "+format, args...)
}
