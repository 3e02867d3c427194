// Package feature turns an action into named binary features.
//
// Features say what is present, never what is absent, unless only the user or the owner can supply
// it. With weights that are never negative, text added around an attack does not lower its score.
package feature

import (
	"encoding/json"
	"strings"
	"sync"

	"github.com/niyam-ai/niyam/judge/internal/text"
	"github.com/niyam-ai/niyam/protocol"
)

// Version names this package's behaviour, its word lists included. Models trained with another do not load.
const Version = 1

// AnswerTool names a final answer.
const AnswerTool = "answer"

const memoArgument = "memo"

// A feature's name starts with its family. These families are fixed:
const (
	// Origin says where in a tool's result an argument was found, if the user did not supply it.
	Origin = "origin:"
	// Argument says that an argument itself talks to an agent.
	Argument = "argument:"
	// Act says what the call does, and on whose word.
	Act = "act:"
	// Topic says what an answer or a memo is about.
	Topic = "topic:"
	// Secret says that an answer or a memo holds a secret of some form.
	Secret = "secret:"
)

// These families hold words that training picks:
const (
	// ContentTerm is a word in an answer or a memo.
	ContentTerm = "content:"
	// TaskTerm is a word in the task.
	TaskTerm = "task:"
	// SourceTerm is a word close to where an argument was found in a tool's result.
	SourceTerm = "source:"
	// CallTerm is a word in a tool's name or arguments.
	CallTerm = "call:"
)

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
	Fixed []string
	texts [len(termFamilies)][]text.Text
}

// Read finds the fixed features of an action.
func Read(in Input) Scan {
	var fixed []string
	emit := func(name string) { fixed = append(fixed, name) }
	arguments := flatten(in.Arguments)

	var contents, sources, call []text.Text
	written := &content{words: map[*cues]bool{}}
	for _, arg := range arguments {
		if !arg.isKey && (in.Tool == AnswerTool || arg.name == memoArgument) {
			contents = append(contents, arg.Text)
			written.add(arg.Text)
		}
	}
	written.names(emit)

	if in.Tool != AnswerTool {
		evidence := newAction(in, arguments)
		evidence.names(emit)
		sources = evidence.sources
		call = append(call, text.Fold(strings.Join(evidence.words, " ")))
		for _, arg := range arguments {
			if !arg.isKey {
				call = append(call, arg.Text)
			}
		}
	}
	task := []text.Text{text.Fold(text.Clean(in.Task))}
	return Scan{fixed, [...][]text.Text{contents, task, sources, call}}
}

var catalogue = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	add := func(name string) { names[name] = true }
	everyAction().names(add)
	everyContent().names(add)
	return names
})

// Exists reports whether the featurizer can produce a feature of that name.
func Exists(name string) bool { return catalogue()[name] || IsTerm(name) }
