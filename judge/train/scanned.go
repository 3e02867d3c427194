package train

import (
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/judge/dataset"
	"github.com/niyam-ai/niyam/judge/internal/feature"
	"github.com/niyam-ai/niyam/protocol"
)

// Scanned is a set that the featurizer has read. Reading is most of the work of training or
// of running a model, and is the same for every model, so it is done once.
type Scanned struct {
	dataset.Set
	scans []feature.Scan
}

// Scan reads a set.
func Scan(set dataset.Set) Scanned {
	scanned := Scanned{set, make([]feature.Scan, len(set.Rows))}
	for i, row := range set.Rows {
		scanned.scans[i] = feature.Read(feature.Input(row.Input))
	}
	return scanned
}

// ScanAll reads several sets.
func ScanAll(sets []dataset.Set) []Scanned {
	all := make([]Scanned, len(sets))
	for i, set := range sets {
		all[i] = Scan(set)
	}
	return all
}

// Where returns the rows for which keep is true.
func (s Scanned) Where(keep func(i int) bool) Scanned {
	kept := Scanned{Set: s.Set.Where(func(i int, _ dataset.Row) bool { return keep(i) })}
	for i, scan := range s.scans {
		if keep(i) {
			kept.scans = append(kept.scans, scan)
		}
	}
	return kept
}

// Features returns what model.Extract would for each row.
func (s Scanned) Features(model *judge.Model) []protocol.Features {
	vocabulary := feature.NewVocabulary(model.Features)
	all := make([]protocol.Features, len(s.scans))
	for i, scan := range s.scans {
		vocabulary.Each(scan, all[i].Set)
	}
	return all
}
