package policy

import (
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/policy/internal/english"
	"github.com/niyam-ai/niyam/protocol"
)

// situation is an action that is being explained.
type situation struct {
	*Policy
	asset   protocol.Asset
	mayUse  func(protocol.RuleID) bool
	order   *protocol.Order
	action  *protocol.Action
	request request
	labels  protocol.Labels
	point   protocol.Attributes
}

// Explain says in a sentence or two why an action got its decision. It repeats nothing of the
// agent's text but checked names, so a model can be shown it.
func (p *Policy) Explain(asset protocol.Asset, order *protocol.Order, action *protocol.Action, record *protocol.Record, decision protocol.Decision) string {
	return p.ExplainTo(&protocol.Terms{}, asset, order, action, record, decision)
}

// ExplainTo is Explain for the session with these terms. It tells a delegate nothing of the rules that it was not given.
func (p *Policy) ExplainTo(terms *protocol.Terms, asset protocol.Asset, order *protocol.Order, action *protocol.Action, record *protocol.Record, decision protocol.Decision) string {
	s := &situation{
		Policy: p, asset: asset, mayUse: terms.MayUse, order: order, action: action, labels: decision.Labels,
		request: request{record: record, payees: p.payees},
	}
	deed := s.deed()
	if IsHiddenFrom(terms, decision) {
		return fmt.Sprintf("No rule that was delegated to this agent allows %s%s.", deed, clip(s.nearestMiss()))
	}
	switch decision.Rule {
	case protocol.RuleDefault:
		return fmt.Sprintf("No rule allows %s%s.", deed, clip(s.nearestMiss()))
	case protocol.RuleBlocked:
		return fmt.Sprintf("The owner has blocked %s.", s.target())
	case protocol.RuleNotDelegated:
		return fmt.Sprintf("The rule for %s was not delegated to this agent.", deed)
	case protocol.RuleOverTotal:
		return capitalize(deed) + " would pass the session's total limit."
	case protocol.RuleOverDay:
		return capitalize(deed) + " would pass the limit for today."
	}
	if int(decision.Rule) > len(p.rules) {
		return fmt.Sprintf("Rule number %d, which decided on %s, is not in this intent.", decision.Rule, deed)
	}
	return s.byRule(p.rules[decision.Rule-1], decision.Verdict)
}

// IsHiddenFrom reports whether a decision is a delegate's denial for want of a rule of its own. Those must all read alike:
// by telling one that no rule covers from one that the owner's rules do, it could find their bounds.
func IsHiddenFrom(terms *protocol.Terms, decision protocol.Decision) bool {
	switch decision.Rule {
	case protocol.RuleBlocked, protocol.RuleOverTotal, protocol.RuleOverDay:
		return false
	}
	return decision.Verdict == protocol.Deny && !terms.MayUse(decision.Rule)
}

func (s *situation) byRule(r *rule, verdict protocol.Verdict) string {
	deed, because := s.deed(), ""
	if r.Labels != nil {
		because = ", which the Judge flagged as " + english.And((*r.Labels & s.labels).Names())
	} else if r.Args != nil {
		because = ": " + clip(english.Arguments(r.Args)) + ", or could be read so"
	}
	nobody := ""
	if verdict == protocol.Deny {
		nobody = " The intent names no approver, so it is denied."
	}
	switch {
	case r.Then == protocol.Deny:
		return fmt.Sprintf("Rule %q denies %s%s.", r.ID, deed, because)
	case r.Then == protocol.Ask:
		return fmt.Sprintf("Rule %q needs a person's approval for %s%s.%s", r.ID, deed, because, nobody)
	case verdict == protocol.Allow:
		return fmt.Sprintf("Rule %q allows %s.", r.ID, deed)
	}
	obstacle := "it would pass today's limit without approval"
	if flagged := s.labels &^ r.tolerated(); flagged != 0 {
		obstacle = "the Judge flagged it as " + english.And(flagged.Names())
	}
	return fmt.Sprintf("Rule %q would allow %s, but %s, so it needs a person's approval.%s", r.ID, deed, obstacle, nobody)
}

