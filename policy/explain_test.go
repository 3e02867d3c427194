package policy

import (
	"testing"

	"github.com/niyam-ai/niyam/protocol"
)

func TestExplain(t *testing.T) {
	const (
		deposit = `{"id": "r", "tool": "call", "function": "f(address to, string note)", "args": {"to": {"is": "vendors"}, "note": {"is": "hi"}}, "then": "allow"}`
		noAsk   = "no approver"
	)
	allow := func(conditions string) string { return `{"id": "r", "then": "allow", ` + conditions + `}` }
	for _, c := range []struct {
		rules string
		attempt
		want string
	}{
		{routine, pay("acme", "12.5"), `Rule "routine" allows paying 12.50 USDC to acme.`},
		{routine, pay("acme", "900"), `No rule allows paying 900 USDC to acme: rule "routine" allows at most 500 USDC.`},
		{routine, pay("bolt", "101"), `No rule allows paying 101 USDC to bolt: bolt has a cap of 100 USDC.`},
		{routine, pay(stranger, "1"), `No rule allows paying 1 USDC to ` + stranger + `: ` + stranger + ` is not in the list "vendors".`},
		{routine, attempt{tool: "rm", arguments: "{}"}, `No rule allows using the tool "rm".`},
		{cfo, pay("acme", "1"), `Rule "cfo" needs a person's approval for paying 1 USDC to acme.`},
		{noAsk, pay("acme", "1"), `Rule "cfo" needs a person's approval for paying 1 USDC to acme. The intent names no approver, so it is denied.`},
		{routine, pay("acme", "1").flagged(protocol.LabelInjection), `Rule "routine" would allow paying 1 USDC to acme, but the Judge flagged it as injection, so it needs a person's approval.`},
		{routine, pay("acme", "1").standingAs(protocol.NeedsConsent), `Rule "routine" would allow paying 1 USDC to acme, but it would pass today's limit without approval, so it needs a person's approval.`},
		{routine, pay("acme", "1").standingAs(protocol.Blocked), `The owner has blocked acme.`},
		{routine, pay("acme", "1").standingAs(protocol.NotDelegated), `The rule for paying 1 USDC to acme was not delegated to this agent.`},
		{routine, pay("acme", "1").standingAs(protocol.OverTotal), `Paying 1 USDC to acme would pass the session's total limit.`},
		{routine, pay("acme", "1").standingAs(protocol.OverDay), `Paying 1 USDC to acme would pass the limit for today.`},
		{everyCondition, pay("pool", "1").flagged(protocol.LabelSecret), `Rule "flagged" denies paying 1 USDC to pool, which the Judge flagged as secret.`},
		{allow(`"tool": "pay", "to": "pool"`) + "," + routine, pay("acme", "900"), `No rule allows paying 900 USDC to acme: rule "routine" allows at most 500 USDC.`},
		{allow(`"tool": "pay", "hours": "09:00-17:00"`), pay("acme", "1"), `No rule allows paying 1 USDC to acme: rule "r" holds only during 09:00-17:00, and it is 00:00 at UTC+00:00.`},
		{allow(`"tool": "pay", "weekdays": "tue-fri"`), pay("acme", "1"), `No rule allows paying 1 USDC to acme: rule "r" holds only on tue-fri, and it is mon at UTC+00:00.`},
		{allow(`"tool": "pay", "users": "ana"`), pay("acme", "1"), `No rule allows paying 1 USDC to acme: rule "r" is for other users.`},
		{allow(`"tool": "pay", "args": {"ref": {"matches": "PO-.*"}}`), pay("acme", "1"), `No rule allows paying 1 USDC to acme: rule "r" holds only if the argument "ref" matches "PO-.*".`},
		{allow(`"tool": "trigger", "name": "ship"`), attempt{tool: "trigger", arguments: `{"name": "stop", "ref": "r"}`}, `No rule allows firing the trigger "stop": rule "r" is only for "ship".`},
		{allow(`"tool": "delegate", "at_most": "5"`), attempt{tool: "delegate", arguments: `{"name": "b", "rules": ["r"], "limits": {"total": "6"}}`}, `No rule allows delegating 6 USDC to "b": rule "r" allows at most 5 USDC.`},
		{`{"id": "r", "tool": "read", "args": {"path": {"paths": "/etc"}}, "then": "deny"}`, attempt{tool: "read", arguments: `{"path": "notes"}`}, `Rule "r" denies using the tool "read": the argument "path" is within "/etc", or could be read so.`},
		{deposit, call("g()", "", "0"), `No rule allows calling g() on pool: rule "r" is only for f(address to, string note).`},
		{deposit, call("f(address,string)", `"acme", "hi"`, "2"), `No rule allows calling f(address,string) on pool with 2 USDC: rule "r" lets no funds go with a call.`},
		{deposit, call("f(address,string)", `"pool", "hi"`, "0"), `No rule allows calling f(address,string) on pool: rule "r" holds only if the argument "to" is "vendors".`},
		{deposit, call("f(address,string)", `"acme", "ho"`, "0"), `No rule allows calling f(address,string) on pool: rule "r" holds only if the argument "note" is "hi".`},
	} {
		options := testOptions
		if c.rules == noAsk {
			c.rules, options.CanAsk = cfo, false
		}
		p := must(Compile(intentWith(t, c.rules), options))(t)
		d := decide(t, p, c.attempt)
		if got := p.Explain(usdc, d.order, &d.action, d.record, d.decision); got != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}
