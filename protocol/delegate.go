package protocol

import (
	"fmt"
	"slices"

	"github.com/niyam-ai/niyam/protocol/badinput"
)

// readDelegate makes a grant that is in no way wider than the session that gives it.
func (s *Scope) readDelegate(args *DelegateArguments, order *Order) (err error) {
	order.Gas, order.Name, order.Ref, order.Memo = delegateGas, args.Name, args.Ref, args.Memo
	if err := CheckIdentifier(args.Name); err != nil {
		return badinput.Under("name", err)
	}
	if err := s.checkAsset(args.Asset); err != nil {
		return err
	}
	if order.Ref == "" {
		order.Ref = args.Name
	}
	grant := &Grant{SessionKey: s.DelegateKey(s.Terms.IntentHash(s.Domain), args.Name, order.FoldedRef()), Expiry: args.Expires}
	if grant.Expiry == 0 {
		grant.Expiry = s.Terms.Expiry
	} else if grant.Expiry > s.Terms.Expiry {
		return badinput.Errorf("expires", "is after this session's own expiry, %s", s.Terms.Expiry)
	}
	if grant.Caps, err = s.narrowCaps(args.Limits); err != nil {
		return err
	}
	if grant.Rules, err = s.narrowRules(args.Rules); err != nil {
		return badinput.Under("rules", err)
	}
	order.Grant, order.Target, order.Amount, order.Data = grant, grant.SessionKey, grant.Caps.Total, grant.Data()
	return nil
}

func (s *Scope) narrowCaps(limits Limits) (Caps, error) {
	caps, err := limits.Caps(s.Asset.Decimals)
	if err != nil {
		return Caps{}, err
	}
	own := s.Terms.Caps
	if limits.PerDay == "" {
		caps.PerDay = caps.PerDay.Min(own.PerDay)
	}
	if limits.PerDayUnapproved == "" {
		caps.PerDayUnapproved = caps.PerDay.Min(own.PerDayUnapproved)
	}
	wider := func(name string, limit Amount) error {
		return badinput.Errorf("limits."+name, "is more than this session's own %s", s.Asset.Format(limit))
	}
	switch {
	case caps.Total.Exceeds(own.Total):
		return Caps{}, wider("total", own.Total)
	case caps.PerDay.Exceeds(own.PerDay):
		return Caps{}, wider("per_day", own.PerDay)
	case caps.PerDayUnapproved.Exceeds(own.PerDayUnapproved):
		return Caps{}, wider("per_day_unapproved", own.PerDayUnapproved)
	}
	return caps, nil
}

func (s *Scope) narrowRules(ids []string) (mask RuleMask, err error) {
	if len(ids) == 0 || len(ids) > int(MaxDelegableRule) {
		return mask, fmt.Errorf("must name 1 to %d of the intent's rules", MaxDelegableRule)
	}
	for _, id := range ids {
		rule := RuleID(1 + slices.IndexFunc(s.Intent.Rules, func(r Rule) bool { return r.ID == id }))
		switch {
		case rule == RuleDefault || !s.Terms.MayUse(rule):
			return mask, fmt.Errorf("%.64q is not a rule that this session holds", id)
		case rule > MaxDelegableRule:
			return mask, fmt.Errorf("%q cannot be delegated: only the first %d rules can", id, MaxDelegableRule)
		}
		mask = mask.With(rule)
	}
	return mask, nil
}
