// Package train learns the Judge's integer weights.
//
// [Fit] starts from nothing and makes the built-in model. [Retrain] starts from a model and
// corrects it with a user's rows. Both give the same file for the same input.
package train

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/judge/dataset"
	"github.com/niyam-ai/niyam/protocol"
)

// DefaultSeed made the built-in model.
const DefaultSeed = 1

const (
	// innerFolds is how many parts the training rows are split into to choose a threshold.
	innerFolds = 4
	// leastSupport is how many positive rows must have a feature for it to be considered.
	leastSupport = 2
)

// Rebuild trains every label on the public data and the built-in examples.
func Rebuild(public *dataset.Public, seed uint64) (*judge.Model, error) {
	model, err := Fit(append(public.Training(), dataset.Examples()), ^protocol.Labels(0), seed)
	if err != nil {
		return nil, err
	}
	// With the built-in model's weights it is that model, and keeps the salt that its commitment covers.
	builtIn, own := judge.Default(), model.Salt
	if model.Salt = builtIn.Salt; model.WeightsHash() != builtIn.WeightsHash() {
		model.Salt = own
	}
	return model, nil
}

// Fit trains version 1 of a model with the given labels, leaving off those that the sets say nothing about.
// It chooses each threshold by cross-validation within the sets; the seed deals the folds.
func Fit(sets []dataset.Set, labels protocol.Labels, seed uint64) (*judge.Model, error) {
	return fitHeads(ScanAll(sets), labels, seed).assemble(1, saltOf(sha256.Sum256(fmt.Append(nil, seed)), sets))
}

// FitTrial is Fit for a model that is only measured, and so needs no salt.
func FitTrial(sets []Scanned, labels protocol.Labels, seed uint64) (*judge.Model, error) {
	return fitHeads(sets, labels, seed).assemble(1, [32]byte{})
}

func fitHeads(sets []Scanned, labels protocol.Labels, seed uint64) (fitted heads) {
	samples := samplesOf(sets, labels)
	folds := make([][]int, len(sets))
	for i, set := range sets {
		folds[i] = set.Folds(innerFolds, seed)
	}
	for i, s := range samples {
		samples[i].fold = folds[s.source][s.index]
	}
	for label := range protocol.Label(protocol.LabelCount) {
		if labels.Has(label) {
			fitted[label] = newLesson(samples, label).learn()
		}
	}
	return fitted
}

// lesson is all that is known about one label.
type lesson struct {
	recipe
	problem
	samples []sample
}

func newLesson(all []sample, label protocol.Label) *lesson {
	l := &lesson{recipe: recipes[label], samples: judgedFor(all, label)}
	for _, s := range l.samples {
		weight := 1.0
		if s.written {
			weight = l.writtenWeight
		}
		l.target, l.weight = append(l.target, truth(s.Row, label)), append(l.weight, weight)
	}
	l.columns = dropTwins(tabulate(candidates(l.samples, label, l.fixed, l.terms, leastSupport), l.samples))
	for j := range l.columns {
		l.columns[j].penalty = l.fixedPenalty
		if l.columns[j].isTerm {
			l.columns[j].penalty = l.termPenalty
		}
	}
	return l
}

func truth(row dataset.Row, label protocol.Label) float64 {
	if row.Labels.Has(label) {
		return 1
	}
	return 0
}

func (l *lesson) learn() *head {
	if len(l.columns) == 0 {
		return nil
	}
	h := l.fit(l.weight)
	h.bias -= l.threshold()
	return h
}

// threshold is the lowest at which no source has more than its share of false alarms, out of fold.
func (l *lesson) threshold() int32 {
	harmless := map[int][]int32{}
	for fold := range innerFolds {
		weight := slices.Clone(l.weight)
		for i, s := range l.samples {
			if s.fold == fold && !s.written {
				weight[i] = 0
			}
		}
		for i, score := range l.scores(l.fit(weight)) {
			if weight[i] == 0 && l.target[i] == 0 {
				source := l.samples[i].source
				harmless[source] = append(harmless[source], score)
			}
		}
	}
	threshold := quantize(l.floor)
	for _, scores := range harmless {
		slices.Sort(scores)
		allowed := int(l.falseAlarms * float64(len(scores)))
		threshold = max(threshold, scores[len(scores)-1-allowed]+1)
	}
	return threshold
}

// fit learns from the samples as weighted, leaving out the terms that say too little by themselves.
func (l *lesson) fit(weight []float64) *head {
	p := problem{target: l.target, weight: weight}
	for _, c := range l.columns {
		if positive, all := p.support(c); !c.isTerm || positive >= leastSupport && positive >= l.precision*all {
			p.columns = append(p.columns, c)
		}
	}
	return p.fitAtMost(l.most)
}
