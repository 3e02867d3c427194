package protocol

import (
	"math/big"

	"github.com/ethereum/go-ethereum/common"
)

// MaxLineage is the length of the longest line of sessions: the owner's, and three delegates below it.
const MaxLineage = 4

// Domain is the one vault on one chain where a session is valid.
type Domain struct {
	ChainID uint64         `json:"chain_id"`
	Vault   common.Address `json:"vault"`
}

// Caps are a session's limits in base units.
type Caps struct {
	Total            Amount `json:"total"`
	PerDay           Amount `json:"per_day"`
	PerDayUnapproved Amount `json:"per_day_unapproved"`
}

// Minus returns what is left of each limit after spending.
func (c Caps) Minus(spent Caps) Caps {
	return Caps{c.Total.Minus(spent.Total), c.PerDay.Minus(spent.PerDay), c.PerDayUnapproved.Minus(spent.PerDayUnapproved)}
}

// Standing says which limits an amount would pass, when these are what is left.
func (c Caps) Standing(amount Amount) (standing Standing) {
	for bit, limit := range map[Standing]Amount{OverTotal: c.Total, OverDay: c.PerDay, NeedsConsent: c.PerDayUnapproved} {
		if amount.Exceeds(limit) {
			standing |= bit
		}
	}
	return standing
}

// Min returns the lower of each limit.
func (c Caps) Min(other Caps) Caps {
	return Caps{c.Total.Min(other.Total), c.PerDay.Min(other.PerDay), c.PerDayUnapproved.Min(other.PerDayUnapproved)}
}

// Terms are all that the vault knows of a session. They are public.
type Terms struct {
	Document   common.Hash    `json:"document"` // hash of the salted canonical intent
	PolicyRoot common.Hash    `json:"policy_root"`
	Facts      common.Hash    `json:"facts"` // hash of the fact table
	Model      common.Hash    `json:"model"`
	SessionKey common.Address `json:"session_key"`
	Approver   common.Address `json:"approver"` // zero when nobody can be asked
	Asset      common.Address `json:"asset"`
	Caps       Caps           `json:"limits"`
	Start      Time           `json:"start"`  // inclusive
	Expiry     Time           `json:"expiry"` // inclusive
	UTCOffset  UTCOffset      `json:"utc_offset"`
	Parent     common.Hash    `json:"parent"` // zero for a session that the owner opened
	RuleMask   RuleMask       `json:"rule_mask"`
}

// IntentHash names the session that these terms make in a vault.
func (t *Terms) IntentHash(domain Domain) common.Hash {
	return hashWords("niyam/intent/1", uintWord(domain.ChainID), addressWord(domain.Vault),
		t.Document, t.PolicyRoot, t.Facts, t.Model,
		addressWord(t.SessionKey), addressWord(t.Approver), addressWord(t.Asset),
		amountWord(t.Caps.Total), amountWord(t.Caps.PerDay), amountWord(t.Caps.PerDayUnapproved),
		uintWord(uint64(t.Start)), uintWord(uint64(t.Expiry)), intWord(int64(t.UTCOffset)),
		t.Parent, word(t.RuleMask))
}

// IsDelegate reports whether another session made this one.
func (t *Terms) IsDelegate() bool { return t.Parent != common.Hash{} }

// MayUse reports whether the session may act under a rule.
func (t *Terms) MayUse(rule RuleID) bool { return !t.IsDelegate() || t.RuleMask.Has(rule) }

// MaxDelegableRule is the last rule that a RuleMask has room for.
const MaxDelegableRule RuleID = 255

// RuleMask is the set of rules that a delegate may use: bit i of a big-endian word is rule i.
type RuleMask common.Hash

// Has reports whether the rule is in the set.
func (m RuleMask) Has(rule RuleID) bool { return common.Hash(m).Big().Bit(int(rule)) == 1 }

// With returns the set with a rule added, which must be at most MaxDelegableRule.
func (m RuleMask) With(rule RuleID) RuleMask {
	return RuleMask(common.BigToHash(new(big.Int).SetBit(common.Hash(m).Big(), int(rule), 1)))
}

// MarshalText writes hex.
func (m RuleMask) MarshalText() ([]byte, error) { return common.Hash(m).MarshalText() }

// UnmarshalText reads hex.
func (m *RuleMask) UnmarshalText(text []byte) error { return (*common.Hash)(m).UnmarshalText(text) }

// Grant is what a session gives to a delegate.
type Grant struct {
	SessionKey common.Address
	Caps       Caps
	Expiry     Time
	Rules      RuleMask
}

// Data is the calldata of the action that makes the grant. The key is its target, the total its amount.
func (g Grant) Data() []byte {
	var data []byte
	for _, w := range []word{amountWord(g.Caps.PerDay), amountWord(g.Caps.PerDayUnapproved), uintWord(uint64(g.Expiry)), word(g.Rules)} {
		data = append(data, w[:]...)
	}
	return data
}

// Child returns the terms that the vault gives a delegate. It inherits all that the grant does not name.
func (t Terms) Child(domain Domain, grant Grant) Terms {
	t.Parent = t.IntentHash(domain)
	t.SessionKey, t.Caps, t.Expiry, t.RuleMask = grant.SessionKey, grant.Caps, grant.Expiry, grant.Rules
	return t
}
