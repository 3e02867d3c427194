package match

import (
	"encoding/json"
	"math/big"
	"regexp"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// JSON's form, with lengths that keep the arithmetic small. A leading zero is octal to some tools.
var numberForm = regexp.MustCompile(`^-?(0|[1-9][0-9]{0,79})(\.[0-9]{1,80})?([eE][-+]?[0-9]{1,2})?$`)

type number struct {
	exact   *big.Rat
	rounded float64 // as most tools read it
	integer bool    // an ABI integer, which nobody rounds
}

func readNumber(value any) (number, bool) {
	var text string
	switch value := value.(type) {
	case *big.Int:
		return number{exact: new(big.Rat).SetInt(value), integer: true}, true
	case json.Number:
		text = value.String()
	case string:
		text = value
	}
	if !numberForm.MatchString(text) {
		return number{}, false
	}
	exact, _ := new(big.Rat).SetString(text)
	rounded, _ := exact.Float64()
	return number{exact: exact, rounded: rounded}, true
}

// within is Unsure where rounding would change the answer. A nil bound is open.
func (n number) within(low, high *number) Result {
	exactly := (low == nil || n.exact.Cmp(low.exact) >= 0) && (high == nil || n.exact.Cmp(high.exact) <= 0)
	roughly := (low == nil || n.rounded >= low.rounded) && (high == nil || n.rounded <= high.rounded)
	if exactly != roughly && !n.integer {
		return Unsure
	}
	return sure(exactly)
}

func between(atLeast, atMost protocol.Decimal) (Test, error) {
	low, err := readBound("at_least", atLeast)
	if err != nil {
		return nil, err
	}
	high, err := readBound("at_most", atMost)
	if err != nil {
		return nil, err
	}
	if low != nil && high != nil && low.exact.Cmp(high.exact) > 0 {
		return nil, badinput.Errorf("at_least", "is more than at_most, so nothing would match")
	}
	return func(value any) Result {
		if n, isNumber := readNumber(value); isNumber {
			return n.within(low, high)
		}
		return Unsure
	}, nil
}

func readBound(key string, bound protocol.Decimal) (*number, error) {
	if bound == "" {
		return nil, nil
	}
	n, isNumber := readNumber(string(bound))
	if !isNumber {
		return nil, badinput.Errorf(key, `%.40q is not a number such as "12.5", with no leading zero`, bound)
	}
	return &n, nil
}
