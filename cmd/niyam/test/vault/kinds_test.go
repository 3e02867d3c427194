package vault

import (
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/protocol"
)

func TestEveryKindOfActionSettles(t *testing.T) {
	urls := map[string]string{"anvil": testkit.Anvil(t)}
	for name, options := range gethForks {
		urls[name] = testkit.Geth(t, options)
	}
	for name, url := range urls {
		world := testkit.World(t, url, 1, 8)
		puppet := deployCode(t, world, puppetCode)
		t.Run(name+"/USDC", func(t *testing.T) {
			settleEveryKind(t, world, world.USDC, puppet)
			// The puppet left its allowance unused.
			require.EqualValues(t, "936.50", balance(t, world, world.USDC, world.Vault.Address))
		})
		t.Run(name+"/ETH", func(t *testing.T) {
			settleEveryKind(t, world, protocol.Ether, puppet)
			require.EqualValues(t, "3", balance(t, world, protocol.Ether, puppet))
			require.EqualValues(t, "933.50", balance(t, world, protocol.Ether, world.Vault.Address))
		})
	}
}

func settleEveryKind(t *testing.T, world *deploy.World, asset protocol.Asset, puppet common.Address) {
	s := openSession(t, world, asset)
	actions, child := s.oneOfEachKind(t, puppet)
	require.True(t, actions[1].entry.Action.Consent)
	execute(t, world, s.prove(t, 8, actions...))
	openings, err := world.Vault.Openings(t.Context(), child.hash())
	require.NoError(t, err)
	require.Len(t, openings, 1)
	require.Equal(t, *child.Terms, openings[0].Terms)

	grant, grandchild := child.delegate(t, "second-helper")
	execute(t, world, child.prove(t, 1, grant))
	execute(t, world, grandchild.prove(t, 1, grandchild.pay(t, addressOf("vendor"), "1")))
	require.EqualValues(t, "63.50", balance(t, world, asset, addressOf("vendor")))

	state, err := world.Vault.LatestState(t.Context(), s.hash(), child.hash())
	require.NoError(t, err)
	require.Equal(t, units(t, asset, "66.50"), state.Meters[s.hash()].Spent.Total)
	require.Equal(t, units(t, asset, "1"), state.Meters[child.hash()].Spent.Total)
}
