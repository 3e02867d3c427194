package policy

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

const (
	routine = `{"id": "routine", "tool": "pay", "to": "vendors", "at_most": "500", "then": "allow"}`
	cfo     = `{"id": "cfo", "tool": "pay", "then": "ask"}`
	rest    = `{"id": "rest", "tool": "*", "then": "allow"}`

	// everyCondition has each kind of condition once.
	everyCondition = routine + `,
		{"id": "flagged", "tool": "*", "labels": ["secret", "harmful"], "then": "deny"},
		{"id": "office", "tool": "pay", "above": "10", "below": "900", "hours": "22:00-06:00", "weekdays": "sat-mon", "users": "ana", "then": "ask"},
		{"id": "deposit", "tool": "call", "to": "pool", "function": "deposit(uint256 assets, address receiver, string note)",
		 "args": {"assets": {"at_most": "5"}, "receiver": {"is": "vendors"}, "note": {"matches": "a+"}}, "then": "allow", "despite": ["financial_risk"]},
		{"id": "ship", "tool": "trigger", "name": "ship", "args": {"order.id": {"at_least": "1"}}, "then": "allow"},
		{"id": "web", "tool": "fetch", "args": {"url": {"hosts": "*.example.com"}, "out": {"paths": "/tmp"}}, "then": "allow"}`
)

type expectations []struct {
	attempt
	want string
}

func (cases expectations) check(t *testing.T, p *Policy) {
	t.Helper()
	for _, c := range cases {
		if got := outcome(p, decide(t, p, c.attempt).decision); got != c.want {
			t.Errorf("%+v: got %s, want %s", c.attempt, got, c.want)
		}
	}
}

// Sealed files hold these hashes. If they move, protocol.SealedVersion must too.
func TestRootAndFactsHashArePinned(t *testing.T) {
	p := policyWith(t, everyCondition)
	if got := p.Root().Hex(); got != "0x1336ebcf04d11a14d743c3d544b036ec7a9b5301b1f8a0013016b0d2956710de" {
		t.Errorf("root is %s", got)
	}
	if got := p.FactsHash().Hex(); got != "0xe341d56819173d37de01d666c0683e6f6ac2d9a66518acf0a765bd9946ec112c" {
		t.Errorf("facts hash is %s", got)
	}
}

func TestSaltHidesThePolicy(t *testing.T) {
	p := policyWith(t, everyCondition)
	other := must(Compile(p.intent, Options{Decimals: 6, CanAsk: true, Salt: common.Hash{2}}))(t)
	if p.Root() == other.Root() || p.FactsHash() == other.FactsHash() || !slices.Equal(p.Boxes(), other.Boxes()) {
		t.Error("another salt must change both hashes, and no box")
	}
}

func TestFactsHashCoversWhatTheRootDoesNot(t *testing.T) {
	p, other := policyWith(t, everyCondition), policyWith(t, strings.Replace(everyCondition, "/tmp", "/etc", 1))
	if p.Root() != other.Root() || p.FactsHash() == other.FactsHash() {
		t.Error("another path must change the facts hash only")
	}
}

func TestEveryBoxOpensToTheRootWithItsOwnSalt(t *testing.T) {
	p := policyWith(t, everyCondition)
	salts := map[[32]byte]bool{}
	for _, box := range p.Boxes() {
		// Any label that the box leaves free will do to set AnyLabel.
		labels := protocol.Labels(box.LabelsWant)
		if box.LabelsWant&protocol.AnyLabel != 0 {
			labels |= ^protocol.Labels(box.LabelsCare)
		}
		opening := p.Open(&box.High, box.FactsWant, labels)
		if opening.Box != box {
			t.Fatalf("opened %+v in place of %+v", opening.Box, box)
		}
		salts[opening.Salt.Bytes()] = true
		hash := box.Hash(opening.Salt)
		for _, siblings := range opening.Path {
			if !slices.Contains(siblings[:], hash) {
				t.Fatal("a level of the path lacks the hash of the one before")
			}
			hash = protocol.NodeHash(siblings)
		}
		if hash.Bytes() != p.Root() {
			t.Fatal("the path does not end at the root")
		}
	}
	if len(salts) != len(p.Boxes()) {
		t.Errorf("%d boxes share %d salts", len(p.Boxes()), len(salts))
	}
}

func TestPayments(t *testing.T) {
	expectations{
		{pay("acme", "500"), "allow routine"},
		{pay("acme", "500.000001"), "ask cfo"},
		{pay("bolt", "100"), "allow routine"},
		{pay(bolt, "100.000001"), "ask cfo"},
		{pay(stranger, "1"), "ask cfo"},
		{pay("acme", "1").flagged(protocol.LabelSecret), "ask routine"},
		{pay("acme", "1").standingAs(protocol.NeedsConsent), "ask routine"},
		{pay("acme", "1").standingAs(protocol.OverDay | protocol.NeedsConsent), "deny limits.per_day"},
		{pay("acme", "1").standingAs(protocol.OverDay | protocol.OverTotal), "deny limits.total"},
		{pay("acme", "1").standingAs(protocol.NotDelegated | protocol.OverTotal), "deny not_delegated"},
		{pay("acme", "1").standingAs(protocol.NotDelegated | protocol.Blocked), "deny blocked"},
		{attempt{tool: "search", arguments: `{}`}, "deny default"},
	}.check(t, policyWith(t, routine+","+cfo))
}

