package rego

import (
	"maps"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/protocol"
)

// slot is a key of a rule, such as "to", or of the condition on one of its arguments.
type slot struct{ argument, key string }

// These slots are not keys of a rule.
var (
	fromSlot  = slot{key: "start time"}
	untilSlot = slot{key: "end time"}
	capsSlot  = slot{key: "cap"}
)

func (s slot) String() string { return strings.TrimSpace(printable(s.argument) + " " + s.key) }

// anyOfKeys are the keys whose values are alternatives.
var anyOfKeys = []string{"to", "hours", "weekdays", "users", "function", "name", "labels", "is", "matches", "hosts", "paths"}

// conditions is what a body asks for. All of its slots must hold.
type conditions map[slot][]string

// and adds more, unless that gives a slot two different sets of values.
func (c conditions) and(more conditions, at *ast.Location) error {
	for _, s := range slices.SortedFunc(maps.Keys(more), func(a, b slot) int { return strings.Compare(a.String(), b.String()) }) {
		if earlier, given := c[s]; given && !slices.Equal(earlier, more[s]) {
			return refuse(at, "this is a second test of the same kind (%s) in one body; keep only one", s)
		}
		c[s] = more[s]
	}
	return nil
}

// or adds an alternative, and reports whether one rule can say that.
func (c conditions) or(alternative conditions) bool {
	if len(c) != 1 || len(alternative) != 1 {
		return false
	}
	for s, values := range alternative {
		if c[s] == nil || !slices.Contains(anyOfKeys, s.key) {
			return false
		}
		c[s] = append(c[s], values...)
	}
	return true
}

// readBranch translates one branch of the decision.
func (m *module) readBranch(branch *ast.Rule) (protocol.Rule, error) {
	rule := protocol.Rule{Tool: "*"}
	if err := m.readOutcome(branch.Head.Value, &rule); err != nil {
		return rule, err
	}
	body, err := m.readBody(branch.Body)
	if err != nil {
		return rule, err
	}
	for s, values := range body {
		fill(&rule, s, values)
	}
	return rule, m.checkImplied(&rule, body, branch.Location)
}

// checkImplied makes a branch spell out what a JSON rule only implies, or OPA would decide otherwise.
func (m *module) checkImplied(rule *protocol.Rule, body conditions, at *ast.Location) error {
	capped := body[capsSlot] != nil
	switch {
	case capped && rule.Then == protocol.Deny:
		return refuse(at, "a denial cannot depend on data.caps: it would let the larger payments through")
	case !capped && rule.Then != protocol.Deny && slices.ContainsFunc(rule.To, m.lists.hasCap):
		return refuse(at, "a payee of this branch has a cap; name its list as in `input.amount <= data.caps.vendors[input.to]`")
	case policy.SendsNothing(rule):
		return refuse(at, "say what funds may go with the call, as in `input.amount == 0` or `input.amount <= 100`")
	}
	return nil
}

func (m *module) readOutcome(value *ast.Term, rule *protocol.Rule) error {
	object, isObject := value.Value.(ast.Object)
	if !isObject {
		return refuse(value.Location, `a decision must be an object such as {"id": "routine", "then": "allow"}`)
	}
	return object.Iter(func(key, value *ast.Term) error {
		if key.Equal(ast.StringTerm("despite")) {
			names, err := m.members(value, label)
			rule.Despite = labelSet(names)
			return err
		}
		given, err := text(m.resolve(value))
		switch {
		case key.Equal(ast.StringTerm("id")):
			rule.ID = given
		case !key.Equal(ast.StringTerm("then")):
			return refuse(key.Location, "unknown key %s; the keys of a decision are id, then and despite", printable(key))
		case err == nil:
			if err := rule.Then.UnmarshalText([]byte(given)); err != nil {
				return refuse(value.Location, "then %w", err)
			}
		}
		return err
	})
}

func label(term *ast.Term) (string, error) {
	name, err := text(term)
	if err != nil {
		return "", err
	}
	if _, err := protocol.ParseLabel(name); err != nil {
		return "", refuse(term.Location, "%w", err)
	}
	return name, nil
}

// labelSet takes names that label has accepted.
func labelSet(names []string) (labels protocol.Labels) {
	for _, name := range names {
		parsed, _ := protocol.ParseLabel(name)
		labels = labels.With(parsed)
	}
	return labels
}

func fill(rule *protocol.Rule, s slot, values []string) {
	lists := map[string]*protocol.Strings{
		"to": &rule.To, "hours": &rule.Hours, "weekdays": &rule.Weekdays,
		"users": &rule.Users, "function": &rule.Function, "name": &rule.Name,
	}
	bounds := map[string]*protocol.Decimal{"at_least": &rule.AtLeast, "above": &rule.Above, "at_most": &rule.AtMost, "below": &rule.Below}
	arg := rule.Args[s.argument]
	if s.argument != "" {
		lists = map[string]*protocol.Strings{"is": &arg.Is, "matches": &arg.Matches, "hosts": &arg.Hosts, "paths": &arg.Paths}
		bounds = map[string]*protocol.Decimal{"at_least": &arg.AtLeast, "at_most": &arg.AtMost}
	}
	switch {
	case lists[s.key] != nil:
		*lists[s.key] = values
	case bounds[s.key] != nil:
		*bounds[s.key] = protocol.Decimal(values[0])
	case s.key == "tool":
		rule.Tool = values[0]
	case s.key == "labels":
		rule.Labels = new(labelSet(values))
	}
	if s.argument != "" {
		if rule.Args == nil {
			rule.Args = map[string]protocol.ArgCondition{}
		}
		rule.Args[s.argument] = arg
	}
}
