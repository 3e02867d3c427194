package msm

import (
	"slices"
	"sync"
)

// A term is a point that goes into a bucket.
type term struct {
	bucket uint32
	point  reference
}

// A reference is twice the index of a point, plus one for its negative.
type reference uint32

// buckets stand for Σ 2^shifts[row]·weight·point, over the buckets that are not empty.
// A bucket's number is row·2^width + weight.
type buckets[P Point] struct {
	width   int
	shifts  []int
	numbers []uint32
	points  []P
}

// chunkLength is about how many points one goroutine sums at a time, within the processor's cache.
const chunkLength = 3072

// reduce fills buckets and folds them until every weight is 1.
func (s *summer[P]) reduce(width int, shifts []int, points []P, terms []term) *buckets[P] {
	b := s.fill(width, shifts, points, terms)
	for b.width > 1 {
		b = s.fold(b)
	}
	return b
}

// fill sums the terms of each bucket. They are sorted first, so that any number may share a bucket.
func (s *summer[P]) fill(width int, shifts []int, points []P, terms []term) *buckets[P] {
	next := make([]uint32, len(shifts)<<width)
	for _, t := range terms {
		next[t.bucket]++
	}
	most := min(len(terms), len(next))
	b := &buckets[P]{width: width, shifts: shifts, numbers: make([]uint32, 0, most)}
	starts, total := make([]uint32, 0, most+1), uint32(0)
	chunks, chunkEnd := []int{}, uint32(0)
	for number, count := range next {
		if count == 0 {
			continue
		}
		if total >= chunkEnd {
			chunks, chunkEnd = append(chunks, len(starts)), total+chunkLength/uint32(degree[P]())
		}
		b.numbers, starts = append(b.numbers, uint32(number)), append(starts, total)
		next[number], total = total, total+count
	}
	chunks, starts = append(chunks, len(starts)), append(starts, total)
	sorted := make([]reference, total)
	for _, t := range terms {
		sorted[next[t.bucket]] = t.point
		next[t.bucket]++
	}

	b.points = make([]P, len(b.numbers))
	inParallel(len(chunks)-1, func(chunk int) {
		from, to := chunks[chunk], chunks[chunk+1]
		kept := s.take()
		defer s.Put(kept)
		w := *kept // if it must grow, the copy does: a kept size would tell of this sum's scalars
		w.gather(points, sorted[starts[from]:starts[to]])
		w.sumRuns(b.points[from:to], starts[from:to+1])
	})
	return b
}

// fold halves the width: weight·point is low·point + 2^half·high·point. Unlike the usual running sum
// over the buckets, these additions are independent, so they too share their inversions.
func (s *summer[P]) fold(b *buckets[P]) *buckets[P] {
	half := (b.width + 1) / 2
	shifts := make([]int, 0, 2*len(b.shifts))
	for _, shift := range b.shifts {
		shifts = append(shifts, shift, shift+half)
	}
	terms := make([]term, 0, 2*len(b.numbers))
	for i, number := range b.numbers {
		row, weight := number>>b.width, number&(1<<b.width-1)
		if low := weight & (1<<half - 1); low != 0 {
			terms = append(terms, term{2*row<<half | low, reference(2 * i)})
		}
		if high := weight >> half; high != 0 {
			terms = append(terms, term{(2*row+1)<<half | high, reference(2 * i)})
		}
	}
	return s.fill(half, shifts, b.points, terms)
}

// summer keeps workspaces between uses.
type summer[P Point] struct{ sync.Pool }

func (s *summer[P]) take() *workspace[P] {
	if w, kept := s.Get().(*workspace[P]); kept {
		return w
	}
	room := 2 * chunkLength / degree[P]() // a chunk ends with a whole bucket
	return &workspace[P]{newAdder[P](), make([]P, room), make([]uint32, room)}
}

type workspace[P Point] struct {
	*adder[P]
	points []P
	places []uint32
}

// gather copies the points that the references name.
func (w *workspace[P]) gather(from []P, references []reference) {
	w.points = slices.Grow(w.points[:0], len(references))[:len(references)]
	w.places = slices.Grow(w.places[:0], len(references))[:len(references)]
	points, places, negatives := w.points, w.places, 0
	for i, r := range references {
		points[i] = from[r/2]
		places[negatives] = uint32(i) // a branch on the sign would be guessed wrong half the time
		negatives += int(r % 2)
	}
	all, d := elements(points), degree[P]()
	for _, i := range places[:negatives] {
		for part := range d {
			y := &all[(2*int(i)+1)*d+part]
			y.Neg(y)
		}
	}
}

// sumRuns sums each run of the gathered points as a tree, one level of all the trees at a time.
func (w *workspace[P]) sumRuns(sums []P, starts []uint32) {
	first := starts[0]
	for gap := uint32(1); ; gap *= 2 {
		places := w.places[:0]
		for run, end := range starts[1:] {
			for i := starts[run]; i+gap < end; i += 2 * gap {
				places = append(places, i-first)
			}
		}
		if len(places) == 0 {
			break
		}
		w.add(w.points, places, int(gap))
	}
	for run := range sums {
		sums[run] = w.points[starts[run]-first]
	}
}
