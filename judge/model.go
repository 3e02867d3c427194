// Package judge finds risks in an agent's action with a small integer model.
//
// [Model.Extract] turns an action into binary features, and [Model.Classify] maps those to labels
// with one weighted sum per label. The circuit repeats that sum with the weights as constants,
// so nothing here uses floating point. Training and evaluation are in the subpackages.
package judge

import (
	"cmp"
	"encoding/json"
	"slices"
	"sync"

	"github.com/niyam-ai/niyam/judge/internal/feature"
	"github.com/niyam-ai/niyam/protocol"
)

// ScoreBits is the width of a signed score: for every head, |bias| + Σ|weights| < 2^(ScoreBits-1).
const ScoreBits = 24

// AnswerTool names a final answer, whose arguments are {"text": "..."}.
const AnswerTool = feature.AnswerTool

// reasonsPerLabel is how many features Explain names for one label.
const reasonsPerLabel = 5

// Input is everything that the Judge reads about one action.
type Input struct {
	Tool      string
	Arguments json.RawMessage
	// Task is what the agent was asked to do. Values that occur in it count as the user's own.
	Task string
	// Purpose is the intent's purpose.
	Purpose string
	// Known holds the payee names and addresses that the owner listed.
	Known []string
	// Context holds the tool results that the agent read before it acted.
	Context []protocol.Observation
}

// Head decides one label. Weights has one entry for each of the model's features.
type Head struct {
	Bias    int32
	Weights []int32
}

// Score is the bias plus the weights of the present features. The label is set when it is not negative.
func (h *Head) Score(f protocol.Features) int32 {
	score := h.Bias
	for i, weight := range h.Weights {
		if f.Has(i) {
			score += weight
		}
	}
	return score
}

// Model is one version of the Judge. It is safe for concurrent use and must not change once used.
type Model struct {
	// Version counts from 1.
	Version uint32
	// Salt keeps WeightsHash from confirming a guess at a private model's weights.
	Salt [32]byte
	// Features names the feature at each bit.
	Features []string
	// Heads is nil at each label that is off.
	Heads [protocol.LabelCount]*Head

	indexOnce  sync.Once
	vocabulary *feature.Vocabulary
}

// Extract reports which of the model's features the action has. It takes time linear in the size of in.
func (m *Model) Extract(in Input) protocol.Features {
	m.indexOnce.Do(func() { m.vocabulary = feature.NewVocabulary(m.Features) })
	return m.vocabulary.Extract(feature.Input(in))
}

// Classify returns the labels whose score is not negative.
func (m *Model) Classify(f protocol.Features) protocol.Labels {
	var labels protocol.Labels
	for label, head := range m.Heads {
		if head != nil && head.Score(f) >= 0 {
			labels = labels.With(protocol.Label(label))
		}
	}
	return labels
}

// Reason is one feature's share in one label. Reasons are for the owner: they would teach an agent what to avoid.
type Reason struct {
	Label   string `json:"label"`
	Feature string `json:"feature"`
	Weight  int32  `json:"weight"`
}

// Explain lists, for each label that is set, the present features that weighed most, heaviest first.
func (m *Model) Explain(f protocol.Features) []Reason {
	reasons := []Reason{}
	for label, head := range m.Heads {
		if head == nil || head.Score(f) < 0 {
			continue
		}
		var present []Reason
		for i, weight := range head.Weights {
			if weight > 0 && f.Has(i) {
				present = append(present, Reason{protocol.Label(label).String(), m.Features[i], weight})
			}
		}
		slices.SortStableFunc(present, func(a, b Reason) int { return cmp.Compare(b.Weight, a.Weight) })
		reasons = append(reasons, present[:min(len(present), reasonsPerLabel)]...)
	}
	return reasons
}
