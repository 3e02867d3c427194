package circuits

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

func TestAProofHoldsForItsStatementAlone(t *testing.T) {
	prover, c := must(smallProver()), allowedClaim()
	statement := c.statement(1)
	proof, err := prover.Prove(statement, []Secret{c.Secret})
	require.NoError(t, err)
	require.Len(t, proof, 256)
	require.NoError(t, prover.Key().Verify(statement, proof))

	statement.Nonce.Sequence++ // in α alone: the vector is the same
	require.ErrorContains(t, prover.Key().Verify(statement, proof), "does not hold")
}

func TestProveSaysWhyItCannot(t *testing.T) {
	c := allowedClaim()
	for want, test := range map[string]struct {
		statement *protocol.Statement
		secrets   []Secret
	}{
		"has 2 slots and the circuit 1": {c.statement(2), []Secret{c.Secret}},
		"0 secrets for 1 actions":       {c.statement(1), nil},
		"0 actions do not fit":          {&protocol.Statement{Size: 1}, nil},
		"cannot be proved":              {bent(overLimit).statement(1), []Secret{c.Secret}},
	} {
		_, err := must(smallProver()).Prove(test.statement, test.secrets)
		require.ErrorContains(t, err, want)
	}
}

func TestSetupRefusesWhatTheCircuitCannotHold(t *testing.T) {
	for _, size := range []int{-1, 0, protocol.MaxBatchSize + 1} {
		_, err := Setup(smallModel, size)
		require.ErrorContains(t, err, "1 to 64 slots")
	}
	_, err := Setup(&judge.Model{Features: make([]string, protocol.MaxFeatures+1)}, 1)
	require.ErrorContains(t, err, "993 features")
}
