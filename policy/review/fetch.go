package review

import (
	"cmp"
	"fmt"

	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/protocol"
)

// fetches names what a rule for "fetch" matches.
func fetches(r *protocol.Rule, amounts, to string) string {
	payments := fmt.Sprintf("x402 payments of %s to %s", cmp.Or(amounts, "any amount"), cmp.Or(to, "anyone"))
	switch {
	case !policy.CoversX402(r):
		return "web requests, with no payment"
	case !policy.CoversRequest(r):
		return payments
	}
	return "web requests, and their " + payments
}

// neverReachesVault reports whether all that a rule matches is a guarded tool.
func neverReachesVault(r *protocol.Rule, symbol string) bool {
	return isGuardedTool(r.Tool) && (symbol == "" || !policy.CoversX402(r))
}
