package policy

import (
	"fmt"
	"slices"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// maxWeight bounds the ranges, terms and pattern steps that all rules together are lowered to.
// One list named by every rule would otherwise fill memory before a single box is counted.
const maxWeight = 8 * protocol.MaxBoxes

// rule is a rule of the intent, lowered. It matches what any of its terms matches.
type rule struct {
	*protocol.Rule
	id    protocol.RuleID
	terms []*term
	calls []*callShape
}

// term is a product of conditions.
type term struct {
	values [protocol.AttributeCount]spans // nil where any value will do
	fact   *fact                          // must hold, unless nil
	labels protocol.Labels                // one of them must be set, unless there are none

	source  protocol.RuleID // the rule that is blamed for its cost
	decides protocol.RuleID
	verdict protocol.Verdict
	despite protocol.Labels

	call   *callShape // for a term with a function
	capped bool       // its highest amount is the payee's own cap, not the rule's
}

// wary reports whether doubt counts as a match. It does where a match holds an action back.
func (r *rule) wary() bool { return r.Then != protocol.Allow }

// tolerated is the labels that do not stop the rule from allowing.
func (r *rule) tolerated() protocol.Labels {
	if r.Labels == nil {
		return r.Despite
	}
	return r.Despite | *r.Labels
}

type compiler struct {
	decimals uint8
	rules    []*rule
	payees   *payeeBook
	facts    *factTable
	// guards go before all rules, and deny short calldata for each of functions.
	guards    []*term
	functions []*protocol.Function
	guarded   map[string]bool
	weights   tally
}

func lowerRules(intent *protocol.Intent, decimals uint8) (*compiler, error) {
	payees, err := newPayeeBook(intent, decimals)
	if err != nil {
		return nil, err
	}
	c := &compiler{decimals: decimals, payees: payees, facts: newFactTable(), guarded: map[string]bool{}, weights: newTally(intent)}
	for i := range intent.Rules {
		r := &rule{Rule: &intent.Rules[i], id: protocol.RuleID(i + 1)}
		err := c.lower(r)
		if c.weights.total > maxWeight {
			return nil, c.weights.tooLarge(fmt.Sprintf("its rules expand to more than %d values and pattern steps", maxWeight))
		}
		if err != nil {
			return nil, badinput.Under(ruleField(r.id), err)
		}
		c.rules = append(c.rules, r)
	}
	return c, nil
}

// spend counts what a rule is about to take. Its error only unwinds: lowerRules reports the cause.
func (c *compiler) spend(r *rule, weight int) error {
	if c.weights.add(r.id, weight); c.weights.total > maxWeight {
		return errTooLarge
	}
	return nil
}

func (c *compiler) lower(r *rule) error {
	if err := checkConditions(r.Rule); err != nil {
		return err
	}
	base, err := c.baseTerm(r)
	if err != nil {
		return err
	}
	shapes, err := c.withArguments(r, base)
	if err != nil {
		return err
	}
	if r.Tool == protocol.ToolFetch {
		r.terms, shapes = splitFetch(r.Rule, shapes[0])
	}
	if r.To == nil {
		r.terms = append(r.terms, shapes...)
		return nil
	}
	// A cap narrows what a rule matches, so on a denial it would let the larger payments through.
	groups, err := c.payees.groups(r.To, r.Then != protocol.Deny, func(n int) error { return c.spend(r, n) })
	if err != nil {
		return badinput.Under("to", err)
	}
	if err := c.spend(r, len(shapes)*len(groups)); err != nil {
		return err
	}
	for _, shape := range shapes {
		for _, group := range groups {
			if narrowed := group.narrow(*shape); narrowed != nil {
				r.terms = append(r.terms, narrowed)
			}
		}
	}
	return nil
}

// checkConditions refuses a condition that could not be tested, or that has nothing in it.
func checkConditions(r *protocol.Rule) error {
	const pay, call, trigger, delegate, every = protocol.ToolPay, protocol.ToolCall, protocol.ToolTrigger, protocol.ToolDelegate, "*"
	is := func(tools ...string) bool { return slices.Contains(tools, r.Tool) }
	hasAmount := is(pay, call, delegate, protocol.ToolFetch, every)
	for _, condition := range []struct {
		key         string
		given, fits bool
		entries     int
	}{
		{"to", r.To != nil, is(pay, call, protocol.ToolFetch, every), len(r.To)},
		{"at_least", r.AtLeast != "", hasAmount, 1},
		{"above", r.Above != "", hasAmount, 1},
		{"at_most", r.AtMost != "", hasAmount, 1},
		{"below", r.Below != "", hasAmount, 1},
		{"hours", r.Hours != nil, true, len(r.Hours)},
		{"weekdays", r.Weekdays != nil, true, len(r.Weekdays)},
		{"users", r.Users != nil, true, len(r.Users)},
		{"function", r.Function != nil, is(call), len(r.Function)},
		{"name", r.Name != nil, is(trigger), len(r.Name)},
		{"args", r.Args != nil, !is(delegate, every), len(r.Args)},
	} {
		if condition.given && !condition.fits {
			return badinput.Errorf(condition.key, "is not a condition for the tool %q%s", r.Tool, argsHint(r.Tool))
		}
		if condition.given && condition.entries == 0 {
			return badinput.Errorf(condition.key, "is empty; fill it in or leave it out")
		}
	}
	switch {
	case r.Labels != nil && *r.Labels == 0:
		return badinput.Errorf("labels", "is empty; name a label or leave it out")
	case r.Despite != 0 && r.Then != protocol.Allow:
		return badinput.Errorf("despite", `has a meaning only with "then": "allow"`)
	case r.Tool == call && r.Args != nil && r.Function == nil:
		return badinput.Errorf("args", "needs a function, whose signature says what the arguments are")
	}
	return nil
}

func argsHint(tool string) string {
	if tool == "*" || protocol.KindOf(tool) != protocol.KindTool {
		return ""
	}
	return `; test its arguments with "args"`
}

// baseTerm lowers the conditions that are the same for each of a rule's functions and payees.
func (c *compiler) baseTerm(r *rule) (t term, err error) {
	t = term{source: r.id, decides: r.id, verdict: r.Then, despite: r.tolerated()}
	if r.Labels != nil {
		t.labels = *r.Labels
	}
	kind := protocol.KindOf(r.Tool)
	operations, names := kindSpan(kind, kind), r.Name
	switch {
	case r.Tool == "*" && r.To != nil:
		operations = kindSpan(protocol.KindPay, protocol.KindCall)
	case r.Tool == "*":
		operations = kindSpan(protocol.KindPay, protocol.KindTool)
	case kind == protocol.KindTool:
		names = protocol.Strings{r.Tool}
	}
	t.values[protocol.AttrOperation] = spans{operations}
	if r.Tool == "*" && CoversX402(r.Rule) {
		t.values[protocol.AttrOperation] = union(operations, kindSpan(protocol.KindX402, protocol.KindX402))
	}
	if t.values[protocol.AttrTarget], err = readSet(names, readName); err != nil {
		return t, badinput.Under("name", err)
	}
	if t.values[protocol.AttrMinute], err = readSet(r.Hours, readHours); err != nil {
		return t, badinput.Under("hours", err)
	}
	if t.values[protocol.AttrWeekday], err = readSet(r.Weekdays, readWeekdays); err != nil {
		return t, badinput.Under("weekdays", err)
	}
	t.values[protocol.AttrAmount], err = readAmounts(r.Rule, c.decimals)
	return t, err
}

// readSet joins the values of a condition's entries. A condition that is left out gives nil.
func readSet(entries []string, read func(string) ([]span, error)) (spans, error) {
	if entries == nil {
		return nil, nil
	}
	var all []span
	for i, entry := range entries {
		ranges, err := read(entry)
		if err != nil {
			return nil, underEntry(entries, i, err)
		}
		all = append(all, ranges...)
	}
	return union(all...), nil
}

// underEntry names entry i, unless the condition is a single string.
func underEntry(entries []string, i int, err error) error {
	if len(entries) == 1 {
		return err
	}
	return badinput.Under(fmt.Sprintf("[%d]", i), err)
}

func readName(name string) ([]span, error) {
	return []span{addressSpan(protocol.NameTarget(name))}, protocol.CheckIdentifier(name)
}

// withArguments adds the conditions on user, function and arguments. It gives a term for each function.
func (c *compiler) withArguments(r *rule, base term) ([]*term, error) {
	if r.Function != nil {
		return c.withFunctions(r, base)
	}
	for _, key := range sortedKeys(r.Args) {
		if err := checkArgumentKey(r.Tool, key); err != nil {
			return nil, badinput.Under(argField(key), err)
		}
	}
	var err error
	base.fact, err = c.addFact(r, nil, plainArguments(r.Args))
	return []*term{&base}, err
}
