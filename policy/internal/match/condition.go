package match

import (
	"errors"
	"fmt"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// ErrEmpty is a condition with no parts, which would match everything.
var ErrEmpty = errors.New("is empty; give is, at_least, at_most, matches, hosts or paths")

// Test judges one value: a string, bool, json.Number or *big.Int.
type Test func(value any) Result

// Condition returns the test that all parts of a condition make together.
func Condition(condition protocol.ArgCondition) (Test, error) {
	var parts []Test
	if condition.Is != nil {
		parts = append(parts, oneOf(condition.Is))
	}
	if condition.AtLeast != "" || condition.AtMost != "" {
		part, err := between(condition.AtLeast, condition.AtMost)
		if err != nil {
			return nil, err
		}
		parts = append(parts, part)
	}
	for _, kind := range []struct {
		key     string
		entries []string
		read    func(string) (textTest, error)
	}{
		{"matches", condition.Matches, pattern},
		{"hosts", condition.Hosts, host},
		{"paths", condition.Paths, folder},
	} {
		if kind.entries == nil {
			continue
		}
		part, err := anyText(kind.entries, kind.read)
		if err != nil {
			return nil, strictjson.Under(kind.key, err)
		}
		parts = append(parts, part)
	}
	if len(parts) == 0 {
		return nil, ErrEmpty
	}
	return func(value any) Result {
		result := Yes
		for _, part := range parts {
			result = min(result, part(value))
		}
		return result
	}, nil
}

type textTest func(text string) Result

func anyText(entries []string, read func(string) (textTest, error)) (Test, error) {
	tests := make([]textTest, len(entries))
	for i, entry := range entries {
		var err error
		if tests[i], err = read(entry); err != nil {
			return nil, strictjson.Under(fmt.Sprintf("[%d]", i), err)
		}
	}
	return func(value any) Result {
		text, isText := value.(string)
		if !isText {
			return Unsure
		}
		result := No
		for _, test := range tests {
			result = max(result, test(text))
		}
		return result
	}, nil
}
