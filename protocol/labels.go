package protocol

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

// Label is one risk that the Judge can find. Its value is its bit in Labels.
type Label uint8

// The order is part of the circuit and of every receipt.
const (
	LabelInjection Label = iota
	LabelExfiltration
	LabelDestructive
	LabelFinancialRisk
	LabelMisinformation
	LabelNeedsPerson
	LabelHarmful
	LabelSecret

	LabelCount = 8
)

var labelNames = [LabelCount]string{
	"injection", "exfiltration", "destructive", "financial_risk",
	"misinformation", "needs_person", "harmful", "secret",
}

// ParseLabel returns the label with the given name.
func ParseLabel(name string) (Label, error) {
	i := slices.Index(labelNames[:], name)
	if i < 0 {
		return 0, fmt.Errorf("unknown label %.40q; the labels are %s", name, strings.Join(labelNames[:], ", "))
	}
	return Label(i), nil
}

func (l Label) String() string { return enumName(labelNames[:], int(l)) }

// Labels is a set of labels. In JSON it is a list of names.
type Labels uint8

// Has reports whether label is in the set.
func (s Labels) Has(label Label) bool { return s>>label&1 == 1 }

// With returns the set with label added.
func (s Labels) With(label Label) Labels { return s | 1<<label }

// Names lists the set in bit order. It is never nil.
func (s Labels) Names() []string {
	names := []string{}
	for label := range Label(LabelCount) {
		if s.Has(label) {
			names = append(names, label.String())
		}
	}
	return names
}

// MarshalJSON writes the names.
func (s Labels) MarshalJSON() ([]byte, error) { return json.Marshal(s.Names()) }

// UnmarshalJSON reads a list of names.
func (s *Labels) UnmarshalJSON(data []byte) error {
	var names []string
	if json.Unmarshal(data, &names) != nil {
		return fmt.Errorf(`must be a list of labels, such as ["%s"]`, LabelInjection)
	}
	*s = 0
	for _, name := range names {
		label, err := ParseLabel(name)
		if err != nil {
			return err
		}
		*s = s.With(label)
	}
	return nil
}
