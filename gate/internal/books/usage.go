package books

import (
	"encoding/json"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/protocol"
)

// Usage holds the counters of what has been accepted and not done. None that is zero is kept.
type Usage struct {
	// Reserved is what each session and its delegates have on the way to the vault.
	Reserved map[common.Hash]protocol.Caps `json:"reserved,omitempty"`
	// Promised is the same for each asset.
	Promised map[common.Address]protocol.Amount `json:"promised,omitempty"`
	// Backlog counts each family's actions on their way, and its proofs owed.
	Backlog map[string]int `json:"backlog,omitempty"`
	// StoredUntil is when each family's allowance will have paid for the bytes that it has stored.
	StoredUntil map[string]time.Time `json:"stored_until,omitempty"`
}

func put[K, V comparable](counters *map[K]V, key K, value V) {
	var zero V
	switch {
	case value == zero:
		delete(*counters, key)
	case *counters == nil:
		*counters = map[K]V{key: value}
	default:
		(*counters)[key] = value
	}
}

// Reserve counts an action as on its way.
func (u *Usage) Reserve(a *action.Action) { u.count(a, 1, protocol.Amount.Plus) }

// Release undoes Reserve.
func (u *Usage) Release(a *action.Action) { u.count(a, -1, protocol.Amount.Minus) }

func (u *Usage) count(a *action.Action, work int, apply func(sum, amount protocol.Amount) protocol.Amount) {
	u.AddBacklog(action.Family(a.Agent), work)
	amount := a.Spends()
	put(&u.Promised, a.Asset.Address, apply(u.Promised[a.Asset.Address], amount).Min(protocol.MaxAmount))
	for _, session := range a.Lineage {
		caps := u.Reserved[session]
		caps.Total, caps.PerDay = apply(caps.Total, amount), apply(caps.PerDay, amount)
		if !a.Action.Consent {
			caps.PerDayUnapproved = apply(caps.PerDayUnapproved, amount)
		}
		put(&u.Reserved, session, caps)
	}
}

// AddBacklog adds to a family's work, or takes from it.
func (u *Usage) AddBacklog(family string, work int) { put(&u.Backlog, family, u.Backlog[family]+work) }

// TotalBacklog sums up all families.
func (u *Usage) TotalBacklog() (total int) {
	for _, work := range u.Backlog {
		total += work
	}
	return total
}

// StoredSize is the room that a text takes in the books, where JSON may write one byte as six.
func StoredSize(text string) int {
	stored, _ := json.Marshal(text) // a string always does
	return len(stored)
}

// AddStored charges a family for bytes, as the time that its allowance takes to pay for them.
func (u *Usage) AddStored(family string, cost time.Duration, now time.Time) {
	for other, until := range u.StoredUntil {
		if until.Before(now) {
			delete(u.StoredUntil, other)
		}
	}
	if until, owes := u.StoredUntil[family]; owes {
		now = until
	}
	put(&u.StoredUntil, family, now.Add(cost))
}

// Shortfall says that the vault cannot pay an action beside those that are ahead of it, or returns "".
func (v *View) Shortfall(a *action.Action, ahead protocol.Amount) string {
	balance, known := v.Balances[a.Asset.Address]
	if !known || !a.Spends().Exceeds(balance.Minus(ahead)) {
		return ""
	}
	shortfall := "the vault holds only " + a.Asset.Format(balance)
	if !ahead.IsZero() {
		shortfall += ", and " + a.Asset.Format(ahead) + " is on its way out"
	}
	return shortfall
}
