package msm

import (
	"slices"

	"github.com/consensys/gnark-crypto/ecc/bn254/fp"
)

// columnLength is how many base-field elements a column holds: enough to make the one inversion
// that they share cheap, and few enough to stay in the processor's cache.
const columnLength = 512

// adder adds many independent pairs of points in affine coordinates. With the inversion shared,
// an addition costs six multiplications, where Jacobian coordinates take ten or more.
type adder[P Point] struct {
	field                            field
	x1, y1, x2, y2, rise, run, slope fp.Vector
	spare                            fp.Vector
}

func newAdder[P Point]() *adder[P] {
	a := &adder[P]{field: fieldOf[P](), spare: make(fp.Vector, spareColumns*columnLength)}
	for _, column := range a.columns() {
		*column = make(fp.Vector, columnLength)
	}
	return a
}

func (a *adder[P]) columns() [7]*fp.Vector {
	return [...]*fp.Vector{&a.x1, &a.y1, &a.x2, &a.y2, &a.rise, &a.run, &a.slope}
}

func (a *adder[P]) resize(points int) {
	for _, column := range a.columns() {
		*column = (*column)[:points*degree[P]()]
	}
}

// add adds points[i+gap] to points[i], for each i in places. It overwrites places.
func (a *adder[P]) add(points []P, places []uint32, gap int) {
	all, stride := elements(points), 2*degree[P]()
	for batch := range slices.Chunk(places, columnLength/degree[P]()) {
		// The line's formula fails for infinity, which is stored as zeros, and for two points with one x.
		// One limb tells that a pair may be such; those few take the slow way.
		usual := batch[:0]
		for _, i := range batch {
			p, q := all[int(i)*stride][0], all[(int(i)+gap)*stride][0]
			if p == q || p == 0 || q == 0 {
				points[i] = combine([]P{points[i], points[int(i)+gap]})
			} else {
				usual = append(usual, i)
			}
		}
		if len(usual) == 0 {
			continue
		}
		a.resize(len(usual))
		load(a.x1, a.y1, points, usual)
		load(a.x2, a.y2, points[gap:], usual)
		a.rise.Sub(a.y2, a.y1)
		a.run.Sub(a.x2, a.x1)
		a.followLine()
		store(points, usual, a.x1, a.y1)
	}
}

// shift multiplies each point by 2^bits. The groups have odd order, so none becomes infinity.
func (a *adder[P]) shift(points []P, bits int) {
	var finite []uint32
	for i, point := range points {
		if point != *new(P) {
			finite = append(finite, uint32(i))
		}
	}
	for batch := range slices.Chunk(finite, columnLength/degree[P]()) {
		a.resize(len(batch))
		load(a.x1, a.y1, points, batch)
		for range bits {
			// The tangent's slope is 3x²/2y.
			copy(a.x2, a.x1)
			a.field.square(a.run, a.x1, a.spare)
			a.rise.Add(a.run, a.run)
			a.rise.Add(a.rise, a.run)
			a.run.Add(a.y1, a.y1)
			a.followLine()
		}
		store(points, batch, a.x1, a.y1)
	}
}

// followLine replaces (x1, y1) with its sum with the point at x2 on the line of slope rise/run.
func (a *adder[P]) followLine() {
	a.field.divide(a.slope, a.rise, a.run, a.spare)
	a.field.square(a.rise, a.slope, a.spare)
	a.rise.Sub(a.rise, a.x1)
	a.x2.Sub(a.rise, a.x2) // x3 = slope² − x1 − x2
	a.run.Sub(a.x1, a.x2)
	a.field.mul(a.rise, a.slope, a.run, a.spare)
	a.y1.Sub(a.rise, a.y1) // y3 = slope·(x1 − x3) − y1
	a.x1, a.x2 = a.x2, a.x1
}

func load[P Point](x, y fp.Vector, points []P, places []uint32) {
	all, d := elements(points), degree[P]()
	for part := range d {
		x, y := x[part*len(places):][:len(places)], y[part*len(places):][:len(places)]
		for k, i := range places {
			at := 2*d*int(i) + part
			x[k] = all[at]
			y[k] = all[at+d]
		}
	}
}

func store[P Point](points []P, places []uint32, x, y fp.Vector) {
	all, d := elements(points), degree[P]()
	for part := range d {
		x, y := x[part*len(places):][:len(places)], y[part*len(places):][:len(places)]
		for k, i := range places {
			at := 2*d*int(i) + part
			all[at] = x[k]
			all[at+d] = y[k]
		}
	}
}
