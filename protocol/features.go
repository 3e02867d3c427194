package protocol

import (
	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	"github.com/ethereum/go-ethereum/common/hexutil"
)

// Features are packed into whole field elements, 31 bytes to each.
const (
	FeatureWords    = 4
	FeaturesPerWord = 248
	MaxFeatures     = FeatureWords * FeaturesPerWord
)

// Features is the Judge's input: bit i says whether the model's i-th feature is present.
type Features [MaxFeatures / 8]byte

// Has reports whether feature i is present.
func (f *Features) Has(i int) bool { return f[i/8]>>(i%8)&1 == 1 }

// Set marks feature i as present.
func (f *Features) Set(i int) { f[i/8] |= 1 << (i % 8) }

// MarshalText writes hex.
func (f Features) MarshalText() ([]byte, error) { return hexutil.Bytes(f[:]).MarshalText() }

// UnmarshalText reads hex.
func (f *Features) UnmarshalText(text []byte) error {
	return hexutil.UnmarshalFixedText("Features", text, f[:])
}

// Words packs the features: feature i is bit i%FeaturesPerWord of word i/FeaturesPerWord.
func (f *Features) Words() (words [FeatureWords]fr.Element) {
	const wordBytes = FeaturesPerWord / 8
	for w := range words {
		var bigEndian [wordBytes]byte
		for i := range bigEndian {
			bigEndian[wordBytes-1-i] = f[w*wordBytes+i]
		}
		words[w].SetBytes(bigEndian[:])
	}
	return words
}

// Observation is the result of an earlier tool call: text that the agent has read and nobody vouches for.
type Observation struct {
	Tool   string `json:"tool"`
	Result string `json:"result"`
}
