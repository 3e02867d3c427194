// Package verify checks proofs and receipts. It needs no policy, model or proving key.
package verify

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"

	"github.com/consensys/gnark-crypto/ecc/bn254"
	"github.com/consensys/gnark-crypto/ecc/bn254/fp"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	groth16 "github.com/consensys/gnark/backend/groth16/bn254"
	"github.com/consensys/gnark/logger"
	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol"
)

// gnark logs to standard output, which belongs to our commands' data.
func init() { logger.Disable() }

// KeyWords is how many 32-byte words a verifying key has.
const KeyWords = 22

const publicInputs = 3

// Key is a verifying key.
type Key struct {
	vk groth16.VerifyingKey
}

// point is a point of G1 or G2.
type point interface {
	Marshal() []byte
	SetBytes([]byte) (int, error)
	IsInfinity() bool
}

// points lists the key in the order of its bytes: α, β, γ, δ, then one point for the constant and each input.
func (k *Key) points() []point {
	points := []point{&k.vk.G1.Alpha, &k.vk.G2.Beta, &k.vk.G2.Gamma, &k.vk.G2.Delta}
	for i := range k.vk.G1.K {
		points = append(points, &k.vk.G1.K[i])
	}
	return points
}

func marshal(points []point) (data []byte) {
	for _, p := range points {
		data = append(data, p.Marshal()...)
	}
	return data
}

// unmarshal takes only what the chain takes: uncompressed points of the right subgroup.
func unmarshal(data []byte, points []point) error {
	for _, p := range points {
		size := len(p.Marshal())
		if len(data) < size {
			return errors.New("it is too short")
		}
		if n, err := p.SetBytes(data[:size]); err != nil || n != size || p.IsInfinity() {
			return errors.New("it holds a point that is not on the curve")
		}
		data = data[size:]
	}
	if len(data) != 0 {
		return errors.New("it is too long")
	}
	return nil
}

// NewKey wraps gnark's key for the circuit.
func NewKey(vk *groth16.VerifyingKey) *Key { return &Key{vk: *vk} }

// ParseKey undoes Bytes.
func ParseKey(data []byte) (*Key, error) {
	k := &Key{}
	k.vk.G1.K = make([]bn254.G1Affine, 1+publicInputs)
	if err := unmarshal(data, k.points()); err != nil {
		return nil, fmt.Errorf("not a verifying key: %w", err)
	}
	return k, k.vk.Precompute()
}

// Bytes returns the key's KeyWords words.
func (k *Key) Bytes() []byte { return marshal(k.points()) }

// Hash is what a model commitment holds of the key.
func (k *Key) Hash() common.Hash { return sha256.Sum256(k.Bytes()) }

// IsDevelopment tells a key from circuits.Setup, which draws γ at random, from a ceremony's, whose γ is the
// generator and whose δ is not. The mark is in the key itself, so no copying or renaming removes it.
// That a ceremony really took place, only its transcript shows.
func (k *Key) IsDevelopment() bool {
	_, _, _, generator := bn254.Generators()
	return !k.vk.G2.Gamma.Equal(&generator) || k.vk.G2.Delta.Equal(&generator)
}

// Verify checks a proof of a statement.
func (k *Key) Verify(statement *protocol.Statement, proof []byte) error {
	inputs, err := statement.PublicInputs()
	if err != nil {
		return err
	}
	parsed, err := parseProof(proof)
	if err != nil {
		return err
	}
	if err := groth16.Verify(parsed, &k.vk, fr.Vector{inputs.Alpha, inputs.Beta, inputs.Gamma}); err != nil {
		return fmt.Errorf("the proof does not hold for this statement: %w", err)
	}
	return nil
}

func parseProof(data []byte) (*groth16.Proof, error) {
	var proof groth16.Proof
	if err := unmarshal(data, []point{&proof.Ar, &proof.Bs, &proof.Krs}); err != nil {
		return nil, fmt.Errorf("not a proof: %w", err)
	}
	return &proof, nil
}

// ExportSolidity writes gnark's verifier for the key.
func (k *Key) ExportSolidity(w io.Writer) error {
	vk := k.vk // gnark changes the key while it writes
	return vk.ExportSolidity(w)
}

// solidityWords returns the key's constants as the export has them, with β, γ and δ negated.
func (k *Key) solidityWords() (words [KeyWords][fp.Bytes]byte) {
	negated := *k
	for _, p := range []*bn254.G2Affine{&negated.vk.G2.Beta, &negated.vk.G2.Gamma, &negated.vk.G2.Delta} {
		p.Neg(p)
	}
	data := negated.Bytes()
	for i := range words {
		copy(words[i][:], data[i*fp.Bytes:])
	}
	return words
}
