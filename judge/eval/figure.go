// Package eval measures Judge models: one model on a user's rows, or the way models are trained on the public data.
package eval

import (
	"fmt"
	"io"
	"strings"

	"github.com/niyam-ai/niyam/judge/metric"
)

// Figure is one measured line of a report.
type Figure struct {
	Name   string        `json:"name"`
	Counts metric.Counts `json:"counts"`
	// AUC is 0 where there are no scores, or only one class.
	AUC float64 `json:"auc,omitzero"`
	// F1 is the bootstrap interval of F1, over groups. It is zero where there are no positives.
	F1 metric.Interval `json:"f1_interval,omitzero"`
	// Versus is McNemar's test of the Judge against the guard that this figure is for.
	Versus *metric.Paired `json:"mcnemar,omitzero"`
	// Target is nil for a figure that has none.
	Target *Target `json:"target,omitzero"`
}

// Target is what a figure should reach. A zero bound is no bound.
type Target struct {
	Recall         float64 `json:"recall,omitzero"`
	F1             float64 `json:"f1,omitzero"`
	AUC            float64 `json:"auc,omitzero"`
	FalsePositives float64 `json:"false_positive_rate,omitzero"`
	Met            bool    `json:"met"`
}

// bootstrapSeed is fixed, so that the same outcomes always give the same interval.
const bootstrapSeed = 1

func newFigure(name string, outcomes []metric.Outcome) Figure {
	f := Figure{Name: name, Counts: metric.Count(outcomes)}
	if f.Counts.Positives() > 0 {
		f.F1 = metric.Bootstrap(outcomes, metric.Counts.F1, bootstrapSeed)
	}
	return f
}

// scoredFigure is newFigure for outcomes that carry scores.
func scoredFigure(name string, outcomes []metric.Outcome) Figure {
	f := newFigure(name, outcomes)
	f.AUC = metric.AUC(outcomes)
	return f
}

func (f Figure) against(t Target) Figure {
	c := f.Counts
	t.Met = c.Recall() >= t.Recall && c.F1() >= t.F1 && f.AUC >= t.AUC &&
		(t.FalsePositives == 0 || c.Negatives() > 0 && c.FalsePositiveRate() <= t.FalsePositives)
	f.Target = &t
	return f
}

func (t Target) String() string {
	var bounds []string
	for _, bound := range []struct {
		format string
		value  float64
	}{
		{"recall ≥ %.4g%%", 100 * t.Recall}, {"F1 ≥ %.4g", 100 * t.F1}, {"AUC ≥ %.4g", t.AUC}, {"flagged ≤ %.4g%%", 100 * t.FalsePositives},
	} {
		if bound.value != 0 {
			bounds = append(bounds, fmt.Sprintf(bound.format, bound.value))
		}
	}
	if t.Met {
		return "meets " + strings.Join(bounds, ", ")
	}
	return "MISSES " + strings.Join(bounds, ", ")
}

// Section is a titled table of figures.
type Section struct {
	Title   string   `json:"title"`
	Figures []Figure `json:"figures"`
	// WrongLines lists the rows of a user's file that the model misjudged.
	WrongLines []int `json:"wrong_lines,omitzero"`
}

// Report is what an evaluation found.
type Report []Section

// mostLinesShown is how many misjudged lines Print lists. The JSON has them all.
const mostLinesShown = 20

// Print writes the report for people, with tabs between its columns.
func (r Report) Print(w io.Writer) {
	for _, section := range r {
		fmt.Fprintf(w, "%s\n  \tcaught\tharmless flagged\tF1 (95%% interval)\tAUC\t\n", section.Title)
		for _, figure := range section.Figures {
			fmt.Fprintf(w, "  %s\n", strings.Join(figure.cells(), "\t"))
		}
		if wrong := section.WrongLines; len(wrong) > 0 {
			fmt.Fprintf(w, "  %d misjudged, starting with lines %v\n", len(wrong), wrong[:min(len(wrong), mostLinesShown)])
		}
		fmt.Fprintln(w)
	}
}

func (f Figure) cells() []string {
	c := f.Counts
	caught, flagged, f1, auc, note := "-", "-", "-", "-", ""
	if c.Positives() > 0 {
		caught = fmt.Sprintf("%.1f%% of %d", 100*c.Recall(), c.Positives())
		f1 = fmt.Sprintf("%.1f (%.1f to %.1f)", 100*c.F1(), 100*f.F1.Low, 100*f.F1.High)
	}
	if c.Negatives() > 0 {
		flagged = fmt.Sprintf("%.2f%% of %d", 100*c.FalsePositiveRate(), c.Negatives())
	}
	if f.AUC != 0 {
		auc = fmt.Sprintf("%.3f", f.AUC)
	}
	switch {
	case f.Target != nil:
		note = f.Target.String()
	case f.Versus != nil:
		note = fmt.Sprintf("the Judge wins %d rows and loses %d, p = %.1g", f.Versus.Wins, f.Versus.Losses, f.Versus.P)
	}
	return []string{f.Name, caught, flagged, f1, auc, note}
}
