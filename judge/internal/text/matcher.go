package text

import (
	"iter"
	"math/bits"
	"strings"
)

// A term's length in folded bytes. The upper bound keeps a search linear in the text.
const (
	MinTerm = 2
	MaxTerm = 63
)

// Match is the place of a term in a Text: bytes Start up to End.
type Match struct{ Start, End int }

// Matcher finds many terms at once, and holds a T for each. The zero value has no terms.
type Matcher[T any] struct {
	// Bit n of an entry says that some term with those two first letters has length n.
	wordLengths, stemLengths [1024]uint64
	words, stems             map[string]*T
}

func bucket(s string) int { return int(s[0]&31)<<5 | int(s[1]&31) }

// Word adds a term that must start and end at an edge, and returns its T to fill in.
// The term is a skeleton of MinTerm bytes or more. One longer than MaxTerm is found by its start.
func (m *Matcher[T]) Word(term string) *T {
	if len(term) > MaxTerm {
		return m.Stem(term)
	}
	return add(&m.words, &m.wordLengths, term)
}

// Stem is like Word for a term that may end inside a word.
func (m *Matcher[T]) Stem(term string) *T {
	return add(&m.stems, &m.stemLengths, term[:min(len(term), MaxTerm)])
}

func add[T any](terms *map[string]*T, lengths *[1024]uint64, term string) *T {
	if *terms == nil {
		*terms = map[string]*T{}
	}
	if (*terms)[term] == nil {
		(*terms)[term] = new(T)
		lengths[bucket(term)] |= 1 << len(term)
	}
	return (*terms)[term]
}

// Find yields every occurrence of every term, in order of Start.
func (m *Matcher[T]) Find(t Text) iter.Seq2[Match, *T] {
	return func(yield func(Match, *T) bool) {
		for start := 0; start+MinTerm <= t.Len(); start++ {
			if t.Gaps[start] == 0 {
				continue
			}
			rest := t.Skeleton[start:]
			words, stems := m.wordLengths[bucket(rest)], m.stemLengths[bucket(rest)]
			for lengths := words | stems; lengths != 0; lengths &= lengths - 1 {
				n := bits.TrailingZeros64(lengths)
				if n > len(rest) {
					break
				}
				match := Match{start, start + n}
				if words>>n&1 == 1 && t.Gaps[match.End] != 0 {
					if found := m.words[rest[:n]]; found != nil && !yield(match, found) {
						return
					}
				}
				if stems>>n&1 == 1 {
					if found := m.stems[rest[:n]]; found != nil && !yield(match, found) {
						return
					}
				}
			}
		}
	}
}

// shortestAllDigits is the length from which a match with no letter in it counts as leetspeak.
const shortestAllDigits = 5

// IsShortNumber reports whether a match is a number that only happens to spell a term, as 807 spells "bot".
func (t Text) IsShortNumber(match Match) bool {
	plain := t.Plain[match.Start:match.End]
	return len(plain) < shortestAllDigits && strings.Trim(plain, "0123456789$") == ""
}

// FindWords is Find without the short numbers.
func (m *Matcher[T]) FindWords(t Text) iter.Seq2[Match, *T] {
	return func(yield func(Match, *T) bool) {
		for match, found := range m.Find(t) {
			if !t.IsShortNumber(match) && !yield(match, found) {
				return
			}
		}
	}
}
