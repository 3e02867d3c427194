package intake

import (
	"cmp"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/circuits/decide"
	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/protocol"
)

// ruling is the Policy of a request that a Reader has read.
type ruling struct {
	decider   *decide.Session
	order     *protocol.Order
	request   *Request
	tools     Tools
	fromGuard bool
	// claimedFunction is the agent's own name for the function of a call.
	claimedFunction string
	// hiddenRule is the owner's rule that denies the request, where a delegate may not know it.
	hiddenRule *protocol.RuleID
}

// Decide has all of a delegate's denials for want of a rule proved as not_delegated, since a receipt shows the rule's number.
func (r *ruling) Decide(record *protocol.Record) (protocol.Entry, error) {
	if record.Standing&protocol.NotDelegated != 0 {
		record.Standing = protocol.NotDelegated // a block would come first, and show that some rule matches
	}
	entry, err := r.decider.Decide(r.order, record, r.request.Action.Features, r.request.Now)
	if err != nil || record.Standing != 0 || !policy.IsHiddenFrom(r.decider.Terms, entry.Decision) {
		return entry, err
	}
	r.hiddenRule, record.Standing = &entry.Decision.Rule, protocol.NotDelegated
	return r.Decide(record)
}

func (r *ruling) Explain(a *action.Action) (rule, message string) {
	d, order := r.decider, *r.order
	if a.RuleIsHidden = policy.IsHiddenFrom(d.Terms, a.Decision); a.RuleIsHidden && order.Kind == protocol.KindCall {
		order.Function = unnamedFunction(order.Data, r.claimedFunction) // the intent's name would show that a rule has it
		a.Summary = summarize(&d.Scope, &order)
	}
	rule = d.Intent.RuleName(*cmp.Or(r.hiddenRule, &a.Decision.Rule))
	return rule, d.Policy.ExplainTo(d.Terms, d.Asset, &order, &a.Action, &a.Record, a.Decision)
}

func (r *ruling) Hindrance(a *action.Action) string {
	if a.Kind() == protocol.KindX402 && !r.fromGuard && r.decider.Intent.Rules[a.Decision.Rule-1].To == nil {
		return "the rule names no payee, and only a guard's token can vouch that the offer came from that URL"
	}
	return r.tools.Hindrance(&a.Record)
}

func (r *ruling) Lists(name string, address common.Address) bool {
	_, err := r.decider.Payees.Resolve(name)
	return err == nil || r.decider.Payees.Name(address) != ""
}

// summarize names what an order asks for, with nothing in it but checked names and numbers.
func summarize(scope *protocol.Scope, order *protocol.Order) string {
	amount := scope.Asset.Format(order.Amount)
	switch order.Kind {
	case protocol.KindPay:
		return fmt.Sprintf("pay %s to %s", amount, scope.Payees.Show(order.Target))
	case protocol.KindCall:
		summary := fmt.Sprintf("call %s on %s", order.Function, scope.Payees.Show(order.Target))
		if !order.Amount.IsZero() {
			summary += " with " + amount
		}
		return summary
	case protocol.KindX402:
		return fmt.Sprintf("pay %s to %s by x402", amount, scope.Payees.Show(order.Target))
	case protocol.KindTrigger:
		return "trigger " + order.Name
	case protocol.KindDelegate:
		return fmt.Sprintf("delegate up to %s to %s", amount, order.Name)
	}
	return "use " + order.Name
}
