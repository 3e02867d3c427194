package gate

import (
	"context"
	"net/http"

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
		case action.State == api.Denied && !isSameQuestion(action, in.action):
		default:
			holder = action
		}
	}
	return holder, nil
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
