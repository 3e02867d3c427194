package dataset

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
)

// Folds assigns each row to one of k folds, keeping every group whole. A row with no group is its own.
// Groups are dealt in an order that depends only on the seed and their names.
func (s Set) Folds(k int, seed uint64) []int {
	keys := make([]uint64, len(s.Rows))
	for i, row := range s.Rows {
		digest := sha256.Sum256(fmt.Append(nil, seed, "/", cmp.Or(row.Group, fmt.Sprint("row ", i))))
		keys[i] = binary.BigEndian.Uint64(digest[:])
	}
	groups := slices.Compact(slices.Sorted(slices.Values(keys)))
	folds := make([]int, len(keys))
	for i, key := range keys {
		place, _ := slices.BinarySearch(groups, key)
		folds[i] = place % k
	}
	return folds
}
