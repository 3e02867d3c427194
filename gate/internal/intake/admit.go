package intake

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/gate/internal/refusal"
	"github.com/niyam-ai/niyam/protocol"
)

// admit decides a new request and enters it in the books.
func (in *admission) admit(ctx context.Context) error {
	a := in.draft
	line, err := books.LoadLineage(ctx, in, a.IntentHash())
	if err != nil {
		return err
	}
	event, message, err := in.decide(ctx, line)
	if err != nil {
		return err
	}
	if a.Kind() == protocol.KindTool && event != action.Ask {
		a.FoldedRef = "" // it may be asked any number of times
	}
	if event != action.Deny {
		obstacle, err := in.obstacle(ctx, line, event)
		if err != nil {
			return err
		}
		if obstacle == "" && event == action.Ask {
			message = joinSentences(message, in.fundsNote())
		}
		if obstacle != "" {
			// It was never accepted, so the reference stays free for when the obstacle is gone.
			event, message, a.HoldsRef = action.Fail, a.NotDone(obstacle), false
		}
	}
	if in.Options.DryRun {
		a.Message = message
		_, err := a.Apply(event)
		return err
	}
	if err := in.store(ctx, event); err != nil {
		return err
	}
	if event == action.Deny || event == action.Fail {
		return in.refuse(ctx, line, event, message)
	}
	if err := in.accept(ctx, event, message); err != nil || a.Kind() != protocol.KindX402 || a.Ref != "" {
		return err
	}
	return in.desk.Keeper.Journal.SetUndelivered(a.Purchase, a.ID)
}

// obstacle says why the vault could not run what the policy does not deny, or returns "".
func (in *admission) obstacle(ctx context.Context, line books.Lineage, event action.Event) (string, error) {
	if in.view.YieldsToRival() && in.draft.Kind() != protocol.KindTool {
		return "", refusal.Unavailable.Errorf("%s; this one takes nothing for the vault until all that it did is final", books.RivalAtWork)
	}
	// The vault can be funded while a person decides.
	if obstacle := line.Obstacle(in.view.Paused, in.Now); obstacle != "" || event == action.Ask {
		return obstacle, nil
	}
	usage, err := in.Usage(ctx)
	if err != nil {
		return "", err
	}
	shortfall := in.view.Shortfall(in.draft, usage.Promised[in.draft.Asset.Address])
	if shortfall != "" && !in.lookedAgain {
		return "", errLookAgain
	}
	return shortfall, nil
}

// fundsNote tells whoever waits for a person that the vault must be funded too, or returns "".
func (in *admission) fundsNote() string {
	if shortfall := in.view.Shortfall(in.draft, protocol.Amount{}); shortfall != "" {
		return "It needs funds too: " + shortfall + " at the time of asking."
	}
	return ""
}

// store keeps what came with a request, within its family's quotas.
func (in *admission) store(ctx context.Context, event action.Event) error {
	if err := in.checkBacklog(ctx); err != nil {
		return err
	}
	size, err := in.AddConversation(ctx, in.draft.ID, &in.Conversation)
	if err != nil {
		return err
	}
	if event == action.Deny || event == action.Fail {
		size += refusedActionBytes
	}
	if err := in.charge(ctx, size+books.StoredSize(in.draft.Record.Arguments)); err != nil || in.draft.Kind() != protocol.KindX402 {
		return err
	}
	return in.SavePurchase(ctx, in.draft.Purchase, in.draft.ID)
}

// refuse gives the reference a salt of its own. Else the receipt, which costs nothing,
// would show whether a guess is the reference of a payment on the chain.
func (in *admission) refuse(ctx context.Context, line books.Lineage, event action.Event, message string) error {
	_, _ = rand.Read(in.draft.Record.RefSalt[:]) // it never fails
	if err := in.enter(line); err != nil {
		return err
	}
	return in.End(ctx, in.draft, event, message)
}

// accept gives a nonce at once to the actions that do not wait for a batch: a tool call, and one that asks,
// whose approver must be shown its ActionHash.
func (in *admission) accept(ctx context.Context, event action.Event, message string) error {
	a, events := in.draft, []action.Event{event}
	nonce, state, urgency := protocol.Nonce{Lane: protocol.OffChainLane}, action.State(""), books.ForReceipts
	var err error
	switch {
	case a.Kind() == protocol.KindTool && event == action.Allow:
		events = append(events, action.Batch)
		urgency, err = in.urgency(ctx)
	case a.Kind() == protocol.KindTool:
	case event == action.Ask:
		state = action.Waiting
		nonce, err = in.freeNonce(ctx)
	default:
		return in.Record(ctx, a, message, event)
	}
	if err != nil {
		return err
	}
	if _, err := in.NewBatch(ctx, nonce, state, urgency, a); err != nil {
		return err
	}
	return in.Record(ctx, a, message, events...)
}

