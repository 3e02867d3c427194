package protocol

import (
	"fmt"

	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr/poseidon2"
	"github.com/ethereum/go-ethereum/common"
)

// The round numbers that gnark-crypto's constants fix for the widths in use.
const (
	PoseidonFullRounds    = 8
	PoseidonPartialRounds = 57
)

// permutations are by width.
var permutations = map[int]*poseidon2.Permutation{
	8:  poseidon2.NewPermutation(8, PoseidonFullRounds, PoseidonPartialRounds),
	16: poseidon2.NewPermutation(16, PoseidonFullRounds, PoseidonPartialRounds),
}

func permute(state []fr.Element) {
	if err := permutations[len(state)].Permutation(state); err != nil {
		panic(err) // only for a wrong length, and the length picked the permutation
	}
}

// Sponge is one use of Poseidon2. The last element of the state is the capacity.
type Sponge struct {
	Width int
	Tag   uint64
}

// Each width is the narrowest that takes one action's input in a single permutation.
var (
	PayloadSponge   = Sponge{Width: 8, Tag: 1}
	LeafSponge      = Sponge{Width: 16, Tag: 2}
	StatementSponge = Sponge{Width: 16, Tag: 3}
)

// Capacity is the starting capacity for an input of n elements. It separates uses and lengths.
func (s Sponge) Capacity(n int) uint64 { return s.Tag<<32 | uint64(n) }

// Hash absorbs input and returns the first element of the state.
func (s Sponge) Hash(input ...fr.Element) fr.Element {
	rate := s.Width - 1
	state := make([]fr.Element, s.Width)
	state[rate].SetUint64(s.Capacity(len(input)))
	for i := range input {
		state[i%rate].Add(&state[i%rate], &input[i])
		if i%rate == rate-1 || i == len(input)-1 {
			permute(state)
		}
	}
	return state[0]
}

// CutToField drops the top three bits of a digest, which leaves a number below the field's modulus.
func CutToField(digest common.Hash) (element fr.Element) {
	digest[0] &= 0x1f
	element.SetBytes(digest[:])
	return element
}

// fieldElement refuses a word that Go would reduce and Solidity would not.
func fieldElement(name string, w word) (element fr.Element, err error) {
	if element.SetBytesCanonical(w[:]) != nil {
		return element, fmt.Errorf("%s %s is outside the field", name, w)
	}
	return element, nil
}
