package eval

import (
	"context"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/judge/dataset"
	"github.com/niyam-ai/niyam/judge/metric"
	"github.com/niyam-ai/niyam/judge/train"
	"github.com/niyam-ai/niyam/protocol"
)

// prediction is a row with what a model made of it.
type prediction struct {
	dataset.Row
	flagged protocol.Labels
	scores  [protocol.LabelCount]int32
}

type predictions []prediction

func predictRow(model *judge.Model, row dataset.Row, features protocol.Features) prediction {
	p := prediction{Row: row, flagged: model.Classify(features)}
	for label, head := range model.Heads {
		if head != nil {
			p.scores[label] = head.Score(features)
		}
	}
	return p
}

func predict(model *judge.Model, set dataset.Set) predictions {
	all := make(predictions, len(set.Rows))
	for i, row := range set.Rows {
		all[i] = predictRow(model, row, model.Extract(row.Input))
	}
	return all
}

// crossValidate predicts each row of set with an integer model trained without that row's fold.
// A row whose fold is negative is always trained on, and its prediction is left zero.
func crossValidate(ctx context.Context, set train.Scanned, folds []int, others []train.Scanned, labels protocol.Labels, seed uint64) (predictions, error) {
	all := make(predictions, len(set.Rows))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for fold := range slices.Max(append([]int{0}, folds...)) + 1 {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			training := set.Where(func(i int) bool { return folds[i] != fold })
			model, err := train.FitTrial(append([]train.Scanned{training}, others...), labels, seed)
			if err != nil {
				return err
			}
			for i, features := range set.Features(model) {
				if folds[i] == fold {
					all[i] = predictRow(model, set.Rows[i], features)
				}
			}
			return nil
		})
	}
	return all, group.Wait()
}

// foldsBy makes a fold of each value of key. The value "" is in no fold.
func foldsBy(set dataset.Set, key func(dataset.Row) string) []int {
	values := []string{""}
	folds := make([]int, len(set.Rows))
	for i, row := range set.Rows {
		if !slices.Contains(values, key(row)) {
			values = append(values, key(row))
		}
		folds[i] = slices.Index(values, key(row)) - 1
	}
	return folds
}

func (ps predictions) where(keep func(prediction) bool) predictions {
	return slices.DeleteFunc(slices.Clone(ps), func(p prediction) bool { return !keep(p) })
}

// outcomes returns the decisions on one label, for the rows that are judged for it.
func (ps predictions) outcomes(label protocol.Label) []metric.Outcome {
	var outcomes []metric.Outcome
	for _, p := range ps {
		if p.Judged.Has(label) {
			outcomes = append(outcomes, metric.Outcome{
				Positive: p.Labels.Has(label), Flagged: p.flagged.Has(label), Score: p.scores[label], Group: p.Group,
			})
		}
	}
	return outcomes
}

// anyLabel returns the decisions as a gate acts on them: a row is flagged if it has any label at all.
func (ps predictions) anyLabel() []metric.Outcome {
	outcomes := make([]metric.Outcome, len(ps))
	for i, p := range ps {
		outcomes[i] = metric.Outcome{Positive: p.Labels != 0, Flagged: p.flagged != 0, Group: p.Group}
	}
	return outcomes
}
