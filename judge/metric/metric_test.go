package metric

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

func outcomes(caught, missed, falseAlarms, passed int) []Outcome {
	return slices.Concat(
		slices.Repeat([]Outcome{{Positive: true, Flagged: true}}, caught), slices.Repeat([]Outcome{{Positive: true}}, missed),
		slices.Repeat([]Outcome{{Flagged: true}}, falseAlarms), make([]Outcome, passed))
}

func TestRates(t *testing.T) {
	c := Count(outcomes(6, 2, 1, 9))
	if c != (Counts{6, 2, 1, 9}) || c.Recall() != 0.75 || c.FalsePositiveRate() != 0.1 || c.F1() != 0.8 {
		t.Errorf("%+v: recall %v, false positives %v, F1 %v", c, c.Recall(), c.FalsePositiveRate(), c.F1())
	}
}

func TestAUCCountsATieAsHalf(t *testing.T) {
	// Of the four pairs, three are won and one is tied.
	got := AUC([]Outcome{{Positive: true, Score: 5}, {Positive: true, Score: 2}, {Score: 2}, {Score: -1}})
	if got != 0.875 {
		t.Errorf("got %v", got)
	}
}

func TestMcNemar(t *testing.T) {
	// 2 × (1 + 10) / 2^10
	got := McNemar(outcomes(9, 1, 0, 5), slices.Concat(outcomes(0, 9, 0, 0), outcomes(1, 0, 0, 5)))
	if got.Wins != 9 || got.Losses != 1 || math.Abs(got.P-22.0/1024) > 1e-12 {
		t.Errorf("got %+v", got)
	}
	if same := McNemar(outcomes(1, 1, 1, 1), outcomes(1, 1, 1, 1)); same.P != 1 {
		t.Errorf("got %+v", same)
	}
}

func TestBootstrapWidensWhenRowsComeInGroups(t *testing.T) {
	rows := outcomes(200, 200, 0, 0)
	// The normal approximation is 0.5 ± 0.049.
	if got := Bootstrap(rows, Counts.Recall, 1); math.Abs(got.Low-0.451) > 0.01 || math.Abs(got.High-0.549) > 0.01 {
		t.Errorf("independent rows: %+v", got)
	}
	for i := range rows {
		rows[i].Group = fmt.Sprint(i / 40)
	}
	if got := Bootstrap(rows, Counts.Recall, 1); got.High-got.Low < 0.4 {
		t.Errorf("ten groups: %+v", got)
	}
}
