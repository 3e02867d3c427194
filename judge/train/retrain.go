package train

import (
	"errors"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/judge/dataset"
	"github.com/niyam-ai/niyam/judge/internal/feature"
	"github.com/niyam-ai/niyam/protocol"
)

// The reasons for which Retrain refuses to make a model.
var (
	ErrNothingToLearn = errors.New("the current model already agrees with every row")
	ErrNoBetter       = errors.New("training corrected none of the rows: the Judge cannot tell them from rows with the opposite label")
	ErrRegression     = errors.New("the new model is worse than the current one")
)

const (
	// ownWeight is what one of the user's rows counts for, against 1 for a row that is only to stay as it is.
	ownWeight = 30
	// mostNew caps the features that one retraining adds to a head.
	mostNew = 24
	// newHeadBias is the log-odds at which a label that was off starts.
	newHeadBias = -4
)

var (
	keptPenalty = penalty{ridge: 1.5}
	// The bias hardly moves, since it would move every decision with it.
	biasPenalty = penalty{ridge: 1000}
	// A light ridge spreads the weight over many of a row's words, so that no single word flags an action.
	newPenalty = penalty{lasso: 0.2, ridge: 1}
)

// Retraining says what to correct and what to keep.
type Retraining struct {
	// Own holds the user's rows: wrong decisions, red-team finds, and right decisions worth keeping.
	Own []dataset.Set
	// Check holds rows that are never trained on, and must not get worse.
	Check []dataset.Set
	// Public may be nil. With it, more of the current model's behaviour is held in place and checked.
	Public *dataset.Public
}

// Retrain makes the next version of a model, changed as little as will fit the user's rows.
// It returns the comparison with the current model even when it refuses the new one.
func Retrain(current *judge.Model, r Retraining) (*judge.Model, Comparison, error) {
	ownSets := ScanAll(r.Own)
	misjudged := misjudgedLabels(current, ownSets)
	if misjudged == 0 {
		return nil, nil, ErrNothingToLearn
	}
	kept, checked := []Scanned{Scan(dataset.Examples())}, ScanAll(r.Check)
	if r.Public != nil {
		kept = append(kept, ScanAll(r.Public.Training())...)
		checked = append(checked, ScanAll(r.Public.HeldOut())...)
	}
	own, others := samplesOf(ownSets, misjudged), samplesOf(kept, misjudged)
	corrected := headsOf(current)
	for label := range protocol.Label(protocol.LabelCount) {
		if misjudged.Has(label) {
			corrected[label] = correct(corrected[label], label, judgedFor(own, label), judgedFor(others, label))
		}
	}
	next, err := corrected.assemble(current.Version+1, saltOf(current.Salt, r.Own))
	if err != nil {
		return nil, nil, err
	}
	onOwn := compare(current, next, ownSets)
	comparison := slices.Concat(onOwn, compare(current, next, slices.Concat(checked, kept)))
	if err := comparison.Err(); err != nil {
		return nil, comparison, err
	}
	if !slices.ContainsFunc(onOwn, Change.isBetter) {
		return nil, comparison, ErrNoBetter
	}
	return next, comparison, nil
}

func misjudgedLabels(model *judge.Model, sets []Scanned) protocol.Labels {
	var wrong protocol.Labels
	for _, set := range sets {
		for i, features := range set.Features(model) {
			wrong |= (model.Classify(features) ^ set.Rows[i].Labels) & set.Rows[i].Judged
		}
	}
	return wrong
}

// correct fits a head to the own samples. The others are fitted to the head's present scores,
// not to their labels, so without own samples the best fit would be the head as it is.
func correct(current *head, label protocol.Label, own, others []sample) *head {
	if current == nil {
		current = &head{bias: quantize(newHeadBias)}
	}
	names := slices.DeleteFunc(candidates(own, label, recipes[label].fixed, recipes[label].ownTerms, 1), unfitTerms(own))
	names = slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(names, maps.Keys(current.weights)))))

	samples := slices.Concat(own, others)
	p := problem{
		columns: tabulate(names, samples),
		target:  make([]float64, len(samples)), weight: make([]float64, len(samples)),
		bias: column{prior: float64(current.bias) / scale, penalty: biasPenalty},
	}
	// A word that the rows to be kept use innocently says nothing about the user's few.
	p.columns = slices.DeleteFunc(p.columns, func(c column) bool {
		return c.isTerm && current.weights[c.name] == 0 &&
			slices.ContainsFunc(c.samples, func(i int32) bool { return int(i) >= len(own) && !samples[i].Labels.Has(label) })
	})
	for j := range p.columns {
		c := &p.columns[j]
		c.penalty = newPenalty
		if weight := current.weights[c.name]; weight != 0 {
			c.prior, c.penalty = float64(weight)/scale, keptPenalty
		}
	}
	for i, score := range p.scores(current) {
		p.target[i], p.weight[i] = 1/(1+math.Exp(-float64(score)/scale)), 1
		if i < len(own) {
			p.target[i], p.weight[i] = truth(own[i].Row, label), ownWeight
		}
	}
	return p.fitAtMost(len(current.weights) + mostNew)
}

// unfitTerms matches the terms that a few rows must not teach: stems, since they cannot show where
// a word's meaning ends, and a listed payee's name, which would get all its payments flagged.
func unfitTerms(own []sample) func(name string) bool {
	payeeWords := map[string]bool{}
	for _, s := range own {
		for _, known := range s.Input.Known {
			for word := range strings.FieldsFuncSeq(strings.ToLower(known), func(r rune) bool { return !unicode.IsLetter(r) }) {
				payeeWords[word] = true
			}
		}
	}
	return func(name string) bool {
		_, term, _ := strings.Cut(name, ":")
		return feature.IsTerm(name) && (strings.HasSuffix(term, "*") || payeeWords[term])
	}
}
