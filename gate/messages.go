package gate

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
)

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

func queuedMessage(action *store.Action) string {
	return fmt.Sprintf("The request to %s is accepted, and is being proved.", action.Summary)
}

func submittedMessage(action *store.Action) string {
	return fmt.Sprintf("The request to %s is proved, and is on its way to the chain%s.", action.Summary, lastRefusal(action))
}

func lastRefusal(action *store.Action) string {
	if action.Refusal == "" {
		return ""
	}
	return " (" + action.Refusal + ")"
}

func minedMessage(action *store.Action) string {
	return fmt.Sprintf("The request to %s is in block %d, which is not yet final.", action.Summary, action.Settlement.Block)
}

func notDone(action *store.Action, cause string) string {
	return fmt.Sprintf("Did not %s: %s. Nothing moved.", action.Summary, cause)
}

// ending returns the final state that a settlement gives its action.
func ending(action *store.Action) (api.State, string) {
	switch outcome := action.Settlement.Outcome; outcome {
	case protocol.OutcomeExecuted:
		return api.Settled, fmt.Sprintf("The request to %s is settled on chain.", action.Summary)
	case protocol.OutcomeExpired:
		return api.Expired, notDone(action, "it reached the chain after its deadline")
	case protocol.OutcomeReverted:
		return api.Failed, notDone(action, "it reverted with "+action.Settlement.Reason)
	default:
		return api.Failed, notDone(action, "the vault found it "+outcome.String())
	}
}

// repeatMessage tells an agent that asked again that it is looking at its first action.
func repeatMessage(first *store.Action, in *intake) string {
	if in.order.Kind == protocol.KindX402 && first.Ref == "" {
		return "This request was made before, so nothing more is paid. " + first.Message
	}
	message := "This reference was used before, so nothing more is done. "
	if first.Action.Target != in.order.Target {
		message = fmt.Sprintf("This reference was used before, when this payee's address was %s, so nothing more is done. ", first.Action.Target)
	}
	differs := first.Action.Amount != in.order.Amount || !bytes.Equal(first.Action.Data, in.order.Data)
	if differs || in.order.Kind == protocol.KindTrigger && first.Record.Arguments != in.action.Record.Arguments {
		message = fmt.Sprintf("This reference was used before for something else, so the new request to %s is NOT carried out. ", in.summary)
	}
	message += first.Message
	// A model does as it is told, so it is not told to try again where a person or the Judge said no.
	overLimit := first.Decision.Rule == protocol.RuleOverDay || first.Decision.Rule == protocol.RuleOverTotal
	if first.State == api.Failed || first.State == api.Expired || overLimit && first.Decision.Labels == 0 {
		message += " To try this reference again, ask with retry."
	}
	return message
}

// lookalikeWarning tells an approver of what a forged change of address looks like.
func lookalikeWarning(other *store.Action) string {
	return fmt.Sprintf("This may be the same invoice twice: a request to %s has this reference too, and is %s. Its address is %s.",
		other.Summary, strings.ReplaceAll(string(other.State), "_", " "), other.Action.Target)
}
