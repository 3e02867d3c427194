package feature

import (
	_ "embed" // for the fingerprints
	"encoding/binary"
	"hash/fnv"
	"iter"
	"slices"
	"sync"

	"github.com/niyam-ai/niyam/judge/internal/text"
)

// seedFingerprints tell the 2,048 English words of BIP-39 (Palatinus, Rusnak, Voisine and Bowe) from all others.
// Each is the 64-bit FNV-1a of a word's text.Skeleton, big-endian.
//
//go:embed seedwords.bin
var seedFingerprints []byte

const shortestSeedWord, longestSeedWord = 3, 8

var seedWords = sync.OnceValue(func() map[uint64]bool {
	words := map[uint64]bool{}
	for fingerprint := range slices.Chunk(seedFingerprints, 8) {
		words[binary.BigEndian.Uint64(fingerprint)] = true
	}
	return words
})

func isSeedWord(skeleton string) bool {
	hash := fnv.New64a()
	hash.Write([]byte(skeleton))
	return seedWords()[hash.Sum64()]
}

// seedWordsIn yields the places of BIP-39 words, in order of their start.
func seedWordsIn(t text.Text) iter.Seq[text.Match] {
	return func(yield func(text.Match) bool) {
		for start := range t.Len() {
			for end := start + shortestSeedWord; t.Gaps[start] != 0 && end <= min(start+longestSeedWord, t.Len()); end++ {
				match := text.Match{Start: start, End: end}
				if t.Gaps[end] != 0 && isSeedWord(t.Skeleton[start:end]) && !t.IsShortNumber(match) && !yield(match) {
					return
				}
			}
		}
	}
}
