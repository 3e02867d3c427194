// Package prove makes Groth16 proofs from gnark's keys and for gnark's verifier, in a fraction of its prover's time.
// The proofs are distributed exactly as gnark's are. Circuits with commitments are not supported.
package prove

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/consensys/gnark-crypto/ecc/bn254"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	groth16 "github.com/consensys/gnark/backend/groth16/bn254"
	"github.com/consensys/gnark/backend/witness"
	cs "github.com/consensys/gnark/constraint/bn254"

	"github.com/niyam-ai/niyam/circuits/internal/msm"
)

// Prover is safe for concurrent use.
type Prover struct {
	system  *cs.R1CS
	key     *groth16.ProvingKey
	divider *divider

	// The key's points for each part of a proof. Those of c are for the private wires and then the quotient.
	a, c *msm.Bases[bn254.G1Affine]
	b    *msm.Bases[bn254.G2Affine]

	last   atomic.Pointer[sums]
	proofs atomic.Int64
}

// sums are a proof before it is blinded, with the scalars that it was made from. They are as secret as the witness.
//
// The sums are linear in the scalars, so a proof starts from the last one's and adds only what changed.
// Much does not: the actions of a session share the upper hashes of its policy's tree, and often all of them.
type sums struct {
	wires, quotient fr.Vector
	a, c            bn254.G1Affine
	b               bn254.G2Affine
}

// New returns the prover of a circuit, which keeps the key.
func New(system *cs.R1CS, key *groth16.ProvingKey) *Prover {
	// The key's own two lists become views of the joined one, so that it takes no more memory.
	joined, private := slices.Concat(key.G1.K, key.G1.Z), len(key.G1.K)
	key.G1.K, key.G1.Z = joined[:private:private], joined[private:]
	p := &Prover{system: system, key: key, divider: newDivider(&key.Domain), a: msm.New(key.G1.A), b: msm.New(key.G2.B), c: msm.New(joined)}
	p.Forget()
	return p
}

// Forget makes the next proof start from nothing: from the sums of a witness that is all zeros.
func (p *Prover) Forget() {
	p.last.Store(&sums{
		wires: make(fr.Vector, len(p.key.InfinityA)), quotient: make(fr.Vector, len(p.key.G1.Z)),
		a: p.key.G1.Alpha, b: p.key.G2.Beta,
	})
}

// Prove solves the circuit for a full witness, and proves it with fresh randomness.
func (p *Prover) Prove(full witness.Witness) (*groth16.Proof, error) {
	solved, err := p.system.Solve(full)
	if err != nil {
		return nil, err
	}
	next := p.update(p.last.Load(), solved.(*cs.R1CSSolution))
	p.last.Store(next)
	if p.proofs.Add(1) == proofsBeforeTables && p.key.Domain.Cardinality <= maxTableDomain {
		go p.buildTables()
	}
	return blind(next, &p.key.G2.Delta)
}

func (p *Prover) update(last *sums, solution *cs.R1CSSolution) *sums {
	next := &sums{wires: solution.W}
	changes := make(fr.Vector, len(last.wires)+len(last.quotient))
	wireChanges, quotientChanges := changes[:len(last.wires)], changes[len(last.wires):]
	wireChanges.Sub(next.wires, last.wires)

	var parts sync.WaitGroup
	parts.Go(func() {
		change := p.b.Sum(without(p.key.InfinityB, wireChanges))
		next.b.Add(&last.b, &change)
		changeA := p.a.Sum(without(p.key.InfinityA, wireChanges))
		next.a.Add(&last.a, &changeA)
	})
	next.quotient = p.divider.quotient(solution)
	quotientChanges.Sub(next.quotient, last.quotient)
	change := p.c.Sum(changes[p.system.GetNbPublicVariables():])
	next.c.Add(&last.c, &change)
	parts.Wait()
	return next
}

// without drops the wires for which the key holds no point.
func without[T any](absent []bool, wires []T) []T {
	present := make([]T, 0, len(absent))
	for i := range absent {
		if !absent[i] {
			present = append(present, wires[i])
		}
	}
	return present
}
