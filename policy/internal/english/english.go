// Package english puts the conditions of rules in words.
package english

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/niyam-ai/niyam/protocol"
)

// Weekdays names each value of protocol.AttrWeekday.
var Weekdays = []string{"mon", "tue", "wed", "thu", "fri", "sat", "sun"}

// Amounts describes a rule's conditions on the amount: "at most 500 USDC". It is empty if there are none.
func Amounts(r *protocol.Rule, symbol string) string {
	var bounds []string
	for i, bound := range []protocol.Decimal{r.AtLeast, r.Above, r.AtMost, r.Below} {
		if bound != "" {
			bounds = append(bounds, fmt.Sprintf("%s %s %s", []string{"at least", "more than", "at most", "less than"}[i], bound, symbol))
		}
	}
	return strings.Join(bounds, " and ")
}

// Argument describes a condition: `the argument "url" is at the host "example.com"`.
func Argument(key string, condition protocol.ArgCondition) string {
	var parts []string
	add := func(verb string, values []string) {
		if len(values) > 0 && values[0] != "" {
			parts = append(parts, verb+" "+Or(values))
		}
	}
	add("is", Quote(condition.Is))
	add("is at least", []string{string(condition.AtLeast)})
	add("is at most", []string{string(condition.AtMost)})
	add("matches", Quote(condition.Matches))
	add("is at the host", Quote(condition.Hosts))
	add("is within", Quote(condition.Paths))
	return fmt.Sprintf("the argument %q %s", key, strings.Join(parts, " and "))
}

// Arguments describes all of a rule's conditions on arguments.
func Arguments(conditions map[string]protocol.ArgCondition) string {
	var tests []string
	for _, key := range slices.Sorted(maps.Keys(conditions)) {
		tests = append(tests, Argument(key, conditions[key]))
	}
	return strings.Join(tests, ", and ")
}

// And writes "a, b and c".
func And(words []string) string { return join(words, "and") }

// Or writes "a, b or c".
func Or(words []string) string { return join(words, "or") }

func join(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return fmt.Sprintf("%s %s %s", strings.Join(words[:len(words)-1], ", "), conjunction, words[len(words)-1])
}

// Quote puts each text in quotes, with control characters escaped.
func Quote(texts []string) []string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = strconv.Quote(text)
	}
	return quoted
}

// Count writes "1 rule" or "2 rules".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// Evidence puts a demand for evidence in words.
func Evidence(condition *protocol.EvidenceCondition) string {
	return fmt.Sprintf("a command that matches %s has succeeded in the last %s", Or(Quote(condition.Matches)), condition.Within)
}
