package policy

import (
	"fmt"
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/holiman/uint256"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

var noCap = protocol.MaxAmount.Uint256()

// payeeCaps holds the most that each address may get at once.
type payeeCaps map[common.Address]uint256.Int

// tighten keeps the lowest cap of an address, however many names and lists reach it.
func (c payeeCaps) tighten(address common.Address, limit uint256.Int) {
	if earlier, seen := c[address]; !seen || limit.Lt(&earlier) {
		c[address] = limit
	}
}

// payeeBook resolves what a rule can say in place of an address.
type payeeBook struct {
	*protocol.Directory
	lists map[string]payeeCaps
	all   payeeCaps
}

func newPayeeBook(intent *protocol.Intent, decimals uint8) (*payeeBook, error) {
	book := &payeeBook{Directory: intent.Directory(), lists: map[string]payeeCaps{}, all: payeeCaps{}}
	for _, list := range sortedKeys(intent.Lists) {
		book.lists[list] = payeeCaps{}
		for _, name := range sortedKeys(intent.Lists[list]) {
			payee, limit := intent.Lists[list][name], noCap
			if payee.AtMost != "" {
				amount, err := payee.AtMost.Amount(decimals)
				if err != nil {
					return nil, badinput.Under("lists."+list+"."+name+".at_most", err)
				}
				limit = amount.Uint256()
			}
			book.lists[list].tighten(common.Address(payee.Address), limit)
			book.all.tighten(common.Address(payee.Address), limit)
		}
	}
	return book, nil
}

// resolve reads a list's name, a payee's name or an address. The caller must not change the result.
func (b *payeeBook) resolve(entry string) (payeeCaps, error) {
	if list, isList := b.lists[entry]; isList {
		return list, nil
	}
	address, err := b.Resolve(entry)
	switch {
	case isHex(entry):
		return payeeCaps{address: noCap}, err
	case err != nil:
		return nil, fmt.Errorf("%.64q is not a list, a payee in one, or an address", entry)
	}
	return payeeCaps{address: b.all[address]}, nil
}

// payeeGroup is the payees of a rule that share a cap.
type payeeGroup struct {
	targets spans
	limit   uint256.Int
}

// groups resolves a rule's "to", in ascending order of caps. It tells spend of each list's size.
func (b *payeeBook) groups(entries []string, withCaps bool, spend func(int) error) ([]payeeGroup, error) {
	reached := payeeCaps{}
	for i, entry := range entries {
		payees, err := b.resolve(entry)
		if err == nil {
			err = spend(len(payees))
		}
		if err != nil {
			return nil, underEntry(entries, i, err)
		}
		for address, limit := range payees {
			if !withCaps {
				limit = noCap
			}
			reached.tighten(address, limit)
		}
	}
	byCap := map[uint256.Int][]span{}
	for address, limit := range reached {
		byCap[limit] = append(byCap[limit], addressSpan(address))
	}
	var groups []payeeGroup
	for limit, targets := range byCap {
		groups = append(groups, payeeGroup{union(targets...), limit})
	}
	slices.SortFunc(groups, func(a, b payeeGroup) int { return a.limit.Cmp(&b.limit) })
	return groups, nil
}

// narrow confines a term to the group. It returns nil if the cap leaves it no amount.
func (g payeeGroup) narrow(t term) *term {
	t.values[protocol.AttrTarget] = g.targets
	amounts := span{high: noCap}
	if given := t.values[protocol.AttrAmount]; given != nil {
		amounts = given[0]
	}
	if g.limit.Lt(&amounts.low) {
		return nil
	}
	if g.limit.Lt(&amounts.high) {
		t.values[protocol.AttrAmount], t.capped = spans{{amounts.low, g.limit}}, true
	}
	return &t
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
