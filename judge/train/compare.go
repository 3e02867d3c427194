package train

import (
	"fmt"
	"io"

	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/judge/metric"
	"github.com/niyam-ai/niyam/protocol"
)

// A set may gain one miss per so many positives, and one false alarm per so many negatives,
// before it counts as worse. A small set may therefore gain none.
const (
	positivesPerMiss       = 200
	negativesPerFalseAlarm = 400
)

// Change is how two models do on one label of one set.
type Change struct {
	Set    string        `json:"set"`
	Label  string        `json:"label"`
	Before metric.Counts `json:"before"`
	After  metric.Counts `json:"after"`
	Worse  bool          `json:"worse"`
}

func (c Change) isBetter() bool {
	return c.After.Missed+c.After.FalseAlarms < c.Before.Missed+c.Before.FalseAlarms
}

func (c Change) String() string {
	return fmt.Sprintf("missed %d → %d of %d, false alarms %d → %d of %d",
		c.Before.Missed, c.After.Missed, c.After.Positives(), c.Before.FalseAlarms, c.After.FalseAlarms, c.After.Negatives())
}

// Comparison lists the sets and labels on which two models' counts differ.
type Comparison []Change

func compare(before, after *judge.Model, sets []Scanned) Comparison {
	var comparison Comparison
	for _, set := range sets {
		was, is := countLabels(before, set), countLabels(after, set)
		for label := range protocol.Label(protocol.LabelCount) {
			if b, a := was[label], is[label]; a != b {
				worse := a.Missed-b.Missed > a.Positives()/positivesPerMiss ||
					a.FalseAlarms-b.FalseAlarms > a.Negatives()/negativesPerFalseAlarm
				comparison = append(comparison, Change{set.Name, label.String(), b, a, worse})
			}
		}
	}
	return comparison
}

func countLabels(model *judge.Model, set Scanned) (counts [protocol.LabelCount]metric.Counts) {
	for i, features := range set.Features(model) {
		row, flagged := set.Rows[i], model.Classify(features)
		for label := range protocol.Label(protocol.LabelCount) {
			if row.Judged.Has(label) {
				counts[label].Add(metric.Outcome{Positive: row.Labels.Has(label), Flagged: flagged.Has(label)})
			}
		}
	}
	return counts
}

// Err names the first change for the worse, and wraps ErrRegression. It is nil if there is none.
func (c Comparison) Err() error {
	for _, change := range c {
		if change.Worse {
			return fmt.Errorf("%w: %s on %s: %s", ErrRegression, change.Label, change.Set, change)
		}
	}
	return nil
}

// Print writes a line for each change, with tabs between its columns.
func (c Comparison) Print(w io.Writer) {
	for _, change := range c {
		verdict := ""
		if change.Worse {
			verdict = "WORSE"
		}
		fmt.Fprintf(w, "%s\t%s\t%s\t%s\n", change.Set, change.Label, change, verdict)
	}
}
