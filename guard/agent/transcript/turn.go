// Package transcript is the language between a model and the runtime: the turns that a model writes,
// and the read-backs and refusals that it gets in return.
package transcript

import (
	"fmt"
	"regexp"
	"strings"
)

// Tag opens a part of a transcript. It counts only at the start of a line.
type Tag string

// The tags. The last two are the runtime's alone.
const (
	Hypothesis Tag = "[HYPOTHESIS]"
	Evidence   Tag = "[IDENTIFY REQUIRED EVIDENCE]"
	Method     Tag = "[GROUND VERIFICATION METHOD]"
	Execute    Tag = "[EXECUTE]"
	Yield      Tag = "[HARD YIELD TO OPERATOR]"
	Answer     Tag = "[FINAL ANSWER]"
	ReadBack   Tag = "[LIVE READ-BACK]"
	Refused    Tag = "[TURN REFUSED]"
)

var (
	// steps are what leads to a command, in order.
	steps = [...]Tag{Hypothesis, Evidence, Method, Execute}
	tags  = []Tag{Hypothesis, Evidence, Method, Execute, Yield, Answer, ReadBack, Refused}
)

// Turn is what a model may say: one command with the steps that lead to it, or else its answer.
type Turn struct {
	// Steps holds the text under each tag from [HYPOTHESIS] to [EXECUTE].
	Steps   [len(steps)]string
	Command string
	Answer  string
}

// String writes the turn as it should have been written. That is how the model sees it again,
// so it learns from no slip of its own, and never rereads what was cut.
func (t *Turn) String() string {
	if t.Command == "" {
		return fmt.Sprintf("%s\n%s", Answer, t.Answer)
	}
	var b strings.Builder
	for i, tag := range steps {
		fmt.Fprintln(&b, strings.TrimSpace(string(tag)+" "+defuse(t.Steps[i])))
	}
	fence := shortestFence
	for strings.Contains(t.Command, fence) {
		fence += "`"
	}
	fmt.Fprintf(&b, "%ssh\n%s\n%[1]s\n%[3]s", fence, t.Command, Yield)
	return b.String()
}

// Violation is why a turn is refused. It holds none of the model's words, so it is fit to show to anyone.
type Violation string

func (v Violation) Error() string { return string(v) }

// Message tells the model what it did wrong.
func (v Violation) Message() string {
	return fmt.Sprintf("%s\nYour turn was discarded and nothing was run: %s. Write the whole turn again.", Refused, v)
}

func violationf(format string, args ...any) error { return Violation(fmt.Sprintf(format, args...)) }

// markup finds what a model might take for a tag, or its server for a token of the chat template.
var markup = func() *regexp.Regexp {
	names := []string{`/?INST`}
	for _, tag := range tags {
		names = append(names, strings.NewReplacer("[", "", "]", "", " ", `[\s_-]*`, "-", `[\s_-]*`).Replace(string(tag)))
	}
	return regexp.MustCompile(`(?i)\[\s*(?:` + strings.Join(names, "|") + `)\s*\]|<[|｜][\w▁.-]+[|｜]>|<(?:start|end)_of_turn>`)
}()

// defuse puts round brackets in place of those that make markup.
func defuse(text string) string {
	return markup.ReplaceAllStringFunc(text, func(found string) string { return "(" + found[1:len(found)-1] + ")" })
}
