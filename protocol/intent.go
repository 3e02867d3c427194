package protocol

import (
	"bytes"
	"errors"
	"fmt"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/gowebpki/jcs"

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
	Asset      string                      `json:"asset"` // a symbol or a token's address
	Starts     Time                        `json:"starts,omitzero"`
	Expires    Time                        `json:"expires"`
	UTCOffset  UTCOffset                   `json:"utc_offset,omitzero"`
	Limits     Limits                      `json:"limits"`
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
		return strictjson.Errorf("address", "is missing")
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
		return nil, strictjson.Errorf("", "an intent may have at most %d bytes", MaxIntentBytes)
	}
	var intent Intent
	if err := strictjson.UnmarshalFile(data, &intent); err != nil {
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
				return Caps{}, strictjson.Under("limits."+limit.name, err)
			}
			above = amount
		}
		*limit.into = above
	}
	return caps, nil
}

// Time is an instant in Unix seconds. In JSON it is RFC 3339.
type Time uint64

// maxTime is the end of the year 9999, which fits the 40 bits that the vault gives a time.
const maxTime Time = 253402300799

func (t Time) String() string { return time.Unix(int64(t), 0).UTC().Format(time.RFC3339) }

// Add returns the time d later.
func (t Time) Add(d time.Duration) Time { return t + Time(d/time.Second) }

// MarshalText writes UTC.
func (t Time) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText wants a zone: without one, the instant would be a guess.
func (t *Time) UnmarshalText(text []byte) error {
	parsed, err := time.Parse(time.RFC3339, string(text))
	if err != nil || parsed.Unix() < 0 || Time(parsed.Unix()) > maxTime {
		return fmt.Errorf(`%.40q is not a date with a time and zone, such as "2030-04-01T00:00:00Z"`, text)
	}
	*t = Time(parsed.Unix())
	return nil
}

// UTCOffset is a session's fixed distance from UTC, in seconds. It sets hours, weekdays and midnight.
type UTCOffset int32

const maxUTCOffset = 14 * 3600

func (o UTCOffset) String() string {
	return time.Time{}.In(time.FixedZone("", int(o))).Format("-07:00")
}

// MarshalText writes a form such as +05:30.
func (o UTCOffset) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// UnmarshalText reads a form such as +05:30.
func (o *UTCOffset) UnmarshalText(text []byte) error {
	parsed, err := time.Parse("-07:00", string(text))
	_, seconds := parsed.Zone()
	if err != nil || seconds < -maxUTCOffset || seconds > maxUTCOffset {
		return errors.New(`must be an offset between "-14:00" and "+14:00", such as "+05:30"`)
	}
	*o = UTCOffset(seconds)
	return nil
}

// Clock returns the local weekday (Monday is 0) and minute of the day.
func (o UTCOffset) Clock(t Time) (weekday, minute uint64) {
	const day = 24 * 3600
	// A week is added to keep the sum positive; 1 January 1970 was a Thursday.
	local := uint64(int64(t) + int64(o) + 7*day)
	return (local/day + 3) % 7, local % day / 60
}
