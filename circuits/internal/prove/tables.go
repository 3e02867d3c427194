package prove

import (
	"slices"

	"github.com/consensys/gnark/constraint"
)

const (
	// Tables take as long as twenty proofs to build, which a command that proves once or twice would never win back.
	proofsBeforeTables = 8

	// Larger circuits have wide digits anyway, so their tables would take much memory and gain little.
	maxTableDomain = 1 << 13
)

// buildTables spends memory to make later proofs faster; see msm.Bases.Precompute. Proving goes on meanwhile.
func (p *Prover) buildTables() {
	// Half of the wires are bits, whose bases need no multiples. A wrong guess here would only cost time.
	large := slices.Repeat([]bool{true}, len(p.key.InfinityA)+len(p.key.G1.Z))
	constraints := p.system.GetR1CIterator()
	for c := constraints.Next(); c != nil; c = constraints.Next() {
		// gnark asserts a bit v with (1 − v)·v = 0.
		if len(c.L) == 2 && len(c.R) == 1 && c.L[1].VID == c.R[0].VID && c.O[0].CID == constraint.CoeffIdZero {
			large[c.R[0].VID] = false
		}
	}
	p.c.Precompute(large[p.system.GetNbPublicVariables():])
	p.b.Precompute(without(p.key.InfinityB, large))
	p.a.Precompute(without(p.key.InfinityA, large))
}
