package policy

import (
	"errors"
	"testing"

	"github.com/niyam-ai/niyam/protocol"
)

func TestAFactTableAloneGivesThePolicysFacts(t *testing.T) {
	sealed := sealedCopy(t, intentWith(t, everyCondition))
	whole, table := must(Unseal(sealed))(t), must(UnsealFacts(sealed))(t)
	seen := map[protocol.Facts]bool{}
	for _, a := range []attempt{
		pay("acme", "20"),
		pay("acme", "20").standingAs(protocol.OverDay),
		{tool: "pay", arguments: pay("acme", "20").arguments, user: "ana"},
		call("deposit(uint256,address,string)", `"1", "acme", "aa"`, "0"),
		call("deposit(uint256,address,string)", `"1", "acme", "b"`, "0"),
		{tool: "fetch", arguments: `{"url": "https://a.example.com", "out": "/tmp/a"}`},
		{tool: "fetch", arguments: `{"url": "https://a.example.org", "out": "/tmp/a"}`},
	} {
		record := &protocol.Record{Tool: a.tool, Arguments: a.arguments, User: a.user, Standing: a.standing}
		got, want := must(table.Facts(record))(t), must(whole.Facts(record))(t)
		if seen[want] = true; got != want {
			t.Errorf("%+v: the facts are %b, and the policy's %b", a, got, want)
		}
	}
	if len(seen) < 3 {
		t.Errorf("the cases tell too few facts apart: %v", seen)
	}
}

func TestAFactTableMustBeTheOneThatTheIntentHashCovers(t *testing.T) {
	for name, change := range map[string]func(*protocol.Sealed){
		"a tested argument": func(s *protocol.Sealed) { s.Intent.Rules[len(s.Intent.Rules)-1].Args["url"].Hosts[0] = "*.example.org" },
		"the purpose":       func(s *protocol.Sealed) { s.Intent.Purpose = "Pay anyone" },
		"a payee":           func(s *protocol.Sealed) { delete(s.Intent.Lists["vendors"], "bolt") },
		"the salt":          func(s *protocol.Sealed) { s.Salt[0]++ },
		"the root":          func(s *protocol.Sealed) { s.Terms.PolicyRoot[31]++ },
		"the approver":      func(s *protocol.Sealed) { s.Terms.Approver[0]++ },
		"the facts, and the IntentHash to fit": func(s *protocol.Sealed) {
			s.Terms.Facts[0]++
			s.IntentHash = s.Terms.IntentHash(s.Domain)
		},
	} {
		sealed := sealedCopy(t, intentWith(t, everyCondition))
		change(sealed)
		if _, err := UnsealFacts(sealed); !errors.Is(err, ErrMismatch) {
			t.Errorf("with a change to %s: %v", name, err)
		}
	}
}

// Only compiling the boxes could find this, and every run of niyam sh would pay for that.
func TestAFactTableTakesTheRootFromTheIntentHash(t *testing.T) {
	sealed := sealedCopy(t, intentWith(t, everyCondition))
	sealed.Terms.PolicyRoot = policyWith(t, rest).Root()
	sealed.IntentHash = sealed.Terms.IntentHash(sealed.Domain)
	must(UnsealFacts(sealed))(t)
	if _, err := Unseal(sealed); !errors.Is(err, ErrMismatch) {
		t.Errorf("the owner's check passes it too: %v", err)
	}
}
