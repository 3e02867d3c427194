package circuits

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/consensys/gnark/constraint"
	cs "github.com/consensys/gnark/constraint/bn254"
	"github.com/stretchr/testify/require"
)

type shape struct {
	constraints int
	hash        string
}

// shapes has the circuits of smallModel with one and two slots. Add a row for each new Version, and never edit one.
var shapes = map[int][]shape{
	1: {
		{5666, "d6edab7f49fad76591cb0022bead9bb69258a42391e6e5530e2ec3532b7febcd"},
		{11330, "e0589173f855d20b7314aa85f218ede354cf549224a7a869c30264b97cb5d8c0"},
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
