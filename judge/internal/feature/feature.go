// Package feature turns an action into named binary features.
//
// Features say what is present, never what is absent, unless only the user or the owner can supply
// it. With weights that are never negative, padding an action or its context cannot lower a score.
package feature

import (
	"encoding/json"
	"strings"
	"sync"

	"github.com/niyam-ai/niyam/judge/internal/text"
	"github.com/niyam-ai/niyam/protocol"
)

// Version names this package's behaviour, cues.txt included. Models trained with another do not load.
const Version = 1

// AnswerTool names a final answer.
const AnswerTool = "answer"

const memoArgument = "memo"

// Input mirrors judge.Input.
type Input struct {
	Tool      string
	Arguments json.RawMessage
	Task      string
	Purpose   string
	Known     []string
	Context   []protocol.Observation
}

// Scan is an action after reading: its fixed features, and the texts in which to look for learned terms.
type Scan struct {
	Fixed   []string
	content []text.Text
}

// Read finds the fixed features of an action.
func Read(in Input) Scan {
	var scan Scan
	emit := func(name string) { scan.Fixed = append(scan.Fixed, name) }
	arguments := flatten(in.Arguments)
	if in.Tool != AnswerTool {
		evidence := newAction(in, arguments)
		evidence.names(emit)
	}
	for _, arg := range arguments {
		if !arg.isKey && (in.Tool == AnswerTool || arg.name == memoArgument) {
			scan.content = append(scan.content, arg.Text)
		}
	}
	return scan
}

var catalogue = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	all := everyAction()
	all.names(func(name string) { names[name] = true })
	return names
})

// Exists reports whether the featurizer can produce a feature of that name.
func Exists(name string) bool { return catalogue()[name] }

// Veil is its own inverse.
func Veil(name string) string { return strings.Clone(name) }

// Vocabulary maps features to their places in a list of names.
type Vocabulary struct{ fixed map[string]int }

// NewVocabulary indexes names.
func NewVocabulary(names []string) *Vocabulary {
	v := &Vocabulary{fixed: map[string]int{}}
	for i, name := range names {
		v.fixed[name] = i
	}
	return v
}

// Each calls visit, perhaps more than once, with the place of each listed feature that the action has.
func (v *Vocabulary) Each(scan Scan, visit func(int)) {
	for _, name := range scan.Fixed {
		if i, ok := v.fixed[name]; ok {
			visit(i)
		}
	}
}

// Extract packs an action's features. The vocabulary must have at most protocol.MaxFeatures names.
func (v *Vocabulary) Extract(in Input) protocol.Features {
	var features protocol.Features
	v.Each(Read(in), features.Set)
	return features
}
