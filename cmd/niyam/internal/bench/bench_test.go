package bench

import (
	"io"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestABenchmarkProvesAndSettlesWithBothProvers(t *testing.T) {
	report, err := Run(t.Context(), Options{Sizes: []int{1}, Runs: 2, Payees: 20, Progress: io.Discard})
	require.NoError(t, err)
	require.Len(t, report.Batches, 1)
	batch := report.Batches[0]
	require.Equal(t, 256, batch.ProofBytes)
	require.Greater(t, batch.GasPerPayment, report.TransferGas)
	require.Equal(t, 2, batch.Runs)
	require.InEpsilon(t, batch.ProveMs/batch.StockMs, batch.ProveOverStock, 1e-9)
	require.InEpsilon(t, batch.ProveMs/batch.MSMMs, batch.ActionOverMSM, 1e-9)
}
