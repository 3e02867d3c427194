package intake

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/gate/internal/refusal"
	"github.com/niyam-ai/niyam/protocol"
)

// findRepeat looks, in all sessions of the vault, for the action that holds this target and reference.
func (in *admission) findRepeat(ctx context.Context) (holder *action.Action, err error) {
	a := in.draft
	if a.Kind() == protocol.KindX402 {
		if earlier, err := in.findPurchase(ctx); err != nil || earlier != nil || a.Ref == "" {
			return earlier, err
		}
	}
	like, err := in.ActionsLike(ctx, a)
	if err != nil {
		return nil, err
	}
	if a.Kind() == protocol.KindTool {
		return in.findAsked(like), nil
	}
	for _, other := range like {
		ours := other.Agent == a.Agent
		switch {
		case !other.HoldsRef || other.Kind() != a.Kind():
		case other.FoldedRef != a.FoldedRef:
			in.doubtRespelling(other)
		case other.State == action.Waiting && other.OnlyDoubted && ours && in.Options.Retry:
			if err := in.dropDoubted(ctx, other); err != nil {
				return nil, err
			}
		case !other.State.IsFruitless():
			return other, in.checkMayRepeat(other)
		case !ours || in.Options.Retry:
			in.wasRejected = in.wasRejected || other.State == action.Rejected
		case in.isOutdated(other):
		default:
			holder = other
		}
	}
	return holder, nil
}

var errAnothersReference = conflict("another agent of this vault has used it for the same target, so nothing more is done")

// denyOr denies a request that would be denied under any reference, and else returns the refusal.
// So a caller that may not pay a target cannot test guesses at the references of those who may.
func (in *admission) denyOr(ctx context.Context, refused error) (Outcome, error) {
	line, err := books.LoadLineage(ctx, in, in.draft.IntentHash())
	if err != nil {
		return Outcome{}, err
	}
	undecided := *in.draft
	event, _, err := in.decide(ctx, line)
	if *in.draft = undecided; err != nil || event != action.Deny {
		return Outcome{}, cmp.Or(err, refused)
	}
	return Outcome{Action: in.draft}, in.admit(ctx)
}

// checkMayRepeat refuses a request that cannot be answered with the action that holds its reference.
func (in *admission) checkMayRepeat(holder *action.Action) error {
	switch a := in.draft; {
	case holder.Agent != a.Agent:
		return errAnothersReference
	case holder.Child != nil && *holder.Child != *a.Child:
		// The first action would hand out a token for other rules or limits than were asked for.
		return refusal.Conflict.Errorf("arguments.name: it already has other rules or limits; use another name or ref")
	case a.Kind() == protocol.KindX402:
		return conflict("it has paid this payee for another request; use another ref")
	}
	return nil
}

// checkSame refuses a repeat that asks for something else. To answer it with the first action would report what did not happen.
func (in *admission) checkSame(first *action.Action) error {
	a := in.draft
	same := askTheSame(first, a)
	switch a.Kind() {
	case protocol.KindTool:
		return nil
	case protocol.KindX402:
		if !first.State.IsFruitless() && (!same || first.Action.Target != a.Action.Target) {
			return refusal.Conflict.Errorf("the seller has changed its offer since this request was paid (%s)", first.ID)
		}
		return nil
	}
	if same {
		return nil
	}
	return conflict("it was used before for something else (%s: %s, which is %s), so the request to %s is NOT carried out",
		first.ID, first.Summary, first.State.Shown(), a.Summary)
}

// askTheSame compares two actions of one kind, but for their targets and references.
func askTheSame(a, b *action.Action) bool {
	if a.Kind() == protocol.KindTrigger {
		return bytes.Equal(triggerPayload(a), triggerPayload(b))
	}
	return a.Action.Amount == b.Action.Amount && a.Asset.Address == b.Asset.Address && bytes.Equal(a.Action.Data, b.Action.Data)
}

// triggerPayload leaves out the order of keys, and keeps numbers as they are written.
func triggerPayload(a *action.Action) []byte {
	var arguments struct{ Payload jsontext.Value }
	_ = json.Unmarshal([]byte(a.Record.Arguments), &arguments) // they have been read once
	if len(arguments.Payload) == 0 {
		return []byte("{}")
	}
	_ = arguments.Payload.Canonicalize(jsontext.CanonicalizeRawInts(false), jsontext.CanonicalizeRawFloats(false))
	return arguments.Payload
}

