package protocol

import (
	"errors"
	"fmt"
	"slices"
)

// Verdict is what a rule says. Zero is no verdict, so an empty word never allows anything.
type Verdict uint8

// The verdicts.
const (
	Allow Verdict = iota + 1
	Ask
	Deny
)

var verdictNames = []string{Allow: "allow", Ask: "ask", Deny: "deny"}

func (v Verdict) String() string { return enumName(verdictNames, int(v)) }

// MarshalText writes the name.
func (v Verdict) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads the name.
func (v *Verdict) UnmarshalText(text []byte) error {
	i := slices.Index(verdictNames, string(text))
	if i < 1 {
		return errors.New("must be allow, ask or deny")
	}
	*v = Verdict(i)
	return nil
}

func enumName(names []string, i int) string {
	if i < 0 || i >= len(names) || names[i] == "" {
		return fmt.Sprintf("unknown(%d)", i)
	}
	return names[i]
}

// RuleID is a rule's position in the intent, from 1, or one of the built-in rules.
type RuleID uint16

// The built-in rules. All of them deny.
const (
	RuleDefault      RuleID = 0 // no rule matched
	RuleBlocked      RuleID = 0xffff
	RuleNotDelegated RuleID = 0xfffe
	RuleOverTotal    RuleID = 0xfffd
	RuleOverDay      RuleID = 0xfffc
)

var builtInRuleNames = map[RuleID]string{
	RuleDefault:      "default",
	RuleBlocked:      "blocked",
	RuleNotDelegated: "not_delegated",
	RuleOverTotal:    "limits.total",
	RuleOverDay:      "limits.per_day",
}

// RuleName returns the id that the intent gives a rule, or the name of a built-in one.
func (in *Intent) RuleName(id RuleID) string {
	if id >= 1 && int(id) <= len(in.Rules) {
		return in.Rules[id-1].ID
	}
	return builtInRuleNames[id]
}

// Decision is what a proof says about one action.
type Decision struct {
	Verdict Verdict `json:"verdict"`
	Rule    RuleID  `json:"rule"`
	Labels  Labels  `json:"labels"`
}

// Where the parts of a decision lie in its word. The verdict is the lowest byte.
const (
	DecisionLabelsShift = 8
	decisionRuleShift   = 16
)

// Word packs the decision as the statement and the vault take it.
func (d Decision) Word() uint32 {
	return uint32(d.Verdict) | uint32(d.Labels)<<DecisionLabelsShift | uint32(d.Rule)<<decisionRuleShift
}

// DecisionFromWord undoes Word.
func DecisionFromWord(w uint32) Decision {
	return Decision{Verdict: Verdict(w), Labels: Labels(w >> DecisionLabelsShift), Rule: RuleID(w >> decisionRuleShift)}
}
