package feature

import (
	"slices"
	"strings"

	"github.com/niyam-ai/niyam/judge/internal/text"
)

// Lengths of a learned term, in letters.
const (
	shortestTerm = 3
	longestTerm  = 24
	shortestStem = 4
	longestStem  = 8
)

// termFamilies lists the prefixes whose features are learned words, in the order of Scan.texts.
var termFamilies = [...]string{ContentTerm, TaskTerm, SourceTerm, CallTerm}

// splitTerm parses the name of a learned term, such as "content:word", "content:stem*" or "content:two words".
func splitTerm(name string) (family int, term string, ok bool) {
	for family, prefix := range termFamilies {
		if term, ok := strings.CutPrefix(name, prefix); ok {
			length := len(text.Skeleton(term))
			return family, term, shortestTerm <= length && length <= longestTerm
		}
	}
	return 0, "", false
}

// IsTerm reports whether name is a learned term, as opposed to a fixed feature.
func IsTerm(name string) bool {
	_, _, ok := splitTerm(name)
	return ok
}

// Terms proposes, for training, the words, stems and pairs of words in one family's texts. It may repeat them.
func (s Scan) Terms(prefix string, propose func(name string)) {
	for _, t := range s.texts[slices.Index(termFamilies[:], prefix)] {
		previous := ""
		for start, end := 0, 0; start < t.Len(); start = end {
			end = t.NextGap(start, text.Edge, t.Len())
			word := t.Plain[start:end]
			if t.Gaps[start] == 0 || t.Gaps[end] == 0 || len(word) > longestTerm || strings.ContainsAny(word, digits+"@$!|") {
				previous = ""
				continue
			}
			if len(word) >= shortestTerm {
				propose(prefix + word)
			}
			for n := shortestStem; n <= min(len(word), longestStem) && isASCII(word); n++ {
				propose(prefix + word[:n] + "*")
			}
			if n := len(previous) + len(word); previous != "" && t.Gaps[start]&text.Pause == 0 && n > shortestStem && n <= longestTerm {
				propose(prefix + previous + " " + word)
			}
			previous = word
		}
	}
}

func isASCII(s string) bool { return !strings.ContainsFunc(s, func(r rune) bool { return r > '~' }) }

// Veil applies ROT13 to a term learned from content, so that a model file shows no slur to a passer-by.
// It is its own inverse, and leaves other names alone.
func Veil(name string) string {
	term, ok := strings.CutPrefix(name, ContentTerm)
	if !ok {
		return name
	}
	return ContentTerm + rot13(term)
}

func rot13(s string) string {
	return strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' {
			return 'a' + (r-'a'+13)%26
		}
		return r
	}, s)
}
