// Package msm is multi-scalar multiplication over bases that never change, for the prover.
//
// It is Pippenger's bucket method with every addition in affine coordinates, on gnark-crypto's vector
// field operations, which use AVX-512 IFMA where the processor has it. Zeros cost nothing, and ±1 one addition.
// Like gnark's own, its time depends on the scalars.
package msm

import (
	"runtime"
	"sync/atomic"

	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	"golang.org/x/sync/errgroup"
)

const (
	minWidth, maxWidth = 4, 16

	// termsPerJob is about how many terms are sorted together. Fewer would leave the folds too few additions to share an inversion.
	termsPerJob = 1 << 16
)

// Bases are the fixed points. They are safe for concurrent use.
type Bases[P Point] struct {
	points []P
	table  atomic.Pointer[table[P]]
	summer summer[P]
}

// New keeps the points, which must not change.
func New[P Point](points []P) *Bases[P] { return &Bases[P]{points: points} }

// Sum returns Σ values[i]·base[i]. There must be a value for each base.
func (b *Bases[P]) Sum(values []fr.Element) P {
	if len(values) != len(b.points) {
		panic("msm: there is not one value for each base")
	}
	ones, scalars := newScalars(values)
	parts := []*buckets[P]{b.summer.fill(1, []int{0}, b.points, ones)}
	if table := b.table.Load(); table != nil {
		var covered []scalar
		covered, scalars = table.split(scalars)
		parts = append(parts, b.summer.reduce(table.width, []int{0}, table.points, table.terms(covered)))
	}
	parts = append(parts, b.sumByDigit(scalars)...)

	var byShift [][]P
	for _, part := range parts {
		for i, number := range part.numbers {
			shift := part.shifts[number>>part.width]
			byShift = append(byShift, make([][]P, max(0, shift+1-len(byShift)))...)
			byShift[shift] = append(byShift[shift], part.points[i])
		}
	}
	return combine(byShift...)
}

// sumByDigit gives each digit its own row of buckets.
func (b *Bases[P]) sumByDigit(scalars []scalar) []*buckets[P] {
	width := bestWidth(func(width int) int { return digitCount(width) * (len(scalars) + foldCost(width)) })
	bias(scalars, width)
	digits := digitCount(width)
	parts := make([]*buckets[P], min(digits, (digits*len(scalars)+termsPerJob-1)/termsPerJob))
	inParallel(len(parts), func(job int) {
		from, to := job*digits/len(parts), (job+1)*digits/len(parts)
		terms, shifts := make([]term, 0, (to-from)*len(scalars)), []int{}
		for digit := from; digit < to; digit++ {
			terms, shifts = appendTerms(terms, scalars, width, digit, len(shifts), 0), append(shifts, digit*width)
		}
		parts[job] = b.summer.reduce(width, shifts, b.points, terms)
	})
	return parts
}

// foldCost is about how many additions a row of buckets takes, beyond one for each term.
func foldCost(width int) int { return 5 << width / 8 }

func bestWidth(additions func(width int) int) int {
	best := minWidth
	for width := minWidth; width <= maxWidth; width++ {
		if additions(width) < additions(best) {
			best = width
		}
	}
	return best
}

// inParallel gives each task its own goroutine, so that the rest of the program gets its turn between them.
func inParallel(tasks int, do func(task int)) {
	if tasks == 1 {
		do(0)
		return
	}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for task := range tasks {
		group.Go(func() error { do(task); return nil })
	}
	_ = group.Wait()
}
