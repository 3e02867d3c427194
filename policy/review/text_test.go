package review

import (
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol"
)

func TestTheTextSaysWhatTheReportHolds(t *testing.T) {
	rules := []string{
		routine,
		`{"id": "ceo", "tool": "pay", "users": "ceo", "at_most": "50", "then": "allow"}`,
		`{"id": "poke", "tool": "call", "to": "acme", "function": "poke()", "then": "allow"}`,
		`{"id": "ship", "tool": "trigger", "then": "allow"}`,
		`{"id": "search", "tool": "search", "then": "allow"}`,
	}
	sealed := seal(t, intentWith(t, rules...))
	text := must(Check(Input{Intent: intentWith(t, append(rules, cfo)...), Sealed: sealed, Now: now}))(t).String()
	for _, want := range []string{
		"At most 120000 USDC in all, 2000 USDC a day, and 1000 USDC a day without approval.",
		"bolt: " + bolt + ", at most 100 USDC at once",
		"1. routine: Allow payments of at most 500 USDC to the list \"vendors\".\n     For the vault to enforce.",
		"Enforced by the gate only for users; the rest is for the vault to enforce.",
		"Enforced by the gate only: this tool never reaches the vault.",
		"How much: 10000 USDC without approval, over 10 calendar days.",
		"How fast: 500 USDC at once and 1000 USDC a day, so 2000 USDC in the minutes around midnight",
		`To whom:  acme and bolt, up to 500 USDC at once (rule "routine").`,
		`To whom:  ANY ADDRESS, up to 50 USDC at once (rule "ceo").`,
		`Calls:    acme, with up to 0 USDC at once (rule "poke").`,
		`It could fire triggers (rule "ship").`,
		"IntentHash   " + sealed.IntentHash.Hex(),
		"1 change since, not in force until the intent is sealed and opened again\n  Added rule \"cfo\"",
		`rules[1]: Rule "ceo" has no "to", so it allows any address.`,
	} {
		if !strings.Contains(text, want) {
			t.Fatalf("%q is not in\n%s", want, text)
		}
	}
}

func TestOnlyWhatWasVerifiedIsSaidToBeEnforced(t *testing.T) {
	sealed, owner := seal(t, intentWith(t, routine)), common.Address{1}
	sound := OnChain{CodeChecked: true, Owner: owner, Publisher: owner}
	for name, c := range map[string]struct {
		input Input
		want  bool
	}{
		"verified":        {Input{Intent: &sealed.Intent, Sealed: sealed, OnChain: sound}, true},
		"not sealed":      {Input{Intent: &sealed.Intent}, false},
		"no node":         {Input{Intent: &sealed.Intent, Sealed: sealed}, false},
		"another's model": {Input{Intent: &sealed.Intent, Sealed: sealed, OnChain: OnChain{CodeChecked: true, Owner: owner}}, false},
		"changed since":   {Input{Intent: intentWith(t, cfo), Sealed: sealed, OnChain: sound}, false},
	} {
		report := must(Check(c.input))(t)
		if strings.Contains(report.String(), "Enforced by the vault") != c.want || report.Sealed.isCurrent() && (report.Rules[0].EnforcedBy == ByVault) != c.want {
			t.Errorf("%s: got %s", name, report)
		}
	}
}

func TestNoVaultStandsBehindAnIntentThatOnlyGuardsTools(t *testing.T) {
	intent := intentWith(t, `{"id": "rest", "tool": "*", "then": "deny"}`)
	intent.Asset, intent.Limits, intent.Lists = "", protocol.Limits{}, nil
	if rule := reportOn(t, intent).Rules[0]; rule.EnforcedBy != ByGate {
		t.Errorf("got %+v", rule)
	}
}
