package policy

import (
	"slices"
	"sort"

	"github.com/ethereum/go-ethereum/common"
	"github.com/holiman/uint256"

	"github.com/niyam-ai/niyam/protocol"
)

// span is an inclusive range of an attribute's values.
type span struct{ low, high uint256.Int }

func spanOf(low, high uint64) span { return span{*uint256.NewInt(low), *uint256.NewInt(high)} }

func addressSpan(address common.Address) span {
	value := new(uint256.Int).SetBytes20(address[:])
	return span{*value, *value}
}

func kindSpan(first, last protocol.Kind) span {
	return spanOf(protocol.Operation(first, [4]byte{}), protocol.Operation(last, [4]byte{0xff, 0xff, 0xff, 0xff}))
}

func after(n uint256.Int) uint256.Int { return *n.AddUint64(&n, 1) }

func before(n uint256.Int) uint256.Int { return *n.SubUint64(&n, 1) }

// largest is the largest number of a width.
func largest(bits int) uint256.Int {
	return before(*new(uint256.Int).Lsh(uint256.NewInt(1), uint(bits)))
}

// spans is a set of values: ranges in ascending order, with a gap between each two.
type spans []span

// union sorts and joins ranges, in place. The result is never nil.
func union(ranges ...span) spans {
	slices.SortFunc(ranges, func(a, b span) int { return a.low.Cmp(&b.low) })
	set := spans{}
	for _, next := range ranges {
		if len(set) > 0 {
			last := &set[len(set)-1]
			if adjacent := after(last.high); !next.low.Gt(&adjacent) {
				if next.high.Gt(&last.high) {
					last.high = next.high
				}
				continue
			}
		}
		set = append(set, next)
	}
	return set
}

// touching returns the ranges that have a value from low to high.
func (s spans) touching(low, high *uint256.Int) spans {
	s = s[sort.Search(len(s), func(i int) bool { return !s[i].high.Lt(low) }):]
	return s[:sort.Search(len(s), func(i int) bool { return s[i].low.Gt(high) })]
}

func (s spans) has(value *uint256.Int) bool { return len(s.touching(value, value)) > 0 }
