package protocol

import "github.com/ethereum/go-ethereum/common"

// MaxBatchSize is the most slots that a circuit may have.
const MaxBatchSize = 64

// ModelManifest is what the registry holds of one version of a Judge.
type ModelManifest struct {
	Publisher  common.Address  `json:"publisher"`
	Version    uint32          `json:"version"`
	Weights    common.Hash     `json:"weights"`
	Featurizer common.Hash     `json:"featurizer"`
	Verifiers  []ModelVerifier `json:"verifiers"` // by rising size
}

// ModelVerifier pins the verifier of one circuit size twice: its code for the vault,
// and its key for whoever checks a receipt with no chain.
type ModelVerifier struct {
	Size     int         `json:"size"`
	CodeHash common.Hash `json:"code_hash"` // Keccak-256, as EXTCODEHASH gives it
	KeyHash  common.Hash `json:"key_hash"`  // SHA-256 of the verifying key
}

// Commitment is the model commitment.
func (m *ModelManifest) Commitment() common.Hash {
	words := []word{addressWord(m.Publisher), uintWord(uint64(m.Version)), m.Weights, m.Featurizer}
	for _, verifier := range m.Verifiers {
		words = append(words, uintWord(uint64(verifier.Size)), verifier.CodeHash, verifier.KeyHash)
	}
	return hashWords("niyam/model/1", words...)
}

// Sizes lists the circuit sizes, smallest first.
func (m *ModelManifest) Sizes() []int {
	sizes := make([]int, len(m.Verifiers))
	for i, verifier := range m.Verifiers {
		sizes[i] = verifier.Size
	}
	return sizes
}
