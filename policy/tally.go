package policy

import (
	"errors"
	"slices"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

var errTooLarge = errors.New("the policy is too large")

// tally counts what each rule costs, so that a policy that is too large can say where to cut.
type tally struct {
	intent *protocol.Intent
	byRule []int
	total  int
}

func newTally(intent *protocol.Intent) tally {
	return tally{intent: intent, byRule: make([]int, len(intent.Rules))}
}

func (t *tally) add(id protocol.RuleID, cost int) {
	t.byRule[id-1] += cost
	t.total += cost
}

func (t *tally) tooLarge(cause string) error {
	most := slices.Max(t.byRule)
	id := protocol.RuleID(1 + slices.Index(t.byRule, most))
	return badinput.Errorf(ruleField(id), "%w: %s; rule %q costs most (%d of the first %d). Use fewer payees or time ranges, or split the intent in two",
		errTooLarge, cause, t.intent.RuleName(id), most, t.total)
}
