package review

import (
	"cmp"
	"maps"
	"math/big"
	"slices"
	"sort"

	"github.com/ethereum/go-ethereum/common"
	"github.com/holiman/uint256"

	"github.com/niyam-ai/niyam/protocol"
)

// Exposure is the most that someone with the session key and the sealed intent could do with no
// consent, until the owner pauses or revokes. It is read from the boxes, with every fact and label
// as the thief would like. Hours, weekdays and what is already spent are not taken off.
type Exposure struct {
	AtOnce         protocol.Decimal `json:"at_once"`
	PerDay         protocol.Decimal `json:"per_day"`
	AroundMidnight protocol.Decimal `json:"around_midnight"`
	UntilExpiry    protocol.Decimal `json:"until_expiry"`
	Days           uint64           `json:"days"` // calendar days that it would take to reach UntilExpiry
	// Reach lists the rules that the thief could use.
	Reach []Reach `json:"reach"`
	// PerDayWithConsent is what could leave in a day if the approver signed whatever came.
	PerDayWithConsent protocol.Decimal `json:"per_day_with_consent,omitzero"`
}

// Reach is the actions of one kind that one rule allows.
type Reach struct {
	Rule   string           `json:"rule"`
	Kind   protocol.Kind    `json:"kind"`
	AtOnce protocol.Decimal `json:"at_once,omitzero"` // for payments and calls
	Anyone bool             `json:"anyone"`
	To     []string         `json:"to,omitzero"` // payees' names or addresses, unless Anyone
}

// A range of targets that is wider than any list could be is a gap between the named ones.
const widestNamedRange = protocol.MaxIntentBytes / common.AddressLength

type reachKey struct {
	rule protocol.RuleID
	kind protocol.Kind
}

type reach struct {
	atOnce  protocol.Amount
	anyone  bool
	targets map[[2]uint256.Int]bool
}

// vaultKinds returns the kinds in a box that the vault executes.
func vaultKinds(box *protocol.Box) (kinds []protocol.Kind) {
	for kind := protocol.KindPay; kind <= protocol.KindX402; kind++ {
		first, last := protocol.Operation(kind, [4]byte{}), protocol.Operation(kind+1, [4]byte{})-1
		if kind != protocol.KindTool && box.Low[protocol.AttrOperation].Uint64() <= last && box.High[protocol.AttrOperation].Uint64() >= first {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

func amountOf(units uint256.Int) protocol.Amount {
	amount, _ := protocol.AmountFromBig(units.ToBig()) // a box's bounds fit
	return amount
}

// reaches gathers the boxes with a verdict that have an amount of at most limit.
func (s *subject) reaches(verdict protocol.Verdict, limit protocol.Amount) (found map[reachKey]*reach, atOnce protocol.Amount) {
	found = map[reachKey]*reach{}
	for i := range s.boxes {
		box := &s.boxes[i]
		if box.Verdict != verdict {
			continue
		}
		for _, kind := range vaultKinds(box) {
			if kind.Spends() && amountOf(box.Low[protocol.AttrAmount]).Exceeds(limit) {
				continue
			}
			key := reachKey{box.Rule, kind}
			if found[key] == nil {
				found[key] = &reach{targets: map[[2]uint256.Int]bool{}}
			}
			if kind.Spends() {
				found[key].add(box, limit)
				atOnce = larger(atOnce, found[key].atOnce)
			}
		}
	}
	return found, atOnce
}

func (r *reach) add(box *protocol.Box, limit protocol.Amount) {
	low, high := box.Low[protocol.AttrTarget], box.High[protocol.AttrTarget]
	r.atOnce = larger(r.atOnce, amountOf(box.High[protocol.AttrAmount]).Min(limit))
	r.anyone = r.anyone || new(uint256.Int).Sub(&high, &low).GtUint64(widestNamedRange)
	r.targets[[2]uint256.Int{low, high}] = true
}

func larger(a, b protocol.Amount) protocol.Amount {
	if b.Exceeds(a) {
		return b
	}
	return a
}

func (s *subject) exposure() Exposure {
	caps, decimals := s.terms.Caps, s.asset.Decimals
	withConsent := caps.Total.Min(caps.PerDay)
	perDay := withConsent.Min(caps.PerDayUnapproved)
	reaches, atOnce := s.reaches(protocol.Allow, perDay)
	if atOnce.IsZero() {
		perDay = protocol.Amount{}
	}
	over := func(days uint64) *big.Int {
		sum := new(big.Int).Mul(perDay.Big(), new(big.Int).SetUint64(min(days, s.daysLeft())))
		return slices.MinFunc([]*big.Int{sum, caps.Total.Big()}, (*big.Int).Cmp)
	}
	untilExpiry := over(s.daysLeft())
	e := Exposure{
		AtOnce: atOnce.Decimal(decimals), PerDay: perDay.Decimal(decimals), Reach: s.listReaches(reaches),
		AroundMidnight: protocol.FormatUnits(over(2), decimals), UntilExpiry: protocol.FormatUnits(untilExpiry, decimals),
		Days: uint64(sort.Search(int(s.daysLeft()), func(days int) bool { return over(uint64(days)).Cmp(untilExpiry) == 0 })),
	}
	if _, asked := s.reaches(protocol.Ask, withConsent); !asked.IsZero() {
		e.PerDayWithConsent = withConsent.Decimal(decimals)
	}
	return e
}

// daysLeft counts the calendar days on which the session can still act.
func (s *subject) daysLeft() uint64 {
	from := max(s.now, s.Starts)
	if from > s.Expires {
		return 0
	}
	return s.UTCOffset.Day(s.Expires) - s.UTCOffset.Day(from) + 1
}

func (s *subject) listReaches(reaches map[reachKey]*reach) []Reach {
	listed := []Reach{}
	for _, key := range slices.SortedFunc(maps.Keys(reaches), func(a, b reachKey) int { return cmp.Or(cmp.Compare(a.rule, b.rule), cmp.Compare(a.kind, b.kind)) }) {
		r := reaches[key]
		entry := Reach{Rule: s.RuleName(key.rule), Kind: key.kind, Anyone: r.anyone}
		if key.kind.Spends() {
			entry.AtOnce = r.atOnce.Decimal(s.asset.Decimals)
		}
		if !r.anyone {
			entry.To = s.showTargets(r.targets)
		}
		listed = append(listed, entry)
	}
	return listed
}

func (s *subject) showTargets(ranges map[[2]uint256.Int]bool) (shown []string) {
	for bounds := range ranges {
		for target := bounds[0]; !target.Gt(&bounds[1]); target.AddUint64(&target, 1) {
			shown = append(shown, s.payees.Show(target.Bytes20()))
		}
	}
	slices.Sort(shown)
	return slices.Compact(shown)
}
