package vault

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/protocol"
)

func transact(t *testing.T, world *deploy.World, call chain.Call) *types.Receipt {
	t.Helper()
	receipt, err := world.Vault.Transact(t.Context(), world.Owner, call)
	require.NoError(t, err)
	return receipt
}

func settlement(t *testing.T, world *deploy.World, batch *protocol.Batch) chain.Call {
	t.Helper()
	call, err := world.Vault.Settle(t.Context(), batch)
	require.NoError(t, err)
	return call
}

// execute settles a batch, and requires that every action of it ran.
func execute(t *testing.T, world *deploy.World, batch *protocol.Batch) *types.Receipt {
	t.Helper()
	receipt := transact(t, world, settlement(t, world, batch))
	requireExecuted(t, world, receipt, len(batch.Statement.Entries))
	return receipt
}

func requireExecuted(t *testing.T, world *deploy.World, receipt *types.Receipt, count int) {
	t.Helper()
	block := receipt.BlockNumber.Uint64()
	settlements, err := world.Vault.Settlements(t.Context(), block, block)
	require.NoError(t, err)
	require.Len(t, settlements, count)
	for _, settled := range settlements {
		require.Equal(t, protocol.OutcomeExecuted, settled.Outcome, "%s: %s", settled.Kind, settled.Reason)
	}
}

// requireRefused requires that a call reverts with the custom error of this name.
func requireRefused(t *testing.T, world *deploy.World, call chain.Call, name string) {
	t.Helper()
	_, err := world.Vault.Estimate(t.Context(), ethereum.CallMsg{From: world.Owner.Address(), To: call.To, Data: call.Data})
	var refusal *chain.RevertError
	require.ErrorAs(t, err, &refusal)
	require.Equal(t, name, refusal.Name, refusal.Reason)
}

func balance(t *testing.T, world *deploy.World, asset protocol.Asset, holder common.Address) protocol.Decimal {
	t.Helper()
	held, err := world.Vault.Balance(t.Context(), asset.Address, holder)
	require.NoError(t, err)
	return protocol.FormatUnits(held, asset.Decimals)
}

func plusOne(n *big.Int) *big.Int { return new(big.Int).Add(n, big.NewInt(1)) }
