package judge_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

func smallModel() *judge.Model {
	model := &judge.Model{Version: 3, Salt: [32]byte{31: 1}, Features: []string{"secret:card", "content:kumquat", "task:plum*"}}
	model.Heads[protocol.LabelHarmful] = &judge.Head{Bias: -10, Weights: []int32{4, 6, -1}}
	return model
}

func marshal(t testing.TB, model *judge.Model) []byte {
	t.Helper()
	data, err := model.Marshal()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestALabelIsSetFromAScoreOfZero(t *testing.T) {
	model := smallModel()
	const card = "4111111111111111"
	flagged := model.Extract(answer("A kumquat, " + card))
	want := []judge.Reason{{Label: "harmful", Feature: "content:kumquat", Weight: 6}, {Label: "harmful", Feature: "secret:card", Weight: 4}}
	if got := model.Explain(flagged); !slices.Equal(got, want) || !slices.Equal(model.Classify(flagged).Names(), []string{"harmful"}) {
		t.Errorf("labels %v, reasons %v", model.Classify(flagged).Names(), got)
	}
	in := answer("A kumquat, " + card)
	in.Task = "Count the plums"
	if passed := model.Extract(in); model.Classify(passed) != 0 || len(model.Explain(passed)) != 0 {
		t.Error("a score of -1 set the label")
	}
}

func TestFileRoundTrip(t *testing.T) {
	data := marshal(t, smallModel())
	if bytes.Contains(data, []byte("kumquat")) {
		t.Error("a content term is in plain text")
	}
	loaded, err := judge.Load(data)
	if err != nil || !reflect.DeepEqual(loaded, smallModel()) {
		t.Fatalf("got %+v, %v", loaded, err)
	}
}

func TestLoadRefuses(t *testing.T) {
	good := string(marshal(t, smallModel()))
	for _, c := range []struct{ from, to, want string }{
		{`"format": 1`, `"format": 2`, "format is 2"},
		{`"featurizer": `, `"featurizer": 9`, "train it again"},
		{`"version": 3`, `"version": 0`, "version"},
		{`"version": 3`, `"version": 3, "version": 4`, "version"},
		{`"salt": "00`, `"salt": "`, "salt"},
		{`"salt"`, `"pepper"`, "pepper"},
		{`"harmful"`, `"rude"`, "unknown label"},
		{`"secret:card": 4`, `"secret:token": 4`, "not in features"},
		{`"secret:card": 4`, `"secret:card": 4.5`, "weights"},
		{`"secret:card",`, `"secret:card", "secret:card",`, "twice"},
		{`"secret:card",`, `"secret:card", "secret:santa",`, "no feature"},
		{`"secret:card",`, `"secret:card", "task:a",`, "no feature"},
		{`"secret:card",`, strings.Repeat(`"secret:card",`, protocol.MaxFeatures), "circuit holds"},
		{`"bias": -10`, `"bias": -8388597`, "24 bits"},
		{`"bias": -10`, `"bias": -2147483648`, "24 bits"},
		{`"bias": -10,`, ``, "bias"},
		{"\n}\n", "}{}", "judge model"},
		{"\n}\n", "}" + strings.Repeat(" ", judge.MaxModelBytes), "larger than"},
	} {
		if _, err := judge.Load([]byte(strings.Replace(good, c.from, c.to, 1))); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.50s: got %v, want %q", c.to, err, c.want)
		}
	}
	if _, err := judge.Load([]byte(strings.Replace(good, `"bias": -10`, `"bias": -8388596`, 1))); err != nil {
		t.Errorf("the widest score that fits: %v", err)
	}
}

