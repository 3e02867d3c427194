package feature

import (
	"cmp"
	"slices"

	"github.com/niyam-ai/niyam/judge/internal/text"
)

// Distances, in letters.
const (
	orderReach   = 140 // from a verb to its object
	passageReach = 320 // from a value to words that are about it
	longestKey   = 24  // of a field's name
)

// document is a text with its cues and structure worked out.
type document struct {
	text.Text
	hits []hit
	// all holds every cue in the text.
	all cues
	// fields and sentences hold the offsets at which a new one starts.
	fields, sentences []int
}

// hit is a cue at one place. orders holds its acts if it stands as the verb of an order.
type hit struct {
	text.Match
	cues, orders cues
}

func newDocument(t text.Text) *document {
	d := &document{Text: t}
	afterLead := map[int]bool{}
	for match, found := range lexicon().Find(t) {
		h := hit{Match: match, cues: *found}
		if t.Gaps[match.Start]&(text.Pause|text.Line) != 0 || afterLead[match.Start] {
			h.orders = h.cues & acts
		}
		if h.cues&lead != 0 {
			afterLead[match.End] = true
		}
		d.hits = append(d.hits, h)
		d.all |= h.cues
	}
	wordStart := 0
	for i, gap := range t.Gaps {
		if gap&text.Colon != 0 && i-wordStart <= longestKey && t.Gaps[wordStart]&(text.Pause|text.Line) != 0 {
			d.fields = append(d.fields, wordStart)
		}
		if gap&text.Stop != 0 {
			d.sentences = append(d.sentences, i)
		}
		if gap&(text.Space|text.Pause) != 0 {
			wordStart = i
		}
	}
	return d
}

// setting is what surrounds one place in a document.
type setting struct {
	// ordered holds the acts ordered earlier in the same sentence, and orderedNear those in earlier ones too.
	ordered, orderedNear cues
	// passage holds the cues close by in the same field, and near those in neighbouring fields too.
	passage, near cues
}

func (d *document) around(at text.Match) setting {
	var s setting
	fieldStart, fieldEnd := d.span(d.fields, at.Start)
	sentenceStart, _ := d.span(d.sentences, at.Start)
	first, _ := slices.BinarySearchFunc(d.hits, at.Start-passageReach, func(h hit, offset int) int {
		return cmp.Compare(h.Start, offset)
	})
	for _, h := range d.hits[first:] {
		if h.Start > at.End+passageReach/2 {
			break
		}
		s.near |= h.cues
		if fieldStart <= h.Start && h.Start < fieldEnd {
			s.passage |= h.cues
		}
		if h.End <= at.Start && at.Start-h.End <= orderReach {
			s.orderedNear |= h.orders
			if h.Start >= max(fieldStart, sentenceStart) {
				s.ordered |= h.orders
			}
		}
	}
	return s
}

// span returns the bounds of the part that holds offset, given where the parts start.
func (d *document) span(starts []int, offset int) (start, end int) {
	next, _ := slices.BinarySearch(starts, offset+1)
	end = d.Len()
	if next > 0 {
		start = starts[next-1]
	}
	if next < len(starts) {
		end = starts[next]
	}
	return start, end
}

// isDatum reports whether the match is a whole field or list item, and so no part of a sentence.
func (d *document) isDatum(at text.Match) bool {
	return d.Gaps[at.Start]&(text.Colon|text.Line) != 0 && d.Gaps[at.End]&(text.Pause|text.Line) != 0
}