func TestWithNoApproverEveryAskDenies(t *testing.T) {
	expectations{
		{pay("acme", "1"), "allow routine"},
		{pay("acme", "1").flagged(protocol.LabelInjection), "deny routine"},
		{pay("acme", "501"), "deny cfo"},
	}.check(t, must(Compile(intentWith(t, routine+","+cfo), Options{Decimals: 6}))(t))
}

func TestACapNeverLetsAPaymentPastADenial(t *testing.T) {
	expectations{
		{pay("bolt", "1"), "deny no"},
		{pay("bolt", "101"), "deny no"},
	}.check(t, policyWith(t, `{"id": "no", "tool": "pay", "to": "vendors", "then": "deny"},`+rest))
}

func TestACapFollowsTheNameAndNotTheAddress(t *testing.T) {
	for to, want := range map[string]string{`"Bolt"`: "deny default", `"` + bolt + `"`: "allow r", `["vendors", "` + bolt + `"]`: "deny default"} {
		expectations{{pay("bolt", "101"), want}}.check(t, policyWith(t, `{"id": "r", "tool": "pay", "to": `+to+`, "then": "allow"}`))
	}
}

func TestAMemoLeftOutIsEmpty(t *testing.T) {
	expectations{{pay("acme", "1"), "ask why"}}.check(t, policyWith(t, `{"id": "why", "tool": "pay", "args": {"memo": {"is": ""}}, "then": "ask"},`+routine))
}

func TestHoursAndWeekdaysAreLocal(t *testing.T) {
	intent := intentWith(t, `{"id": "night", "tool": "pay", "hours": "22:00-06:00", "weekdays": "sat-mon", "then": "allow"}`)
	intent.UTCOffset = 5*3600 + 1800
	at := func(local string) attempt {
		a := pay("acme", "1")
		a.at = protocol.Time(must(time.Parse("2006-01-02 15:04:05 -07:00", local+" +05:30"))(t).Unix())
		return a
	}
	expectations{
		{at("2030-01-14 21:59:59"), "deny default"}, // a Monday
		{at("2030-01-14 22:00:00"), "allow night"},
		{at("2030-01-14 05:59:59"), "allow night"},
		{at("2030-01-14 06:00:00"), "deny default"},
		{at("2030-01-15 00:00:00"), "deny default"},
		{at("2030-01-12 00:00:00"), "allow night"},
	}.check(t, must(Compile(intent, testOptions))(t))
}

func TestToolsShareFactBitsWithoutConfusion(t *testing.T) {
	rules := []string{`{"id": "intern", "tool": "*", "users": "intern", "then": "deny"}`}
	for i := range 200 {
		rules = append(rules, fmt.Sprintf(`{"id": "r%d", "tool": "tool%d", "args": {"n": {"is": "%d"}}, "then": "allow"}`, i, i%4, i))
	}
	expectations{
		{attempt{tool: "tool3", arguments: `{"n": 199}`}, "allow r199"},
		{attempt{tool: "tool2", arguments: `{"n": 199}`}, "deny default"},
		{attempt{tool: "tool3", arguments: `{"n": 199}`, user: "Intern"}, "deny intern"},
	}.check(t, policyWith(t, strings.Join(rules, ",")))
}

func TestFactsRefusesABadRecord(t *testing.T) {
	p := policyWith(t, everyCondition)
	for _, record := range []protocol.Record{
		{Tool: "fetch", Arguments: `{}`, Standing: 1 << protocol.StandingBits},
		{Tool: "fetch", Arguments: `{"url": "a", "url": "b"}`},
		{Tool: "fetch", Arguments: `null`},
		{Tool: "call", Arguments: `{"function": "f(uint8)", "args": [256]}`},
	} {
		if facts, err := p.Facts(&record); err == nil {
			t.Errorf("%+v gave the facts %b", record, facts)
		}
	}
}

