package msm

// A table has some of the bases, then each of them times 2^width, times 2^(2·width), and so on for every digit.
// All digits then share one row of buckets, which pays for wider digits.
type table[P Point] struct {
	width, count int
	points       []P
	places       []int32 // of each base in the table, or −1
}

// Precompute makes later sums about a third faster for the chosen bases, which take some twenty times the memory.
// It runs on one core, for as long as a dozen sums, and sums may go on meanwhile.
func (b *Bases[P]) Precompute(chosen []bool) {
	t := &table[P]{places: make([]int32, len(b.points))}
	var bases []P
	for i, point := range b.points {
		if t.places[i] = -1; chosen[i] {
			t.places[i], bases = int32(len(bases)), append(bases, point)
		}
	}
	t.count = len(bases)
	t.width = bestWidth(func(width int) int { return digitCount(width)*t.count + foldCost(width) })
	t.points = append(make([]P, 0, digitCount(t.width)*t.count), bases...)
	adder := newAdder[P]()
	for range digitCount(t.width) - 1 {
		adder.shift(bases, t.width)
		t.points = append(t.points, bases...)
	}
	b.table.Store(t)
}

// split takes out the scalars whose bases the table has, and makes them refer to it.
func (t *table[P]) split(scalars []scalar) (covered, rest []scalar) {
	covered = scalars[:0]
	for _, s := range scalars {
		if place := t.places[s.base/2]; place >= 0 {
			covered = append(covered, scalar{s.size, reference(2*place) + s.base%2})
		} else {
			rest = append(rest, s)
		}
	}
	return covered, rest
}

func (t *table[P]) terms(scalars []scalar) []term {
	bias(scalars, t.width)
	terms := make([]term, 0, digitCount(t.width)*len(scalars))
	for digit := range digitCount(t.width) {
		terms = appendTerms(terms, scalars, t.width, digit, 0, digit*t.count)
	}
	return terms
}
