package msm

import "github.com/consensys/gnark-crypto/ecc/bn254/fp"

// A field multiplies and divides whole columns of coordinates, so that gnark-crypto's vector
// operations do the work. Columns are added and subtracted as plain vectors in either field.
// z overlaps no other argument, and spare holds spareColumns columns.
type field interface {
	mul(z, x, y, spare fp.Vector)
	square(z, x, spare fp.Vector)
	// divide needs every y to be non-zero.
	divide(z, x, y, spare fp.Vector)
}

const spareColumns = 3

// baseField holds the coordinates of G1.
type baseField struct{}

func (baseField) mul(z, x, y, _ fp.Vector) { z.Mul(x, y) }

func (baseField) square(z, x, _ fp.Vector) { z.Mul(x, x) }

func (baseField) divide(z, x, y, spare fp.Vector) {
	invert(z, y, spare)
	z.Mul(z, x)
}

// invert pays for one inversion and three multiplications an element. It multiplies one half by the other,
// where the usual running product could not use vectors. spare is twice as long as x.
func invert(z, x, spare fp.Vector) {
	if len(x) == 1 {
		z[0].Inverse(&x[0])
		return
	}
	half, rest := len(x)/2, (len(x)+1)/2
	xLow, xHigh, zLow, zHigh := x[:half], x[half:2*half], z[:half], z[half:2*half]
	zLow.Mul(xLow, xHigh)
	copy(z[half:], x[2*half:]) // an odd one out goes on as it is
	inverses := spare[:rest]
	invert(inverses, z[:rest], spare[rest:])
	zLow.Mul(inverses[:half], xHigh)
	zHigh.Mul(inverses[:half], xLow)
	copy(z[2*half:], inverses[half:])
}

// extensionField holds the coordinates of G2, which are re + im·i with i² = −1.
// A column has all the real parts and then all the imaginary ones.
type extensionField struct{}

func halves(column fp.Vector) (re, im fp.Vector) {
	return column[:len(column)/2], column[len(column)/2:]
}

// mul is Karatsuba's: three products, not four.
func (extensionField) mul(z, x, y, spare fp.Vector) {
	xRe, xIm := halves(x)
	yRe, yIm := halves(y)
	zRe, zIm := halves(z)
	reals, imaginaries := halves(spare[:len(z)])
	zRe.Add(xRe, xIm)
	zIm.Add(yRe, yIm)
	zIm.Mul(zIm, zRe)
	reals.Mul(xRe, yRe)
	imaginaries.Mul(xIm, yIm)
	zIm.Sub(zIm, reals)
	zIm.Sub(zIm, imaginaries)
	zRe.Sub(reals, imaginaries)
}

func (extensionField) square(z, x, _ fp.Vector) {
	xRe, xIm := halves(x)
	zRe, zIm := halves(z)
	zRe.Add(xRe, xIm)
	zIm.Sub(xRe, xIm)
	zRe.Mul(zRe, zIm)
	zIm.Mul(xRe, xIm)
	zIm.Add(zIm, zIm)
}

// divide uses 1/y = conjugate(y)/norm(y), which leaves only the base field to invert in.
func (f extensionField) divide(z, x, y, spare fp.Vector) {
	inverse, spare := spare[:len(y)], spare[len(y):]
	inverseRe, inverseIm := halves(inverse)
	yRe, yIm := halves(y)
	z.Mul(y, y)
	norm, scale := halves(z)
	norm.Add(norm, scale)
	invert(scale, norm, spare)
	inverseRe.Mul(yRe, scale)
	clear(norm)
	scale.Sub(norm, scale)
	inverseIm.Mul(yIm, scale)
	f.mul(z, x, inverse, spare)
}