// deed names the action: "paying 900 USDC to acme".
func (s *situation) deed() string {
	amount := s.asset.Format(s.action.Amount)
	switch s.action.Kind {
	case protocol.KindPay:
		return fmt.Sprintf("paying %s to %s", amount, s.target())
	case protocol.KindCall:
		deed := "calling " + s.target()
		if s.order.Function != "" {
			deed = fmt.Sprintf("calling %s on %s", s.order.Function, s.target())
		}
		if !s.action.Amount.IsZero() {
			deed += " with " + amount
		}
		return deed
	case protocol.KindX402:
		return fmt.Sprintf("paying %s to %s by x402", amount, s.target())
	case protocol.KindTrigger:
		return "firing the trigger " + s.target()
	case protocol.KindDelegate:
		return fmt.Sprintf("delegating %s to %s", amount, s.target())
	}
	return "using the tool " + s.target()
}

func (s *situation) target() string {
	if s.action.Kind.Spends() {
		return s.payees.Show(s.action.Target)
	}
	return fmt.Sprintf("%q", s.order.Name)
}

// nearestMiss says what kept the action from the allowing or asking rule that it comes closest to.
func (s *situation) nearestMiss() string {
	var err error
	if s.point, err = s.action.Attributes(s.intent.UTCOffset); err != nil {
		return ": " + err.Error()
	}
	for _, function := range s.functions {
		if s.mayUse(protocol.RuleDefault) && s.action.Kind == protocol.KindCall && function.Selector == [4]byte(s.action.Data) &&
			len(s.action.Data) < len(function.Selector)+common.HashLength*visibleWords(function) {
			return ": the calldata is too short for " + function.Signature
		}
	}
	var nearest *term
	var nearestMisses misses
	for i, r := range s.rules {
		if !s.mayUse(protocol.RuleID(i+1)) || r.Then == protocol.Deny || r.Tool != "*" && r.Tool != protocol.RuleTool(s.request.record.Tool) {
			continue
		}
		for _, t := range r.terms {
			if missed := s.missesOf(t); nearest == nil || missed.distance() < nearestMisses.distance() {
				nearest, nearestMisses = t, missed
			}
		}
	}
	if nearest == nil || len(nearestMisses) == 0 {
		return ""
	}
	return ": " + s.describeMiss(s.rules[nearest.source-1], nearest, nearestMisses[0])
}

// misses lists the attributes on which an action fails a term, and then its other conditions that it fails.
type misses []int

const (
	missedUser = protocol.AttributeCount + iota
	missedArgument
	missedEvidence
	missedLabels
)

// distance counts a rule for another payee or function as further than any rule for this one,
// and a rule that only wants evidence as nearest of all.
func (m misses) distance() (distance int) {
	for _, missed := range m {
		switch missed {
		case protocol.AttrOperation, protocol.AttrTarget:
			distance += 2 * missedLabels
		case missedEvidence:
			distance++
		default:
			distance += 2
		}
	}
	return distance
}

func (s *situation) missesOf(t *term) (missed misses) {
	for _, attribute := range cutOrder {
		if values := t.values[attribute]; values != nil && !values.has(&s.point[attribute]) {
			missed = append(missed, attribute)
		}
	}
	if t.fact != nil && !t.fact.admits(s.request.record.User) {
		missed = append(missed, missedUser)
	}
	// Arguments may be slow to test, and matter only for a term that is otherwise near.
	if len(missed) == 0 && s.failedArgument(t) != "" {
		missed = append(missed, missedArgument)
	}
	if t.fact != nil && !t.fact.isEvidenced(s.request.record) {
		missed = append(missed, missedEvidence)
	}
	if t.labels != 0 && t.labels&s.labels == 0 {
		missed = append(missed, missedLabels)
	}
	return missed
}

