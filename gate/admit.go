package gate

import (
	"context"
	"fmt"
	"net/http"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/shell/readonly"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
)

// admit decides a new request and enters it in the books. It returns the action if the chain shows
// it as done already, which books restored from a backup may not have known.
func (g *Gate) admit(ctx context.Context, b *books, in *intake) (adopted *store.Action, err error) {
	action := in.action
	line, err := loadLineage(ctx, b.Queries, action.IntentHash())
	if err != nil {
		return nil, err
	}
	state, message, err := g.decide(ctx, b, line, in)
	if err != nil {
		return nil, err
	}
	if action.Action.Kind == protocol.KindTool && state != api.AwaitingApproval {
		action.FoldedRef = "" // it may be asked any number of times
	}
	view, err := b.ChainView(ctx)
	if err != nil {
		return nil, err
	}
	if obstacle := line.obstacle(view.Paused, in.now); obstacle != "" && state != api.Denied {
		// It was never accepted, so the reference stays free for when the obstacle is gone.
		state, message, action.HoldsRef = api.Failed, notDone(action, obstacle), false
	}
	settlement, err := b.Executed(ctx, &action.Action)
	if err != nil {
		return nil, err
	}
	if in.options.DryRun {
		action.State, action.Message = state, message
		if settlement != nil {
			action.State, action.Message = api.Settled, "The chain shows this reference as settled already."
		}
		return nil, nil
	}
	if err := g.checkBacklog(ctx, b, action); err != nil {
		return nil, err
	}
	if err := b.AddConversation(ctx, action.ID, &in.conversation); err != nil {
		return nil, err
	}
	if action.Action.Kind == protocol.KindX402 {
		if err := b.SavePurchase(ctx, purchaseKey(in), action.ID); err != nil {
			return nil, err
		}
	}
	if settlement != nil {
		return action, g.adopt(ctx, b, action, settlement)
	}
	if state.IsFinal() {
		return nil, b.end(ctx, in.decider.Domain, action, state, message)
	}
	if err := placeAtOnce(ctx, b, in); err != nil {
		return nil, err
	}
	return nil, b.move(ctx, action, state, message)
}

// checkBacklog pushes back. The limit is for each session, so that one agent's flood does not shut out the others.
func (g *Gate) checkBacklog(ctx context.Context, b *books, action *store.Action) error {
	const sessionsAtTheLimit = 4
	limit := int64(g.config.MaxBacklog)
	backlog, err := b.Backlog(ctx)
	if err == nil && backlog >= limit && backlog < sessionsAtTheLimit*limit {
		backlog, err = b.SessionBacklog(ctx, action.IntentHash())
	}
	if err == nil && backlog >= limit {
		return api.Errorf(http.StatusTooManyRequests, "the gate has %d actions and proofs still to do; ask again shortly", backlog)
	}
	return err
}

// decide fills in the action's decision, and returns the state that it leads to.
func (g *Gate) decide(ctx context.Context, b *books, line lineage, in *intake) (state api.State, message string, err error) {
	action, decider := in.action, in.decider
	if action.Entry, err = decider.Decide(in.order, &action.Record, action.Features, in.now); err != nil {
		return "", "", err
	}
	// The books have their say only when the policy would not deny, so the policy's own reason comes first.
	var left protocol.Caps
	if action.Decision.Verdict != protocol.Deny {
		if action.Record.Standing, left, err = line.standing(ctx, b.Queries, &action.Entry, in.now); err != nil {
			return "", "", err
		}
	}
	var hindrance string
	if action.Decision.Verdict == protocol.Allow {
		if hindrance = whyAsk(in); hindrance != "" {
			action.Record.Standing |= protocol.NeedsConsent
		}
	}
	allowedBy := action.Decision.Rule
	if action.Record.Standing != 0 {
		if action.Entry, err = decider.Decide(in.order, &action.Record, action.Features, in.now); err != nil {
			return "", "", err
		}
	}
	action.Action.Deadline = max(in.now, min(action.Action.Deadline, decider.Terms.Expiry))
	action.RuleName = decider.Intent.RuleName(action.Decision.Rule)
	message = decider.Policy.Explain(decider.Asset, in.order, &action.Action, &action.Record, action.Decision)

	if hindrance != "" && action.Decision.Rule == allowedBy {
		message = fmt.Sprintf("The request to %s needs a person's approval: %s.", action.Summary, hindrance)
		if action.Decision.Verdict == protocol.Deny {
			message += " The intent names no approver, so it is denied."
		}
	}
	switch action.Decision.Rule {
	case protocol.RuleOverTotal:
		message += fmt.Sprintf(" %s is left.", decider.Asset.Format(left.Total))
	case protocol.RuleOverDay:
		message += fmt.Sprintf(" %s is left today.", decider.Asset.Format(left.PerDay))
	}
	switch action.Decision.Verdict {
	case protocol.Allow:
		return api.Queued, message, nil
	case protocol.Ask:
		action.Action.Deadline = min(action.Action.Deadline, in.now.Add(g.config.ConsentWindow))
		return api.AwaitingApproval, message, nil
	}
	return api.Denied, message, nil
}

// whyAsk says what keeps an action that a rule allows from going unasked, or returns "".
func whyAsk(in *intake) string {
	if in.wasRejected {
		return "it was rejected before" // only a person can take back a person's no
	}
	if isUnvouchedPayee(in) {
		return "the rule names no payee, and only an executor's token can vouch that the offer came from that URL"
	}
	if record := &in.action.Record; record.Tool == protocol.ToolShell {
		if err := readonly.CheckArguments([]byte(record.Arguments)); err != nil {
			return fmt.Sprintf("the command is not read-only for certain (%v)", err)
		}
	}
	return ""
}

// placeAtOnce seals the actions that do not wait for a batch: a tool call, and one that asks,
// whose approver must be shown its ActionHash.
func placeAtOnce(ctx context.Context, b *books, in *intake) error {
	action := in.action
	if action.Action.Kind == protocol.KindTool {
		b.provesInline = in.provesInline && !action.Action.Consent
		return b.seal(ctx, in.decider.Domain, protocol.Nonce{Lane: protocol.OffChainLane}, "", action)
	}
	if !action.Action.Consent {
		return nil
	}
	lane, err := b.FreeLane(ctx, action.IntentHash())
	if err != nil {
		return err
	}
	if lane == protocol.MainLane {
		return api.Errorf(http.StatusTooManyRequests, "%d actions are already with the approver; ask again when some are answered", protocol.OffChainLane-1)
	}
	sequence, err := b.NextSequence(ctx, action.IntentHash(), lane)
	if err != nil {
		return err
	}
	return b.seal(ctx, in.decider.Domain, protocol.Nonce{Lane: lane, Sequence: sequence}, store.Held, action)
}
