package policy

import (
	"fmt"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol"
)

const (
	acme     = "0x2222222222222222222222222222222222222222"
	bolt     = "0x3333333333333333333333333333333333333333"
	pool     = "0x4444444444444444444444444444444444444444"
	stranger = "0x9999999999999999999999999999999999999999"

	monday protocol.Time = 1893974400 // 2030-01-07T00:00:00Z
)

var (
	usdc        = protocol.Asset{Symbol: "USDC", Address: common.Address{0xa0}, Decimals: 6}
	testOptions = Options{Decimals: usdc.Decimals, CanAsk: true, Salt: common.Hash{1}}
)

func intentText(rules string) string {
	return fmt.Sprintf(`{"version": 1, "purpose": "Test", "asset": "USDC", "expires": "2031-01-01T00:00:00Z",
		"limits": {"total": "120000", "per_day": "2000"},
		"lists": {"vendors": {"acme": %q, "bolt": {"address": %q, "at_most": "100"}}, "contracts": {"pool": %q}},
		"rules": [%s]}`, acme, bolt, pool, rules)
}

func intentWith(t testing.TB, rules string) *protocol.Intent {
	t.Helper()
	return must(protocol.ParseIntent([]byte(intentText(rules))))(t)
}

func policyWith(t testing.TB, rules string) *Policy {
	t.Helper()
	return must(Compile(intentWith(t, rules), testOptions))(t)
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// attempt is a request as the gate would have it.
type attempt struct {
	tool, arguments, user string
	at                    protocol.Time
	labels                protocol.Labels
	standing              protocol.Standing
}

func pay(to, amount string) attempt {
	return attempt{tool: "pay", arguments: fmt.Sprintf(`{"to": %q, "amount": %q, "ref": "INV-1"}`, to, amount)}
}

func call(function, args, amount string) attempt {
	return attempt{tool: "call", arguments: fmt.Sprintf(`{"to": "pool", "function": %q, "args": [%s], "amount": %q, "ref": "r"}`, function, args, amount)}
}

func (a attempt) flagged(label protocol.Label) attempt {
	a.labels = a.labels.With(label)
	return a
}

func (a attempt) standingAs(standing protocol.Standing) attempt {
	a.standing = standing
	return a
}

// decided is an attempt on its way through a policy.
type decided struct {
	order    *protocol.Order
	action   protocol.Action
	record   *protocol.Record
	decision protocol.Decision
}

func decide(t testing.TB, p *Policy, a attempt) decided {
	t.Helper()
	scope := protocol.Scope{
		Intent: p.intent, Payees: p.payees, Asset: usdc,
		Terms:       &protocol.Terms{Caps: must(p.intent.Limits.Caps(usdc.Decimals))(t), Expiry: p.intent.Expires},
		DelegateKey: func(common.Hash, string, string) common.Address { return common.Address{0xde} },
	}
	d := decided{order: must(scope.Read(a.tool, []byte(a.arguments)))(t)}
	d.record = &protocol.Record{Tool: a.tool, Arguments: a.arguments, User: a.user, Standing: a.standing}
	d.action = d.order.Action(p.intent, common.Hash{})
	d.action.Issued = max(a.at, monday)
	d.decision = decideAction(t, p, &d.action, must(p.Facts(d.record))(t), a.labels)
	return d
}

func decideAction(t testing.TB, p *Policy, action *protocol.Action, facts protocol.Facts, labels protocol.Labels) protocol.Decision {
	t.Helper()
	point := must(action.Attributes(p.intent.UTCOffset))(t)
	box := p.Open(&point, facts, labels).Box
	if !box.Contains(&point, facts, labels) {
		t.Fatalf("the opened box %+v does not hold %+v", box, action)
	}
	return box.Decision(labels)
}

// outcome writes a decision as "allow routine".
func outcome(p *Policy, decision protocol.Decision) string {
	return decision.Verdict.String() + " " + p.intent.RuleName(decision.Rule)
}
