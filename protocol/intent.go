package protocol

import (
	"bytes"

	"github.com/go-json-experiment/json"
	"github.com/gowebpki/jcs"

	"github.com/niyam-ai/niyam/protocol/badinput"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// IntentVersion is the version of the Intent Contract format.
const IntentVersion = 1

// MaxIntentBytes is the size of the largest Intent Contract.
const MaxIntentBytes = 4 << 20

// Intent is an Intent Contract as its owner writes it. docs/intent.md is its reference.
type Intent struct {
	Version    int                         `json:"version"`
	Purpose    string                      `json:"purpose"`
	Asset      string                      `json:"asset,omitzero"` // a symbol or a token's address; none if it only guards tools
	Starts     Time                        `json:"starts,omitzero"`
	Expires    Time                        `json:"expires"`
	UTCOffset  UTCOffset                   `json:"utc_offset,omitzero"`
	Limits     Limits                      `json:"limits,omitzero"`
	Approver   Address                     `json:"approver,omitzero"`
	PublicRefs bool                        `json:"public_refs,omitzero"`
	Lists      map[string]map[string]Payee `json:"lists,omitempty"`
	Rules      []Rule                      `json:"rules,omitempty"`
	// Rego names a file that holds the rules in place of Rules. A sealed intent has only Rules.
	Rego string `json:"rego,omitzero"`
}

// Limits are what the vault enforces with no proof. One that is left out equals the one above it.
type Limits struct {
	Total            Decimal `json:"total"`
	PerDay           Decimal `json:"per_day,omitzero"`
	PerDayUnapproved Decimal `json:"per_day_unapproved,omitzero"`
}

// Payee is an entry of a list: an address, or an object that adds a cap on each payment to it.
type Payee struct {
	Address Address `json:"address"`
	AtMost  Decimal `json:"at_most,omitzero"`
}

type payeeObject Payee

// UnmarshalJSON reads either form.
func (p *Payee) UnmarshalJSON(data []byte) error {
	if !bytes.HasPrefix(data, []byte("{")) {
		return strictjson.Unmarshal(data, &p.Address)
	}
	if err := strictjson.Unmarshal(data, (*payeeObject)(p)); err != nil {
		return err
	}
	if p.Address == (Address{}) {
		return badinput.Errorf("address", "is missing")
	}
	return nil
}

// MarshalJSON writes the shorter form that says the same.
func (p Payee) MarshalJSON() ([]byte, error) {
	if p.AtMost == "" {
		return json.Marshal(p.Address)
	}
	return json.Marshal(payeeObject(p))
}

// ParseIntent reads and validates an Intent Contract. What depends on the asset's decimals, and
// the meaning of the rules, is checked by policy.Compile.
func ParseIntent(data []byte) (*Intent, error) {
	if len(data) > MaxIntentBytes {
		return nil, badinput.Errorf("", "an intent may have at most %d bytes", MaxIntentBytes)
	}
	var intent Intent
	if err := strictjson.UnmarshalPolicy(data, &intent); err != nil {
		return nil, err
	}
	return &intent, intent.Validate()
}

// Canonical returns the RFC 8785 form. Key order, white space, escapes and the case of a listed
// address do not change it. No number but the version is in it, so none is rounded.
func (in *Intent) Canonical() ([]byte, error) {
	data, err := json.Marshal(in)
	if err != nil {
		return nil, err
	}
	return jcs.Transform(data)
}

// OnlyGuardsTools reports whether the intent has no asset. Its session can move nothing, and needs no chain.
func (in *Intent) OnlyGuardsTools() bool { return in.Asset == "" }

// Caps converts the intent's limits to base units.
func (in *Intent) Caps(decimals uint8) (Caps, error) {
	if in.OnlyGuardsTools() {
		return Caps{}, nil
	}
	return in.Limits.Caps(decimals)
}

// Limits writes caps in the asset's own units.
func (c Caps) Limits(decimals uint8) Limits {
	return Limits{c.Total.Decimal(decimals), c.PerDay.Decimal(decimals), c.PerDayUnapproved.Decimal(decimals)}
}

// Caps converts the limits to base units.
func (l Limits) Caps(decimals uint8) (Caps, error) {
	var caps Caps
	var above Amount
	for i, limit := range []struct {
		name  string
		given Decimal
		into  *Amount
	}{
		{"total", l.Total, &caps.Total},
		{"per_day", l.PerDay, &caps.PerDay},
		{"per_day_unapproved", l.PerDayUnapproved, &caps.PerDayUnapproved},
	} {
		if i == 0 || limit.given != "" {
			amount, err := limit.given.Amount(decimals)
			if err != nil {
				return Caps{}, badinput.Under("limits."+limit.name, err)
			}
			above = amount
		}
		*limit.into = above
	}
	return caps, nil
}
