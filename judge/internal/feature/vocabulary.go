package feature

import (
	"github.com/niyam-ai/niyam/judge/internal/text"
	"github.com/niyam-ai/niyam/protocol"
)

// Vocabulary maps features to their places in a list of names. It is safe for concurrent use.
type Vocabulary struct {
	fixed map[string]int
	// terms is nil for a family with no term. Two names can fold to one term, hence the list.
	terms [len(termFamilies)]*text.Matcher[[]int]
}

// NewVocabulary indexes names.
func NewVocabulary(names []string) *Vocabulary {
	v := &Vocabulary{fixed: map[string]int{}}
	for i, name := range names {
		family, term, ok := splitTerm(name)
		if !ok {
			v.fixed[name] = i
			continue
		}
		if v.terms[family] == nil {
			v.terms[family] = new(text.Matcher[[]int])
		}
		places := addTerm(v.terms[family], term)
		*places = append(*places, i)
	}
	return v
}

// Each calls visit, perhaps more than once, with the place of each listed feature that the action has.
func (v *Vocabulary) Each(scan Scan, visit func(int)) {
	for _, name := range scan.Fixed {
		if i, ok := v.fixed[name]; ok {
			visit(i)
		}
	}
	for family, matcher := range v.terms {
		if matcher == nil {
			continue
		}
		for _, t := range scan.texts[family] {
			for _, places := range matcher.FindWords(t) {
				for _, i := range *places {
					visit(i)
				}
			}
		}
	}
}

// Extract packs an action's features. The vocabulary must have at most protocol.MaxFeatures names.
func (v *Vocabulary) Extract(in Input) protocol.Features {
	var features protocol.Features
	v.Each(Read(in), features.Set)
	return features
}
