package policy

import (
	"errors"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json"

	"github.com/niyam-ai/niyam/protocol"
)

var sealOptions = SealOptions{
	Domain: protocol.Domain{ChainID: 1, Vault: common.Address{0x0a}}, Agent: "payer", Asset: usdc,
	Model: common.Hash{0x0b}, SessionKey: common.Address{0x0c}, StandInApprover: common.Address{0x0d}, Now: monday,
}

// sealedCopy seals an intent and reads it back from its file form.
func sealedCopy(t *testing.T, intent *protocol.Intent) *protocol.Sealed {
	t.Helper()
	sealed, _, err := Seal(intent, sealOptions)
	return must(protocol.ParseSealed(must(json.Marshal(must(sealed, err)(t)))(t)))(t)
}

func TestASealedIntentUnseals(t *testing.T) {
	intent := intentWith(t, everyCondition)
	sealed := sealedCopy(t, intent)
	if p := must(Unseal(sealed))(t); p.Root() != sealed.Terms.PolicyRoot {
		t.Error("the root differs")
	}
	if sealed.Terms.Start != monday || sealed.Terms.Approver != sealOptions.StandInApprover {
		t.Errorf("the start and approver are not the defaults: %+v", sealed.Terms)
	}
	if sealedCopy(t, intent).IntentHash == sealed.IntentHash {
		t.Error("two seals share a salt")
	}
}

func TestUnsealNamesThePartThatWasChanged(t *testing.T) {
	intent := intentWith(t, everyCondition)
	intent.Approver, intent.Starts = protocol.Address{0x0e}, monday
	for part, change := range map[string]func(*protocol.Sealed){
		"terms.document":                  func(s *protocol.Sealed) { s.Intent.Rules[0].AtMost = "501" },
		"terms.document is":               func(s *protocol.Sealed) { s.Asset.Decimals = 7 },
		"terms.policy_root":               func(s *protocol.Sealed) { s.Terms.PolicyRoot = policyWith(t, rest).Root() },
		"terms.facts":                     func(s *protocol.Sealed) { s.Terms.Facts[0]++ },
		"terms.approver":                  func(s *protocol.Sealed) { s.Terms.Approver[0]++ },
		"terms.asset":                     func(s *protocol.Sealed) { s.Terms.Asset[0]++ },
		"terms.limits.total":              func(s *protocol.Sealed) { s.Terms.Caps.Total = protocol.MaxAmount },
		"terms.limits.per_day ":           func(s *protocol.Sealed) { s.Terms.Caps.PerDay = protocol.MaxAmount },
		"terms.limits.per_day_unapproved": func(s *protocol.Sealed) { s.Terms.Caps.PerDayUnapproved = protocol.MaxAmount },
		"terms.start":                     func(s *protocol.Sealed) { s.Terms.Start-- },
		"terms.expiry":                    func(s *protocol.Sealed) { s.Terms.Expiry++ },
		"terms.utc_offset":                func(s *protocol.Sealed) { s.Terms.UTCOffset = 3600 },
		"terms.parent":                    func(s *protocol.Sealed) { s.Terms.Parent[0]++ },
		"terms.rule_mask":                 func(s *protocol.Sealed) { s.Terms.RuleMask[0]++ },
		"asset: the intent names USDC":    func(s *protocol.Sealed) { s.Asset.Symbol = "WBTC" },
	} {
		sealed := sealedCopy(t, intent)
		change(sealed)
		sealed.IntentHash = sealed.Terms.IntentHash(sealed.Domain) // as a forger would
		if _, err := Unseal(sealed); !errors.Is(err, ErrMismatch) || !strings.Contains(err.Error(), part) {
			t.Errorf("%s: got %v", part, err)
		}
	}
	sealed := sealedCopy(t, intent)
	sealed.Terms.SessionKey[0]++
	if _, err := Unseal(sealed); !errors.Is(err, ErrMismatch) || !strings.Contains(err.Error(), "intent_hash") {
		t.Errorf("another session key: got %v", err)
	}
}

func TestSealRefuses(t *testing.T) {
	for _, c := range []struct {
		field  string
		change func(*protocol.Intent, *SealOptions)
	}{
		{"expires", func(in *protocol.Intent, o *SealOptions) { o.Now = in.Expires }},
		{"asset", func(in *protocol.Intent, _ *SealOptions) { in.Asset = "ETH" }},
		{"asset", func(in *protocol.Intent, _ *SealOptions) { in.Asset = stranger }},
		{"asset", func(_ *protocol.Intent, o *SealOptions) { o.Asset.Address = common.Address{} }},
		{"approver", func(in *protocol.Intent, o *SealOptions) { in.Approver = protocol.Address(o.SessionKey) }},
		{"agent", func(_ *protocol.Intent, o *SealOptions) { o.Agent = "" }},
		{"limits.total", func(in *protocol.Intent, _ *SealOptions) { in.Limits.Total = "1.0000001" }},
		{"rego", func(in *protocol.Intent, _ *SealOptions) { in.Rules, in.Rego = nil, "policy.rego" }},
	} {
		intent, options := intentWith(t, routine), sealOptions
		c.change(intent, &options)
		if _, _, err := Seal(intent, options); err == nil || !strings.HasPrefix(err.Error(), c.field+": ") {
			t.Errorf("%s: got %v", c.field, err)
		}
	}
}
