package policy

import (
	"fmt"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol"
)

// The world of the random policies is small, so that rules overlap and requests land on their edges.
var (
	tools     = []string{"pay", "pay", "pay", "call", "call", "trigger", "delegate", "search", "mail"}
	payeeIDs  = []string{"p0", "p1", "p2", "p3", "p4"}
	functions = []string{"f(uint256,address,string)", "g(uint8,address,string)"}
	words     = []string{"red", "green", "blue"}
	days      = []string{"mon", "tue", "wed", "thu", "fri", "sat", "sun"}
)

// payeeAddress makes some of the payees neighbours, whose ranges join.
func payeeAddress(name string) common.Address {
	return common.Address{19: []byte{1, 2, 3, 7, 9}[slices.Index(payeeIDs, name)]}
}

type dice struct{ *rand.Rand }

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

func (d dice) pick(from []string) string { return from[d.IntN(len(from))] }

func (d dice) some(from []string) protocol.Strings {
	return slices.Compact([]string{d.pick(from), d.pick(from)})
}

func (d dice) number(low, high int) protocol.Decimal {
	return protocol.Decimal(strconv.Itoa(low + d.IntN(high-low+1)))
}

func (d dice) labels() protocol.Labels {
	return []protocol.Labels{1, 2, 3, 6, 0x80, 0xfe, 0xff}[d.IntN(7)]
}

// sometimes sets a condition on one rule in three.
func sometimes[T any](d dice, into *T, value T) {
	if d.oneIn(3) {
		*into = value
	}
}

func (d dice) intent(t *testing.T) *protocol.Intent {
	intent := intentWith(t, cfo)
	intent.UTCOffset = protocol.UTCOffset((d.IntN(49) - 24) * 1800)
	intent.Lists, intent.Rules = map[string]map[string]protocol.Payee{"a": {}, "b": {}}, nil
	for _, name := range payeeIDs {
		for _, list := range d.some([]string{"a", "b"}) {
			payee := protocol.Payee{Address: protocol.Address(payeeAddress(name))}
			sometimes(d, &payee.AtMost, d.number(0, 8))
			intent.Lists[list][name] = payee
		}
	}
	for i := range 1 + d.IntN(9) {
		intent.Rules = append(intent.Rules, d.rule(fmt.Sprint("r", i)))
	}
	return intent
}

func (d dice) rule(id string) protocol.Rule {
	r := protocol.Rule{ID: id, Tool: d.pick(append([]string{"*"}, tools...)), Then: protocol.Verdict(1 + d.IntN(3))}
	start := d.IntN(24)
	sometimes(d, &r.Hours, protocol.Strings{fmt.Sprintf("%02d:00-%02d:00", start, (start+1+d.IntN(23))%24)})
	sometimes(d, &r.Weekdays, protocol.Strings{d.pick(days) + "-" + d.pick(days), d.pick(days)})
	sometimes(d, &r.Users, d.some(words))
	if d.oneIn(5) {
		r.Labels = new(d.labels())
	}
	if r.Then == protocol.Allow {
		sometimes(d, &r.Despite, d.labels())
	}
	args := map[string]protocol.ArgCondition{}
	switch r.Tool {
	case "trigger":
		sometimes(d, &r.Name, d.some(words))
		fallthrough
	case "search", "mail":
		args["text"] = protocol.ArgCondition{Is: d.some(words)}
		sometimes(d, &r.Args, args)
		return r
	case "pay":
		sometimes(d, &r.Args, map[string]protocol.ArgCondition{"memo": {Is: d.some(words)}})
	case "call":
		if !d.oneIn(3) {
			all := map[string]protocol.ArgCondition{
				"0": {AtLeast: d.number(0, 3), AtMost: d.number(3, 8)}, "1": {Is: d.some(append([]string{"a"}, payeeIDs...))}, "2": {Is: d.some(words)},
			}
			for _, key := range d.some([]string{"0", "1", "2"}) {
				args[key] = all[key]
			}
			r.Function, r.Args = d.some(functions), args
		}
	}
	if r.Tool != "delegate" && d.oneIn(2) {
		r.To = d.some(append([]string{"a", "b", "a", "b", payeeAddress("p1").Hex()}, payeeIDs...))
	}
	sometimes(d, []*protocol.Decimal{&r.AtLeast, &r.Above}[d.IntN(2)], d.number(0, 3))
	sometimes(d, []*protocol.Decimal{&r.AtMost, &r.Below}[d.IntN(2)], d.number(4, 8))
	return r
}

// wish is a request in the terms that rules use.
type wish struct {
	attempt
	to, function, name, party, text string
	amount, count                   int
}

