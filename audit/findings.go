package audit

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"
)

// findingsPerCheck keeps one fault that repeats from burying the others.
const findingsPerCheck = 50

// place is where on the chain something happened. The zero value is nowhere in particular.
type place struct {
	block uint64
	tx    common.Hash
}

type findingKind struct {
	severity Severity
	check    string
	inferred bool
}

// isListedWhole is for payments made twice: each is money that the owner may get back.
func (k findingKind) isListedWhole() bool { return k.check == checkRepeats && k.severity == False }

// findings is safe for concurrent use.
type findings struct {
	mu     sync.Mutex
	list   []Finding
	counts map[findingKind]int
	holes  bool
}

func (f *findings) add(kind findingKind, at place, text string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.counts == nil {
		f.counts = map[findingKind]int{}
	}
	if f.counts[kind]++; f.counts[kind] <= findingsPerCheck || kind.isListedWhole() {
		f.list = append(f.list, kind.finding(at, text))
	}
}

func (k findingKind) finding(at place, text string) Finding {
	return Finding{Severity: k.severity, Check: k.check, Text: text, Block: at.block, Tx: at.tx, inferred: k.inferred}
}

// mismatch records what is false whatever else the node may have left out.
func (f *findings) mismatch(check string, at place, format string, args ...any) {
	f.add(findingKind{severity: False, check: check}, at, fmt.Sprintf(format, args...))
}

// conflict records what is false provided that the history is whole.
func (f *findings) conflict(check string, at place, format string, args ...any) {
	f.add(findingKind{severity: False, check: check, inferred: true}, at, fmt.Sprintf(format, args...))
}

func (f *findings) unseen(check string, at place, format string, args ...any) {
	f.add(findingKind{severity: Unseen, check: check}, at, fmt.Sprintf(format, args...))
}

// hole records a part of the history that is missing or not understood. Only the main goroutine calls it.
func (f *findings) hole(at place, format string, args ...any) {
	f.holes = true
	f.unseen("history", at, format, args...)
}

func (f *findings) note(check string, at place, format string, args ...any) {
	f.add(findingKind{severity: Note, check: check}, at, fmt.Sprintf(format, args...))
}

// conclude returns the findings, the gravest first. It accuses nobody of what a hole in the history could explain.
func (f *findings) conclude() ([]Finding, Result) {
	list := append([]Finding{}, f.list...)
	slices.SortStableFunc(list, func(a, b Finding) int { return cmp.Compare(a.Block, b.Block) })
	for kind, count := range f.counts {
		if count > findingsPerCheck && !kind.isListedWhole() {
			list = append(list, kind.finding(place{}, fmt.Sprintf("%d more findings of this check are not listed", count-findingsPerCheck)))
		}
	}
	for i := range list {
		if list[i].inferred && f.holes {
			list[i].Severity, list[i].Text = Unseen, list[i].Text+" (what the audit could not see may explain this)"
		}
	}
	order := []Severity{False, Unseen, Note}
	slices.SortStableFunc(list, func(a, b Finding) int { return slices.Index(order, a.Severity) - slices.Index(order, b.Severity) })
	switch {
	case len(list) == 0 || list[0].Severity == Note:
		return list, Verified
	case list[0].Severity == Unseen:
		return list, Incomplete
	}
	return list, Mismatch
}