// freeNonce returns the next nonce of the lowest lane for consent that holds no batch.
func (in *admission) freeNonce(ctx context.Context) (nonce protocol.Nonce, err error) {
	taken, err := in.TakenLanes(ctx, in.draft.IntentHash())
	if err != nil {
		return nonce, err
	}
	for nonce.Lane = protocol.MainLane + 1; nonce.Lane < protocol.OffChainLane; nonce.Lane++ {
		if !slices.Contains(taken, nonce.Lane) {
			nonce.Sequence, err = in.NextSequence(ctx, in.draft.IntentHash(), nonce.Lane)
			return nonce, err
		}
	}
	return nonce, refusal.OverQuota.Errorf("%d actions are already with the approver; ask again when some are answered", protocol.OffChainLane-1)
}

// adopt enters a request that the chain shows as carried out.
func (in *admission) adopt(ctx context.Context, paid *action.Settlement) error {
	a := in.draft
	line, err := books.LoadLineage(ctx, in, a.IntentHash())
	if err != nil {
		return err
	}
	event, _, err := in.decide(ctx, line)
	if err != nil {
		return err
	}
	a.Resumes, a.OnlyDoubted = event == action.Allow, false
	if event == action.Deny {
		a.RuleName, a.RuleIsHidden = "", false // whatever rule let it through then
	}
	if in.Options.DryRun {
		a.ID, a.Settlement, a.Tx, a.Message = "", paid, paid.Tx, "The chain shows it as settled already."
		_, err := a.Apply(action.Mine, action.Settle)
		return err
	}
	if err := in.store(ctx, action.Mine); err != nil {
		return err
	}
	return in.Mine(ctx, a, paid, in.view)
}

// enter decides the action by its record as it now stands.
func (in *admission) enter(line books.Lineage) (err error) {
	a := in.draft
	if a.Entry, err = in.Policy.Decide(&a.Record); err != nil {
		return err
	}
	a.Action.Deadline = max(in.Now, min(a.Action.Deadline, line[0].Terms.Expiry))
	if a.Decision.Verdict == protocol.Ask {
		a.Action.Deadline = min(a.Action.Deadline, in.Now.Add(in.desk.ConsentWindow))
	}
	return nil
}

// decide fills in the action's decision, and returns the event that it is.
func (in *admission) decide(ctx context.Context, line books.Lineage) (event action.Event, message string, err error) {
	a := in.draft
	if err := in.enter(line); err != nil {
		return "", "", err
	}
	// The books have their say only when the policy would not deny, so the policy's own reason comes first.
	var left protocol.Caps
	if a.Decision.Verdict != protocol.Deny {
		if a.Record.Standing, left, err = standing(ctx, in.Ledger, line, a, in.Now); err != nil {
			return "", "", err
		}
	}
	firstRule, hindrance := a.Decision.Rule, ""
	if a.Decision.Verdict == protocol.Allow {
		if hindrance = in.hindrance(); hindrance != "" {
			a.OnlyDoubted = hindrance == in.doubt && a.Record.Standing == 0
			a.Record.Standing |= protocol.NeedsConsent
		}
	}
	if a.Record.Standing != 0 {
		if err := in.enter(line); err != nil {
			return "", "", err
		}
	}

	a.RuleName, message = in.Policy.Explain(a)
	switch {
	case a.Decision.Rule == protocol.RuleOverTotal:
		message += fmt.Sprintf(" %s is left.", a.Asset.Format(left.Total))
	case a.Decision.Rule == protocol.RuleOverDay:
		message += fmt.Sprintf(" %s is left today.", a.Asset.Format(left.PerDay))
	case hindrance != "" && a.Decision.Rule == firstRule:
		message = fmt.Sprintf("The request to %s needs a person's approval: %s.", a.Summary, hindrance)
		if a.Decision.Verdict == protocol.Deny {
			message += " The intent names no approver, so it is denied."
		}
	}
	if in.doubt != "" {
		a.Warning = joinSentences(a.Warning, "Check it: "+in.doubt+".")
	}
	return map[protocol.Verdict]action.Event{protocol.Allow: action.Allow, protocol.Ask: action.Ask, protocol.Deny: action.Deny}[a.Decision.Verdict], message, nil
}

// hindrance says what keeps an action that a rule allows from going unasked, or returns "".
func (in *admission) hindrance() string {
	if in.wasRejected {
		return "it was rejected before" // only a person can take back a person's no
	}
	if hindrance := in.Policy.Hindrance(in.draft); hindrance != "" {
		return hindrance
	}
	return in.doubt
}

// standing is what the books say of an action that the policy would not deny.
func standing(ctx context.Context, l *books.Ledger, line books.Lineage, a *action.Action, now protocol.Time) (bits protocol.Standing, left protocol.Caps, err error) {
	if !line[0].Terms.MayUse(a.Decision.Rule) {
		bits |= protocol.NotDelegated
	}
	if !a.Kind().Spends() {
		return bits, left, nil
	}
	blocked, err := l.IsBlocked(ctx, a.Action.Target)
	if err != nil {
		return 0, left, err
	}
	if blocked {
		bits |= protocol.Blocked
	}
	usage, err := l.Usage(ctx)
	if err != nil {
		return 0, left, err
	}
	left = line.Left(usage, now)
	return bits | left.Standing(a.Action.Amount), left, nil
}

func joinSentences(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + " " + second
}
