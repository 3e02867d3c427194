package formats

import (
	"reflect"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol"
)

// UsableRules returns the rules by which a session could get to use a tool.
func UsableRules(scope *protocol.Scope, tool string) (rules []protocol.Rule) {
	for i, rule := range scope.Intent.Rules {
		if !Covers(&rule, tool) {
			continue
		}
		if isUsable(scope, i) {
			rules = append(rules, rule)
		}
		if reflect.DeepEqual(rule, protocol.Rule{ID: rule.ID, Tool: rule.Tool, Then: rule.Then, Despite: rule.Despite}) && rule.Then != protocol.Allow {
			break // it has no condition, so no later rule is reached; one that allows a call leaves those with funds
		}
	}
	return rules
}

// Covers reports whether a rule applies to a tool.
func Covers(rule *protocol.Rule, tool string) bool {
	return rule.Tool == tool || rule.Tool == "*" && (rule.To == nil || protocol.KindOf(tool).Spends())
}

func delegableRules(scope *protocol.Scope) (rules []protocol.Rule) {
	for i, rule := range scope.Intent.Rules {
		if i < int(protocol.MaxDelegableRule) && isUsable(scope, i) {
			rules = append(rules, rule)
		}
	}
	return rules
}

func isUsable(scope *protocol.Scope, index int) bool {
	verdict := scope.Intent.Rules[index].Then
	canAsk := scope.Terms.Approver != common.Address{}
	return (verdict == protocol.Allow || verdict == protocol.Ask && canAsk) && scope.Terms.MayUse(protocol.RuleID(index+1))
}
