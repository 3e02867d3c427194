package circuits

import (
	"math/big"

	"github.com/consensys/gnark/frontend"

	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

// gadgets are the circuit's parts. They use native arithmetic alone: gnark's range checks and
// lookups would add a commitment, which makes the proof longer and the verifier dearer.
type gadgets struct{ frontend.API }

// distanceToAny is zero just when value is one of the options.
func (g gadgets) distanceToAny(value frontend.Variable, options []frontend.Variable) frontend.Variable {
	product := frontend.Variable(1)
	for _, option := range options {
		product = g.Mul(product, g.Sub(option, value))
	}
	return product
}

// packBits constrains each bit to 0 or 1 and returns the number, lowest bit first. It must be below the modulus.
func (g gadgets) packBits(bits []frontend.Variable) frontend.Variable {
	terms := make([]frontend.Variable, len(bits))
	for i, bit := range bits {
		g.AssertIsBoolean(bit)
		terms[i] = g.Mul(bit, powerOfTwo(i))
	}
	return g.Add(0, 0, terms...)
}

func powerOfTwo(n int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(n)) }

// classify is judge.Model.Classify, with the weights as constants. The features must already be bits.
// A score lies within ±2^(ScoreBits-1), so after adding that much its top bit says whether it was ≥ 0.
func (g gadgets) classify(model *judge.Model, features []frontend.Variable) []frontend.Variable {
	labels := make([]frontend.Variable, protocol.LabelCount)
	for label, head := range model.Heads {
		if head == nil {
			labels[label] = 0
			continue
		}
		terms := make([]frontend.Variable, len(features))
		for i, feature := range features {
			terms[i] = g.Mul(feature, head.Weights[i])
		}
		shifted := g.Add(powerOfTwo(judge.ScoreBits-1), head.Bias, terms...)
		labels[label] = g.ToBinary(shifted, judge.ScoreBits)[judge.ScoreBits-1]
	}
	return labels
}

// box is protocol.Box. Which flags it wants is not a witness: it must be the action's own.
type box struct {
	Salt      frontend.Variable
	Outcome   frontend.Variable // the decision without labels
	Low, High [protocol.AttributeCount]frontend.Variable
	Care      [protocol.FlagCount]frontend.Variable
}

// leafHolding asserts that the box holds the attributes, and returns protocol.Box.Hash of the box
// that wants these flags. The flags must already be bits.
//
// With both gaps below 2^w, and Low and High below 2^w, Low ≤ value ≤ High holds over the integers,
// since nothing comes near the modulus. A wide bound needs no range check: it is a whole input of
// the leaf, which the owner's root fixes. A narrow one shares a word, so it does.
func (g gadgets) leafHolding(b *box, attributes, flags []frontend.Variable) frontend.Variable {
	var packed, wide []frontend.Variable
	for i, value := range attributes {
		width := protocol.AttributeBits[i]
		g.ToBinary(g.Sub(value, b.Low[i]), width)
		g.ToBinary(g.Sub(b.High[i], value), width)
		if i < protocol.NarrowAttributes {
			packed = append(append(packed, g.ToBinary(b.Low[i], width)...), g.ToBinary(b.High[i], width)...)
		} else {
			wide = append(wide, b.Low[i], b.High[i])
		}
	}
	packed = append(packed, b.Care[:]...)
	for i, flag := range flags {
		packed = append(packed, g.And(b.Care[i], flag))
	}
	return g.sponge(protocol.LeafSponge, append([]frontend.Variable{b.Salt, b.Outcome, g.packBits(packed)}, wide...)...)
}