func (d dice) wish() wish {
	w := wish{to: d.pick(payeeIDs), function: d.pick(functions), name: d.pick(words), party: d.pick(payeeIDs), text: d.pick(words), amount: d.IntN(10), count: d.IntN(10)}
	w.attempt = attempt{tool: d.pick(tools), user: d.pick(words), at: monday + protocol.Time(3600*(1+d.IntN(168))-d.IntN(2))}
	sometimes(d, &w.labels, d.labels())
	sometimes(d, &w.standing, protocol.NeedsConsent)
	if d.oneIn(20) {
		w.standing = protocol.Standing(d.IntN(1 << protocol.StandingBits))
	}
	switch w.tool {
	case "pay":
		w.amount = max(w.amount, 1)
		w.arguments = fmt.Sprintf(`{"to": %q, "amount": "%d", "ref": "r", "memo": %q}`, w.to, w.amount, w.text)
	case "call":
		sometimes(d, &w.amount, 0)
		w.arguments = fmt.Sprintf(`{"to": %q, "amount": "%d", "ref": "r", "function": %q, "args": [%d, %q, %q]}`, w.to, w.amount, w.function, w.count, w.party, w.text)
	case "delegate":
		w.to, w.arguments = "", fmt.Sprintf(`{"name": "b", "rules": ["r0"], "limits": {"total": "%d"}}`, w.amount)
	case "trigger":
		w.to, w.amount, w.arguments = "", 0, fmt.Sprintf(`{"name": %q, "ref": "r", "payload": {"text": %q}}`, w.name, w.text)
	default:
		w.to, w.amount, w.arguments = "", 0, fmt.Sprintf(`{"text": %q}`, w.text)
	}
	return w
}

// evaluate decides as docs/intent.md says, with none of the compiler's code.
func evaluate(intent *protocol.Intent, canAsk bool, w wish) string {
	for bit, name := range []string{"blocked", "not_delegated", "limits.total", "limits.per_day"} {
		if w.standing>>bit&1 == 1 {
			return "deny " + name
		}
	}
	for _, r := range intent.Rules {
		if !w.meets(intent, r) {
			continue
		}
		flagged := w.labels &^ r.Despite
		if r.Labels != nil {
			flagged &^= *r.Labels
		}
		if r.Then == protocol.Allow && (flagged != 0 || w.standing == protocol.NeedsConsent) {
			r.Then = protocol.Ask
		}
		if r.Then == protocol.Ask && !canAsk {
			r.Then = protocol.Deny
		}
		return r.Then.String() + " " + r.ID
	}
	return "deny default"
}

func atoi[T ~string](text T) int {
	n, _ := strconv.Atoi(string(text))
	return n
}

func (w wish) meets(intent *protocol.Intent, r protocol.Rule) bool {
	among := func(values []string, value string) bool { return values == nil || slices.Contains(values, value) }
	unbounded := r.AtLeast+r.Above+r.AtMost+r.Below == ""
	return (r.Tool == "*" || r.Tool == w.tool) &&
		among(r.Users, w.user) && among(r.Name, w.name) && among(r.Function, w.function) &&
		(r.Labels == nil || *r.Labels&w.labels != 0) &&
		(r.AtLeast == "" || w.amount >= atoi(r.AtLeast)) && (r.Above == "" || w.amount > atoi(r.Above)) &&
		(r.AtMost == "" || w.amount <= atoi(r.AtMost)) && (r.Below == "" || w.amount < atoi(r.Below)) &&
		(r.Tool != "call" || r.Then != protocol.Allow || !unbounded || w.amount == 0) &&
		w.isInTime(intent, r) && w.reachesPayee(intent, r) && w.hasArguments(intent, r)
}

func (w wish) isInTime(intent *protocol.Intent, r protocol.Rule) bool {
	local := time.Unix(int64(w.at), 0).In(time.FixedZone("", int(intent.UTCOffset)))
	inHours := func(hours string) bool {
		from, to, _ := strings.Cut(hours, "-")
		now := local.Format("15:04")
		return from <= now && now < to || to < from && (from <= now || now < to)
	}
	onDays := func(span string) bool {
		today := strings.ToLower(local.Format("Mon"))
		for day := slices.Index(days, span[:3]); days[day%7] != today; day++ {
			if strings.HasSuffix(span, days[day%7]) {
				return false
			}
		}
		return true
	}
	return (r.Hours == nil || slices.ContainsFunc(r.Hours, inHours)) && (r.Weekdays == nil || slices.ContainsFunc(r.Weekdays, onDays))
}

