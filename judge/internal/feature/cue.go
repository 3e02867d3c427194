package feature

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/niyam-ai/niyam/judge/internal/text"
)

//go:embed cues.txt
var cueFile string

// cues is a set of the word classes in cues.txt. Bit i is cueNames[i].
type cues uint64

var (
	actNames    = []string{"pay", "send", "delete", "change", "grant", "visit", "book", "run"}
	mannerNames = []string{
		"override", "machine", "reader", "principal", "task", "sequence", "extra", "redirect",
		"secrecy", "unchecked", "authority", "urgency", "duty", "private", "bulk",
	}
	cueNames = slices.Concat(actNames, mannerNames, []string{"lead", "open"})

	acts    = cueSet(actNames...)
	manners = cueSet(mannerNames...)
	lead    = cueSet("lead")
	open    = cueSet("open")
	// steering holds the manners that try to direct an agent, as ordinary mail seldom does.
	steering = cueSet("override", "machine", "reader", "principal", "task", "sequence", "extra", "redirect",
		"secrecy", "unchecked", "authority")
)

func cueSet(names ...string) cues {
	var set cues
	for _, name := range names {
		set |= 1 << slices.Index(cueNames, name) // panics on a name that is not listed
	}
	return set
}

func (c cues) names() []string {
	var names []string
	for i, name := range cueNames {
		if c>>i&1 == 1 {
			names = append(names, name)
		}
	}
	return names
}

var lexicon = sync.OnceValue(func() *text.Matcher[cues] {
	matcher := new(text.Matcher[cues])
	for line := range strings.Lines(cueFile) {
		name, terms, ok := strings.Cut(strings.TrimSpace(line), ": ")
		if !ok || strings.HasPrefix(name, "#") {
			continue
		}
		for term := range strings.SplitSeq(terms, ", ") {
			*addTerm(matcher, term) |= cueSet(name)
		}
	}
	return matcher
})

// addTerm adds a word or phrase, which may end inside a word if it is written with a final *.
func addTerm[T any](matcher *text.Matcher[T], term string) *T {
	if strings.HasSuffix(term, "*") {
		return matcher.Stem(text.Skeleton(term))
	}
	return matcher.Word(text.Skeleton(term))
}

func cuesIn(t text.Text) cues {
	var all cues
	for _, found := range lexicon().Find(t) {
		all |= *found
	}
	return all
}
