package x402

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/testenv"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/relayer"
	"github.com/niyam-ai/niyam/relayer/remote"
)

func (r *rig) passDeadline() {
	require.NoError(r.t, r.Vault.RPC().Call(nil, "evm_increaseTime", int(protocol.MaxLifetime.Seconds())+1))
	r.mine()
}

func (r *rig) mine() { require.NoError(r.t, r.Vault.RPC().Call(nil, "evm_mine")) }

func withRemoteRelayer(t *testing.T) *rig {
	r := prepare(t, testkit.Anvil(t), "")
	account, err := deploy.FundedAccount(r.t.Context(), r.Vault.Client)
	require.NoError(r.t, err)
	node, err := relayer.NewNode(r.t.Context(), r.Vault.Client.Client)
	require.NoError(r.t, err)
	relay, err := relayer.New(r.t.Context(), node, r.Vault.Address, relayer.NewKeySigner(account.Key), relayer.Config{})
	require.NoError(r.t, err)
	url := server(r.t, remote.Handler(relay).ServeHTTP)
	r.Home.Config.Relays = []string{url}
	for _, lineage := range [][]protocol.Terms{nil, {r.Sealed.Terms}, {r.Sealed.Terms, r.Sealed.Terms}} {
		_, err = remote.Client{URL: url}.Refund(r.t.Context(), &protocol.Authorization{Lineage: lineage})
		require.ErrorAs(r.t, err, new(*relayer.RefusedError))
	}
	return r
}

func TestUnusedPaymentIsRefundedAfterARestart(t *testing.T) {
	for name, setUp := range map[string]func(*testing.T) *rig{
		"own relayer":    func(t *testing.T) *rig { return prepare(t, testkit.Anvil(t), "") },
		"remote relayer": withRemoteRelayer,
		"PostgreSQL":     func(t *testing.T) *rig { return prepare(t, testkit.Anvil(t), testenv.Postgres(t)) },
	} {
		t.Run(name, func(t *testing.T) {
			r := setUp(t)
			request := get(server(t, r.selling(says("paid"))), "R-1")
			payment := r.serve().fetch(request).Payment
			require.Equal(t, "open", payment.Authorization)
			r.requireBooks(cent, 0)

			r.stop()
			r.passDeadline()
			require.Contains(t, r.serve().awaitFate(payment.ID, "refunded").Message, "is refunded")
			r.requireBooks(0, 0)
			t.Logf("a refund: %d gas", r.lastGas())

			require.NotEqual(t, payment.ID, r.fetch(request).Payment.ID, "the reference is free again")
			r.requireBooks(cent, 0)
		})
	}
}

func TestPaymentGoesOutOnceMinedAndItsRefundIsToldOnceFinal(t *testing.T) {
	r := prepare(t, testkit.Anvil(t), "")
	r.Home.Config.Finality = &gate.Finality{Depth: 1}
	response := r.serve().fetch(get(server(t, r.selling(says("paid"))), ""))
	require.Equal(t, "paid", response.Body)
	require.Equal(t, api.Submitted, response.Payment.State)

	r.passDeadline()
	r.awaitFate(response.Payment.ID, "open")
	require.Eventually(t, func() bool {
		session, err := r.as(api.Agent).Session(t.Context())
		return err == nil && session.Left.Total == session.Limits.Total
	}, patience, 20*time.Millisecond)
	r.awaitFate(response.Payment.ID, "open")
	r.mine()
	r.awaitFate(response.Payment.ID, "refunded")
}
