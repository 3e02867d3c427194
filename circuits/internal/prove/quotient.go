package prove

import (
	"math/big"
	"slices"

	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr/fft"
	"github.com/consensys/gnark-crypto/utils"
	cs "github.com/consensys/gnark/constraint/bn254"
)

// A divider finds h in a·b = c + h·(xⁿ − 1), from the values of a, b and c on the domain ωⁱ.
//
// On the coset g·ωⁱ, xⁿ is the constant gⁿ, so interpolating a·b there gives c + h·(gⁿ − 1).
// Taking c off its coefficients spares the transform that would bring c to the coset.
//
// gnark-crypto's inverse and coset transforms scale one element at a time. So only its plain
// forward transform is used, and the scaling is gathered in these factors.
type divider struct {
	domain    *fft.Domain
	toCoset   fr.Vector  // gᵏ/n, in bit-reversed order
	fromCoset fr.Vector  // g⁻ᵏ, likewise
	last      fr.Element // 1/(n·(gⁿ − 1))
}

func newDivider(domain *fft.Domain) *divider {
	powers := func(base fr.Element) fr.Vector {
		table := make(fr.Vector, domain.Cardinality)
		fft.BuildExpTable(base, table)
		utils.BitReverse(table)
		return table
	}
	d := &divider{domain: domain, toCoset: powers(domain.FrMultiplicativeGen), fromCoset: powers(domain.FrMultiplicativeGenInv)}
	d.toCoset.ScalarMul(d.toCoset, &domain.CardinalityInv)
	one := fr.One()
	d.last.Exp(domain.FrMultiplicativeGen, new(big.Int).SetUint64(domain.Cardinality))
	d.last.Sub(&d.last, &one).Div(&domain.CardinalityInv, &d.last)
	return d
}

// quotient returns the n − 1 coefficients of h, in the key's bit-reversed order. It overwrites the solution's A, B and C.
func (d *divider) quotient(solution *cs.R1CSSolution) fr.Vector {
	a := d.onCoset(solution.A)
	a.Mul(a, d.onCoset(solution.B))
	h := d.interpolate(a)
	h.Mul(h, d.fromCoset)
	h.Sub(h, d.interpolate(solution.C))
	h.ScalarMul(h, &d.last)
	return h[:len(h)-1]
}

// interpolate returns n times the coefficients, bit-reversed. An inverse transform is a forward one of the values at ω⁻ⁱ.
func (d *divider) interpolate(values fr.Vector) fr.Vector {
	values = append(values, make(fr.Vector, len(d.toCoset)-len(values))...)
	slices.Reverse(values[1:])
	d.domain.FFT(values, fft.DIF)
	return values
}

func (d *divider) onCoset(values fr.Vector) fr.Vector {
	values = d.interpolate(values)
	values.Mul(values, d.toCoset)
	d.domain.FFT(values, fft.DIT)
	return values
}
