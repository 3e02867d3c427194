package protocol

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/text/unicode/norm"
)

// Directory looks up the payees of an intent's lists, by name and by address.
type Directory struct {
	addresses map[string]common.Address
	names     map[common.Address]string
	spellings []string
}

// FoldName makes the spellings that a person would read as one name or reference equal.
func FoldName(name string) string {
	return strings.ToLower(norm.NFKC.String(strings.TrimSpace(name)))
}

// Directory indexes the lists.
func (in *Intent) Directory() *Directory {
	d := &Directory{addresses: map[string]common.Address{}, names: map[common.Address]string{}}
	for _, list := range slices.Sorted(maps.Keys(in.Lists)) {
		for _, name := range slices.Sorted(maps.Keys(in.Lists[list])) {
			address := common.Address(in.Lists[list][name].Address)
			d.addresses[FoldName(name)] = address
			if _, named := d.names[address]; !named {
				d.names[address] = name
			}
			d.spellings = append(d.spellings, name, address.Hex())
		}
	}
	return d
}

// Resolve reads a payee's name, in any case, or an address.
func (d *Directory) Resolve(nameOrAddress string) (common.Address, error) {
	if looksLikeAddress(nameOrAddress) {
		return ParseAddress(nameOrAddress)
	}
	if err := CheckLine(nameOrAddress, maxNameBytes); err != nil {
		return common.Address{}, err
	}
	address, listed := d.addresses[FoldName(nameOrAddress)]
	if !listed {
		return common.Address{}, fmt.Errorf("%q is neither a payee in the intent's lists nor an address", nameOrAddress)
	}
	return address, nil
}

// Name returns the name of a listed address, or "".
func (d *Directory) Name(address common.Address) string { return d.names[address] }

// Show returns the name of a listed address, or else the address.
func (d *Directory) Show(address common.Address) string {
	if name := d.Name(address); name != "" {
		return name
	}
	return address.Hex()
}

// Spellings returns every listed name and address. The caller must not change the slice.
func (d *Directory) Spellings() []string { return d.spellings }
