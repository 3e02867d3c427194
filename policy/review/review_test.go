package review

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/protocol"
)

const (
	acme = "0x1000000000000000000000000000000000000001"
	bolt = "0x1000000000000000000000000000000000000002"

	routine = `{"id": "routine", "tool": "pay", "to": "vendors", "at_most": "500", "then": "allow"}`
	cfo     = `{"id": "cfo", "tool": "pay", "then": "ask"}`

	now protocol.Time = 1893974400 // 2030-01-07T00:00:00Z
)

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// intentWith has ten calendar days to run.
func intentWith(t testing.TB, rules ...string) *protocol.Intent {
	t.Helper()
	return must(protocol.ParseIntent(fmt.Appendf(nil, `{"version": 1, "purpose": "Test", "asset": "USDC", "expires": "2030-01-16T12:00:00Z",
		"limits": {"total": "120000", "per_day": "2000", "per_day_unapproved": "1000"}, "approver": "0x1000000000000000000000000000000000000009",
		"lists": {"vendors": {"acme": %q, "bolt": {"address": %q, "at_most": "100"}}}, "rules": [%s]}`, acme, bolt, strings.Join(rules, ","))))(t)
}

func reportOn(t *testing.T, intent *protocol.Intent) *Report {
	t.Helper()
	return must(Check(Input{Intent: intent, Now: now}))(t)
}

func seal(t *testing.T, intent *protocol.Intent) *protocol.Sealed {
	t.Helper()
	sealed, _, err := policy.Seal(intent, policy.SealOptions{
		Agent: "a", Asset: protocol.Asset{Symbol: intent.Asset, Address: common.Address{1}, Decimals: 8},
		SessionKey: common.Address{2}, StandInApprover: common.Address{3}, Now: now,
	})
	return must(sealed, err)(t)
}

func TestRulesAreReadBackWithWhoEnforcesThem(t *testing.T) {
	for _, c := range []struct{ rule, text, gateOnly string }{
		{`"tool": "pay", "to": ["vendors", "acme"], "above": "1", "at_most": "5", "weekdays": "mon-fri", "hours": "09:00-17:00", "despite": ["secret"]`,
			`Allow payments of more than 1 USDC and at most 5 USDC to the list "vendors" or acme, on mon-fri, during 09:00-17:00, even when flagged as secret.`, ""},
		{`"tool": "pay", "users": ["a", "b"], "labels": ["secret"], "args": {"memo": {"is": "\u001b[2J"}}`,
			`Allow payments of any amount to anyone, for the user "a" or "b", if the argument "memo" is "\x1b[2J", and the Judge flags secret.`, "users labels args.memo"},
		{`"tool": "call", "to": "acme", "function": "f(uint256 n, string s)", "args": {"n": {"at_most": "5"}, "s": {"paths": "/a"}}`,
			`Allow calls of f(uint256 n, string s) on acme, with no funds, if the argument "n" is at most 5, and the argument "s" is within "/a".`, "args.s"},
		{`"tool": "trigger", "name": "ship"`, `Allow the trigger "ship".`, ""},
		{`"tool": "delegate", "at_most": "5"`, `Allow delegations with a total of at most 5 USDC.`, ""},
		{`"tool": "*", "below": "5"`, `Allow any action whose amount is less than 5 USDC.`, ""},
		{`"tool": "search"`, `Allow the tool "search".`, "tool"},
	} {
		got := reportOn(t, intentWith(t, `{"id": "r", "then": "allow", `+c.rule+`}`)).Rules[0]
		if got.Text != c.text || strings.Join(got.GateOnly, " ") != c.gateOnly || (got.EnforcedBy == ByVault) != (c.gateOnly == "") {
			t.Errorf("%s: got %+v", c.rule, got)
		}
	}
}

