package review

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/policy/internal/english"
	"github.com/niyam-ai/niyam/protocol"
)

// Warning is something that is valid, but that the owner may not mean.
type Warning struct {
	Code    WarningCode `json:"code"`
	Field   string      `json:"field"` // such as rules[2]
	Message string      `json:"message"`
}

// WarningCode is a kind of warning, for scripts.
type WarningCode string

// The kinds of warning.
const (
	Expired           WarningCode = "expired"
	Placeholder       WarningCode = "placeholder"
	UnusualDecimals   WarningCode = "unusual_decimals"
	NoApprover        WarningCode = "no_approver"
	StandInApprover   WarningCode = "stand_in_approver"
	UncheckedCode     WarningCode = "unchecked_code"
	ForeignModel      WarningCode = "foreign_model"
	IdleLimit         WarningCode = "idle_limit"
	Unreachable       WarningCode = "unreachable"
	MiscasedTool      WarningCode = "miscased_tool"
	AnyTarget         WarningCode = "any_target"
	AnyFunction       WarningCode = "any_function"
	UnpinnedArguments WarningCode = "unpinned_arguments"
	CapBypassed       WarningCode = "cap_bypassed"
)

type linter struct {
	*subject
	found []Warning
}

func (l *linter) warn(code WarningCode, field, format string, args ...any) {
	l.found = append(l.found, Warning{code, field, fmt.Sprintf(format, args...)})
}

func (s *subject) warnings() []Warning {
	l := &linter{subject: s, found: []Warning{}}
	l.checkSession()
	l.checkSeal()
	for _, placeholder := range policy.Placeholders(s.Intent) {
		l.warn(Placeholder, placeholder.Field, "%s. Put in the real address.", placeholder.Err)
	}
	decides := map[protocol.RuleID]bool{}
	for i := range s.boxes {
		decides[s.boxes[i].Rule] = true
	}
	bypassed := s.bypassedCaps()
	for i := range s.Rules {
		id, field := protocol.RuleID(i+1), fmt.Sprintf("rules[%d]", i)
		if !decides[id] {
			l.warn(Unreachable, field, "Rule %q never decides: earlier rules take all that it matches, or its lists and caps leave nothing.", s.Rules[i].ID)
			continue
		}
		l.checkRule(id, field)
		if payees := bypassed[id]; payees != nil {
			l.warn(CapBypassed, field, "Rule %q lets %s be paid more than the cap in its list, with nobody asked.", s.Rules[i].ID, english.And(payees))
		}
	}
	return l.found
}

func (l *linter) checkSession() {
	caps := l.terms.Caps
	if l.Expires <= l.now {
		l.warn(Expired, "expires", "The intent expired at %s, and cannot be sealed.", l.Expires)
	}
	if usual, known := usualDecimals[strings.ToUpper(l.asset.Symbol)]; known && usual != l.asset.Decimals {
		l.warn(UnusualDecimals, "asset", "It was sealed with %d decimals, but %s usually has %d. If the token's differ from the seal's, every amount here is wrong.",
			l.asset.Decimals, l.asset.Symbol, usual)
	}
	if l.canAsk() && l.Approver == (protocol.Address{}) {
		l.warn(StandInApprover, "approver", "The intent names no approver, but was sealed with %s as one.", l.terms.Approver)
	}
	if !l.canAsk() && caps.PerDay.Exceeds(caps.PerDayUnapproved) {
		l.warn(NoApprover, "limits.per_day_unapproved", "With no approver, this is the daily limit: what would pass it is denied.")
	}
	if caps.PerDay.Exceeds(caps.Total) {
		l.warn(IdleLimit, "limits.per_day", "It is more than limits.total, so it limits nothing.")
	}
	if caps.PerDayUnapproved.Exceeds(caps.PerDay) {
		l.warn(IdleLimit, "limits.per_day_unapproved", "It is more than the daily limit, so it limits nothing.")
	}
}

func (l *linter) checkSeal() {
	if !l.seal.isCurrent() || l.OnlyGuardsTools() {
		return
	}
	switch found := l.seal.OnChain; {
	case !found.CodeChecked:
		l.warn(UncheckedCode, "domain", "The vault, the model and the asset were not checked on their chain: %s.", found.WhyNot)
	case !found.isSound():
		l.warn(ForeignModel, "terms.model", "%s", found.DoubtOfModel())
	}
}

// isMiscased reports whether a name is that of one of the vault's tools but for its case.
func isMiscased(tool string) bool {
	return isGuardedTool(tool) && !isGuardedTool(strings.ToLower(tool))
}

func (l *linter) checkRule(id protocol.RuleID, field string) {
	r := &l.Rules[id-1]
	if isMiscased(r.Tool) {
		l.warn(MiscasedTool, field+".tool", "Rule %q is for a tool named %q, and not for the vault's %q.", r.ID, r.Tool, strings.ToLower(r.Tool))
	}
	if r.Then == protocol.Ask && !l.canAsk() {
		l.warn(NoApprover, field, "Rule %q asks, but the intent names no approver, so it denies.", r.ID)
	}
	if r.Then != protocol.Allow {
		return
	}
	calls := r.Tool == protocol.ToolCall || r.Tool == "*"
	if r.To == nil && (calls || r.Tool == protocol.ToolPay || policy.CoversX402(r)) {
		l.warn(AnyTarget, field, `Rule %q has no "to", so it allows any address.`, r.ID)
	}
	if r.Function == nil && calls {
		l.warn(AnyFunction, field, `Rule %q has no "function", so it allows any call, with any arguments.`, r.ID)
	}
	unpinned := l.policy.Binding(id).Unpinned
	for _, signature := range slices.Sorted(maps.Keys(unpinned)) {
		l.warn(UnpinnedArguments, field+".args", "Rule %q lets the agent choose %s of %s. If that is a receiver or a spender, it can send funds anywhere.",
			r.ID, "the argument "+english.And(english.Quote(unpinned[signature])), signature)
	}
}

// bypassedCaps returns, for each rule, the payees to whom it allows more than their own cap.
// A cap only keeps a rule from matching, so a later and wider rule can undo it.
func (s *subject) bypassedCaps() map[protocol.RuleID][]string {
	capped := slices.DeleteFunc(payeesOf(s.Intent), func(p Payee) bool { return p.AtMost == "" })
	slices.SortStableFunc(capped, func(a, b Payee) int { return common.Address(a.Address).Cmp(common.Address(b.Address)) })
	caps := make([]protocol.Amount, len(capped))
	for i, payee := range capped {
		caps[i], _ = payee.AtMost.Amount(s.asset.Decimals) // Compile has read it
	}
	bypassed := map[protocol.RuleID][]string{}
	for i := range s.boxes {
		box := &s.boxes[i]
		if box.Verdict != protocol.Allow || !slices.ContainsFunc(vaultKinds(box), protocol.Kind.Spends) {
			continue
		}
		low, high := box.Low[protocol.AttrTarget].Bytes20(), box.High[protocol.AttrTarget].Bytes20()
		first, _ := slices.BinarySearchFunc(capped, low, func(p Payee, low [20]byte) int { return common.Address(p.Address).Cmp(low) })
		for j := first; j < len(capped) && common.Address(capped[j].Address).Cmp(high) <= 0; j++ {
			if amountOf(box.High[protocol.AttrAmount]).Exceeds(caps[j]) {
				bypassed[box.Rule] = append(bypassed[box.Rule], capped[j].Name)
			}
		}
	}
	for id, names := range bypassed {
		slices.Sort(names)
		bypassed[id] = slices.Compact(names)
	}
	return bypassed
}
