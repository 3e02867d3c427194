package policy

import "github.com/niyam-ai/niyam/protocol"

// CoversX402 reports whether a rule matches any x402 payment. One that allows does so only if it
// names an amount: the seller sets the price, so funds leave only where the owner has bounded it.
func CoversX402(r *protocol.Rule) bool {
	return (r.Tool == protocol.ToolFetch || r.Tool == "*") && (r.Then != protocol.Allow || hasAmountCondition(r))
}

// CoversRequest reports whether a rule for "fetch" matches the request that comes before any payment.
// That has no payee and an amount of 0. A rule that allows always does, or no offer could be seen.
func CoversRequest(r *protocol.Rule) bool {
	positive := r.Above != "" || r.AtLeast != "" && !isZero(r.AtLeast)
	return r.Tool == protocol.ToolFetch && (r.Then == protocol.Allow || r.To == nil && !positive)
}

func isZero(decimal protocol.Decimal) bool {
	amount, err := decimal.Amount(protocol.MaxDecimals)
	return err == nil && amount.IsZero()
}

// splitFetch makes the one shape of a rule for "fetch" into terms for the request, which
// are complete, and for its payment, which the rule's payees may yet narrow.
func splitFetch(r *protocol.Rule, shape *term) (requests, payments []*term) {
	if CoversRequest(r) {
		request := *shape
		request.values[protocol.AttrAmount] = nil
		requests = []*term{&request}
	}
	if CoversX402(r) {
		payment := *shape
		payment.values[protocol.AttrOperation] = spans{kindSpan(protocol.KindX402, protocol.KindX402)}
		payment.values[protocol.AttrTarget] = nil
		payments = []*term{&payment}
	}
	return requests, payments
}
