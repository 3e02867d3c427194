package policy

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// ErrMismatch is a sealed intent whose terms do not follow from its document.
var ErrMismatch = errors.New("the sealed intent does not match its own document")

// SealOptions are the parts of a session that the intent leaves open.
type SealOptions struct {
	Domain          protocol.Domain
	Agent           string
	Asset           protocol.Asset
	Model           common.Hash
	SessionKey      common.Address
	StandInApprover common.Address // used only when the intent names no approver
	Now             protocol.Time  // the start, when the intent gives none
}

// Seal compiles an intent under a new random salt, and derives the terms that its owner signs.
func Seal(intent *protocol.Intent, options SealOptions) (*protocol.Sealed, *Policy, error) {
	if err := intent.Validate(); err != nil {
		return nil, nil, err
	}
	if intent.Expires <= options.Now {
		return nil, nil, badinput.Errorf("expires", "%s has passed; it is now %s", intent.Expires, options.Now)
	}
	if err := protocol.CheckIdentifier(options.Agent); err != nil {
		return nil, nil, badinput.Under("agent", err)
	}
	var salt common.Hash
	rand.Read(salt[:])
	return seal(intent, options, salt)
}

func seal(intent *protocol.Intent, options SealOptions, salt common.Hash) (*protocol.Sealed, *Policy, error) {
	if err := checkAsset(intent.Asset, options.Asset); err != nil {
		return nil, nil, badinput.Under("asset", err)
	}
	terms := protocol.Terms{
		Model: options.Model, SessionKey: options.SessionKey, Asset: options.Asset.Address,
		Approver: cmp.Or(common.Address(intent.Approver), options.StandInApprover),
		Start:    cmp.Or(intent.Starts, options.Now), Expiry: intent.Expires, UTCOffset: intent.UTCOffset,
	}
	canAsk := terms.Approver != common.Address{}
	if canAsk && terms.Approver == terms.SessionKey {
		return nil, nil, badinput.Errorf("approver", "is the session key, which could then consent to its own actions")
	}
	p, err := Compile(intent, Options{Decimals: options.Asset.Decimals, CanAsk: canAsk, Salt: salt})
	if err != nil {
		return nil, nil, err
	}
	terms.PolicyRoot, terms.Facts = p.Root(), p.FactsHash()
	if terms.Caps, err = intent.Caps(options.Asset.Decimals); err != nil {
		return nil, nil, err
	}
	if terms.Document, err = protocol.DocumentHash(salt, intent, options.Asset.Decimals); err != nil {
		return nil, nil, err
	}
	return &protocol.Sealed{
		Version: protocol.SealedVersion, IntentHash: terms.IntentHash(options.Domain), Domain: options.Domain,
		Agent: options.Agent, Asset: options.Asset, Salt: salt, Terms: terms, Intent: *intent,
	}, p, nil
}

// checkAsset makes sure that the session would spend what the intent names.
func checkAsset(name string, asset protocol.Asset) error {
	var same bool
	switch {
	case isHex(name):
		same = common.HexToAddress(name) == asset.Address
	case name == "" || strings.EqualFold(name, protocol.Ether.Symbol):
		same = asset == protocol.Ether
	default:
		same = strings.EqualFold(name, asset.Symbol) && asset.Address != protocol.Ether.Address
	}
	if !same {
		return fmt.Errorf("the intent names %s, but the session would spend %.32q at %s", name, asset.Symbol, asset.Address)
	}
	return nil
}

// CheckApprover refuses a stand-in where there may be real money: the owner never chose it, and it could consent to anything.
func CheckApprover(sealed *protocol.Sealed) error {
	if approver := sealed.Terms.Approver; sealed.Domain.IsPublic() && approver != common.Address(sealed.Intent.Approver) {
		return fmt.Errorf("%w: terms.approver is %s, but the intent names no approver; only a dev chain takes a stand-in", ErrMismatch, approver)
	}
	return nil
}

// Unseal seals the document again with the same salt, and returns its policy if every part comes out the same.
func Unseal(sealed *protocol.Sealed) (*Policy, error) {
	given := &sealed.Terms
	again, p, err := seal(&sealed.Intent, SealOptions{
		Domain: sealed.Domain, Agent: sealed.Agent, Asset: sealed.Asset,
		Model: given.Model, SessionKey: given.SessionKey, StandInApprover: given.Approver, Now: given.Start,
	}, sealed.Salt)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrMismatch, err)
	}
	derived := &again.Terms
	for _, part := range []struct {
		name           string
		given, derived any
	}{
		{"sealed_version", sealed.Version, again.Version},
		{"terms.document", given.Document, derived.Document},
		{"terms.approver", given.Approver, derived.Approver},
		{"terms.policy_root", given.PolicyRoot, derived.PolicyRoot},
		{"terms.facts", given.Facts, derived.Facts},
		{"terms.asset", given.Asset, derived.Asset},
		{"terms.limits.total", given.Caps.Total.Big().String(), derived.Caps.Total.Big().String()},
		{"terms.limits.per_day", given.Caps.PerDay.Big().String(), derived.Caps.PerDay.Big().String()},
		{"terms.limits.per_day_unapproved", given.Caps.PerDayUnapproved.Big().String(), derived.Caps.PerDayUnapproved.Big().String()},
		{"terms.start", given.Start, derived.Start},
		{"terms.expiry", given.Expiry, derived.Expiry},
		{"terms.utc_offset", given.UTCOffset, derived.UTCOffset},
		{"terms.parent", given.Parent, derived.Parent},
		{"terms.rule_mask", common.Hash(given.RuleMask), common.Hash(derived.RuleMask)},
		{"intent_hash", sealed.IntentHash, again.IntentHash},
	} {
		if part.given != part.derived {
			return nil, fmt.Errorf("%w: %s is %v, but should be %v", ErrMismatch, part.name, part.given, part.derived)
		}
	}
	return p, nil
}
