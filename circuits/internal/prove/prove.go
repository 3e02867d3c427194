// Package prove makes Groth16 proofs from gnark's keys and for gnark's verifier, in a fraction of its prover's time.
// The proofs are distributed exactly as gnark's are. Circuits with commitments are not supported.
package prove

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/consensys/gnark-crypto/ecc/bn254"
	groth16 "github.com/consensys/gnark/backend/groth16/bn254"
	"github.com/consensys/gnark/backend/witness"
	cs "github.com/consensys/gnark/constraint/bn254"

	"github.com/niyam-ai/niyam/circuits/internal/msm"
)

// Prover is safe for concurrent use. It keeps nothing of a witness: starting from the last proof's sums
// would be quicker, and so would tell whoever times a proof how much it shares with the one before.
type Prover struct {
	system  *cs.R1CS
	key     *groth16.ProvingKey
	divider *divider

	// The key's points for each part of a proof. Those of c are for the private wires and then the quotient.
	a, c *msm.Bases[bn254.G1Affine]
	b    *msm.Bases[bn254.G2Affine]

	proofs atomic.Int64
}

// sums are a proof before it is blinded. They are as secret as the witness.
type sums struct {
	a, c bn254.G1Affine
	b    bn254.G2Affine
}

// New returns the prover of a circuit, which keeps the key.
func New(system *cs.R1CS, key *groth16.ProvingKey) *Prover {
	// The key's own two lists become views of the joined one, so that it takes no more memory.
	joined, private := slices.Concat(key.G1.K, key.G1.Z), len(key.G1.K)
	key.G1.K, key.G1.Z = joined[:private:private], joined[private:]
	return &Prover{system: system, key: key, divider: newDivider(&key.Domain), a: msm.New(key.G1.A), b: msm.New(key.G2.B), c: msm.New(joined)}
}

// Prove solves the circuit for a full witness, and proves it with fresh randomness.
func (p *Prover) Prove(full witness.Witness) (*groth16.Proof, error) {
	solved, err := p.system.Solve(full)
	if err != nil {
		return nil, err
	}
	unblinded := p.sum(solved.(*cs.R1CSSolution))
	if p.proofs.Add(1) == proofsBeforeTables && p.key.Domain.Cardinality <= maxTableDomain {
		go p.buildTables()
	}
	return blind(unblinded, &p.key.G2.Delta)
}

func (p *Prover) sum(solution *cs.R1CSSolution) *sums {
	var s sums
	var parts sync.WaitGroup
	parts.Go(func() {
		s.b = p.b.Sum(without(p.key.InfinityB, solution.W))
		s.b.Add(&s.b, &p.key.G2.Beta)
		s.a = p.a.Sum(without(p.key.InfinityA, solution.W))
		s.a.Add(&s.a, &p.key.G1.Alpha)
	})
	s.c = p.c.Sum(slices.Concat(solution.W[p.system.GetNbPublicVariables():], p.divider.quotient(solution)))
	parts.Wait()
	return &s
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
