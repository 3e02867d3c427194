package ceremony

import (
	"math"
	"math/big"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/consensys/gnark-crypto/ecc/bn254"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	"github.com/consensys/gnark/backend/groth16/bn254/mpcsetup"
	"github.com/consensys/gnark/constraint"
)

// Meter estimates how far a step has come. gnark reports no progress, but nearly all of its time goes into
// multiplying points, and their number is known ahead. Processor time tells how many are done, whatever the load.
type Meter struct {
	start, expected atomic.Int64
}

// Done returns the estimated share of the current step. It may pass 1.
func (m *Meter) Done() float64 {
	expected := m.expected.Load()
	if expected == 0 {
		return 0
	}
	return float64(int64(processorTime())-m.start.Load()) / float64(expected)
}

func (m *Meter) expect(work effort) {
	expected := int64(work * effort(multiplicationTime()))
	m.start.Store(int64(processorTime()))
	m.expected.Store(expected)
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only on bad arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

var multiplicationTime = sync.OnceValue(func() time.Duration {
	const samples = 500
	_, _, point, _ := bn254.Generators()
	scalar, start := new(big.Int).Div(fr.Modulus(), big.NewInt(7)), processorTime()
	for range samples {
		point.ScalarMultiplication(&point, scalar)
	}
	return (processorTime() - start) / samples
})

// effort counts multiplications of a point in G1. The weights are from a profile.
type effort float64

const inG2 effort = 2.4

// updateEffort is that of a contribution or a beacon, on a state that takes so many bytes in its file.
func updateEffort(phase int, size int64) effort {
	if phase == 1 {
		return effort(size) / bytesPerPower * (4 + inG2)
	}
	return effort(size) / g1Bytes
}

// readEffort is that of decompressing such a state, and checking it against the one before.
func readEffort(phase int, size int64) effort { return updateEffort(phase, size) / 2 }

// initialEffort is that of mpcsetup.Phase2.Initialize: four FFTs on points, and then each term of each constraint.
func (c *circuit) initialEffort() effort {
	n := float64(c.domain())
	work := effort(n*math.Log2(n)/2) * (3 + inG2)
	add := func(terms constraint.LinearExpression, each effort) {
		for _, term := range terms {
			if term.CoeffID() > constraint.CoeffIdMinusTwo { // the smallest coefficients are only added
				work += each
			}
		}
	}
	constraints := c.system.GetR1CIterator()
	for r := constraints.Next(); r != nil; r = constraints.Next() {
		add(r.L, 2)
		add(r.R, 2+inG2)
		add(r.O, 1)
	}
	return work
}

// size is about the number of bytes in a state's file.
func (c *contribution) size(capacity uint64) (size int64) {
	for _, p := range c.parts {
		if circuit, ok := p.(*mpcsetup.Phase2); ok {
			size += g1Bytes * int64(len(circuit.Parameters.G1.Z)+len(circuit.Parameters.G1.PKK))
		} else {
			size += bytesPerPower * int64(capacity)
		}
	}
	return size
}
