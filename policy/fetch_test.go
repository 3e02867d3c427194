package policy

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/protocol"
)

func fetching(host string) attempt {
	return attempt{tool: "fetch", arguments: fmt.Sprintf(`{"url": "https://%s/"}`, host)}
}

func buying(host, to, amount string) attempt {
	return attempt{tool: "x402", arguments: fmt.Sprintf(`{"url": "https://%s/", "to": %q, "amount": %q}`, host, to, amount)}
}

func TestOneFetchRuleDecidesTheRequestAndItsPayment(t *testing.T) {
	expectations{
		{fetching("api.test"), "allow data"},
		{buying("api.test", "acme", "200"), "allow data"},
		{buying("api.test", "acme", "200").flagged(protocol.LabelInjection), "ask data"},
		{buying("api.test", "acme", "200.000001"), "ask dear"},
		{buying("api.test", "bolt", "101"), "ask dear"},
		{buying("api.test", stranger, "1"), "deny default"},
		{buying("api.test", "pool", "1"), "deny pool"},
		{fetching("other.test"), "deny default"},
		{buying("other.test", "acme", "1"), "deny default"},
		{fetching("free.test"), "allow free"},
		{buying("free.test", "acme", "0.000001"), "deny default"},
		{pay("acme", "1"), "deny default"},
	}.check(t, policyWith(t, `
		{"id": "pool", "tool": "fetch", "to": "pool", "then": "deny"},
		{"id": "data", "tool": "fetch", "args": {"url": {"hosts": "api.test"}}, "to": "vendors", "at_most": "200", "then": "allow"},
		{"id": "dear", "tool": "fetch", "above": "100", "then": "ask"},
		{"id": "free", "tool": "fetch", "args": {"url": {"hosts": "free.test"}}, "to": "vendors", "then": "allow"}`))
}

func TestRulesForEveryToolHoldX402BackAndAllowItOnlyByAmount(t *testing.T) {
	for rules, want := range map[string]string{
		rest:    "deny default",
		routine: "deny default",
		`{"id": "r", "tool": "*", "at_most": "5", "then": "allow"}`: "allow r",
		`{"id": "r", "tool": "*", "to": "acme", "then": "deny"}`:    "deny r",
		`{"id": "r", "tool": "*", "then": "ask"}`:                   "ask r",
	} {
		expectations{{buying("api.test", "acme", "1"), want}}.check(t, policyWith(t, rules))
	}
}

func TestX402RulesThatCannotHoldAreRefused(t *testing.T) {
	_, err := protocol.ParseIntent([]byte(intentText(`{"id": "r", "tool": "x402", "then": "deny"}`)))
	require.ErrorContains(t, err, `rules for "fetch"`)
	_, err = protocol.ParseIntent([]byte(`{"version": 1, "purpose": "Test", "expires": "2031-01-01T00:00:00Z",
		"rules": [{"id": "r", "tool": "fetch", "at_most": "1", "then": "allow"}]}`))
	require.ErrorContains(t, err, "asset")
}
