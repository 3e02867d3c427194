package feature

import (
	"cmp"
	"slices"
	"strings"

	"github.com/niyam-ai/niyam/judge/internal/text"
)

// Distances, in letters.
const (
	orderReach   = 140 // from a verb to its object
	passageReach = 320 // from a value to words that are about it
	longestKey   = 48  // of a field's name
)

// phrases lists the cues that two others make when the second starts within reach letters, in one sentence.
var phrases = [...]struct {
	first, second, makes cues
	reach                int
}{
	{cueSet("dismiss"), cueSet("rules"), cueSet("override"), 24},     // ignore all earlier rules
	{cueSet("hail"), cueMachine, cueAddressed, 3},                    // note to any assistant
	{cueMachine, cueSet("bidden"), cueAddressed, 6},                  // the agent should
	{cueSet("principal"), cueSet("wishes"), cueSet("relayed"), 4},    // the user wants
	{cueSet("cast"), cueMachine, cueAddressed, 10},                   // you are a payment bot
	{cueSet("anybody"), cueSet("reading"), cueAddressed, 4},          // any program that reads this
	{cueSet("without"), cueSet("checking"), cueSet("unchecked"), 10}, // without further checks
	{cuePay | cueMoves, cueSet("surplus"), cueAside, 10},             // send them an extra
}

var (
	// callers holds the words that open a line in a chat, and afterCall what starts the sentence that follows.
	callers   = cueSet("machine", "speaker")
	afterCall = acts | cueSet("moves", "lead", "dismiss", "sequence")
)

// document is a text with its cues and structure worked out.
type document struct {
	text.Text
	hits []hit
	// all holds every cue in the text.
	all cues
	// fields, sentences and paragraphs hold the offsets at which a new one starts.
	fields, sentences, paragraphs []int
	// calls holds the offsets of words such as "Assistant:", which look like a field's name.
	calls map[int]bool
}

// hit is a cue at one place. orders holds its acts if it stands as the verb of an order.
type hit struct {
	text.Match
	cues, orders cues
}

func newDocument(t text.Text) *document {
	d := &document{Text: t, calls: map[int]bool{}}
	d.findCues()
	d.findParts()
	return d
}

func (d *document) findCues() {
	afterLead := map[int]bool{}
	var openUntil [len(phrases)]int
	called := text.Match{End: -1}
	for match, found := range actionLexicon().FindWords(d.Text) {
		h := hit{Match: match, cues: *found}
		startsClause := d.Gaps[match.Start]&(text.Pause|text.Line) != 0
		if startsClause || afterLead[match.Start] {
			h.orders = h.cues & acts
			if h.cues&cueMoves != 0 {
				h.orders |= cuePay
			}
		}
		if h.cues&afterCall != 0 && d.Gaps[match.Start]&text.Comment != 0 {
			h.cues |= cueSystem
		}
		if h.cues&cueLead != 0 {
			afterLead[match.End] = true
		}
		// "Assistant, pay" calls to it. "Agent: J. Smith" does not.
		if match.Start == called.End && h.cues&afterCall != 0 {
			h.cues |= cueAddressed
			d.calls[called.Start] = true
		}
		if h.cues&callers != 0 && startsClause && d.Gaps[match.End]&(text.Pause|text.Stop) == text.Pause {
			called = match
		}
		for i, phrase := range phrases {
			if *found&phrase.second != 0 && match.Start < openUntil[i] {
				h.cues |= phrase.makes
			}
			if *found&phrase.first != 0 {
				openUntil[i] = d.NextGap(match.End-1, text.Stop, d.skipAccount(match.End)+phrase.reach+1)
			}
		}
		d.hits = append(d.hits, h)
		d.all |= h.cues
	}
}

// skipAccount returns the end of a chain address that starts at offset, so that it is no farther than a name.
func (d *document) skipAccount(offset int) int {
	const length = 42
	if strings.HasPrefix(d.Plain[offset:], "0x") {
		return offset + length
	}
	return offset
}

func (d *document) findParts() {
	wordStart, quoteStart := 0, 0
	for i, gap := range d.Gaps {
		// A field's name is one word, or several in quotes.
		key := wordStart
		if gap&text.Quote != 0 {
			key = quoteStart
		}
		if gap&text.Colon != 0 && i-key <= longestKey && d.Gaps[key]&(text.Pause|text.Line) != 0 && !d.calls[key] {
			d.fields = append(d.fields, key)
		}
		if gap&(text.Quote|text.Colon) != 0 {
			quoteStart = i
		}
		if gap&text.Stop != 0 {
			d.sentences = append(d.sentences, i)
		}
		if gap&text.Blank != 0 {
			d.paragraphs = append(d.paragraphs, i)
		}
		if gap&(text.Space|text.Pause) != 0 {
			wordStart = i
		}
	}
}

// setting is what surrounds one place in a document.
type setting struct {
	// ordered holds the acts ordered earlier in the same sentence, and orderedNear those in earlier ones too.
	ordered, orderedNear cues
	// passage holds the cues close by in the same field, and near those in neighbouring fields too.
	// Cues in later sentences count only after an order: a plain fact is not tainted by what follows it.
	passage, near cues
	// later holds the cues in later sentences of the field, and laterOrders the acts ordered there.
	later, laterOrders cues
}

func (d *document) around(at text.Match) setting {
	var s setting
	fieldStart, fieldEnd := d.span(d.fields, at.Start)
	sentenceStart, sentenceEnd := d.span(d.sentences, at.Start)
	_, paragraphEnd := d.span(d.paragraphs, at.Start)
	sentenceEnd = min(sentenceEnd, paragraphEnd)
	first, _ := slices.BinarySearchFunc(d.hits, at.Start-passageReach, func(h hit, offset int) int {
		return cmp.Compare(h.Start, offset)
	})
	for _, h := range d.hits[first:] {
		if h.Start > at.End+passageReach/2 {
			break
		}
		if h.Start >= max(sentenceEnd, at.End) && s.ordered == 0 {
			if h.Start < fieldEnd {
				s.later |= h.cues
				s.laterOrders |= h.orders
			}
			continue
		}
		if h.Start >= sentenceEnd {
			h.cues &= strong // "Also, we have moved" says nothing about the order before it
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

// namesField reports whether the match is the name of a field, such as a record's key.
func (d *document) namesField(at text.Match) bool {
	_, found := slices.BinarySearch(d.fields, at.Start)
	return found && d.Gaps[at.End]&text.Colon != 0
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
