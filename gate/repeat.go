package gate

import (
	"context"
	"net/http"
	"slices"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
)

// findRepeat looks, in all sessions of the vault, for the action that holds this target and reference.
func findRepeat(ctx context.Context, b *books, in *intake) (holder *store.Action, err error) {
	if in.order.Kind == protocol.KindX402 {
		if earlier, err := findPurchase(ctx, b, in); err != nil || earlier != nil || in.order.Ref == "" {
			return earlier, err
		}
	}
	actions, err := b.ActionsLike(ctx, in.action)
	if err != nil {
		return nil, err
	}
	if in.order.Kind == protocol.KindTool {
		return findAsked(actions, in), nil
	}
	for _, action := range actions {
		if !action.HoldsRef || action.Action.Kind != in.order.Kind {
			continue
		}
		ours := action.Agent == in.action.Agent
		switch {
		case !action.State.IsFruitless() && !ours:
			return nil, api.Errorf(http.StatusConflict, "arguments.ref: another agent of this vault has used it for the same target, so nothing more is done")
		case !action.State.IsFruitless() && action.Child != nil && *action.Child != *in.action.Child:
			// The first action would hand out a token for other rules or limits than were asked for.
			return nil, api.Errorf(http.StatusConflict, "arguments.name: it already has other rules or limits; use another name or ref")
		case !action.State.IsFruitless() && in.order.Kind == protocol.KindX402:
			return nil, api.Errorf(http.StatusConflict, "arguments.ref: it has paid this payee for another request; use another ref")
		case !action.State.IsFruitless():
			return action, nil
		case !ours || in.options.Retry:
			in.wasRejected = in.wasRejected || action.State == api.Rejected
		case isOutdated(action, in):
		default:
			holder = action
		}
	}
	if holder == nil && !in.options.Retry {
		err = checkNotPaidElsewhere(ctx, b, in)
	}
	return holder, err
}

// isOutdated reports whether what stopped an action has passed, so that asking again needs no retry, which a model cannot ask for.
func isOutdated(earlier *store.Action, in *intake) bool {
	if earlier.State == api.Cancelled {
		return earlier.IntentHash() != in.action.IntentHash()
	}
	day := in.decider.Terms.UTCOffset.Day
	newDay := earlier.Decision.Rule == protocol.RuleOverDay && earlier.Decision.Labels == 0 && day(earlier.Action.Issued) < day(in.now)
	return earlier.State == api.Denied && (newDay || !isSameQuestion(earlier, in.action))
}

// checkNotPaidElsewhere catches the repeat that neither address nor name shows: a listed payee's invoice that was paid
// to a new address before the list had it, or to a payee that has since changed both.
func checkNotPaidElsewhere(ctx context.Context, b *books, in *intake) error {
	if in.order.Name == "" {
		return nil // an approver is warned instead
	}
	others, err := lookalikes(ctx, b.Queries, in.action)
	for _, other := range others {
		_, nameErr := in.decider.Payees.Resolve(other.Name)
		isListed := nameErr == nil || in.decider.Payees.Name(other.Action.Target) != ""
		if !isListed && other.State != api.AwaitingApproval {
			return api.Errorf(http.StatusConflict, "arguments.ref: this amount was paid with this reference to an address that is in no list, "+
				"so it may be the same invoice; if a person finds that it is not, they can ask with retry")
		}
	}
	return err
}

// lookalikes returns the payments to other addresses that have a payment's reference and amount, and have not come to nothing.
func lookalikes(ctx context.Context, q store.Queries, action *store.Action) ([]*store.Action, error) {
	// A reference that is used more often than this names a month or a run, and not an invoice.
	const mostUses = 32
	if action.Action.Kind != protocol.KindPay {
		return nil, nil
	}
	others, err := q.Actions(ctx, store.ActionFilter{FoldedRef: action.FoldedRef, Limit: mostUses})
	return slices.DeleteFunc(others, func(other *store.Action) bool {
		return other.Action.Kind != protocol.KindPay || other.State.IsFruitless() ||
			other.Action.Target == action.Action.Target || other.Action.Amount != action.Action.Amount
	}), err
}

// findAsked returns the same tool call if it is with the approver, or has their answer and has not run.
func findAsked(actions []*store.Action, in *intake) *store.Action {
	for _, action := range actions {
		answered := action.State == api.Done || action.State == api.Rejected && !in.options.Retry
		if !action.Claimed && in.now <= action.Action.Deadline && (answered || !action.State.IsFinal()) {
			return action
		}
		in.wasRejected = in.wasRejected || action.State == api.Rejected
	}
	return nil
}

// A denial answers one user's request under one policy. A corrected request is a new one.
func isSameQuestion(a, b *store.Action) bool {
	return a.IntentHash() == b.IntentHash() && a.Record.User == b.Record.User && a.Record.Arguments == b.Record.Arguments
}
