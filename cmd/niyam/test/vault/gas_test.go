package vault

import (
	"fmt"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/internal/chain"
)

func TestGasPerPayment(t *testing.T) {
	world := testkit.World(t, testkit.Anvil(t), 1, 8, 32)
	usdc := world.USDC
	vendors := make([]common.Address, 32)
	for i := range vendors {
		vendors[i] = addressOf(fmt.Sprint("vendor ", i))
		require.NoError(t, world.Give(t.Context(), usdc, vendors[i], units(t, usdc, "1")))
	}
	require.NoError(t, world.Give(t.Context(), usdc, world.Owner.Address(), units(t, usdc, "100")))
	transfer := chain.ERC20().PackTransfer(vendors[0], units(t, usdc, "12.50").Big())
	plain := transact(t, world, chain.Call{To: &usdc.Address, Data: transfer}).GasUsed
	t.Logf("a plain transfer: %d gas", plain)

	s := openSession(t, world, usdc)
	for _, target := range []struct {
		name   string
		wait   time.Duration
		size   int
		atMost uint64
	}{
		{"the first payment of the vault", 0, 1, 300_000},
		{"a later payment", 0, 1, 300_000},
		{"8 to a proof", 0, 8, 58_000},
		{"32 to a proof", 0, 32, min(30_000, plain)},
		{"the first payment of another day", 24 * time.Hour, 1, 300_000},
	} {
		t.Run(target.name, func(t *testing.T) {
			require.NoError(t, world.Vault.RPC().Call(nil, "evm_increaseTime", int(target.wait.Seconds())))
			var payments []decided
			for _, vendor := range vendors[:target.size] {
				payments = append(payments, s.pay(t, vendor, "12.50"))
			}
			each := execute(t, world, s.prove(t, target.size, payments...)).GasUsed / uint64(target.size)
			t.Logf("%d gas a payment", each)
			require.LessOrEqual(t, each, target.atMost)
		})
	}
}
