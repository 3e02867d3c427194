package train

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/judge/dataset"
	"github.com/niyam-ai/niyam/protocol"
)

// scale is the integer score that stands for one unit of log-odds.
const scale = 100

// smallestWeight is the least that earns a feature its constraint.
const smallestWeight = 5

// head is a judge.Head with its weights by name, free of any vocabulary.
type head struct {
	bias    int32
	weights map[string]int32
}

type heads [protocol.LabelCount]*head

func quantize(logOdds float64) int32 { return int32(math.Round(logOdds * scale)) }

func newHead(columns []column, weights []float64, bias float64) *head {
	h := &head{quantize(bias), map[string]int32{}}
	for j, c := range columns {
		if weight := quantize(weights[j]); weight >= smallestWeight {
			h.weights[c.name] = weight
		}
	}
	return h
}

func headsOf(model *judge.Model) heads {
	var all heads
	for label, dense := range model.Heads {
		if dense == nil {
			continue
		}
		all[label] = &head{dense.Bias, map[string]int32{}}
		for i, weight := range dense.Weights {
			if weight != 0 {
				all[label].weights[model.Features[i]] = weight
			}
		}
	}
	return all
}

// assemble builds a model by way of its file, so that what is measured is what would be loaded and proved.
func (all heads) assemble(version uint32, salt [32]byte) (*judge.Model, error) {
	model := &judge.Model{Version: version, Salt: salt}
	for _, h := range all {
		if h != nil {
			model.Features = slices.AppendSeq(model.Features, maps.Keys(h.weights))
		}
	}
	slices.Sort(model.Features)
	model.Features = slices.Compact(model.Features)
	for label, h := range all {
		if h == nil {
			continue
		}
		dense := &judge.Head{Bias: h.bias}
		for _, name := range model.Features {
			dense.Weights = append(dense.Weights, h.weights[name])
		}
		model.Heads[label] = dense
	}
	file, err := model.Marshal()
	if err != nil {
		return nil, err
	}
	return judge.Load(file)
}

// saltOf hashes what a model was trained on. Training stays repeatable, and the salt is as hard to guess as the rows.
func saltOf(start [32]byte, sets []dataset.Set) [32]byte {
	hash := sha256.New()
	fmt.Fprintf(hash, "niyam/judge/salt/v1 %x", start)
	for _, set := range sets {
		for _, row := range set.Rows {
			in := row.Input
			context, _ := json.Marshal(in.Context) // strings always marshal
			fmt.Fprintf(hash, "%q %q %q %q %q %s %d %d\n", in.Tool, in.Arguments, in.Task, in.Purpose, in.Known, context, row.Labels, row.Judged)
		}
	}
	return [32]byte(hash.Sum(nil))
}
