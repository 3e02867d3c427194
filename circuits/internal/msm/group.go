package msm

import (
	"unsafe"

	"github.com/consensys/gnark-crypto/ecc/bn254"
	"github.com/consensys/gnark-crypto/ecc/bn254/fp"
)

// Point is a point of G1 or G2.
type Point interface {
	bn254.G1Affine | bn254.G2Affine
}

// degree is how many base-field elements make one coordinate.
func degree[P Point]() int {
	var point P
	return int(unsafe.Sizeof(point) / unsafe.Sizeof(fp.Element{}) / 2)
}

// elements views points as what they are made of: each point's x, and then its y.
func elements[P Point](points []P) []fp.Element {
	return unsafe.Slice((*fp.Element)(unsafe.Pointer(unsafe.SliceData(points))), 2*degree[P]()*len(points))
}

func fieldOf[P Point]() field {
	if degree[P]() == 1 {
		return baseField{}
	}
	return extensionField{}
}

// combine returns Σ 2ⁱ·p over the points p of each byShift[i], with gnark-crypto's formulas, which hold for any points.
func combine[P Point](byShift ...[]P) (sum P) {
	switch sum := any(&sum).(type) {
	case *bn254.G1Affine:
		sum.FromJacobian(horner(new(bn254.G1Jac), any(byShift).([][]bn254.G1Affine)))
	case *bn254.G2Affine:
		sum.FromJacobian(horner(new(bn254.G2Jac), any(byShift).([][]bn254.G2Affine)))
	}
	return sum
}

type jacobian[P, J any] interface {
	DoubleAssign() J
	AddMixed(*P) J
}

func horner[P Point, J jacobian[P, J]](sum J, byShift [][]P) J {
	for shift := len(byShift) - 1; shift >= 0; shift-- {
		sum.DoubleAssign()
		for i := range byShift[shift] {
			sum.AddMixed(&byShift[shift][i])
		}
	}
	return sum
}
