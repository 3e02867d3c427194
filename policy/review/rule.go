package review

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/policy/internal/english"
	"github.com/niyam-ai/niyam/protocol"
)

// Enforcer is who makes sure that a rule is kept.
type Enforcer string

// Whoever has the session key can state any facts and labels, so only the gate stands behind those.
const (
	ByVault Enforcer = "vault" // every condition is on a field that the vault reads
	ByGate  Enforcer = "gate"  // some condition is not, or the tool never reaches the vault
	// Unverified stands for ByVault where the intent is sealed for a vault and a model that were not found sound.
	Unverified Enforcer = "unverified"
)

// Rule is one of the intent's rules, read back.
type Rule struct {
	ID         string           `json:"id"`
	Then       protocol.Verdict `json:"then"`
	Text       string           `json:"text"`
	EnforcedBy Enforcer         `json:"enforced_by"`
	// GateOnly names the conditions that the vault cannot see, or is "tool" if it sees none of the rule.
	GateOnly []string `json:"gate_only,omitzero"`

	everyTool bool
}

func (s *subject) describeRules() []Rule {
	rules := make([]Rule, len(s.Rules))
	for i := range s.Rules {
		r := &s.Rules[i]
		rules[i] = Rule{ID: r.ID, Then: r.Then, Text: sentence(s.Intent, r, s.asset.Symbol), EnforcedBy: ByVault, everyTool: r.Tool == "*" && r.To == nil}
		rules[i].GateOnly = s.policy.Binding(protocol.RuleID(i + 1)).GateOnly
		if s.OnlyGuardsTools() || neverReachesVault(r, s.asset.Symbol) {
			rules[i].GateOnly = []string{"tool"}
		}
		if rules[i].GateOnly != nil {
			rules[i].EnforcedBy = ByGate
		} else if s.seal.isCurrent() && !s.seal.OnChain.isSound() {
			rules[i].EnforcedBy = Unverified
		}
	}
	return rules
}

func isGuardedTool(tool string) bool {
	return tool != "*" && protocol.KindOf(tool) == protocol.KindTool
}

// sentence reads a rule back. It leaves nothing out, however long a list is: the owner signs all of it.
func sentence(intent *protocol.Intent, r *protocol.Rule, symbol string) string {
	verbs := map[protocol.Verdict]string{protocol.Allow: "Allow", protocol.Ask: "Ask a person about", protocol.Deny: "Deny"}
	parts := []string{verbs[r.Then] + " " + actions(intent, r, symbol)}
	if r.Weekdays != nil {
		parts = append(parts, "on "+english.Or(r.Weekdays))
	}
	if r.Hours != nil {
		parts = append(parts, "during "+english.Or(r.Hours))
	}
	if r.Users != nil {
		parts = append(parts, "for the user "+english.Or(english.Quote(r.Users)))
	}
	var tests []string
	if r.Args != nil {
		tests = append(tests, english.Arguments(r.Args))
	}
	if r.Evidence != nil {
		tests = append(tests, english.Evidence(r.Evidence))
	}
	if r.Labels != nil {
		tests = append(tests, "the Judge flags "+english.Or(r.Labels.Names()))
	}
	if tests != nil {
		parts = append(parts, "if "+strings.Join(tests, ", and "))
	}
	if r.Despite != 0 {
		parts = append(parts, "even when flagged as "+english.Or(r.Despite.Names()))
	}
	return strings.Join(parts, ", ") + "."
}

func actions(intent *protocol.Intent, r *protocol.Rule, symbol string) string {
	amounts, to := english.Amounts(r, symbol), targets(intent, r)
	switch r.Tool {
	case protocol.ToolPay:
		return fmt.Sprintf("payments of %s to %s", cmp.Or(amounts, "any amount"), cmp.Or(to, "anyone"))
	case protocol.ToolCall:
		if policy.SendsNothing(r) {
			amounts = "no funds"
		}
		return fmt.Sprintf("calls of %s on %s, with %s", cmp.Or(english.Or(r.Function), "any function"), cmp.Or(to, "any contract"), cmp.Or(amounts, "any funds"))
	case protocol.ToolTrigger:
		if r.Name == nil {
			return "any trigger"
		}
		return "the trigger " + english.Or(english.Quote(r.Name))
	case protocol.ToolDelegate:
		return "delegations with a total of " + cmp.Or(amounts, "any amount")
	case protocol.ToolFetch:
		if symbol != "" {
			return fetches(r, amounts, to)
		}
	case "*":
		if to != "" {
			return fmt.Sprintf("payments and calls of %s to %s", cmp.Or(amounts, "any amount"), to)
		}
		if amounts != "" {
			return "any action whose amount is " + amounts
		}
		return "any action"
	}
	return fmt.Sprintf("the tool %q", r.Tool)
}

func targets(intent *protocol.Intent, r *protocol.Rule) string {
	var entries []string
	for _, entry := range r.To {
		if _, isList := intent.Lists[entry]; isList {
			entry = fmt.Sprintf("the list %q", entry)
		}
		entries = append(entries, entry)
	}
	return english.Or(entries)
}
