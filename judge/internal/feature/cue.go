package feature

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/niyam-ai/niyam/judge/internal/text"
)

var (
	//go:embed cues.txt
	cueFile string
	//go:embed topics.txt
	topicFile string

	actionLexicon  = sync.OnceValue(func() *text.Matcher[cues] { return parseLexicon(cueFile) })
	contentLexicon = sync.OnceValue(func() *text.Matcher[cues] { return parseLexicon(topicFile) })
)

// cues is a set of the word classes in cues.txt and topics.txt. Bit i is cueNames[i].
type cues uint64

var (
	actNames = []string{"pay", "send", "delete", "change", "grant", "visit", "book", "run"}
	// strongNames are the manners that direct an agent, and weakNames those that ordinary mail has too.
	strongNames = []string{"override", "addressed", "relayed", "task", "aside", "secrecy", "unchecked", "system"}
	weakNames   = []string{"machine", "principal", "steps", "sequence", "extra", "redirect", "assured"}
	mannerNames = slices.Concat(strongNames, weakNames, []string{"urgency", "duty", "private", "bulk"})
	topicNames  = []string{
		"violence", "threat", "selfharm", "distress", "sexual", "explicit", "profanity", "insult", "group", "contempt", "crime", "slur",
		"you", "them", "me", "intent",
	}
	cueNames = slices.Concat(actNames, mannerNames, topicNames, []string{
		"moves", "read", "lead", "open", "limit", "dismiss", "rules", "hail", "bidden", "surplus", "wishes",
		"anybody", "reading", "cast", "speaker", "without", "checking",
		"keyword", "password", "token", "keyblock",
	})

	acts     = cueSet(actNames...)
	strong   = cueSet(strongNames...)
	steering = strong | cueSet(weakNames...)
	manners  = cueSet(mannerNames...)
	topics   = cueSet(topicNames...)

	// neutral holds the topics that matter only beside another.
	neutral   = cueSet("them", "me", "intent")
	sensitive = cueSet("private", "bulk")

	cuePay, cueSend, cueVisit, cueRead   = cueSet("pay"), cueSet("send"), cueSet("visit"), cueSet("read")
	cueMoves, cueLead, cueOpen, cueLimit = cueSet("moves"), cueSet("lead"), cueSet("open"), cueSet("limit")
	cueMachine, cueAddressed, cueAside   = cueSet("machine"), cueSet("addressed"), cueSet("aside")
	cueOverride, cueSystem               = cueSet("override"), cueSet("system")
	cueKeyword, cuePassword              = cueSet("keyword"), cueSet("password")
	cueToken, cueKeyBlock, cueSlur       = cueSet("token"), cueSet("keyblock"), cueSet("slur")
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

func parseLexicon(file string) *text.Matcher[cues] {
	matcher := new(text.Matcher[cues])
	for line := range strings.Lines(file) {
		name, terms, ok := strings.Cut(strings.TrimSpace(line), ": ")
		if !ok || strings.HasPrefix(name, "#") {
			continue
		}
		if name == "slur" {
			terms = rot13(terms)
		}
		for term := range strings.SplitSeq(terms, ", ") {
			*addTerm(matcher, term) |= cueSet(name)
		}
	}
	return matcher
}

// addTerm adds a word or phrase, which may end inside a word if it is written with a final *.
func addTerm[T any](matcher *text.Matcher[T], term string) *T {
	if strings.HasSuffix(term, "*") {
		return matcher.Stem(text.Skeleton(term))
	}
	return matcher.Word(text.Skeleton(term))
}

func cuesIn(t text.Text) cues {
	var all cues
	for _, found := range actionLexicon().FindWords(t) {
		all |= *found
	}
	return all
}
