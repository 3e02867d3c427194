package review

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/protocol"
)

func TestFetchRulesAreReadBackAndCountAgainstAStolenKey(t *testing.T) {
	report := reportOn(t, intentWith(t,
		`{"id": "data", "tool": "fetch", "args": {"url": {"hosts": "api.test"}}, "at_most": "0.05", "then": "allow"}`,
		`{"id": "dear", "tool": "fetch", "to": "acme", "then": "ask"}`,
		`{"id": "free", "tool": "fetch", "then": "allow"}`))
	require.Contains(t, report.Rules[0].Text, "Allow web requests, and their x402 payments of at most 0.05 USDC to anyone, if")
	require.Equal(t, []string{"args.url"}, report.Rules[0].GateOnly)
	require.Equal(t, "Ask a person about x402 payments of any amount to acme.", report.Rules[1].Text)
	require.Equal(t, "Allow web requests, with no payment.", report.Rules[2].Text)
	require.Equal(t, []string{"tool"}, report.Rules[2].GateOnly)

	require.Equal(t, []Reach{{Rule: "data", Kind: protocol.KindX402, AtOnce: "0.05", Anyone: true}}, report.StolenKey.Reach)
	require.Equal(t, protocol.Decimal("10000"), report.StolenKey.UntilExpiry)
	require.Contains(t, report.String(), "By x402:  ANY ADDRESS, up to 0.05 USDC at once, whatever the host")
	require.Len(t, report.Warnings, 1)
	require.Equal(t, AnyTarget, report.Warnings[0].Code)
}
