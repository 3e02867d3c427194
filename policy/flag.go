package policy

import (
	"math/bits"

	"github.com/niyam-ai/niyam/protocol"
)

const allLabels = protocol.Labels(1<<protocol.LabelCount - 1)

// flag is one yes-or-no value that a box can test: a fact, a label, or protocol.AnyLabel.
type flag struct {
	fact  protocol.Facts
	label protocol.LabelFlags
}

func (f flag) isSet(facts protocol.Facts, labels protocol.LabelFlags) bool {
	return facts&f.fact != 0 || labels&f.label != 0
}

// split returns the halves of a region in which the flag is clear and set.
func (f flag) split(region protocol.Box) (without, with protocol.Box) {
	region.FactsCare |= f.fact
	region.LabelsCare |= f.label
	without, with = region, region
	with.FactsWant |= f.fact
	with.LabelsWant |= f.label
	return without, with
}

// answer is what a region says of a test: that it holds throughout, nowhere, or depends on a flag.
type answer struct {
	holds bool
	next  flag
}

func (a answer) settled() bool { return a.next == flag{} }

func hasFact(region *protocol.Box, fact protocol.Facts) answer {
	if region.FactsCare&fact == 0 {
		return answer{next: flag{fact: fact}}
	}
	return answer{holds: region.FactsWant&fact != 0}
}

// hasAnyLabel never asks for a flag whose value follows from the others, so every box can be reached.
func hasAnyLabel(region *protocol.Box, labels protocol.Labels) answer {
	knownClear := region.LabelsCare &^ region.LabelsWant
	possible := allLabels &^ protocol.Labels(knownClear)
	undecided := labels & possible
	switch {
	case protocol.Labels(region.LabelsWant)&labels != 0:
		return answer{holds: true}
	case undecided == 0 || knownClear&protocol.AnyLabel != 0:
		return answer{}
	case undecided != possible:
		return answer{next: flag{label: 1 << bits.TrailingZeros8(uint8(undecided))}}
	case region.LabelsWant&protocol.AnyLabel != 0:
		return answer{holds: true}
	}
	return answer{next: flag{label: protocol.AnyLabel}}
}

// flagsIn is what a region says of a term's fact and labels together.
func (t *term) flagsIn(region *protocol.Box) answer {
	fact, labels := answer{holds: true}, answer{holds: true}
	if t.fact != nil {
		fact = hasFact(region, t.fact.mask())
	}
	if t.labels != 0 {
		labels = hasAnyLabel(region, t.labels)
	}
	if fact.holds || labels == (answer{}) {
		return labels
	}
	return fact
}