func TestWarnings(t *testing.T) {
	rule := func(conditions string) []string { return []string{routine, `{"id": "r", ` + conditions + `}`} }
	for _, c := range []struct {
		rules  []string
		change func(*protocol.Intent)
		want   string
	}{
		{[]string{routine, cfo}, nil, ""},
		{[]string{cfo, routine}, nil, "unreachable rules[1]"},
		{rule(`"tool": "pay", "to": "acme", "at_most": "500", "then": "deny"`), nil, "unreachable rules[1]"},
		{rule(`"tool": "pay", "at_most": "100", "then": "allow"`), nil, "any_target rules[1]"},
		{rule(`"tool": "pay", "at_most": "101", "then": "allow"`), nil, "any_target rules[1], cap_bypassed rules[1]"},
		{rule(`"tool": "call", "to": "acme", "then": "allow"`), nil, "any_function rules[1]"},
		{rule(`"tool": "call", "to": "acme", "function": "f(address)", "then": "allow"`), nil, "unpinned_arguments rules[1].args"},
		{rule(`"tool": "Pay", "then": "deny"`), nil, "miscased_tool rules[1].tool"},
		{[]string{cfo}, func(in *protocol.Intent) { in.Approver = protocol.Address{} }, "no_approver limits.per_day_unapproved, no_approver rules[0]"},
		{[]string{cfo}, func(in *protocol.Intent) { in.Expires = now }, "expired expires"},
		{[]string{cfo}, func(in *protocol.Intent) { in.Limits.Total = "1999" }, "idle_limit limits.per_day"},
		{[]string{cfo}, func(in *protocol.Intent) {
			in.Approver = protocol.Address(common.HexToAddress(strings.Repeat("1", 40)))
		}, "placeholder approver"},
	} {
		intent := intentWith(t, c.rules...)
		if c.change != nil {
			c.change(intent)
		}
		var got []string
		for _, warning := range reportOn(t, intent).Warnings {
			got = append(got, fmt.Sprint(warning.Code, " ", warning.Field))
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("%s: got %s, want %s", c.rules, got, c.want)
		}
	}
}

func TestWhatAStolenKeyCouldDo(t *testing.T) {
	vendors := Reach{Rule: "routine", Kind: protocol.KindPay, AtOnce: "500", To: []string{"acme", "bolt"}}
	for _, c := range []struct {
		name   string
		rules  []string
		change func(*protocol.Intent)
		want   Exposure
	}{
		{"ten days at the limit without approval", []string{routine, cfo}, func(*protocol.Intent) {},
			Exposure{AtOnce: "500", PerDay: "1000", AroundMidnight: "2000", UntilExpiry: "10000", Days: 10, Reach: []Reach{vendors}, PerDayWithConsent: "2000"}},
		{"the total comes first", []string{routine}, func(in *protocol.Intent) { in.Limits.Total, in.Approver = "1500", protocol.Address{} },
			Exposure{AtOnce: "500", PerDay: "1000", AroundMidnight: "1500", UntilExpiry: "1500", Days: 2, Reach: []Reach{vendors}}},
		{"the offset adds a calendar day", []string{routine}, func(in *protocol.Intent) { in.UTCOffset, in.Approver = -3600, protocol.Address{} },
			Exposure{AtOnce: "500", PerDay: "1000", AroundMidnight: "2000", UntilExpiry: "11000", Days: 11, Reach: []Reach{vendors}}},
		{"facts do not bind a thief", []string{`{"id": "no", "tool": "*", "users": "eve", "then": "deny"}`, `{"id": "ceo", "tool": "pay", "users": "ceo", "then": "allow"}`}, func(*protocol.Intent) {},
			Exposure{AtOnce: "1000", PerDay: "1000", AroundMidnight: "2000", UntilExpiry: "10000", Days: 10, Reach: []Reach{{Rule: "ceo", Kind: protocol.KindPay, AtOnce: "1000", Anyone: true}}, PerDayWithConsent: "2000"}},
		{"nothing that spends is in reach", []string{
			`{"id": "big", "tool": "pay", "above": "2000", "then": "allow"}`, `{"id": "t", "tool": "trigger", "then": "allow"}`,
			`{"id": "c", "tool": "call", "to": "acme", "then": "allow"}`, `{"id": "s", "tool": "search", "then": "allow"}`,
		}, func(*protocol.Intent) {},
			Exposure{AtOnce: "0", PerDay: "0", AroundMidnight: "0", UntilExpiry: "0", Reach: []Reach{{Rule: "t", Kind: protocol.KindTrigger}, {Rule: "c", Kind: protocol.KindCall, AtOnce: "0", To: []string{"acme"}}}}},
	} {
		intent := intentWith(t, c.rules...)
		c.change(intent)
		if got := reportOn(t, intent).StolenKey; !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s:\ngot  %+v\nwant %+v", c.name, got, c.want)
		}
	}
}