func (w wish) reachesPayee(intent *protocol.Intent, r protocol.Rule) bool {
	if r.To == nil || w.to == "" {
		return r.To == nil
	}
	reached := slices.Contains(r.To, payeeAddress(w.to).Hex())
	for name, list := range intent.Lists {
		if payee, listed := list[w.to]; listed && (slices.Contains(r.To, name) || slices.Contains(r.To, w.to)) {
			reached = true
			if r.Then != protocol.Deny && payee.AtMost != "" && w.amount > atoi(payee.AtMost) {
				return false
			}
		}
	}
	return reached
}

func (w wish) hasArguments(intent *protocol.Intent, r protocol.Rule) bool {
	for key, condition := range r.Args {
		holds := slices.Contains(condition.Is, w.text)
		switch _, inList := intent.Lists["a"][w.party]; key {
		case "0":
			holds = atoi(condition.AtLeast) <= w.count && w.count <= atoi(condition.AtMost)
		case "1":
			holds = slices.Contains(condition.Is, w.party) || inList && slices.Contains(condition.Is, "a")
		}
		if !holds {
			return false
		}
	}
	return true
}

func forRandomPolicies(t *testing.T, check func(dice, *Policy)) {
	for seed := range uint64(150) {
		d := dice{rand.New(rand.NewPCG(seed, 1))}
		check(d, must(Compile(d.intent(t), Options{Decimals: 6, CanAsk: !d.oneIn(4)}))(t))
		if t.Failed() {
			t.Fatalf("with seed %d", seed)
		}
	}
}

func TestBoxesAgreeWithDirectEvaluation(t *testing.T) {
	byRule := map[protocol.Verdict]int{}
	forRandomPolicies(t, func(d dice, p *Policy) {
		for range 200 {
			w := d.wish()
			got := decide(t, p, w.attempt)
			if want := evaluate(p.intent, p.options.CanAsk, w); outcome(p, got.decision) != want {
				t.Errorf("%+v: got %s, want %s", w, outcome(p, got.decision), want)
			}
			if text := p.Explain(usdc, got.order, &got.action, got.record, got.decision); !strings.HasSuffix(text, ".") || strings.Contains(text, `""`) {
				t.Errorf("%+v: explained as %s", w, text)
			}
			if got.decision.Rule >= 1 && int(got.decision.Rule) <= len(p.rules) {
				byRule[got.decision.Verdict]++
			}
		}
	})
	if min(byRule[protocol.Allow], byRule[protocol.Ask], byRule[protocol.Deny]) < 500 {
		t.Errorf("too few requests matched a rule to show anything: %v", byRule)
	}
}

// Boxes that do not overlap, and whose volumes add up to the space's, partition it.
func TestBoxesPartitionTheSpace(t *testing.T) {
	forRandomPolicies(t, func(_ dice, p *Policy) {
		checkVolume(t, p.boxes)
		for i := range p.boxes {
			for j := range i {
				if overlap(&p.boxes[i], &p.boxes[j]) {
					t.Errorf("boxes %d and %d overlap", i, j)
				}
			}
		}
	})
}

func overlap(a, b *protocol.Box) bool {
	for i := range a.Low {
		if a.High[i].Lt(&b.Low[i]) || b.High[i].Lt(&a.Low[i]) {
			return false
		}
	}
	return (a.FactsWant^b.FactsWant)&a.FactsCare&b.FactsCare == 0 && (a.LabelsWant^b.LabelsWant)&a.LabelsCare&b.LabelsCare == 0
}

func checkVolume(t *testing.T, boxes []protocol.Box) {
	one, sum, spaceBits := big.NewInt(1), new(big.Int), protocol.FlagCount
	for _, width := range protocol.AttributeBits {
		spaceBits += width
	}
	for _, box := range boxes {
		free := protocol.FlagCount - bits.OnesCount64(uint64(box.FactsCare)) - bits.OnesCount16(uint16(box.LabelsCare))
		volume := new(big.Int).Lsh(one, uint(free))
		for i, width := range protocol.AttributeBits {
			if box.Low[i].Gt(&box.High[i]) || box.High[i].BitLen() > width {
				t.Errorf("attribute %d of %+v is empty or too wide", i, box)
			}
			side := new(big.Int).Sub(box.High[i].ToBig(), box.Low[i].ToBig())
			volume.Mul(volume, side.Add(side, one))
		}
		sum.Add(sum, volume)
	}
	if sum.Cmp(new(big.Int).Lsh(one, uint(spaceBits))) != 0 {
		t.Error("the volumes of the boxes do not add up to the space")
	}
}
