// Package review tells an owner what an intent means before they sign it. It needs no chain.
package review

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// Input is what is reviewed.
type Input struct {
	Intent   *protocol.Intent
	Sealed   *protocol.Sealed // the version that was sealed last, if any
	OnChain  OnChain          // what is known of that version's vault
	Cases    []Case
	Decimals *uint8 // for an asset whose decimals are not otherwise known
	Now      protocol.Time
}

// OnChain is what a chain shows of the vault and the model that a sealed intent names.
type OnChain struct {
	CodeChecked bool           `json:"code_checked"` // the vault, its registry and the model's verifiers are this release's
	WhyNot      string         `json:"why_not,omitzero"`
	Owner       common.Address `json:"owner,omitzero"`
	Publisher   common.Address `json:"publisher,omitzero"` // of the model
}

// isSound also asks who brought the keys: sound code takes any proof from whoever knows their trapdoor.
func (c OnChain) isSound() bool { return c.CodeChecked && c.Publisher == c.Owner }

// DoubtOfModel is empty unless the code is sound and someone else than the owner brought its keys.
func (c OnChain) DoubtOfModel() string {
	if c.Publisher == c.Owner {
		return ""
	}
	return fmt.Sprintf("The model was published by %s, which is not the vault's owner. Whoever made its keys alone could prove anything; "+
		"niyam model verify shows who took part.", c.Publisher)
}

// Report is the result of a review. String lays it out for people.
type Report struct {
	Purpose    string             `json:"purpose"`
	Asset      string             `json:"asset"`
	Decimals   uint8              `json:"decimals"`
	Starts     protocol.Time      `json:"starts,omitzero"`
	Expires    protocol.Time      `json:"expires"`
	UTCOffset  protocol.UTCOffset `json:"utc_offset"`
	Limits     protocol.Limits    `json:"limits"` // with those left out filled in
	Approver   protocol.Address   `json:"approver,omitzero"`
	PublicRefs bool               `json:"public_refs"`
	Payees     []Payee            `json:"payees"`
	Rules      []Rule             `json:"rules"`
	Boxes      int                `json:"boxes"`
	StolenKey  Exposure           `json:"stolen_key"`
	Warnings   []Warning          `json:"warnings"`
	Sealed     *Seal              `json:"sealed,omitzero"`
	Cases      []CaseResult       `json:"cases"`
}

// Payee is an entry of one of the intent's lists.
type Payee struct {
	List    string           `json:"list"`
	Name    string           `json:"name"`
	Address protocol.Address `json:"address"`
	AtMost  protocol.Decimal `json:"at_most,omitzero"`
}

// Seal is a sealed version whose root and hashes were recomputed and found right.
type Seal struct {
	IntentHash common.Hash     `json:"intent_hash"`
	PolicyRoot common.Hash     `json:"policy_root"`
	Domain     protocol.Domain `json:"domain"`
	Asset      protocol.Asset  `json:"asset"`
	Model      common.Hash     `json:"model"`
	SessionKey common.Address  `json:"session_key"`
	OnChain    OnChain         `json:"on_chain"`
	// Changes are how the intent differs from this version.
	Changes []string `json:"changes"`
}

// isCurrent reports whether there is a sealed version, and it is the intent under review.
func (s *Seal) isCurrent() bool { return s != nil && len(s.Changes) == 0 }

// subject is an intent with all that the parts of a review need of it.
type subject struct {
	*protocol.Intent
	asset  protocol.Asset
	terms  protocol.Terms // only the approver, the limits and the times
	domain protocol.Domain
	seal   *Seal // nil if there is no sealed version
	payees *protocol.Directory
	policy *policy.Policy
	boxes  []protocol.Box
	now    protocol.Time
}