func TestChangesSinceSealing(t *testing.T) {
	sealed := seal(t, intentWith(t, routine, cfo, `{"id": "old", "tool": "search", "then": "allow"}`))
	if changed := must(Check(Input{Intent: &sealed.Intent, Sealed: sealed}))(t).Sealed.Changes; len(changed) > 0 {
		t.Errorf("an intent differs from itself: %s", changed)
	}
	edited := intentWith(t, cfo, strings.Replace(routine, "500", "600", 1))
	edited.Lists["vendors"]["acme"] = protocol.Payee{Address: edited.Approver}
	edited.Limits.PerDay = ""
	report := must(Check(Input{Intent: edited, Sealed: sealed, Now: now}))(t)
	want := []string{
		"Removed limits.per_day: 2000",
		`Removed rule "old": Allow the tool "search".`,
		"Changed the payee \"acme\" in \"vendors\"\n  from: " + acme + "\n  to:   0x1000000000000000000000000000000000000009",
		"Changed rule \"routine\"\n  from: Allow payments of at most 500 USDC to the list \"vendors\".\n  to:   Allow payments of at most 600 USDC to the list \"vendors\".",
		"Changed the order of the rules\n  from: routine, cfo\n  to:   cfo, routine",
	}
	if !slices.Equal(report.Sealed.Changes, want) {
		t.Errorf("got %q", report.Sealed.Changes)
	}
	if len(report.StolenKey.Reach) > 0 {
		t.Error("the review is of the sealed rules, not the edited ones")
	}
}

// A field that the diff left out could be changed without the owner being told.
func TestTheDiffCoversEveryFieldOfAnIntent(t *testing.T) {
	full := intentWith(t, routine)
	full.Starts, full.UTCOffset, full.PublicRefs = now, 3600, true
	for field := range reflect.TypeFor[protocol.Intent]().Fields() {
		blanked := *full
		reflect.ValueOf(&blanked).Elem().FieldByIndex(field.Index).SetZero()
		if fixed := field.Name == "Version" || field.Name == "Rego"; !fixed && len(Changes(full, &blanked)) == 0 {
			t.Errorf("a change of %s goes unreported", field.Name)
		}
	}
}

func TestASwappedRootFails(t *testing.T) {
	intent := intentWith(t, routine)
	sealed := seal(t, intent)
	sealed.Terms.PolicyRoot = seal(t, intentWith(t, cfo)).Terms.PolicyRoot
	sealed.IntentHash = sealed.Terms.IntentHash(sealed.Domain)
	if _, err := Check(Input{Intent: intent, Sealed: sealed}); !errors.Is(err, policy.ErrMismatch) {
		t.Errorf("got %v", err)
	}
}

func TestWhatOnlyTheSealSaysIsPointedOut(t *testing.T) {
	intent := intentWith(t, cfo)
	intent.Approver = protocol.Address{}
	report := must(Check(Input{Intent: intent, Sealed: seal(t, intent), Now: now}))(t)
	if len(report.Warnings) != 3 || report.Warnings[0].Code != UnusualDecimals || report.Warnings[1].Code != StandInApprover || report.Approver != (protocol.Address{3}) {
		t.Errorf("got %+v", report)
	}
}

func TestDecimalsAreNeverGuessed(t *testing.T) {
	intentIn := func(asset string) *protocol.Intent {
		intent := intentWith(t, routine)
		intent.Asset = asset
		return intent
	}
	for _, c := range []struct {
		input Input
		want  uint8 // 0 for an error
	}{
		{Input{Intent: intentIn("USDC")}, 6},
		{Input{Intent: intentIn("ETH")}, 18},
		{Input{Intent: intentIn("USDC"), Sealed: seal(t, intentIn("USDC"))}, 8},
		{Input{Intent: intentIn("DAI"), Decimals: new(uint8(18))}, 18},
		{Input{Intent: intentIn("DAI")}, 0},
		{Input{Intent: intentIn("DAI"), Sealed: seal(t, intentIn("USDC"))}, 0},
		{Input{Intent: intentIn("USDC"), Decimals: new(uint8(18))}, 0},
	} {
		report, err := Check(c.input)
		if c.want == 0 && (err == nil || !strings.Contains(err.Error(), "decimals")) || c.want != 0 && (err != nil || report.Decimals != c.want) {
			t.Errorf("%+v: got %+v, %v", c.input, report, err)
		}
	}
}
