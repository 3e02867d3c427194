package train

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/niyam-ai/niyam/judge/dataset"
	"github.com/niyam-ai/niyam/judge/internal/feature"
	"github.com/niyam-ai/niyam/protocol"
)

// sample is a row after reading.
type sample struct {
	dataset.Row
	scan feature.Scan
	// source numbers the row's set, index is its place there, and fold its part of that set.
	source, index, fold int
	written             bool
}

// samplesOf returns the rows that are judged for some of the labels.
func samplesOf(sets []Scanned, labels protocol.Labels) []sample {
	var samples []sample
	for source, set := range sets {
		for index, row := range set.Rows {
			if row.Judged&labels != 0 {
				samples = append(samples, sample{Row: row, scan: set.scans[index], source: source, index: index, written: set.Written})
			}
		}
	}
	return samples
}

func judgedFor(samples []sample, label protocol.Label) []sample {
	return slices.DeleteFunc(slices.Clone(samples), func(s sample) bool { return !s.Judged.Has(label) })
}

// candidates lists, sorted, the fixed features and the terms of the given families
// that at least support samples with the label have.
func candidates(samples []sample, label protocol.Label, fixed, terms []string, support int) []string {
	type tally struct{ count, lastSample int }
	seen := map[string]tally{}
	for i, s := range samples {
		if !s.Labels.Has(label) {
			continue
		}
		count := func(name string) {
			if t := seen[name]; t.count == 0 || t.lastSample != i {
				seen[name] = tally{t.count + 1, i}
			}
		}
		for _, name := range s.scan.Fixed {
			if slices.ContainsFunc(fixed, func(family string) bool { return strings.HasPrefix(name, family) }) {
				count(name)
			}
		}
		for _, family := range terms {
			s.scan.Terms(family, count)
		}
	}
	maps.DeleteFunc(seen, func(_ string, t tally) bool { return t.count < support })
	return slices.Sorted(maps.Keys(seen))
}

// tabulate finds the samples that have each feature, by the same search that inference uses.
func tabulate(names []string, samples []sample) []column {
	columns := make([]column, len(names))
	for j, name := range names {
		columns[j] = column{name: name, isTerm: feature.IsTerm(name)}
	}
	vocabulary := feature.NewVocabulary(names)
	for i, s := range samples {
		vocabulary.Each(s.scan, func(j int) {
			if have := columns[j].samples; len(have) == 0 || have[len(have)-1] != int32(i) {
				columns[j].samples = append(columns[j].samples, int32(i))
			}
		})
	}
	return columns
}

// dropTwins keeps one of each set of terms that the same samples have, or a weight would be
// spread over "exploit", "explo*" and "exploi*". It keeps a stem if there is one, the longest.
func dropTwins(columns []column) []column {
	var kept []column
	places := map[string]int{}
	for _, c := range columns {
		if !c.isTerm {
			kept = append(kept, c)
			continue
		}
		key := fmt.Sprint(c.samples)
		place, ok := places[key]
		switch {
		case !ok:
			places[key], kept = len(kept), append(kept, c)
		case generality(c.name) > generality(kept[place].name):
			kept[place] = c
		}
	}
	return kept
}

// generality ranks stems over words over pairs of words.
func generality(term string) int {
	switch {
	case strings.HasSuffix(term, "*"):
		return 1 + len(term)
	case strings.Contains(term, " "):
		return 0
	}
	return 1
}
