package intake

import (
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/circuits/decide"
	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/protocol"
)

// ruling is the Policy of a request that a Reader has read.
type ruling struct {
	decider      *decide.Session
	order        *protocol.Order
	request      *Request
	tools        Tools
	fromExecutor bool
}

func (r *ruling) Decide(record *protocol.Record) (protocol.Entry, error) {
	return r.decider.Decide(r.order, record, r.request.Action.Features, r.request.Now)
}

func (r *ruling) Explain(a *action.Action) (rule, message string) {
	d := r.decider
	a.RuleIsHidden = policy.IsHiddenFrom(d.Terms, a.Decision)
	return d.Intent.RuleName(a.Decision.Rule), d.Policy.ExplainTo(d.Terms, d.Asset, r.order, &a.Action, &a.Record, a.Decision)
}

func (r *ruling) Hindrance(a *action.Action) string {
	if a.Kind() == protocol.KindX402 && !r.fromExecutor && r.decider.Intent.Rules[a.Decision.Rule-1].To == nil {
		return "the rule names no payee, and only an executor's token can vouch that the offer came from that URL"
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
