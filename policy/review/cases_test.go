package review

import (
	"strings"
	"testing"
)

const sampleCases = `[
	{"name": "small", "tool": "pay", "arguments": {"to": "acme", "amount": "5"}, "expect": "allow", "rule": "routine"},
	{"name": "flagged", "tool": "pay", "arguments": {"to": "acme", "amount": "5"}, "labels": ["injection"], "expect": "ask"},
	{"name": "over the day", "tool": "pay", "arguments": {"to": "acme", "amount": "2001"}, "expect": "deny", "rule": "limits.per_day"},
	{"name": "in hours", "tool": "search", "user": "ana", "time": "2030-01-07T11:00:00+02:00", "expect": "allow"},
	{"name": "wrong verdict", "tool": "pay", "arguments": {"to": "acme", "amount": "501"}, "expect": "allow"},
	{"name": "wrong rule", "tool": "pay", "arguments": {"to": "acme", "amount": "501"}, "expect": "ask", "rule": "routine"},
	{"name": "invalid", "tool": "pay", "arguments": {"to": "acne", "amount": "1"}, "expect": "deny"},
	{"name": "miscased", "tool": "Pay", "expect": "deny"},
	{"name": "no time", "tool": "search", "expect": "deny"}]`

const search = `{"id": "search", "tool": "search", "users": "ana", "hours": "09:00-10:00", "then": "allow"}`

func TestCases(t *testing.T) {
	report := must(Check(Input{Intent: intentWith(t, routine, cfo, search), Cases: must(ParseCases([]byte(sampleCases)))(t), Now: now}))(t)
	const want = `Cases: 4 passed, 5 failed
  ok    small
  ok    flagged
  ok    over the day
  ok    in hours
  FAIL  wrong verdict (line 6): expected allow, got ask by rule "cfo". Rule "cfo" needs a person's approval for paying 501 USDC to acme.
  FAIL  wrong rule (line 7): expected ask by rule "routine", got ask by rule "cfo". Rule "cfo" needs a person's approval for paying 501 USDC to acme.
  FAIL  invalid (line 8): the request is invalid: arguments.to: "acne" is neither a payee in the intent's lists nor an address
  FAIL  miscased (line 9): the request is invalid: tool: "Pay" must be in lower case
  FAIL  no time (line 10): the request is invalid: time: is missing, and a rule for this tool depends on it`
	if !strings.HasSuffix(report.String(), want) {
		t.Errorf("got\n%s", report)
	}
}

func TestABadCaseIsRefusedByItsField(t *testing.T) {
	for text, want := range map[string]string{
		`[]`:                                 "no cases",
		`{}`:                                 "must be a list",
		`[{"name": "a", "tool": "pay"}]`:     "[0].expect",
		`[{"tool": "pay", "expect": "ask"}]`: "[0].name",
		`[{"name": "\u001b", "tool": "pay", "expect": "ask"}]`:        "[0].name",
		`[{"name": "a", "expect": "ask"}]`:                            "[0].tool",
		`[{"name": "a", "tool": "pay", "expect": "ask", "usr": "a"}]`: "[0].usr",
	} {
		if _, err := ParseCases([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func FuzzCases(f *testing.F) {
	f.Add(sampleCases)
	intent := intentWith(f, routine, cfo, search, `{"id": "c", "tool": "call", "function": "f(string)", "args": {"0": {"is": "a"}}, "then": "allow"}`)
	s := must(newSubject(Input{Intent: intent}))(f)
	f.Fuzz(func(t *testing.T, text string) {
		cases, _ := ParseCases([]byte(text))
		for _, c := range cases {
			result := s.run(c)
			if result.Passed && result.Verdict != c.Expect || result.Message == "" || strings.ContainsAny(result.Name+result.Message, "\x1b\r\n") {
				t.Errorf("%+v came to %+v", c, result)
			}
		}
	})
}
