package policy

import (
	"reflect"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol"
)

const (
	twoTo160  = "1461501637330902918203684832716283019655932542976"
	rPlusFive = "21888242871839275222246405745257275088548364400416034343698204186575808495622"
)

func callRule(function, args, then string) string {
	return `{"id": "r", "tool": "call", "function": "` + function + `", "args": ` + args + `, "then": "` + then + `"}`
}

func TestACallSendsFundsOnlyWhereTheRuleSaysSo(t *testing.T) {
	expectations{
		{call("poke()", "", "0"), "allow poke"},
		{call("poke()", "", "0.000001"), "ask other"},
		{call("fund()", "", "5"), "allow fund"},
		{call("fund()", "", "6"), "ask other"},
	}.check(t, policyWith(t, `{"id": "poke", "tool": "call", "function": "poke()", "then": "allow"},
		{"id": "fund", "tool": "call", "function": "fund()", "at_most": "5", "then": "allow"},
		{"id": "other", "tool": "call", "then": "ask"}`))
}

func TestConditionsOnArguments(t *testing.T) {
	for _, c := range []struct {
		function, args string
		gateOnly       bool
		pass, fail     []string
	}{
		{"f(uint256 n)", `{"n": {"at_most": "5"}}`, false, []string{"0", "5"}, []string{"6", twoTo160, rPlusFive}},
		{"f(uint256 n)", `{"n": {"at_least": "005"}}`, false, []string{"5", rPlusFive}, []string{"4"}},
		{"f(uint256 n)", `{"n": {"at_most": "` + twoTo160 + `"}}`, true, []string{twoTo160}, []string{twoTo160[:48] + "7"}},
		{"f(uint256 n)", `{"n": {"is": ["5", "` + twoTo160 + `"]}}`, true, []string{"5", twoTo160}, []string{rPlusFive}},
		{"f(bool,address)", `{"0": {"is": "true"}, "1": {"is": "vendors"}}`, false, []string{`true, "ACME"`, `true, "` + bolt + `"`}, []string{`false, "acme"`, `true, "pool"`}},
		{"f(address a)", `{"a": {"is": "0x0000000000000000000000000000000000000000"}}`, false, []string{`"0x0000000000000000000000000000000000000000"`}, []string{`"acme"`}},
		{"f(uint8[4],address a)", `{"a": {"is": "acme"}}`, true, []string{`[1,2,3,4], "` + acme + `"`}, []string{`[1,2,3,4], "bolt"`}},
		{"f(uint8,(uint8,address) p)", `{"p.1": {"is": "acme"}}`, false, []string{`1, [2, "acme"]`}, []string{`1, [2, "bolt"]`}},
		{"f((bytes,address) p)", `{"p.1": {"is": "acme"}}`, true, []string{`["0x", "acme"]`}, []string{`["0x", "bolt"]`}},
		{"f(int16 n)", `{"n": {"at_most": "3"}}`, true, []string{"-7", "3"}, []string{"4"}},
		{"f(int256 n)", `{"n": {"is": "-1"}}`, true, []string{`"-01"`}, []string{"1"}},
		{"f(bytes2 b)", `{"b": {"is": "0xABcd"}}`, true, []string{`"0xabCD"`}, []string{`"0xabce"`}},
		{"f(string s)", `{"s": {"hosts": "example.com"}}`, true, []string{`"https://example.com/a"`}, []string{`"https://example.org"`}},
		{"f(address[] all)", `{"all": {"is": "vendors"}}`, true, []string{`["acme", "bolt"]`, `"[\"acme\"]"`}, []string{`["pool"]`, `[]`}},
	} {
		for _, then := range []string{"allow", "deny"} {
			p := policyWith(t, callRule(c.function, c.args, then))
			if got := p.Binding(1).GateOnly != nil; got != c.gateOnly {
				t.Errorf("%s %s: gate-only is %t", c.function, c.args, got)
			}
			for _, args := range c.pass {
				expectations{{call(c.function, args, "0"), then + " r"}}.check(t, p)
			}
			for _, args := range c.fail {
				expectations{{call(c.function, args, "0"), "deny default"}}.check(t, p)
			}
		}
	}
}

func TestOneElementOfAnArrayIsEnoughToDenyAndTooFewToAllow(t *testing.T) {
	mixed := call("f(address[])", `["pool", "acme"]`, "0")
	expectations{{mixed, "deny default"}}.check(t, policyWith(t, callRule("f(address[])", `{"0": {"is": "acme"}}`, "allow")))
	expectations{{mixed, "deny r"}}.check(t, policyWith(t, callRule("f(address[])", `{"0": {"is": "acme"}}`, "deny")+","+rest))
}

// Whoever has the session key can sign calldata that the gate would never pack.
func TestCalldataThatTheGateWouldNotPack(t *testing.T) {
	const function = "f(address,uint8)"
	dirty := common.HexToHash("0x0105").Bytes()
	for _, c := range []struct {
		then   string
		mangle func(data []byte) []byte
		want   string
	}{
		{"allow", func(data []byte) []byte { return data[:36] }, "deny default"},
		{"deny", func(data []byte) []byte { return data[:36] }, "deny default"},
		{"ask", func(data []byte) []byte { return data[:4] }, "deny default"},
		{"allow", func(data []byte) []byte { return append(data[:36], dirty...) }, "allow rest"},
		{"deny", func(data []byte) []byte { return append(data[:36], dirty...) }, "deny r"},
	} {
		p := policyWith(t, callRule(function, `{"1": {"at_least": "5"}}`, c.then)+","+rest)
		action := decide(t, p, call(function, `"acme", 5`, "0")).action
		action.Data = c.mangle(action.Data)
		if got := outcome(p, decideAction(t, p, &action, 0, 0)); got != c.want {
			t.Errorf("%s rule, calldata %x: got %s, want %s", c.then, action.Data, got, c.want)
		}
	}
}

// These two signatures have the same selector, so the contract reads the bytes of one as the other.
func TestAnotherSignatureWithTheSameSelectorDoesNotEvadeAFact(t *testing.T) {
	p := policyWith(t, callRule("collate_propagate_storage(bytes16)", `{"0": {"is": "0x`+strings.Repeat("00", 16)+`"}}`, "deny")+","+rest)
	expectations{{call("burn(uint256)", "0", "0"), "deny r"}}.check(t, p)
}

func TestBindingListsWhatIsLeftOpen(t *testing.T) {
	p := policyWith(t, `{"id": "r", "tool": "call", "function": "f(uint256 n, address to, (bool,string) pair, bytes)", "users": "ana",
		"args": {"0": {"at_most": "1"}, "pair.1": {"is": "a"}}, "then": "allow"}`)
	want := Binding{GateOnly: []string{"users", "args.pair.1"}, Unpinned: map[string][]string{"f(uint256,address,(bool,string),bytes)": {"to", "pair.0", "3"}}}
	if got := p.Binding(protocol.RuleID(1)); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}
