package protocol

import (
	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	"github.com/holiman/uint256"
)

// The shape of a policy's Merkle tree. A place with no leaf or subtree holds zero.
const (
	TreeArity = 8
	TreeDepth = 5
	MaxBoxes  = 32768 // TreeArity^TreeDepth
)

// FactCount is how many facts an action has.
const FactCount = 64

// Facts are the results of the tests that only the gate can make. Bit i is entry i of the fact table.
type Facts uint64

// LabelFlags is Labels with one more bit, AnyLabel, so that "flagged or not" takes two boxes and not nine.
type LabelFlags uint16

// AnyLabel is set when any label is.
const AnyLabel LabelFlags = 1 << LabelCount

// FlagCount is how many yes-or-no values a box can test: the facts, the labels, then AnyLabel.
const FlagCount = FactCount + LabelCount + 1

// Flags adds AnyLabel.
func (s Labels) Flags() LabelFlags {
	if s == 0 {
		return 0
	}
	return LabelFlags(s) | AnyLabel
}

// Box is a leaf of a policy: a region in which every action gets the same verdict from the same rule.
type Box struct {
	Low, High Attributes // inclusive
	// The box tests the bits in Care, and wants those in Want set and the others clear.
	FactsCare, FactsWant   Facts
	LabelsCare, LabelsWant LabelFlags

	Verdict Verdict
	Rule    RuleID
}

// Contains reports whether an action lies in the box.
func (b *Box) Contains(point *Attributes, facts Facts, labels Labels) bool {
	for i := range point {
		if point[i].Lt(&b.Low[i]) || point[i].Gt(&b.High[i]) {
			return false
		}
	}
	return facts&b.FactsCare == b.FactsWant && labels.Flags()&b.LabelsCare == b.LabelsWant
}

// Decision is what the box says of an action in it that has these labels.
func (b *Box) Decision(labels Labels) Decision { return Decision{b.Verdict, b.Rule, labels} }

// Hash is the box's leaf. Its input is the salt, the decision without labels, one packed word,
// and the two bounds of each wide attribute. The packed word holds, from its lowest bit,
// the two bounds of each narrow attribute, the flags cared for, and the flags wanted.
func (b *Box) Hash(salt fr.Element) fr.Element {
	var packed uint256.Int
	shift := 0
	pack := func(value uint64, bits int) {
		packed.Or(&packed, new(uint256.Int).Lsh(uint256.NewInt(value), uint(shift)))
		shift += bits
	}
	for i := range NarrowAttributes {
		pack(b.Low[i].Uint64(), AttributeBits[i])
		pack(b.High[i].Uint64(), AttributeBits[i])
	}
	pack(uint64(b.FactsCare), FactCount)
	pack(uint64(b.LabelsCare), FlagCount-FactCount)
	pack(uint64(b.FactsWant), FactCount)
	pack(uint64(b.LabelsWant), FlagCount-FactCount)

	input := []fr.Element{salt, fr.NewElement(uint64(b.Decision(0).Word())), elementOf(&packed)}
	for i := NarrowAttributes; i < AttributeCount; i++ {
		input = append(input, elementOf(&b.Low[i]), elementOf(&b.High[i]))
	}
	return LeafSponge.Hash(input...)
}

// elementOf takes a number that is known to be below the field's modulus.
func elementOf(n *uint256.Int) (element fr.Element) {
	bytes := n.Bytes32()
	element.SetBytes(bytes[:])
	return element
}

// NodeHash is Poseidon2 in compression mode: permute, add the input, keep the first element.
// Leaves and nodes cannot be confused, because every path has the same length.
func NodeHash(children [TreeArity]fr.Element) fr.Element {
	first := children[0]
	permute(children[:])
	return *first.Add(&first, &children[0])
}

// Opening shows that a box is a leaf under a policy root.
type Opening struct {
	Box  Box
	Salt fr.Element
	// Path[0] holds the leaf and its siblings; each later level holds the hash of the one before.
	Path [TreeDepth][TreeArity]fr.Element
}