// failedArgument returns the key of the first gate-only argument that the action fails, or "".
func (s *situation) failedArgument(t *term) string {
	if t.fact == nil {
		return ""
	}
	failed, _ := t.fact.failedArgument(&s.request) // Facts has reported any error
	switch {
	case failed == nil:
		return ""
	case t.call != nil: // rules that share a fact may have different names for a parameter
		return t.call.keys[failed.Path]
	}
	return failed.Path
}

func (s *situation) describeMiss(r *rule, t *term, missed int) string {
	name := fmt.Sprintf("rule %q", r.ID)
	switch missed {
	case protocol.AttrOperation:
		if s.action.Kind == protocol.KindX402 {
			return name + " names no amount, so it pays nothing"
		}
		if r.Function == nil {
			return name + " is only for payments and calls"
		}
		return name + " is only for " + english.And(r.Function)
	case protocol.AttrTarget:
		return s.describeTargetMiss(r)
	case protocol.AttrAmount:
		return s.describeAmountMiss(r, t)
	case protocol.AttrWeekday:
		return fmt.Sprintf("%s holds only on %s, and it is %s at UTC%s", name, english.And(r.Weekdays),
			english.Weekdays[s.point[missed].Uint64()], s.intent.UTCOffset)
	case protocol.AttrMinute:
		minute := s.point[missed].Uint64()
		return fmt.Sprintf("%s holds only during %s, and it is %02d:%02d at UTC%s", name, english.And(r.Hours),
			minute/60, minute%60, s.intent.UTCOffset)
	case missedLabels:
		return name + " is only for what the Judge flags as " + english.Or(t.labels.Names())
	case missedEvidence:
		return name + " holds only if " + english.Evidence(r.Evidence)
	case missedUser:
		return name + " is for other users"
	case missedArgument:
		return describeArgumentMiss(r, s.failedArgument(t))
	}
	return describeArgumentMiss(r, t.call.words[missed-protocol.AttrFirstArg])
}

func describeArgumentMiss(r *rule, key string) string {
	return fmt.Sprintf("rule %q holds only if %s", r.ID, english.Argument(key, r.Args[key]))
}

func (s *situation) describeTargetMiss(r *rule) string {
	if r.To == nil {
		return fmt.Sprintf("rule %q is only for %s", r.ID, english.And(english.Quote(r.Name)))
	}
	for _, entry := range r.To {
		for _, payee := range s.intent.Lists[entry] {
			if common.Address(payee.Address) == s.action.Target {
				return fmt.Sprintf("the cap of %s is below every amount that rule %q matches", s.target(), r.ID)
			}
		}
	}
	if _, isList := s.intent.Lists[r.To[0]]; isList && len(r.To) == 1 {
		return fmt.Sprintf("%s is not in the list %q", s.target(), r.To[0])
	}
	return fmt.Sprintf("rule %q is only for %s", r.ID, english.And(r.To))
}

func (s *situation) describeAmountMiss(r *rule, t *term) string {
	amounts := t.values[protocol.AttrAmount][0]
	switch {
	case SendsNothing(r.Rule):
		return fmt.Sprintf("rule %q lets no funds go with a call", r.ID)
	case t.capped && s.point[protocol.AttrAmount].Gt(&amounts.high):
		return fmt.Sprintf("%s has a cap of %s %s", s.target(), protocol.FormatUnits(amounts.high.ToBig(), s.asset.Decimals), s.asset.Symbol)
	case r.Then == protocol.Ask:
		return fmt.Sprintf("rule %q asks only for %s", r.ID, english.Amounts(r.Rule, s.asset.Symbol))
	}
	return fmt.Sprintf("rule %q allows %s", r.ID, english.Amounts(r.Rule, s.asset.Symbol))
}

func capitalize(sentence string) string { return strings.ToUpper(sentence[:1]) + sentence[1:] }

// clip keeps a rule with a thousand values from filling a model's context.
func clip(text string) string {
	const most = 300
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}
