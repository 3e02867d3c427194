package protocol

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/ethereum/go-ethereum/common"
)

var addressForm = regexp.MustCompile(`^0x[0-9a-fA-F]{40}$`)

// ParseAddress reads an address that a person or an agent gave. Mixed case must be a right
// EIP-55 checksum, and the zero address, where money is lost, is refused.
func ParseAddress(text string) (common.Address, error) {
	if !addressForm.MatchString(text) {
		return common.Address{}, fmt.Errorf("%.50q is not an address: 0x and 40 hex digits", text)
	}
	address, digits := common.HexToAddress(text), text[2:]
	if digits != strings.ToLower(digits) && digits != strings.ToUpper(digits) && text != address.Hex() {
		return common.Address{}, fmt.Errorf("%s has a bad checksum, so it may be mistyped; copy it again from its source", text)
	}
	if address == (common.Address{}) {
		return common.Address{}, fmt.Errorf("%s is the zero address", text)
	}
	return address, nil
}

// Address is an address in a document that people write; reading it applies ParseAddress.
type Address common.Address

func (a Address) String() string { return common.Address(a).Hex() }

// MarshalText writes the checksummed form.
func (a Address) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText applies ParseAddress.
func (a *Address) UnmarshalText(text []byte) error {
	address, err := ParseAddress(string(text))
	*a = Address(address)
	return err
}

// Asset is the one thing that a session spends. The zero address is ETH.
type Asset struct {
	Symbol   string         `json:"symbol"`
	Address  common.Address `json:"address"`
	Decimals uint8          `json:"decimals"`
}

// Ether is the chain's own coin.
var Ether = Asset{Symbol: "ETH", Decimals: 18}

// Format writes an amount for people: "12.50 USDC".
func (a Asset) Format(amount Amount) string {
	return string(amount.Decimal(a.Decimals)) + " " + a.Symbol
}
