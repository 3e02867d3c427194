package service

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/gate/api"
)

func TestAFloodOfDenialsKeepsNoOtherAgentFromItsReceipt(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{}, home.Config{})
	_, other := r.addIntern(testIntent())
	r.restart("--no-prove")
	const flood = 100
	for i := range flood {
		require.NoError(t, r.submit(r.agent, invoice(t, i, "6000")))
	}
	denied := r.rests(other, invoice(t, flood, "6000"))
	r.restart()
	_, err := other.Receipt(t.Context(), denied.ID)
	require.NoError(t, err)
	require.NotContains(t, r.metricsFor(api.Reader), "\nniyam_backlog 0\n", "it was proved last")
}
