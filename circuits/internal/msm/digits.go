package msm

import (
	"math/bits"

	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
)

// A scalar or its negative is below r/2 < 0.76·2²⁵³, so 254 bits hold its signed digits.
const scalarBits = fr.Bits

func digitCount(width int) int { return (scalarBits + width - 1) / width }

// limbs hold a number, with room for a top digit that passes 256 bits.
type limbs [fr.Limbs + 1]uint64

// scalar is a multiple of one base, taken with the sign that makes it smaller.
type scalar struct {
	size limbs
	base reference
}

// newScalars drops the zeros, and sets apart the values ±1, which need no digits.
func newScalars(values []fr.Element) (ones []term, scalars []scalar) {
	scalars = make([]scalar, 0, len(values))
	for i := range values {
		if values[i].IsZero() {
			continue
		}
		s, value := scalar{base: reference(2 * i)}, values[i]
		if value.LexicographicallyLargest() {
			value.Neg(&value)
			s.base++
		}
		if value.IsOne() {
			ones = append(ones, term{1, s.base})
			continue
		}
		size := value.Bits()
		copy(s.size[:], size[:])
		scalars = append(scalars, s)
	}
	return ones, scalars
}

// bias adds half a digit's range at every digit. After that each digit, less that half,
// is a signed digit of the scalar, and none waits for a carry.
func bias(scalars []scalar, width int) {
	var halves limbs
	for digit := range digitCount(width) {
		top := (digit+1)*width - 1
		halves[top/64] |= 1 << (top % 64)
	}
	for i := range scalars {
		size, carry := &scalars[i].size, uint64(0)
		for j := range size {
			size[j], carry = bits.Add64(size[j], halves[j], carry)
		}
	}
}

// appendTerms sorts one digit of each biased scalar into a row of buckets. The bases begin at firstBase.
func appendTerms(terms []term, scalars []scalar, width, digit, row, firstBase int) []term {
	limb, offset := digit*width/64, uint(digit*width%64)
	mask, half := uint64(1)<<width-1, int32(1)<<(width-1)
	firstBucket, first := uint32(row<<width), reference(2*firstBase)
	for i := range scalars {
		s := &scalars[i]
		value := int32((s.size[limb]>>offset|s.size[limb+1]<<(64-offset))&mask) - half
		if value != 0 {
			sign := value >> 31
			terms = append(terms, term{firstBucket + uint32((value^sign)-sign), (first + s.base) ^ reference(sign&1)})
		}
	}
	return terms
}
