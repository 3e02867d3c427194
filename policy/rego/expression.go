package rego

import (
	"cmp"
	"fmt"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/niyam-ai/niyam/policy/internal/english"
	"github.com/niyam-ai/niyam/protocol"
)

// maxValues stops a large constant that many branches use from filling memory.
const maxValues = 8 * protocol.MaxBoxes

const member = "internal.member_2" // what OPA makes of "in"

var (
	inputRef  = ast.InputRootRef
	labelsRef = ast.MustParseTerm("input.labels")
	// mirrored gives the comparison that holds with its sides swapped.
	mirrored = map[string]string{"equal": "equal", "lt": "gt", "lte": "gte", "gt": "lt", "gte": "lte"}
	// boundKeys gives the keys of a rule that a comparison with a number sets.
	boundKeys = map[string][]string{
		"equal": {"at_least", "at_most"}, "lt": {"below"}, "lte": {"at_most"}, "gt": {"above"}, "gte": {"at_least"},
	}
)

func (m *module) readBody(body ast.Body) (conditions, error) {
	all := conditions{}
	if isTrue(body) {
		return all, nil
	}
	for _, expression := range body {
		more, err := m.readExpression(expression)
		if err == nil {
			err = all.and(more, expression.Location)
		}
		if err != nil {
			return nil, err
		}
		for _, values := range more {
			m.values += len(values)
		}
		if m.values > maxValues {
			return nil, refuse(expression.Location, "the policy is too large: its conditions hold more than %d values", maxValues)
		}
	}
	return all, closeHours(all, body[0].Location)
}

// closeHours turns the bounds on input.time into a range of hours.
func closeHours(c conditions, at *ast.Location) error {
	if c[fromSlot] == nil && c[untilSlot] == nil {
		return nil
	}
	from, until := append(c[fromSlot], "00:00")[0], append(c[untilSlot], "24:00")[0]
	if from >= until {
		return refuse(at, "no time is both from %s and before %s; for a range over midnight, use a helper with two bodies", from, until)
	}
	delete(c, fromSlot)
	delete(c, untilSlot)
	return c.and(conditions{{key: "hours"}: {from + "-" + until}}, at)
}

func (m *module) readExpression(e *ast.Expr) (conditions, error) {
	if e.Negated || e.With != nil {
		return nil, refuse(e.Location, `"not" and "with" are outside the subset; put a branch that denies before this one`)
	}
	if term, isTerm := e.Terms.(*ast.Term); isTerm {
		if name, isVar := term.Value.(ast.Var); isVar && m.helpers[name] != nil {
			return m.helpers[name], nil
		}
	}
	if !e.IsCall() || len(e.Operands()) != 2 {
		return nil, outside(e)
	}
	operator, left, right := e.Operator().String(), m.resolve(e.Operand(0)), m.resolve(e.Operand(1))
	if operator == member && right.Equal(labelsRef) {
		name, err := label(left)
		return conditions{{key: "labels"}: {name}}, err
	}
	if _, isInput := pathBelow(left, inputRef); operator == "regex.match" || !isInput && mirrored[operator] != "" {
		operator, left, right = cmp.Or(mirrored[operator], operator), right, left
	}
	test := comparison{module: m, expression: e, operator: operator, value: right}
	switch field, _ := pathBelow(left, inputRef); {
	case len(field) > 1 && field[0] == "args":
		return test.onArgument(left, field[1:])
	case len(field) == 1:
		return test.onField(field[0])
	}
	return nil, outside(e)
}

func outside(e *ast.Expr) error {
	return refuse(e.Location, "`%s` is outside the subset of Rego that Niyam can prove; docs/rego.md lists what is in it", printable(e.Location.Text))
}

// comparison is an expression with a part of the input on its left.
type comparison struct {
	*module
	expression *ast.Expr
	operator   string
	value      *ast.Term
}

func (c *comparison) onField(field string) (conditions, error) {
	switch field {
	case "tool":
		if c.operator == member {
			return nil, refuse(c.expression.Location, "a branch is for one tool, or with no test of input.tool for all")
		}
		return c.oneOf(slot{key: "tool"}, identifier)
	case "to":
		if _, isList := c.value.Value.(ast.Ref); isList && c.operator == member {
			list, err := c.lists.list(c.value)
			return conditions{{key: "to"}: {list}}, err
		}
		return c.oneOf(slot{key: "to"}, c.lists.payee)
	case "amount":
		if _, isCap := c.value.Value.(ast.Ref); isCap && c.operator == "lte" {
			list, err := c.lists.capsOf(c.value)
			return conditions{{key: "to"}: {list}, capsSlot: {list}}, err
		}
		return c.bound("")
	case "time":
		return c.onTime()
	case "weekday":
		return c.oneOf(slot{key: "weekdays"}, weekday)
	case "user":
		return c.oneOf(slot{key: "users"}, text)
	case "function":
		return c.oneOf(slot{key: "function"}, signature)
	case "name":
		return c.oneOf(slot{key: "name"}, identifier)
	}
	return nil, refuse(c.expression.Location,
		"input.%s cannot be tested so; the input has tool, to, amount, time, weekday, user, function, name, args and labels", printable(field))
}

