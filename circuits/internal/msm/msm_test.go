package msm

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/consensys/gnark-crypto/ecc"
	"github.com/consensys/gnark-crypto/ecc/bn254"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	"github.com/stretchr/testify/require"
)

// oracle is gnark-crypto's version of a group.
type oracle[P Point] struct {
	multiples func(scalars []fr.Element) []P // of the generator
	sum       func(points []P, scalars []fr.Element) P
}

var (
	_, _, generator1, generator2 = bn254.Generators()

	g1 = oracle[bn254.G1Affine]{
		func(scalars []fr.Element) []bn254.G1Affine {
			return bn254.BatchScalarMultiplicationG1(&generator1, scalars)
		},
		func(points []bn254.G1Affine, scalars []fr.Element) (sum bn254.G1Affine) {
			return *must(sum.MultiExp(points, scalars, ecc.MultiExpConfig{}))
		},
	}
	g2 = oracle[bn254.G2Affine]{
		func(scalars []fr.Element) []bn254.G2Affine {
			return bn254.BatchScalarMultiplicationG2(&generator2, scalars)
		},
		func(points []bn254.G2Affine, scalars []fr.Element) (sum bn254.G2Affine) {
			return *must(sum.MultiExp(points, scalars, ecc.MultiExpConfig{}))
		},
	}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func always() bool { return true }

func precomputed[P Point](points []P, choose func() bool) *Bases[P] {
	bases, chosen := New(points), make([]bool, len(points))
	for i := range chosen {
		chosen[i] = choose()
	}
	bases.Precompute(chosen)
	return bases
}

type draw func(*rand.Rand) fr.Element

func (d draw) many(random *rand.Rand, count int) []fr.Element {
	values := make([]fr.Element, count)
	for i := range values {
		values[i] = d(random)
	}
	return values
}

func dense(random *rand.Rand) (value fr.Element) {
	var data [fr.Bytes]byte
	for i := range data {
		data[i] = byte(random.Uint32())
	}
	return *value.SetBytes(data[:])
}

// tiny, as the logarithm of a base, makes equal points, opposite points and infinity meet in the buckets.
func tiny(random *rand.Rand) (value fr.Element) { return *value.SetInt64(random.Int64N(5) - 2) }

// edge is next to a power of two or to r/2, with either sign: where digits carry and signs flip.
func edge(random *rand.Rand) (value fr.Element) {
	near := new(big.Int).Lsh(big.NewInt(1), random.UintN(fr.Bits))
	if random.IntN(4) == 0 {
		near.Rsh(fr.Modulus(), 1)
	}
	step := tiny(random)
	if value.SetBigInt(near).Add(&value, &step); random.IntN(2) == 0 {
		value.Neg(&value)
	}
	return value
}

func mixed(random *rand.Rand) fr.Element { return []draw{dense, tiny, edge}[random.IntN(3)](random) }

func TestSumsAreThoseOfGnarkCrypto(t *testing.T) {
	t.Run("G1", func(t *testing.T) { testSums(t, g1, 1, 2, 3, 7, 64, 513, 4000) })
	t.Run("G2", func(t *testing.T) { testSums(t, g2, 1, 2, 3, 7, 64, 257) })
}

func testSums[P Point](t *testing.T, group oracle[P], counts ...int) {
	random := rand.New(rand.NewPCG(8, 1))
	same := dense(random)
	scalars := map[string]draw{
		"dense": dense, "tiny": tiny, "edge": edge, "mixed": mixed,
		"zero": func(*rand.Rand) fr.Element { return fr.Element{} }, "same": func(*rand.Rand) fr.Element { return same },
	}
	for _, count := range counts {
		for kind, logarithms := range []draw{dense, tiny} {
			if kind > 0 && count > 600 {
				continue // nearly every addition would take the slow way
			}
			points := group.multiples(logarithms.many(random, count))
			before, plain := slices.Clone(points), New(points)
			table := precomputed(points, func() bool { return random.IntN(4) > 0 })
			for name, scalar := range scalars {
				values := scalar.many(rand.New(rand.NewPCG(8, uint64(count))), count)
				want := group.sum(points, values)
				require.Equal(t, want, plain.Sum(values), "%d bases of kind %d, %s scalars", count, kind, name)
				require.Equal(t, want, table.Sum(values), "a table of %d bases of kind %d, %s scalars", count, kind, name)
			}
			require.Equal(t, before, points)
		}
	}
}

func TestSumOfNothingIsInfinity(t *testing.T) {
	require.Zero(t, New[bn254.G1Affine](nil).Sum(nil))
	require.Zero(t, precomputed[bn254.G2Affine](nil, always).Sum(nil))
	require.Panics(t, func() { New[bn254.G1Affine](nil).Sum(make([]fr.Element, 1)) })
}

// The widest digits are chosen only for sums too large for a quick test.
func TestDigitsOfEveryWidthAddUpToTheScalar(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 2))
	for width := minWidth; width <= maxWidth; width++ {
		values := draw(mixed).many(random, 300)
		ones, scalars := newScalars(values)
		bias(scalars, width)
		sums := make([]fr.Element, len(values))
		for digit := range digitCount(width) {
			for _, term := range appendTerms(ones, scalars, width, digit, 0, 0) {
				require.Less(t, term.bucket, uint32(1)<<width)
				var part fr.Element
				if part.SetBigInt(new(big.Int).Lsh(big.NewInt(int64(term.bucket)), uint(digit*width))); term.point%2 == 1 {
					part.Neg(&part)
				}
				sums[term.point/2].Add(&sums[term.point/2], &part)
			}
			ones = nil
		}
		require.Equal(t, values, sums, "width %d", width)
	}
}

func BenchmarkSum(b *testing.B) {
	b.Run("G1", func(b *testing.B) { benchmarkSum(b, g1, 1000, 8192, 262144) })
	b.Run("G2", func(b *testing.B) { benchmarkSum(b, g2, 600, 2200, 30000) })
}

// benchmarkSum reports our time over gnark-crypto's, taken in turns.
func benchmarkSum[P Point](b *testing.B, group oracle[P], counts ...int) {
	random := rand.New(rand.NewPCG(8, 3))
	for _, count := range counts {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			points, values := group.multiples(draw(dense).many(random, count)), draw(dense).many(random, count)
			contenders := map[string]*Bases[P]{"plain": New(points)}
			if count < 10000 {
				contenders["table"] = precomputed(points, always)
			}
			spent := map[string]time.Duration{}
			for b.Loop() {
				start := time.Now()
				group.sum(points, values)
				spent["stock"] += time.Since(start)
				for name, bases := range contenders {
					start := time.Now()
					bases.Sum(values)
					spent[name] += time.Since(start)
				}
			}
			b.ReportMetric(spent["stock"].Seconds()*1000/float64(b.N), "stock-ms")
			for name := range contenders {
				b.ReportMetric(spent[name].Seconds()/spent["stock"].Seconds(), name+"/stock")
			}
		})
	}
}