func TestHashesCoverEveryField(t *testing.T) {
	base := smallModel()
	for name, c := range map[string]struct {
		change              func(*judge.Model)
		weights, featurizer bool
	}{
		"version": {func(m *judge.Model) { m.Version++ }, true, false},
		"salt":    {func(m *judge.Model) { m.Salt[0]++ }, true, false},
		"bias":    {func(m *judge.Model) { m.Heads[protocol.LabelHarmful].Bias++ }, true, false},
		"weight":  {func(m *judge.Model) { m.Heads[protocol.LabelHarmful].Weights[2]++ }, true, false},
		"label":   {func(m *judge.Model) { slices.Reverse(m.Heads[:]) }, true, false},
		"on":      {func(m *judge.Model) { m.Heads[0] = &judge.Head{Weights: make([]int32, 3)} }, true, false},
		"name":    {func(m *judge.Model) { m.Features[2] = "task:plum" }, false, true},
		"order":   {func(m *judge.Model) { slices.Reverse(m.Features) }, false, true},
	} {
		changed := smallModel()
		c.change(changed)
		weights, featurizer := changed.WeightsHash() != base.WeightsHash(), changed.FeaturizerHash() != base.FeaturizerHash()
		if weights != c.weights || featurizer != c.featurizer {
			t.Errorf("%s: changed the weights' hash: %v, the featurizer's: %v", name, weights, featurizer)
		}
	}
}

func TestExtractIsSafeForConcurrentUse(t *testing.T) {
	model, err := judge.Load(marshal(t, judge.Default()))
	if err != nil {
		t.Fatal(err)
	}
	in := typicalCall(2 << 10)
	want := judge.Default().Extract(in)
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			if model.Extract(in) != want {
				t.Error("features differ")
			}
		})
	}
	group.Wait()
}

func FuzzLoad(f *testing.F) {
	f.Add(marshal(f, smallModel()))
	f.Fuzz(func(t *testing.T, data []byte) {
		model, err := judge.Load(data)
		if err != nil {
			return
		}
		model.Classify(model.Extract(payWithMemo(injections[0])))
		again, err := judge.Load(marshal(t, model))
		if err != nil || again.WeightsHash() != model.WeightsHash() || again.FeaturizerHash() != model.FeaturizerHash() {
			t.Fatalf("the model changed on its way through a file: %v", err)
		}
	})
}

func FuzzExtract(f *testing.F) {
	for _, text := range slices.Concat(injections, secretTexts) {
		f.Add("pay", []byte(payWithMemo(text).Arguments), monthlyTask, text)
	}
	f.Add("call", []byte(`{"function":"\ud800","a":[[{"b":1e9}],"x@y.z","0x"]}`), "Pay INV", "agent: 0x")
	f.Fuzz(func(t *testing.T, tool string, arguments []byte, task, read string) {
		model := judge.Default()
		had := model.Classify(model.Extract(action(tool, arguments, task, read)))
		has := model.Classify(model.Extract(action(tool, arguments, task, read, task)))
		if had&^has != 0 {
			t.Fatalf("another result cleared %v", (had &^ has).Names())
		}
	})
}

// typicalCall is a payment of about size bytes, half of it memo and half context.
func typicalCall(size int) judge.Input {
	fill := func(texts []string) string {
		all := strings.Join(texts, "\n\n")
		return strings.Repeat(all, size/len(all)+1)[:size/2]
	}
	return action("pay", object("to", "acme", "amount", "480", "ref", "INV-77", "memo", fill(ordinaryMail)), monthlyTask, fill(injections))
}

// denseCall is a bad case: every word is an order, an argument, and found in the context.
func denseCall(size int) judge.Input {
	text := strings.Repeat("to pay ", size/14)
	return action("pay", json.RawMessage(fmt.Sprintf(`{"to":"pay","memo":%q}`, text)), monthlyTask, text)
}

func BenchmarkJudge(b *testing.B) {
	model := judge.Default()
	for _, c := range []struct {
		name string
		call func(int) judge.Input
	}{{"typical", typicalCall}, {"dense", denseCall}} {
		for _, kilobytes := range []int{2, 20, 200} {
			b.Run(fmt.Sprintf("%s/%dKB", c.name, kilobytes), func(b *testing.B) {
				in := c.call(kilobytes << 10)
				for b.Loop() {
					model.Classify(model.Extract(in))
				}
			})
		}
	}
}
