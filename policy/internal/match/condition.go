package match

import (
	"errors"
	"fmt"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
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
		read    func([]string) (textTest, error)
	}{
		{"matches", condition.Matches, patterns},
		{"hosts", condition.Hosts, hosts},
		{"paths", condition.Paths, folders},
	} {
		if kind.entries == nil {
			continue
		}
		part, err := kind.read(kind.entries)
		if err != nil {
			return nil, badinput.Under(kind.key, err)
		}
		parts = append(parts, part.onValue)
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

func (test textTest) onValue(value any) Result {
	if text, isText := value.(string); isText {
		return test(text)
	}
	return Unsure
}

func readEach[T any](entries []string, read func(string) (T, error)) (values []T, err error) {
	values = make([]T, len(entries))
	for i, entry := range entries {
		if values[i], err = read(entry); err != nil {
			return nil, badinput.Under(fmt.Sprintf("[%d]", i), err)
		}
	}
	return values, nil
}
