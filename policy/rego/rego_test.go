package rego

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

const (
	acme = "0x2222222222222222222222222222222222222222"
	bolt = "0xAb5801a7D398351b8bE11C439e05C5B3259aeC9B"
	cole = "0x4444444444444444444444444444444444444444"
	dove = "0x5555555555555555555555555555555555555555"
)

func intentWith(t testing.TB, rules string) *protocol.Intent {
	t.Helper()
	intent, err := protocol.ParseIntent(fmt.Appendf(nil, `{"version": 1, "purpose": "Test", "asset": "USDC",
		"expires": "2031-01-01T00:00:00Z", "utc_offset": "+05:30", "limits": {"total": "1000"}, "approver": %q,
		"lists": {"vendors": {"acme": %q, "bolt": %q}, "capped": {"cole": {"address": %q, "at_most": "3"}, "dove": %q}}, %s}`,
		dove, acme, bolt, cole, dove, rules))
	if err != nil {
		t.Fatal(err)
	}
	return intent
}

func regoIntent(t testing.TB) *protocol.Intent { return intentWith(t, `"rego": "policy.rego"`) }

const everyForm = `package niyam

import data.lib

default decision := {"id": "default", "then": "deny"}

limit := 12.50
workdays := ["mon", "tue"]

night if input.time >= "22:00"
night if input.time < "06:00"

risky if "secret" in input.labels
risky if "harmful" in input.labels

decision := {"id": "risky", "then": "deny"} if {
	risky
} else := {"id": "routine", "then": "allow", "despite": {"financial_risk"}} if {
	input.tool == "pay"
	input.to in data.lists.vendors
	limit >= input.amount
	input.weekday in workdays
	input.time >= "09:00"
	input.time < "17:00"
	regex.match("^INV-[0-9]+$", input.args.ref)
} else := {"id": "capped", "then": "ask"} if {
	input.tool == "pay"
	input.amount <= data.caps.capped[input.to]
	input.user == "ana"
	night
} else := {"id": "deposit", "then": "allow"} if {
	input.tool == "call"
	input.to == data.lists.vendors.acme
	input.amount == 0
	input.function == "deposit(uint256,address)"
	input.args[0] <= 5
	input.args[1] in data.lists.vendors
} else := {"id": "ship", "then": "allow"} if {
	input.tool == "trigger"
	input.name == "ship"
	startswith(input.args.order.id, "A.")
} else := {"id": "web", "then": "allow"} if {
	input.tool == "fetch"
	lib.at_host(input.args.url, {"*.example.com"})
	lib.within(input.args.out, ["/tmp"])
} else := {"id": "rest", "then": "ask"}
`

func TestEachBranchBecomesARule(t *testing.T) {
	want := intentWith(t, `"rules": [
		{"id": "risky", "tool": "*", "labels": ["harmful", "secret"], "then": "deny"},
		{"id": "routine", "tool": "pay", "to": "vendors", "at_most": "12.50", "weekdays": ["mon", "tue"], "hours": "09:00-17:00",
		 "args": {"ref": {"matches": "^INV-[0-9]+$"}}, "then": "allow", "despite": ["financial_risk"]},
		{"id": "capped", "tool": "pay", "to": "capped", "users": "ana", "hours": ["22:00-24:00", "00:00-06:00"], "then": "ask"},
		{"id": "deposit", "tool": "call", "to": "acme", "at_least": "0", "at_most": "0", "function": "deposit(uint256,address)",
		 "args": {"0": {"at_most": "5"}, "1": {"is": ["`+acme+`", "`+bolt+`"]}}, "then": "allow"},
		{"id": "ship", "tool": "trigger", "name": "ship", "args": {"order.id": {"matches": "A\\.(?s:.*)"}}, "then": "allow"},
		{"id": "web", "tool": "fetch", "args": {"url": {"hosts": "*.example.com"}, "out": {"paths": "/tmp"}}, "then": "allow"},
		{"id": "rest", "tool": "*", "then": "ask"}]`)
	got, err := Translate(regoIntent(t), []byte(everyForm))
	if err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(got, want) {
		text, _ := json.Marshal(got.Rules)
		t.Errorf("got %s", text)
	}
}

func checkRefused(t *testing.T, source string, line int, cause string) {
	t.Helper()
	_, err := Translate(regoIntent(t), []byte(source))
	if fault, located := errors.AsType[*badinput.Error](err); !located || fault.Line != line || !strings.Contains(err.Error(), cause) {
		t.Errorf("%s\ngot %v, want %q on line %d", source, err, cause, line)
	}
}

