package action

import (
	"cmp"
	"fmt"

	"github.com/niyam-ai/niyam/protocol"
)

// Progress says in a sentence where the action stands in a state that needs no cause.
func (a *Action) Progress(state State) string {
	holdup := ""
	if a.Holdup != "" {
		holdup = ", but is held up: " + a.Holdup
	}
	switch state {
	case Queued, Batched:
		return fmt.Sprintf("The request to %s is accepted%s.", a.Summary, cmp.Or(holdup, ", and is being proved"))
	case Sent:
		return fmt.Sprintf("The request to %s is proved%s.", a.Summary, cmp.Or(holdup, ", and is on its way to the chain"))
	case Mined:
		if s := a.Settlement; !s.IsExecuted() {
			return fmt.Sprintf("The request to %s was not carried out (%s) in block %d, which is not yet final. Ask again only once it has ended.", a.Summary, s.Outcome, s.Block)
		}
		return fmt.Sprintf("The request to %s is in block %d, which is not yet final.", a.Summary, a.Settlement.Block)
	case Authorized:
		transfer, _ := a.Transfer()
		return fmt.Sprintf("The request to %s is settled on chain. The seller can collect it until %s; if it does not, it is refunded.", a.Summary, transfer.Deadline)
	case Collected:
		return fmt.Sprintf("The request to %s is settled on chain, and the seller has collected it.", a.Summary)
	case Refunded:
		return fmt.Sprintf("The request to %s was never collected, and is refunded to the limits of its session. Nothing moved.", a.Summary)
	case Done:
		return fmt.Sprintf("The request to %s is allowed, and its proof is verified.", a.Summary)
	}
	return fmt.Sprintf("The request to %s is settled on chain.", a.Summary)
}

// NothingMoved ends the message of an action that the vault is known never to run.
const NothingMoved = "Nothing moved."

// NotDone says why the action ended with nothing done.
func (a *Action) NotDone(cause string) string {
	return fmt.Sprintf("Did not %s: %s. %s", a.Summary, cause, NothingMoved)
}

// Ending returns the event that a final settlement is to its action, with the message.
func (a *Action) Ending() (Event, string) {
	switch outcome := a.Settlement.Outcome; outcome {
	case protocol.OutcomeExecuted:
		if _, recorded := a.Transfer(); recorded {
			return Authorize, a.Progress(Authorized)
		}
		return Settle, a.Progress(Settled)
	case protocol.OutcomeExpired:
		return Expire, a.NotDone("it reached the chain after its deadline")
	case protocol.OutcomeReverted:
		return Fail, a.NotDone("it reverted with " + a.Settlement.Reason)
	default:
		return Fail, a.NotDone("the vault found it " + outcome.String())
	}
}
