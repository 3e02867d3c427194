package policy

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol"
)

func payeeName(i int) string { return fmt.Sprintf("vendor%d", i) }

// manyPayees gives payee i a cap of 100+i, in one list or each in its own rule, and asks about the rest.
func manyPayees(t testing.TB, count int, ruleEach, officeHours bool) *protocol.Intent {
	intent := intentWith(t, routine+","+cfo)
	shape, last := intent.Rules[0], intent.Rules[1]
	shape.AtMost = ""
	if officeHours {
		shape.Hours, shape.Weekdays = protocol.Strings{"09:00-17:00"}, protocol.Strings{"mon-fri"}
	}
	list, rules := map[string]protocol.Payee{}, []protocol.Rule{}
	for i := range count {
		payee := protocol.Payee{Address: protocol.Address(protocol.NameTarget(payeeName(i))), AtMost: protocol.Decimal(fmt.Sprint(100 + i))}
		if ruleEach {
			own := shape
			own.ID, own.To, own.AtMost, payee.AtMost = payeeName(i), protocol.Strings{payeeName(i)}, payee.AtMost, ""
			rules = append(rules, own)
		}
		list[payeeName(i)] = payee
	}
	if !ruleEach {
		rules = append(rules, shape)
	}
	intent.Lists, intent.Rules = map[string]map[string]protocol.Payee{"vendors": list}, rules
	intent.Rules = append(intent.Rules, last)
	return intent
}

func TestAThousandPayeesKeepTheirOwnCaps(t *testing.T) {
	for _, ruleEach := range []bool{false, true} {
		p := must(Compile(manyPayees(t, 1000, ruleEach, true), testOptions))(t)
		if len(p.boxes) > 8*1000+10 {
			t.Errorf("%d boxes are more than 8 a payee", len(p.boxes))
		}
		for i := range 1000 {
			for over, want := range []protocol.Verdict{protocol.Allow, protocol.Ask} {
				a := pay(payeeName(i), fmt.Sprint(100+i+over))
				a.at = monday + 12*3600
				if got := decide(t, p, a).decision.Verdict; got != want {
					t.Fatalf("%+v: got %s", a, got)
				}
			}
		}
	}
}

func TestAPolicyTooLargeNamesTheCostliestRule(t *testing.T) {
	repeat := func(intent *protocol.Intent, count int, vary func(int, *protocol.Rule)) *protocol.Intent {
		shape := intent.Rules[0]
		intent.Rules = nil
		for i := range count {
			r := shape
			r.ID = fmt.Sprint("r", i)
			vary(i, &r)
			intent.Rules = append(intent.Rules, r)
		}
		return intent
	}
	tooManyBoxes := manyPayees(t, 7000, false, false)
	tooManyBoxes.Rules = append([]protocol.Rule{{ID: "small", Tool: "pay", To: protocol.Strings{common.Address{1}.Hex()}, Then: protocol.Deny}}, tooManyBoxes.Rules...)
	for _, c := range []struct {
		intent *protocol.Intent
		want   []string
	}{
		{tooManyBoxes, []string{"rules[1]: ", "32768 boxes", `"routine" costs most`}},
		{repeat(manyPayees(t, 1000, false, false), 1000, func(int, *protocol.Rule) {}), []string{"values", `"r0" costs most`}},
		{repeat(intentWith(t, cfo), 10000, func(i int, r *protocol.Rule) { r.AtMost = protocol.Decimal(fmt.Sprint(i)) }), []string{"overlap", "costs most"}},
		{repeat(intentWith(t, cfo), 100, func(i int, r *protocol.Rule) { r.Users = protocol.Strings{fmt.Sprint(i)} }), []string{"rules[59]: ", "59 different", `"r59"`}},
		{repeat(intentWith(t, cfo), 1000, func(_ int, r *protocol.Rule) {
			r.Tool, r.Args = r.ID, map[string]protocol.ArgCondition{"a": {Matches: protocol.Strings{"a{1000}b{1000}"}}}
		}), []string{"pattern steps", "costs most"}},
	} {
		_, err := Compile(c.intent, testOptions)
		for _, want := range c.want {
			if !errors.Is(err, errTooLarge) || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %s", err, want)
			}
		}
	}
}

func BenchmarkCompile(b *testing.B) {
	for _, count := range []int{1000, 4000} {
		for i, shape := range []string{"list", "rules", "list+hours", "rules+hours"} {
			intent := manyPayees(b, count, i%2 == 1, i >= 2)
			b.Run(fmt.Sprint(count, "/", shape), func(b *testing.B) {
				for b.Loop() {
					p := must(Compile(intent, testOptions))(b)
					p.Root()
					b.ReportMetric(float64(len(p.boxes)), "boxes")
				}
			})
		}
	}
}

func BenchmarkOpen(b *testing.B) {
	p := must(Compile(manyPayees(b, 1000, false, true), testOptions))(b)
	for i := 0; b.Loop(); i++ {
		p.Open(&p.boxes[i%len(p.boxes)].Low, 0, 0)
	}
}
