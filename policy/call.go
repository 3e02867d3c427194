package policy

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/holiman/uint256"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// callShape is what a rule says of one function.
type callShape struct {
	function *protocol.Function
	words    [protocol.ArgCount]string // the key in "args" that tests each word, if any
	keys     map[string]string         // the key in "args" for each tested parameter's path
}

func (c *compiler) withFunctions(r *rule, base term) (terms []*term, err error) {
	for i, signature := range r.Function {
		function, err := protocol.ParseFunction(signature)
		if err != nil {
			return nil, badinput.Under("function", underEntry(r.Function, i, err))
		}
		if err := c.spend(r, 1+protocol.ArgCount); err != nil {
			return nil, err
		}
		t := base
		operation := protocol.Operation(protocol.KindCall, function.Selector)
		t.values[protocol.AttrOperation] = spans{spanOf(operation, operation)}
		t.call = &callShape{function: function, keys: map[string]string{}}
		c.guard(&t)
		if err := c.lowerParameters(r, &t); err != nil {
			return nil, err
		}
		terms, r.calls = append(terms, &t), append(r.calls, t.call)
	}
	return terms, nil
}

// guard denies the calls of a term's function that lack a word. If they merely failed to match,
// a later and wider rule could allow what this one denies: an old contract reads the word as zero.
func (c *compiler) guard(t *term) {
	function := t.call.function
	if c.guarded[function.Signature] {
		return
	}
	c.guarded[function.Signature], c.functions = true, append(c.functions, function)
	for word := range visibleWords(function) {
		guard, attribute := &term{source: t.source, decides: protocol.RuleDefault, verdict: protocol.Deny}, protocol.AttrFirstArg+word
		guard.values[protocol.AttrOperation] = t.values[protocol.AttrOperation]
		guard.values[attribute] = spans{{protocol.ArgAbsent, largest(protocol.AttributeBits[attribute])}}
		c.guards = append(c.guards, guard)
	}
}

// visibleWords is how many of the words that a function needs are attributes.
func visibleWords(function *protocol.Function) int {
	return min(function.HeadWord(len(function.Inputs)), protocol.ArgCount)
}

// lowerParameters makes ranges of the conditions that the vault can enforce, and a fact of the rest.
func (c *compiler) lowerParameters(r *rule, t *term) (err error) {
	var gateOnly []argumentTest
	for _, key := range sortedKeys(r.Args) {
		test, err := c.lowerParameter(r, t, key)
		if err != nil {
			return badinput.Under(argField(key), err)
		}
		if test != nil {
			gateOnly = append(gateOnly, *test)
		}
	}
	t.fact, err = c.addFact(r, t.call.function, gateOnly)
	return err
}

func (c *compiler) lowerParameter(r *rule, t *term, key string) (*argumentTest, error) {
	parameter, err := findParameter(t.call.function, key)
	if err != nil {
		return nil, err
	}
	if other, twice := t.call.keys[parameter.path]; twice {
		return nil, fmt.Errorf("is the same argument as %q", other)
	}
	t.call.keys[parameter.path] = key
	condition, err := parameter.canonical(r.Args[key], c.payees, func(n int) error { return c.spend(r, n) })
	if err != nil {
		return nil, err
	}
	values, err := parameter.ranges(condition)
	if err != nil {
		return nil, err
	}
	if values == nil {
		return &argumentTest{Path: parameter.path, Condition: condition, key: key}, nil
	}
	// An old contract drops the bits that its type has no room for, so such a word could be any value.
	if limit := parameter.largestWord(); r.wary() && limit.Lt(&protocol.ArgSaturated) {
		values = union(append(values, span{after(limit), protocol.ArgSaturated})...)
	}
	t.values[protocol.AttrFirstArg+parameter.word], t.call.words[parameter.word] = values, key
	return nil, nil
}

// ranges returns the words that meet a canonical condition, or nil if the vault cannot tell them.
func (p *parameter) ranges(condition protocol.ArgCondition) (spans, error) {
	if !p.isAttribute() {
		return nil, nil
	}
	visible := true
	read := func(text string, otherwise uint256.Int) uint256.Int {
		if text == "" {
			return otherwise
		}
		value := wordOf(text)
		visible = visible && value.Lt(&protocol.ArgSaturated)
		return value
	}
	bounds := span{read(string(condition.AtLeast), uint256.Int{}), read(string(condition.AtMost), p.largestWord())}
	var ranges []span
	if condition.Is == nil && !bounds.low.Gt(&bounds.high) {
		ranges = append(ranges, bounds)
	}
	for _, text := range condition.Is {
		if value := read(text, uint256.Int{}); (spans{bounds}).has(&value) {
			ranges = append(ranges, span{value, value})
		}
	}
	switch {
	case !visible:
		return nil, nil
	case len(ranges) == 0 && len(condition.Is) > 0, bounds.low.Gt(&bounds.high):
		return nil, errors.New("leaves no value that the rule could match")
	}
	return union(ranges...), nil
}

// wordOf reads a canonical bool, address or unsigned number.
func wordOf(text string) (word uint256.Int) {
	switch {
	case isHex(text):
		word = addressSpan(common.HexToAddress(text)).low
	case text == strconv.FormatBool(true):
		word.SetOne()
	case text != strconv.FormatBool(false):
		word = *uint256.MustFromDecimal(text)
	}
	return word
}

func isHex(text string) bool { return strings.HasPrefix(strings.ToLower(text), "0x") }
