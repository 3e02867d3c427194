package circuits

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/consensys/gnark/constraint"
	cs "github.com/consensys/gnark/constraint/bn254"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/judge"
)

type shape struct {
	constraints int
	hash        string
}

// shapes has the circuits of smallModel with one and two slots. Add a row for each new Version, and never edit one.
var shapes = map[int][]shape{
	1: {
		{5666, "0e79afff30a1bfb490ca2ba3e2b69e3a507663fb4fef6d57f5b87347f6625e4f"},
		{11330, "664c2b5db19f99af0a99f55086a7f8cc07b966a119b3c9c4da19c5b0c8dfc416"},
	},
}

// shapeOf hashes the constraints alone: gnark's own encoding also holds source positions.
func shapeOf(system *cs.R1CS) shape {
	hash := sha256.New()
	for _, r1c := range system.GetR1Cs() {
		for _, side := range []constraint.LinearExpression{r1c.L, r1c.R, r1c.O} {
			fmt.Fprintln(hash, len(side))
			for _, term := range side {
				fmt.Fprintln(hash, term.WireID(), system.Coefficients[term.CoeffID()].Text(16))
			}
		}
	}
	return shape{system.GetNbConstraints(), fmt.Sprintf("%x", hash.Sum(nil))}
}

func TestVersionRisesWhenTheConstraintsChange(t *testing.T) {
	var found []shape
	for size := 1; size <= 2; size++ {
		system := must(compile(smallModel, size)).(*cs.R1CS)
		require.Equal(t, 1+3, system.GetNbPublicVariables(), "the constant, α, β and γ")
		require.Empty(t, system.GetCommitments().CommitmentIndexes())
		found = append(found, shapeOf(system))
	}
	require.Equal(t, shapes[Version], found, "stored keys no longer fit the circuit: raise Version")
}

// The figures in docs/performance.md rest on these counts.
func TestTheShippedCircuitsKeepTheirSize(t *testing.T) {
	for size, constraints := range map[int]int{1: 5956, 8: 47079, 32: 187200} {
		require.Equal(t, constraints, must(Compile(judge.Default(), size)).GetNbConstraints(), "%d slots", size)
	}
}
