package service

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol"
)

func TestTextThatSwellsInTheDatabaseCountsAsWhatItTakes(t *testing.T) {
	t.Parallel()
	for name, text := range map[string]string{"markup": "<", "control characters": "\x01"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := prepareRig(t, home.Config{StoredMBPerDay: 128}).serve("--no-prove") // so 4 MB at once
			_ = untilRefused(t, 100, func(i int) error {
				request := invoice(t, i, "6000")
				request.Context = []protocol.Observation{{Tool: "read_inbox", Result: filler(i, 0) + strings.Repeat(text, 100_000)}}
				return r.submit(r.agent, request)
			})
			r.gate.stop()
			info, err := os.Stat(r.Home.Path("niyam.db"))
			require.NoError(t, err)
			require.Less(t, info.Size(), int64(8<<20))
		})
	}
}

func TestARequestThatIsDeniedAnywayTestsNoGuessAtAnothersReference(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{}, home.Config{})
	clerk := r.holding(r.delegate(r.agent, delegation("clerk", "read")))
	paid := r.pay(1)
	for _, number := range []int{1, 2} {
		require.Equal(t, api.Denied, r.decide(clerk, invoice(t, number, "10")).State)
		require.Equal(t, api.Denied, r.rests(clerk, invoice(t, number, "10")).State)
	}
	require.Equal(t, paid.ID, r.pay(1).ID)
}
