package policy

import (
	"strings"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// SendsNothing reports whether a rule matches only the calls that take no funds along. That is so
// for a rule that allows calls and says nothing of amounts: funds leave only where the owner said so.
func SendsNothing(r *protocol.Rule) bool {
	return r.Tool == protocol.ToolCall && r.Then == protocol.Allow && !hasAmountCondition(r)
}

func hasAmountCondition(r *protocol.Rule) bool {
	return r.AtLeast != "" || r.Above != "" || r.AtMost != "" || r.Below != ""
}

// roomyDecimals is one more than any amount in the rules and lists has, so that each is valid and
// there is room between any two.
func roomyDecimals(intent *protocol.Intent) uint8 {
	most := 0
	note := func(amounts ...protocol.Decimal) {
		for _, amount := range amounts {
			_, fraction, _ := strings.Cut(string(amount), ".")
			most = max(most, len(fraction))
		}
	}
	for _, r := range intent.Rules {
		note(r.AtLeast, r.Above, r.AtMost, r.Below)
	}
	for _, list := range intent.Lists {
		for _, payee := range list {
			note(payee.AtMost)
		}
	}
	return uint8(min(most+1, protocol.MaxDecimals))
}

// readAmounts returns the one range of amounts that a rule matches, or nil for all.
func readAmounts(r *protocol.Rule, decimals uint8) (spans, error) {
	if SendsNothing(r) {
		return spans{spanOf(0, 0)}, nil
	}
	if !hasAmountCondition(r) {
		return nil, nil
	}
	// Until the end, high is the first amount that is too large, so that "below 0" needs no case.
	amounts := span{high: after(protocol.MaxAmount.Uint256())}
	for _, bound := range []struct {
		key             string
		given           protocol.Decimal
		upper, pastThis bool
	}{
		{"at_least", r.AtLeast, false, false},
		{"above", r.Above, false, true},
		{"at_most", r.AtMost, true, true},
		{"below", r.Below, true, false},
	} {
		if bound.given == "" {
			continue
		}
		amount, err := bound.given.Amount(decimals)
		if err != nil {
			return nil, badinput.Under(bound.key, err)
		}
		edge := amount.Uint256()
		if bound.pastThis {
			edge = after(edge)
		}
		if bound.upper && edge.Lt(&amounts.high) {
			amounts.high = edge
		} else if !bound.upper && edge.Gt(&amounts.low) {
			amounts.low = edge
		}
		if !amounts.low.Lt(&amounts.high) {
			return nil, badinput.Errorf(bound.key, "leaves no amount that the rule could match")
		}
	}
	return spans{{amounts.low, before(amounts.high)}}, nil
}