// Check reviews an intent. A sealed version that does not follow from its own document is an error
// that wraps policy.ErrMismatch. A case that fails is no error: see Report.FailedCases.
func Check(input Input) (*Report, error) {
	s, err := newSubject(input)
	if err != nil {
		return nil, err
	}
	caps, decimals := s.terms.Caps, s.asset.Decimals
	report := &Report{
		Purpose: s.Purpose, Asset: s.assetName(), Decimals: decimals, Starts: s.Starts, Expires: s.Expires, UTCOffset: s.UTCOffset,
		Limits:   caps.Limits(decimals),
		Approver: protocol.Address(s.terms.Approver), PublicRefs: s.PublicRefs, Payees: payeesOf(s.Intent), Rules: s.describeRules(),
		Boxes: len(s.boxes), StolenKey: s.exposure(), Warnings: s.warnings(), Sealed: s.seal, Cases: []CaseResult{},
	}
	for _, c := range input.Cases {
		report.Cases = append(report.Cases, s.run(c))
	}
	return report, nil
}

func newSubject(input Input) (s *subject, err error) {
	intent := input.Intent
	s = &subject{Intent: intent, payees: intent.Directory(), now: input.Now}
	s.terms = protocol.Terms{Approver: common.Address(intent.Approver), Start: intent.Starts, Expiry: intent.Expires, UTCOffset: intent.UTCOffset}
	if sealed := input.Sealed; sealed != nil {
		if s.policy, err = policy.Unseal(sealed); err != nil {
			return nil, err
		}
		if err := policy.CheckApprover(sealed); err != nil {
			return nil, err
		}
		s.domain, s.seal = sealed.Domain, &Seal{
			IntentHash: sealed.IntentHash, PolicyRoot: sealed.Terms.PolicyRoot, Domain: sealed.Domain, Asset: sealed.Asset,
			Model: sealed.Terms.Model, SessionKey: sealed.Terms.SessionKey, OnChain: input.OnChain, Changes: Changes(&sealed.Intent, intent),
		}
		if none := (protocol.Address{}); intent.Approver == none && sealed.Intent.Approver == none {
			s.terms.Approver = sealed.Terms.Approver
		}
	}
	if s.asset, err = assetOf(input); err != nil {
		return nil, err
	}
	if !s.seal.isCurrent() {
		if s.policy, err = policy.Compile(intent, policy.Options{Decimals: s.asset.Decimals, CanAsk: s.canAsk()}); err != nil {
			return nil, err
		}
	}
	s.boxes = s.policy.Boxes()
	s.terms.Caps, err = intent.Caps(s.asset.Decimals)
	return s, err
}

// assetName is empty for an intent that only guards tools.
func (s *subject) assetName() string {
	if s.OnlyGuardsTools() {
		return ""
	}
	return s.asset.Symbol
}

func (s *subject) canAsk() bool { return s.terms.Approver != common.Address{} }

// usualDecimals are those of the assets that need no --decimals.
var usualDecimals = map[string]uint8{"USDC": 6, protocol.Ether.Symbol: protocol.Ether.Decimals}

func assetOf(input Input) (protocol.Asset, error) {
	name := cmp.Or(input.Intent.Asset, protocol.Ether.Symbol)
	asset := protocol.Asset{Symbol: name}
	usual, isUsual := usualDecimals[strings.ToUpper(name)]
	switch {
	case input.Sealed != nil && strings.EqualFold(name, input.Sealed.Intent.Asset):
		asset = input.Sealed.Asset
	case isUsual:
		asset.Decimals = usual
	case input.Decimals == nil:
		return asset, badinput.Errorf("asset", "the decimals of %s are not known without a chain; give them with --decimals", name)
	default:
		asset.Decimals = *input.Decimals
	}
	if input.Decimals != nil && *input.Decimals != asset.Decimals {
		return asset, badinput.Errorf("asset", "%s has %d decimals, not %d", name, asset.Decimals, *input.Decimals)
	}
	return asset, nil
}

func payeesOf(intent *protocol.Intent) []Payee {
	payees := []Payee{}
	for list, entries := range intent.Lists {
		for name, payee := range entries {
			payees = append(payees, Payee{List: list, Name: name, Address: payee.Address, AtMost: payee.AtMost})
		}
	}
	slices.SortFunc(payees, func(a, b Payee) int { return cmp.Or(cmp.Compare(a.List, b.List), cmp.Compare(a.Name, b.Name)) })
	return payees
}

// value is the address, and the cap if there is one.
func (p Payee) value(symbol string) string {
	if p.AtMost == "" {
		return common.Address(p.Address).Hex()
	}
	return fmt.Sprintf("%s, at most %s %s at once", common.Address(p.Address), p.AtMost, symbol)
}
