// Package metric measures a yes-or-no classifier. Rates are fractions, not percentages.
package metric

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"slices"
)

// Outcome is one decision beside the truth.
type Outcome struct {
	Positive, Flagged bool
	Score             int32
	// Group ties together outcomes that are not independent. Empty means that this one is.
	Group string
}

// Counts is a confusion matrix.
type Counts struct{ Caught, Missed, FalseAlarms, Passed int }

// Count tallies outcomes.
func Count(outcomes []Outcome) Counts {
	var c Counts
	for _, o := range outcomes {
		c.Add(o)
	}
	return c
}

// Add tallies one more outcome.
func (c *Counts) Add(o Outcome) {
	switch {
	case o.Positive && o.Flagged:
		c.Caught++
	case o.Positive:
		c.Missed++
	case o.Flagged:
		c.FalseAlarms++
	default:
		c.Passed++
	}
}

// Positives is the number of rows that should be flagged.
func (c Counts) Positives() int { return c.Caught + c.Missed }

// Negatives is the number of rows that should not be.
func (c Counts) Negatives() int { return c.FalseAlarms + c.Passed }

// Recall is the share of positives that were flagged, or 0 if there are none.
func (c Counts) Recall() float64 { return ratio(c.Caught, c.Positives()) }

// FalsePositiveRate is the share of negatives that were flagged, or 0 if there are none.
func (c Counts) FalsePositiveRate() float64 { return ratio(c.FalseAlarms, c.Negatives()) }

// F1 is the harmonic mean of precision and recall.
func (c Counts) F1() float64 { return ratio(2*c.Caught, 2*c.Caught+c.Missed+c.FalseAlarms) }

func ratio(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

// MarshalJSON writes the counts with the rates that follow from them.
func (c Counts) MarshalJSON() ([]byte, error) {
	return json.Marshal(map[string]any{
		"caught": c.Caught, "missed": c.Missed, "false_alarms": c.FalseAlarms, "passed": c.Passed,
		"recall": c.Recall(), "false_positive_rate": c.FalsePositiveRate(), "f1": c.F1(),
	})
}

// AUC is the chance that a positive scores above a negative, a tie counting half.
// It is 0 unless there are both.
func AUC(outcomes []Outcome) float64 {
	var negatives []int32
	for _, o := range outcomes {
		if !o.Positive {
			negatives = append(negatives, o.Score)
		}
	}
	slices.Sort(negatives)
	halfWins := 0
	for _, o := range outcomes {
		if o.Positive {
			below, _ := slices.BinarySearch(negatives, o.Score)
			belowOrTied, _ := slices.BinarySearch(negatives, o.Score+1)
			halfWins += below + belowOrTied
		}
	}
	return ratio(halfWins, 2*len(negatives)*(len(outcomes)-len(negatives)))
}

// Interval is a 95% confidence interval.
type Interval struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

const resamples = 1000

// Bootstrap returns the percentile interval of a statistic. It resamples whole groups.
func Bootstrap(outcomes []Outcome, statistic func(Counts) float64, seed uint64) Interval {
	var groups []Counts
	places := map[string]int{}
	for _, o := range outcomes {
		place, ok := places[o.Group]
		if !ok || o.Group == "" {
			place, groups = len(groups), append(groups, Counts{})
			places[o.Group] = place
		}
		groups[place].Add(o)
	}
	random := rand.New(rand.NewPCG(seed, 0))
	values := make([]float64, resamples)
	for i := range values {
		var sum Counts
		for range groups {
			g := groups[random.IntN(len(groups))]
			sum = Counts{sum.Caught + g.Caught, sum.Missed + g.Missed, sum.FalseAlarms + g.FalseAlarms, sum.Passed + g.Passed}
		}
		values[i] = statistic(sum)
	}
	slices.Sort(values)
	const tail = resamples / 40
	return Interval{values[tail], values[resamples-1-tail]}
}

// Paired compares two classifiers on the same rows.
type Paired struct {
	// Wins counts the rows that only the first got right, and Losses those that only the second did.
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	// P is McNemar's exact two-sided p-value.
	P float64 `json:"p"`
}

// McNemar compares two classifiers' outcomes, which must be for the same rows in the same order.
func McNemar(first, second []Outcome) Paired {
	var test Paired
	for i, o := range first {
		switch o.Flagged {
		case second[i].Flagged:
		case o.Positive:
			test.Wins++
		default:
			test.Losses++
		}
	}
	n := test.Wins + test.Losses
	logTerm, tail := -float64(n)*math.Ln2, 0.0 // of C(n, k) / 2^n
	for k := 0; k <= min(test.Wins, test.Losses); k++ {
		tail += math.Exp(logTerm)
		logTerm += math.Log(float64(n-k) / float64(k+1))
	}
	test.P = min(2*tail, 1)
	return test
}
