package protocol

import (
	"reflect"

	"github.com/ethereum/go-ethereum/common"
)

// UsableRules returns the rules by which the session could get to use a tool.
func (s *Scope) UsableRules(tool string) (rules []Rule) {
	for i, rule := range s.Intent.Rules {
		if !rule.Covers(tool) {
			continue
		}
		if s.isUsable(i) {
			rules = append(rules, rule)
		}
		if reflect.DeepEqual(rule, Rule{ID: rule.ID, Tool: rule.Tool, Then: rule.Then, Despite: rule.Despite}) && rule.Then != Allow {
			break // it has no condition, so no later rule is reached; one that allows a call leaves those with funds
		}
	}
	return rules
}

// Covers reports whether the rule applies to a tool.
func (r *Rule) Covers(tool string) bool {
	return r.Tool == tool || r.Tool == "*" && (r.To == nil || KindOf(tool).Spends())
}

// DelegableRules returns the rules that the session could give a delegate.
func (s *Scope) DelegableRules() (rules []Rule) {
	for i, rule := range s.Intent.Rules {
		if i < int(MaxDelegableRule) && s.isUsable(i) {
			rules = append(rules, rule)
		}
	}
	return rules
}

func (s *Scope) isUsable(index int) bool {
	verdict := s.Intent.Rules[index].Then
	canAsk := s.Terms.Approver != common.Address{}
	return (verdict == Allow || verdict == Ask && canAsk) && s.Terms.MayUse(RuleID(index+1))
}