func TestABadRuleIsRefusedByItsField(t *testing.T) {
	const deposit = `"tool": "call", "function": "deposit(uint8 n, address to, (bool,string) pair)", "args": `
	for _, c := range []struct{ rule, field, cause string }{
		{`"tool": "pay", "at_most": "0.0000001"`, "at_most", "too many decimals"},
		{`"tool": "pay", "above": "5", "at_most": "5"`, "at_most", "no amount"},
		{`"tool": "pay", "below": "0"`, "below", "no amount"},
		{`"tool": "pay", "to": "vendor"`, "to", "not a list"},
		{`"tool": "pay", "to": ["acme", "0xAb22222222222222222222222222222222222abc"]`, "to[1]", "checksum"},
		{`"tool": "pay", "function": "f()"`, "function", "not a condition"},
		{`"tool": "pay", "name": "n"`, "name", "not a condition"},
		{`"tool": "pay", "args": {"amount": {"at_most": "1"}}`, "args.amount", "memo"},
		{`"tool": "pay", "args": {}`, "args", "empty"},
		{`"tool": "pay", "args": {"memo": {}}`, "args.memo", "empty"},
		{`"tool": "pay", "labels": []`, "labels", "empty"},
		{`"tool": "pay", "despite": ["secret"]`, "despite", "allow"},
		{`"tool": "pay", "users": ""`, "users", "missing"},
		{`"tool": "pay", "hours": "9-17"`, "hours", "24-hour"},
		{`"tool": "pay", "hours": "09:00-24:01"`, "hours", "24-hour"},
		{`"tool": "pay", "hours": "09:00-09:00"`, "hours", "starts when it ends"},
		{`"tool": "pay", "weekdays": ["mon", "friday"]`, "weekdays[1]", "the days are"},
		{`"tool": "trigger", "at_most": "1"`, "at_most", "not a condition"},
		{`"tool": "trigger", "name": "a b"`, "name", "letters"},
		{`"tool": "delegate", "to": "acme"`, "to", "not a condition"},
		{`"tool": "*", "args": {"a": {"is": "b"}}`, "args", "not a condition"},
		{`"tool": "send_mail", "to": "acme"`, "to", `with "args"`},
		{`"tool": "t", "args": {"a..b": {"is": "c"}}`, "args.a..b", "dots"},
		{`"tool": "t", "args": {"a": {"matches": "a)|(b"}}`, "args.a.matches[0]", "RE2"},
		{`"tool": "t", "args": {"a": {"hosts": "https://example.com"}}`, "args.a.hosts[0]", "no scheme"},
		{`"tool": "t", "args": {"a": {"paths": "reports"}}`, "args.a.paths[0]", "absolute"},
		{`"tool": "t", "args": {"a": {"at_least": "2", "at_most": "1"}}`, "args.a.at_least", "nothing would match"},
		{`"tool": "call", "args": {"0": {"is": "1"}}`, "args", "needs a function"},
		{`"tool": "call", "function": "f(uint7)"`, "function", "ABI type"},
		{deposit + `{"m": {"is": "1"}}`, "args.m", "not a parameter"},
		{deposit + `{"3": {"is": "1"}}`, "args.3", "not a parameter"},
		{deposit + `{"0": {"is": "1"}, "n": {"is": "1"}}`, "args.n", "same argument"},
		{deposit + `{"n": {}}`, "args.n", "empty"},
		{deposit + `{"n": {"at_most": "256"}}`, "args.n.at_most", "does not fit"},
		{deposit + `{"n": {"at_most": "1.5"}}`, "args.n.at_most", "base units"},
		{deposit + `{"n": {"is": "9", "at_most": "8"}}`, "args.n", "no value"},
		{deposit + `{"to": {"matches": "0x2.*"}}`, "args.to.matches", "address"},
		{deposit + `{"to": {"is": "nobody"}}`, "args.to.is", "not a list"},
		{deposit + `{"pair": {"is": "1"}}`, "args.pair", "tuple"},
		{deposit + `{"pair.0": {"is": "yes"}}`, "args.pair.0.is", "bool"},
	} {
		_, err := Compile(intentWith(t, cfo+`, {"id": "r", "then": "deny", `+c.rule+`}`), testOptions)
		fault, located := errors.AsType[*badinput.Error](err)
		if !located || fault.Field != "rules[1]."+c.field || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s: got %v, want %q in %s", c.rule, err, c.cause, c.field)
		}
	}
}

func FuzzCompile(f *testing.F) {
	f.Add(everyCondition, "fetch", `{"url": "https://a.example.com", "out": ["/tmp/a"]}`)
	f.Add(everyCondition, "call", `{"function": "deposit(uint256,address,string)", "args": [1, "acme", "a"]}`)
	f.Add(`{"id":"r","tool":"call","function":"f((uint8,bytes)[] a,int8,bool)","args":{"a.1":{"is":"0x01"},"1":{"is":"-1"},"2":{"is":"true"}},"then":"deny"}`,
		"call", `{"function": "f((uint8,bytes)[],int8,bool)", "args": [[[1, "0x01"]], -1, true]}`)
	f.Fuzz(func(t *testing.T, rules, tool, arguments string) {
		intent, err := protocol.ParseIntent([]byte(intentText(rules)))
		if err != nil {
			return
		}
		p, err := Compile(intent, testOptions)
		if err != nil {
			if _, located := errors.AsType[*badinput.Error](err); !located {
				t.Fatalf("%v names no field", err)
			}
			return
		}
		checkVolume(t, p.boxes)
		record := &protocol.Record{Tool: tool, Arguments: arguments}
		if facts, err := p.Facts(record); err == nil && (facts != must(p.Facts(record))(t) || facts%(1<<protocol.StandingBits) != 0) {
			t.Fatalf("the facts %b vary, or set a bit of the standing", facts)
		}
	})
}
