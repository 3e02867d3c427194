package prove

import (
	"math/big"

	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr/fft"
	cs "github.com/consensys/gnark/constraint/bn254"
)

// quotient returns the n − 1 coefficients of h in a·b = c + h·(xⁿ − 1), in the key's bit-reversed order.
// It overwrites the solution's A, B and C, which are those polynomials' values on the domain.
//
// On the coset g·ωⁱ, xⁿ is the constant gⁿ, so interpolating a·b there gives c + h·(gⁿ − 1).
// Taking c off its coefficients spares the transform that would bring c to the coset.
func quotient(domain *fft.Domain, solution *cs.R1CSSolution) fr.Vector {
	n := int(domain.Cardinality)
	coefficients := func(values fr.Vector) fr.Vector {
		values = append(values, make(fr.Vector, n-len(values))...)
		domain.FFTInverse(values, fft.DIF)
		return values
	}
	a, b, c := coefficients(solution.A), coefficients(solution.B), coefficients(solution.C)
	domain.FFT(a, fft.DIT, fft.OnCoset())
	domain.FFT(b, fft.DIT, fft.OnCoset())
	a.Mul(a, b)
	domain.FFTInverse(a, fft.DIF, fft.OnCoset())

	var scale fr.Element
	one := fr.One()
	scale.Exp(domain.FrMultiplicativeGen, big.NewInt(int64(n))).Sub(&scale, &one).Inverse(&scale)
	a.Sub(a, c)
	a.ScalarMul(a, &scale)
	return a[:n-1]
}
