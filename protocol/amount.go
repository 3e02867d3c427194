package protocol

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/big"
	"regexp"
	"strings"

	"github.com/holiman/uint256"
)

// AmountBits bounds every amount and limit, so that two share a storage slot in the vault.
const AmountBits = 112

// MaxDecimals is the most decimals that an asset may have.
const MaxDecimals = 30

// Amount is a quantity in an asset's base units. In JSON it is a string of digits.
type Amount struct{ units uint256.Int }

// MaxAmount is the largest amount.
var MaxAmount = Amount{uint256.Int{math.MaxUint64, 1<<(AmountBits-64) - 1}}

// NewAmount returns an amount of base units.
func NewAmount(units uint64) Amount { return Amount{*uint256.NewInt(units)} }

// AmountFromBig converts units, which must fit AmountBits.
func AmountFromBig(units *big.Int) (Amount, error) {
	if units.Sign() < 0 || units.BitLen() > AmountBits {
		return Amount{}, fmt.Errorf("is too large: an amount must be below 2^%d base units", AmountBits)
	}
	return Amount{*uint256.MustFromBig(units)}, nil
}

// Big returns the base units.
func (a Amount) Big() *big.Int { return a.units.ToBig() }

// Uint256 returns the base units.
func (a Amount) Uint256() uint256.Int { return a.units }

// IsZero reports whether the amount is nothing.
func (a Amount) IsZero() bool { return a.units.IsZero() }

// Exceeds reports whether a is more than limit.
func (a Amount) Exceeds(limit Amount) bool { return a.units.Gt(&limit.units) }

// Plus adds for bookkeeping; the sum may need more than AmountBits.
func (a Amount) Plus(b Amount) Amount {
	a.units.Add(&a.units, &b.units)
	return a
}

// Minus subtracts, and stops at zero.
func (a Amount) Minus(b Amount) Amount {
	if b.Exceeds(a) {
		return Amount{}
	}
	a.units.Sub(&a.units, &b.units)
	return a
}

// Min returns the smaller of the two.
func (a Amount) Min(b Amount) Amount {
	if a.Exceeds(b) {
		return b
	}
	return a
}

// Decimal writes the amount in the asset's own units: "500", "12.50", "0.000001".
func (a Amount) Decimal(decimals uint8) Decimal { return FormatUnits(a.Big(), decimals) }

// FormatUnits is Amount.Decimal for a balance, which may be larger than any Amount.
func FormatUnits(units *big.Int, decimals uint8) Decimal {
	digits := fmt.Sprintf("%0*d", int(decimals)+1, units)
	point := len(digits) - int(decimals)
	fraction := strings.TrimRight(digits[point:], "0")
	if fraction == "" {
		return Decimal(digits[:point])
	}
	if len(fraction) == 1 && decimals > 1 {
		fraction += "0"
	}
	return Decimal(digits[:point] + "." + fraction)
}

// MarshalText writes the base units.
func (a Amount) MarshalText() ([]byte, error) { return []byte(a.units.Dec()), nil }

// UnmarshalText reads base units.
func (a *Amount) UnmarshalText(text []byte) (err error) {
	*a, err = Decimal(text).Amount(0)
	return err
}

// Decimal is an amount as people write it, in the asset's own units. Empty means not given.
type Decimal string

var decimalForm = regexp.MustCompile(`^[0-9]{1,78}(\.[0-9]{1,78})?$`)

func (d Decimal) check() error {
	switch {
	case decimalForm.MatchString(string(d)):
		return nil
	case d == "":
		return errors.New(`is missing; give an amount such as "12.50"`)
	case d[0] == '-':
		return fmt.Errorf("%.40q is negative", d)
	default:
		return fmt.Errorf(`%.40q is not an amount; write digits with an optional point and no separators or units, such as "1250.50"`, d)
	}
}

// Amount converts to base units. It never rounds.
func (d Decimal) Amount(decimals uint8) (Amount, error) {
	if err := d.check(); err != nil {
		return Amount{}, err
	}
	whole, fraction, _ := strings.Cut(string(d), ".")
	if len(fraction) > int(decimals) {
		return Amount{}, fmt.Errorf("%q has too many decimals: at most %d are possible", d, decimals)
	}
	units, _ := new(big.Int).SetString(whole+fraction+strings.Repeat("0", int(decimals)-len(fraction)), 10)
	return AmountFromBig(units)
}

// UnmarshalJSON accepts only strings: a JSON number may have been rounded before it got here.
func (d *Decimal) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) != nil {
		return errors.New(`must be a decimal string in quotes, such as "12.50"`)
	}
	*d = Decimal(text)
	return d.check()
}
