package policy

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/niyam-ai/niyam/protocol"
)

// DescribeAmounts puts a rule's conditions on the amount in words: "at most 500 USDC".
func DescribeAmounts(r *protocol.Rule, symbol string) string {
	var bounds []string
	for i, bound := range []protocol.Decimal{r.AtLeast, r.Above, r.AtMost, r.Below} {
		if bound != "" {
			bounds = append(bounds, fmt.Sprintf("%s %s %s", []string{"at least", "more than", "at most", "less than"}[i], bound, symbol))
		}
	}
	return strings.Join(bounds, " and ")
}

// DescribeArgument puts a condition in words: `url is at the host "example.com"`.
func DescribeArgument(key string, condition protocol.ArgCondition) string {
	var parts []string
	add := func(verb string, values []string) {
		if len(values) > 0 && values[0] != "" {
			parts = append(parts, verb+" "+joinWords(values, "or"))
		}
	}
	add("is", quoteEach(condition.Is))
	add("is at least", []string{string(condition.AtLeast)})
	add("is at most", []string{string(condition.AtMost)})
	add("matches", quoteEach(condition.Matches))
	add("is at the host", quoteEach(condition.Hosts))
	add("is within", quoteEach(condition.Paths))
	return fmt.Sprintf("the argument %q %s", key, strings.Join(parts, " and "))
}

// joinWords writes "a, b and c". It counts the rest of a long list.
func joinWords(words []string, conjunction string) string {
	const most = 8
	if len(words) > most {
		words = append(words[:most-1:most-1], fmt.Sprintf("%d more", len(words)-most+1))
	}
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return fmt.Sprintf("%s %s %s", strings.Join(words[:len(words)-1], ", "), conjunction, words[len(words)-1])
}

func quoteEach(texts []string) []string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = strconv.Quote(text)
	}
	return quoted
}

func capitalize(sentence string) string { return strings.ToUpper(sentence[:1]) + sentence[1:] }