// isOutdated reports whether what stopped an action has passed, or may have, so that asking again decides anew.
func (in *admission) isOutdated(earlier *action.Action) bool {
	switch a := in.draft; {
	case in.Options.Again && mayPassLater(earlier):
		return true
	case earlier.State == action.Cancelled:
		return earlier.IntentHash() != a.IntentHash()
	case earlier.State != action.Denied:
		return false
	case earlier.IntentHash() != a.IntentHash() || earlier.Record.User != a.Record.User || earlier.Record.Arguments != a.Record.Arguments:
		return true // a denial answers one user's request under one policy, and a corrected request is a new one
	}
	day := in.UTCOffset.Day
	return earlier.Decision.Rule == protocol.RuleOverDay && earlier.Decision.Labels == 0 && day(earlier.Action.Issued) < day(in.Now)
}

// mayPassLater reports whether an action came to nothing for a cause that can be mended, and not by the no of a person or the Judge.
func mayPassLater(a *action.Action) bool {
	if a.State != action.Denied {
		return a.State.IsFruitless() && a.State != action.Rejected
	}
	rule := a.Decision.Rule
	return a.Decision.Labels == 0 && (rule == protocol.RuleOverDay || rule == protocol.RuleOverTotal || rule == protocol.RuleBlocked)
}

// findAsked returns the same tool call if it is with the approver, or has their answer and has not run.
func (in *admission) findAsked(like []*action.Action) *action.Action {
	for _, other := range like {
		if other.FoldedRef != in.draft.FoldedRef {
			continue
		}
		answered := other.State == action.Done || other.State == action.Rejected && !in.Options.Retry
		if !other.Claimed && in.Now <= other.Action.Deadline && (answered || other.State.IsPending()) {
			return other
		}
		in.wasRejected = in.wasRejected || other.State == action.Rejected
	}
	return nil
}

// findPurchase returns the payment that the same x402 request already has. With a reference it stands for good.
// With none it stands until its reply has arrived or it is refunded, or until a retry finds that it can buy no reply any more.
func (in *admission) findPurchase(ctx context.Context) (*action.Action, error) {
	if err := in.checkPurchaseIsKnown(ctx); err != nil {
		return nil, err
	}
	last, err := in.Purchase(ctx, in.draft.Purchase)
	if err != nil || last == nil || !last.HoldsRef {
		return nil, err
	}
	lapsed := in.Now > last.Action.Deadline
	switch {
	case last.State == action.Rejected && !lapsed && !in.Options.Retry:
		return last, nil
	case last.State.IsFruitless():
		in.wasRejected = last.State == action.Rejected
		return nil, nil
	case last.State == action.Waiting && last.OnlyDoubted && in.Options.Retry:
		return nil, nil // its reference finds it again, to be dropped
	case last.Ref != "":
		return last, nil
	case last.Reported, in.Options.Retry && (lapsed || last.State == action.Collected):
		return nil, nil
	}
	return last, nil
}

// checkPurchaseIsKnown refuses a request that the books, restored from a backup, have lost the payment of.
// With no reference, the chain cannot tell which payment that was.
func (in *admission) checkPurchaseIsKnown(ctx context.Context) error {
	id, err := in.desk.Keeper.Journal.Undelivered(in.draft.Purchase)
	if err != nil || id == "" || in.Options.Retry {
		return err
	}
	if known, err := in.Ledger.Action(ctx, id); err != nil || known != nil {
		return err
	}
	return refusal.Conflict.Errorf("this request may have been paid before the gate's database was restored, and its reply never came; to pay for it anew, ask with retry")
}

// RepeatMessage tells an agent that asked again that it is looking at its first action.
func (r *Request) RepeatMessage(first *action.Action) string {
	switch {
	case first.Kind() == protocol.KindTool:
		return first.Message
	case first.Kind() == protocol.KindX402 && first.Ref == "":
		return "This request was made before, so nothing more is paid. " + first.Message
	}
	message := "This reference was used before, so nothing more is done. "
	if target := first.Target(); target != r.Action.Action.Target {
		message = fmt.Sprintf("This reference was used before, when this payee's address was %s, so nothing more is done. ", target)
	}
	message += first.Message
	if first.Kind() == protocol.KindTrigger && first.Settlement != nil && !first.HasBatch() {
		message += " This gate knows it only from the chain, which does not show its payload: that may have been another."
	}
	// A model does as it is told, so it is not told to try again where a person or the Judge said no.
	if mayPassLater(first) && first.State != action.Cancelled && first.Decision.Rule != protocol.RuleBlocked && !r.Options.Again {
		message += " To try this reference again, ask with retry."
	}
	return message
}

// dropDoubted ends an action that waits only because of a doubt, which a retry has now answered.
func (in *admission) dropDoubted(ctx context.Context, doubted *action.Action) error {
	if in.Options.DryRun {
		return nil
	}
	doubted.HoldsRef = false
	return in.End(ctx, doubted, action.Cancel, doubted.NotDone("it was asked for again with retry"))
}
