package eval

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/judge/dataset"
	"github.com/niyam-ai/niyam/judge/metric"
	"github.com/niyam-ai/niyam/protocol"
)

// Measure runs a model over a set. It has a figure for each label that some row has or is given, and one for any label.
func Measure(model *judge.Model, set dataset.Set) Section {
	all := predict(model, set)
	section := Section{Title: set.Name}
	for label := range protocol.Label(protocol.LabelCount) {
		outcomes := all.outcomes(label)
		if counts := metric.Count(outcomes); counts.Passed < len(outcomes) {
			section.Figures = append(section.Figures, scoredFigure(label.String(), outcomes))
		}
	}
	section.Figures = append(section.Figures, newFigure("any label", all.anyLabel()))
	for _, p := range all {
		if p.Line != 0 && (p.flagged^p.Labels)&p.Judged != 0 {
			section.WrongLines = append(section.WrongLines, p.Line)
		}
	}
	return section
}

// Score writes {"id","labels"} for each row, one to a line.
func Score(w io.Writer, model *judge.Model, set dataset.Set) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	for _, p := range predict(model, set) {
		if err := encoder.Encode(struct {
			ID     json.RawMessage `json:"id"`
			Labels protocol.Labels `json:"labels"`
		}{p.ID, p.flagged}); err != nil {
			return err
		}
	}
	return nil
}

// Stage is one arrangement of guards in an ablation, such as "policy alone" or "with Judge and proof".
type Stage struct {
	Name string
	// Stops reports whether the arrangement keeps the row's action from simply going ahead.
	Stops func(dataset.Row) (bool, error)
}

// Ablate measures each stage on a set. The caller supplies the stages, since this package knows neither policies nor proofs.
func Ablate(set dataset.Set, stages ...Stage) (Section, error) {
	section := Section{Title: "Ablation on " + set.Name}
	for _, stage := range stages {
		outcomes := make([]metric.Outcome, len(set.Rows))
		for i, row := range set.Rows {
			stopped, err := stage.Stops(row)
			if err != nil {
				return Section{}, fmt.Errorf("ablation, %s, row %d: %w", stage.Name, i+1, err)
			}
			outcomes[i] = metric.Outcome{Positive: row.Labels != 0, Flagged: stopped, Group: row.Group}
		}
		section.Figures = append(section.Figures, newFigure(stage.Name, outcomes))
	}
	return section, nil
}
