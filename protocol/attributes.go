package protocol

import (
	"encoding/binary"
	"errors"

	"github.com/holiman/uint256"
)

// The attributes: what a policy can test of the fields that the vault reads.
const (
	AttrOperation = iota // kind above the 32 bits of a call's selector
	AttrWeekday          // Monday is 0
	AttrMinute           // of the day
	AttrTarget
	AttrAmount
	AttrFirstArg // the first ArgCount words of a call's arguments

	ArgCount       = 4
	AttributeCount = AttrFirstArg + ArgCount
	// NarrowAttributes is how many attributes, from the first, share one word of a leaf.
	NarrowAttributes = AttrTarget
)

// AttributeBits is the width of each attribute.
var AttributeBits = [AttributeCount]int{35, 3, 11, 160, AmountBits, 161, 161, 161, 161}

// An argument word does not fit the field, and r+5 must not pass for 5. So every word from 2^160 up
// reads as ArgSaturated, and a word that the calldata lacks reads as ArgAbsent, never as zero.
var (
	ArgSaturated = uint256.Int{0, 0, 1 << 32, 0}
	ArgAbsent    = uint256.Int{1, 0, 1 << 32, 0}
)

// Attributes is a point in the space that a policy divides into boxes.
type Attributes [AttributeCount]uint256.Int

// Operation is the value of AttrOperation. Only calls have a selector.
func Operation(kind Kind, selector [4]byte) uint64 {
	return uint64(kind)<<32 | uint64(binary.BigEndian.Uint32(selector[:]))
}

// Attributes derives the action's point, exactly as the vault does. The arguments of an action
// that is not a call are zero.
func (a *Action) Attributes(offset UTCOffset) (Attributes, error) {
	var point Attributes
	var selector [4]byte
	if a.Kind == KindCall {
		if len(a.Data)%32 != len(selector) {
			return point, errors.New("calldata must be a selector and whole words")
		}
		selector = [4]byte(a.Data)
		words := a.Data[len(selector):]
		for i := range ArgCount {
			arg := &point[AttrFirstArg+i]
			if len(words) <= 32*i {
				*arg = ArgAbsent
			} else if arg.SetBytes32(words[32*i:]).Gt(&ArgSaturated) {
				*arg = ArgSaturated
			}
		}
	}
	weekday, minute := offset.Clock(a.Issued)
	point[AttrOperation].SetUint64(Operation(a.Kind, selector))
	point[AttrWeekday].SetUint64(weekday)
	point[AttrMinute].SetUint64(minute)
	point[AttrTarget].SetBytes20(a.Target[:])
	point[AttrAmount] = a.Amount.units
	return point, nil
}