func TestAnExpressionOutsideTheSubsetIsRefusedWithItsLine(t *testing.T) {
	for expression, cause := range map[string]string{
		`not input.user == "ana"`:                     `"not"`,
		`input.user == "a" with input as {}`:          `"with"`,
		`input.user != "ana"`:                         "outside the subset",
		`input.user = "ana"`:                          "outside the subset",
		`x := 5`:                                      "outside the subset",
		`some x in input.labels`:                      "outside the subset",
		`every x in input.labels { x == "a" }`:        "outside the subset",
		`count(input.labels) == 0`:                    "outside the subset",
		`time.now_ns() > 5`:                           "outside the subset",
		`input.amount * 2 <= 5`:                       "outside the subset",
		`input.args[_] == 5`:                          "outside the subset",
		`input.args.force`:                            "outside the subset",
		`startswith("a", input.args.memo)`:            "outside the subset",
		`undefined_helper`:                            "outside the subset",
		`false`:                                       "outside the subset",
		`input.amount <= input.args.limit`:            "neither a number nor",
		`input.amount <= "500"`:                       "no quotes",
		`input.amount <= 1e3`:                         "exponent",
		`input.amount <= -1`:                          "sign",
		`input.amont <= 5`:                            "the input has",
		`input.tool == "call"`:                        "second test",
		`input.tool in {"pay"}`:                       "one tool",
		`input.to == "acme"`:                          "data.lists.vendors.acme",
		`input.to in data.lists.acme`:                 "not one of the intent's lists",
		`input.to == data.lists.capped.acme`:          "neither an address nor",
		`input.to in set()`:                           "at least one",
		`input.time > "09:00"`:                        "a time is tested",
		`input.time >= "9:00"`:                        "a time is tested",
		`input.weekday == "mon-fri"`:                  "not a day",
		`input.function == "f(uint a)"`:               `"f(uint256)"`,
		`"rude" in input.labels`:                      "unknown label",
		`input.args.n < 5`:                            "<= or >=",
		`input.args["a.b"] == 5`:                      "dot",
		`input.args.memo == "\u0000"`:                 "NUL",
		`input.args.memo == null`:                     "must be a string",
		`regex.match("(", input.args.memo)`:           "missing closing",
		`lib.within(input.args.memo, ["/"])`:          "import data.lib",
		`input.amount <= 5 5`:                         "not valid Rego",
		`input.to == "` + strings.ToLower(bolt) + `"`: bolt,
	} {
		checkRefused(t, "package niyam\ndecision := {\"id\": \"r\", \"then\": \"allow\"} if {\ninput.tool == \"pay\"\n"+expression+"\n}", 4, cause)
	}
}

func TestARuleOutsideTheSubsetIsRefusedWithItsLine(t *testing.T) {
	const first = "package niyam\ndecision := {\"id\": \"a\", \"then\": \"deny\"} if input.user == \"a\"\n"
	for third, cause := range map[string]string{
		`decision := {"id": "b", "then": "deny"}`:                                                "defined again",
		`default decision := {"id": "default", "then": "allow"}`:                                 "the only default",
		`default allow := false`:                                                                 "the only default",
		`import input.args as lib`:                                                               "no alias",
		`f(x) := x`:                                                                              "functions",
		`deny contains "a" if input.user == "a"`:                                                 "partial rules",
		`startswith := 1`:                                                                        "cannot be named",
		`limit := 2 * 5`:                                                                         "must be a string, a number",
		`limit := 5 if input.user == "a"`:                                                        "both a value and a body",
		`unused if http.send({})`:                                                                "outside the subset",
		`h if { input.user == "a" } { input.weekday == "mon" }`:                                  "same one thing",
		`h if { input.amount < 1 } { input.amount < 2 }`:                                         "same one thing",
		`h if { input.time >= "22:00"; input.time < "06:00" }`:                                   "over midnight",
		`else := true`:                                                                           "must be an object",
		`else := {"id": "b", "then": "permit"}`:                                                  "allow, ask or deny",
		`else := {"id": "b", "then": "deny", "why": "c"}`:                                        "unknown key",
		`else := {"id": "a", "then": "deny"}`:                                                    "already in use",
		`else := {"id": "b"}`:                                                                    "then: is missing",
		`else := {"id": "b", "then": "allow"} if input.tool == "call"`:                           "what funds",
		`else := {"id": "b", "then": "allow"} if input.to in data.lists.capped`:                  "has a cap",
		`else := {"id": "b", "then": "ask"} if input.to == data.lists.capped.cole`:               "has a cap",
		`else := {"id": "b", "then": "deny"} if input.amount <= data.caps.capped[input.to]`:      "larger payments",
		`else := {"id": "b", "then": "deny"} if { input.tool == "trigger"; input.amount > 0.5 }`: "not a condition",
	} {
		checkRefused(t, first+third, 3, cause)
	}
	checkRefused(t, "\npackage other", 2, `"niyam"`)
	checkRefused(t, "package niyam\nallow if input.user == \"a\"", 1, "no rule such as")
	checkRefused(t, "package niyam\r\nlimit := 1,000\r\n", 2, "unexpected , token, in `limit := 1,000`")
	checkRefused(t, "", 1, "not valid Rego")
}

// What translates must survive being sealed, and what does not must say where.
func FuzzTranslate(f *testing.F) {
	f.Add(everyForm)
	f.Add("package niyam\ndecision := {\"id\": \"a\", \"then\": \"deny\"} if contains(input.args[`k`], \"\\u001b\")")
	intent := regoIntent(f)
	f.Fuzz(func(t *testing.T, source string) {
		translated, err := Translate(intent, []byte(source))
		if err != nil {
			if _, located := errors.AsType[*badinput.Error](err); !located || strings.ContainsAny(err.Error(), "\x1b\r\n") {
				t.Fatalf("%q names no place, or is not plain text", err)
			}
			return
		}
		canonical, err := translated.Canonical()
		if err != nil {
			t.Fatal(err)
		}
		if again, err := protocol.ParseIntent(canonical); err != nil || !reflect.DeepEqual(again, translated) {
			t.Fatalf("%s is read back differently: %v", canonical, err)
		}
	})
}