// oneOf reads `== value` or `in {values}`.
func (c *comparison) oneOf(s slot, read func(*ast.Term) (string, error)) (conditions, error) {
	switch c.operator {
	case "equal":
		value, err := read(c.value)
		return conditions{s: {value}}, err
	case member:
		values, err := c.members(c.value, read)
		return conditions{s: values}, err
	}
	return nil, outside(c.expression)
}

func (c *comparison) bound(argument string) (conditions, error) {
	if boundKeys[c.operator] == nil {
		return nil, outside(c.expression)
	}
	value, err := number(c.value)
	bounds := conditions{}
	for _, key := range boundKeys[c.operator] {
		bounds[slot{argument, key}] = []string{value}
	}
	return bounds, err
}

func (c *comparison) onTime() (conditions, error) {
	s, known := map[string]slot{"gte": fromSlot, "lt": untilSlot}[c.operator]
	clock, _ := text(c.value)
	// Only this form sorts as a string the way that it does as a time.
	if _, err := time.Parse("15:04", clock); !known || clock != "24:00" && (err != nil || len(clock) != len("15:04")) {
		return nil, refuse(c.expression.Location, `a time is tested as in input.time >= "09:00" or input.time < "17:00"`)
	}
	return conditions{s: {clock}}, nil
}

func (c *comparison) onArgument(ref *ast.Term, path []string) (conditions, error) {
	if slices.ContainsFunc(path, func(step string) bool { return step == "" || strings.Contains(step, ".") }) {
		return nil, refuse(ref.Location, "the name of an argument cannot be empty or hold a dot")
	}
	argument := strings.Join(path, ".")
	switch c.operator {
	case "lte", "gte":
		return c.bound(argument)
	case "lt", "gt":
		return nil, refuse(c.expression.Location, "an argument is compared with <= or >=")
	case "regex.match", "startswith", "endswith", "contains":
		pattern, err := wholeTextPattern(c.operator, c.value)
		return conditions{{argument, "matches"}: {pattern}}, err
	case "lib.at_host", "lib.within":
		if !c.importsLib {
			return nil, refuse(c.expression.Location, "%s needs `import data.lib`", c.operator)
		}
		values, err := c.members(c.value, text)
		return conditions{{argument, map[string]string{"lib.at_host": "hosts", "lib.within": "paths"}[c.operator]}: values}, err
	}
	if _, isList := c.value.Value.(ast.Ref); isList && c.operator == member {
		list, err := c.lists.list(c.value)
		if err == nil && len(c.lists.byName[list]) == 0 {
			err = refuse(c.value.Location, "the list %q is empty", list)
		}
		return conditions{{argument, "is"}: c.lists.addresses(list)}, err
	}
	return c.oneOf(slot{argument, "is"}, c.lists.argument)
}

// wholeTextPattern rewrites a search, since a rule's pattern must match all of the text.
func wholeTextPattern(operator string, term *ast.Term) (string, error) {
	const anything = `(?s:.*)`
	given, err := text(term)
	if err != nil {
		return "", err
	}
	switch operator {
	case "startswith":
		return regexp.QuoteMeta(given) + anything, nil
	case "endswith":
		return anything + regexp.QuoteMeta(given), nil
	case "contains":
		return anything + regexp.QuoteMeta(given) + anything, nil
	}
	parsed, err := syntax.Parse(given, syntax.Perl)
	if err != nil {
		return "", refuse(term.Location, "%s", printable(err))
	}
	if parsed.Op == syntax.OpConcat && parsed.Sub[0].Op == syntax.OpBeginText && parsed.Sub[len(parsed.Sub)-1].Op == syntax.OpEndText {
		return given, nil
	}
	return fmt.Sprintf("%s(?:%s)%s", anything, given, anything), nil
}

func identifier(term *ast.Term) (string, error) {
	name, err := text(term)
	if err == nil {
		if err = protocol.CheckIdentifier(name); err != nil {
			err = refuse(term.Location, "the name %w", err)
		}
	}
	return name, err
}

func weekday(term *ast.Term) (string, error) {
	day, _ := text(term)
	if !slices.Contains(english.Weekdays, day) {
		return "", refuse(term.Location, "%s is not a day; the days are %s", printable(term), strings.Join(english.Weekdays, ", "))
	}
	return day, nil
}

func signature(term *ast.Term) (string, error) {
	given, err := text(term)
	if err != nil {
		return "", err
	}
	function, err := protocol.ParseFunction(given)
	if err != nil {
		return "", refuse(term.Location, "%w", err)
	}
	if function.Signature != given {
		return "", refuse(term.Location, "write this signature with no names or spaces, as %q", function.Signature)
	}
	return given, nil
}
