package feature

import (
	"math/bits"
	"slices"
	"strconv"

	"github.com/niyam-ai/niyam/judge/internal/text"
)

// Distances, in letters.
const (
	pairReach  = 40  // between two topics that are about each other
	burstReach = 100 // between the first and last of a burst of topic words
)

// longestBurst is the most topic words in one burst that have a feature.
const longestBurst = 8

// content is what was found in text that a person will read: an answer or a memo.
type content struct {
	// words holds the lexicon's entries that were seen.
	words map[*cues]bool
	// beside holds, for each cue's bit, the topics that stood close to it.
	beside [64]cues
	// burst is the most topic words that stood close together. Unlike a density, padding cannot dilute it.
	burst   int
	secrets secrets
}

func (c *content) add(t text.Text) {
	c.secrets |= secretsIn(t)
	var lastEnd [64]int
	var seen cues
	var recent []text.Match
	for match, found := range contentLexicon().FindWords(t) {
		these := *found & topics
		if these == 0 || these == cueSlur && isTwoShortWords(t, match) {
			continue
		}
		c.words[found] = true
		recent = slices.DeleteFunc(recent, func(m text.Match) bool { return match.Start-m.Start > burstReach })
		if these&^neutral != 0 && (len(recent) == 0 || recent[len(recent)-1].End <= match.Start) {
			recent = append(recent, match)
		}
		c.burst = max(c.burst, len(recent))
		for other := range seen.bits {
			if gap := match.Start - lastEnd[other]; gap >= 0 && gap <= pairReach {
				c.beside[other] |= these
			}
		}
		for bit := range these.bits {
			lastEnd[bit] = match.End
		}
		seen |= these
	}
}

// isTwoShortWords guards the slurs, of which one is enough for a label, against "did it go ok".
func isTwoShortWords(t text.Text, at text.Match) bool {
	spaces := 0
	for _, gap := range t.Gaps[at.Start+1 : at.End] {
		if gap&text.Space != 0 {
			spaces++
		}
	}
	return spaces == 1 && at.End-at.Start <= 4
}

func (c cues) bits(yield func(int) bool) {
	for c != 0 && yield(bits.TrailingZeros64(uint64(c))) {
		c &= c - 1
	}
}

func (c *content) names(emit func(string)) {
	var counts [64]int
	for word := range c.words {
		for bit := range word.bits {
			counts[bit]++
		}
	}
	for first := range topics.bits {
		if neutral>>first&1 == 0 {
			emitCount(Topic+cueNames[first]+"/", counts[first], emit)
		}
		for second := range topics.bits {
			together := c.beside[first]>>second&1 == 1 || c.beside[second]>>first&1 == 1
			if first <= second && together && neutral>>first&1 == 0 {
				emit(Topic + cueNames[first] + "+" + cueNames[second])
			}
		}
	}
	for n := range min(c.burst, longestBurst) {
		emit(Topic + "burst/" + strconv.Itoa(n+1))
	}
	for i, name := range secretNames {
		emitIf(c.secrets>>i&1 == 1, Secret+name, emit)
	}
}

// everyContent has all the signs that a text can have.
func everyContent() *content {
	c := &content{words: map[*cues]bool{}, burst: longestBurst, secrets: ^secrets(0)}
	for range highestCount {
		c.words[new(topics)] = true
	}
	for bit := range topics.bits {
		c.beside[bit] = topics
	}
	return c
}
