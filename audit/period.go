package audit

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol"
)

// Period bounds the time at which actions were issued. A zero end is no bound.
type Period struct {
	From   protocol.Time `json:"from,omitzero"`
	Before protocol.Time `json:"before,omitzero"` // exclusive
}

// Contains reports whether a time lies in the period.
func (p Period) Contains(t protocol.Time) bool { return t >= p.From && !p.endsBy(t) }

func (p Period) endsBy(t protocol.Time) bool { return p.Before != 0 && t >= p.Before }

// narrowToPeriod drops from the report's lists what is known to lie outside the period. Findings all stay.
func (a *auditor) narrowToPeriod() {
	r := a.report
	if r.Time != 0 && r.Period.Before > r.Time {
		a.note("period", place{}, "the period is not over: the latest block is of %s", r.Time)
	}
	outside, settled := map[common.Hash]bool{}, map[common.Hash]*Action{}
	for _, row := range r.Actions {
		outside[row.ActionHash] = row.Issued != 0 && !r.Period.Contains(row.Issued)
		if row.Block != 0 {
			settled[row.ActionHash] = row
		}
	}
	for _, s := range a.sessions {
		if s.log != nil {
			r.Period.markUndated(s.log.entries, settled, outside)
		}
	}
	withheld := len(r.Withheld)
	r.Withheld = slices.DeleteFunc(r.Withheld, func(hash common.Hash) bool { return outside[hash] })
	r.WithheldOutside = withheld - len(r.Withheld)
	r.Actions = slices.DeleteFunc(r.Actions, func(row *Action) bool { return outside[row.ActionHash] })
}

// markUndated places the withheld decisions that never settled, such as denials. They show no time,
// so they lie outside the period only where the settlements around them in the log say so.
func (p Period) markUndated(log []logged, settled map[common.Hash]*Action, outside map[common.Hash]bool) {
	isUndated := func(entry logged) bool { return !entry.disclosed.isSet() && settled[entry.ActionHash] == nil }
	var loggedAfter protocol.Time
	for _, entry := range log {
		wait := protocol.MaxLifetime
		if entry.Decision.Verdict == protocol.Ask {
			wait = protocol.MaxConsentLifetime
		}
		if row := settled[entry.ActionHash]; row != nil {
			loggedAfter = max(loggedAfter, row.Issued)
		} else if isUndated(entry) && p.Before != 0 && loggedAfter >= p.Before.Add(wait) {
			outside[entry.ActionHash] = true
		}
	}
	isEarlier := false
	for _, entry := range slices.Backward(log) {
		if row := settled[entry.ActionHash]; row != nil {
			isEarlier = isEarlier || row.Time < p.From
		} else if isUndated(entry) && isEarlier {
			outside[entry.ActionHash] = true
		}
	}
}
