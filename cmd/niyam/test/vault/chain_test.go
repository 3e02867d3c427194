package vault

import (
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/devchain"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// gethForks are the embedded chain's two sets of rules.
var gethForks = map[string]devchain.Options{"geth": {}, "geth with Amsterdam": {Amsterdam: true}}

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
	requireOutcomes(t, world, receipt, len(batch.Statement.Entries), protocol.OutcomeExecuted)
	return receipt
}

func settled(t *testing.T, world *deploy.World, receipt *types.Receipt) []chain.Settlement {
	t.Helper()
	block := receipt.BlockNumber.Uint64()
	settlements, err := world.Vault.Settlements(t.Context(), block, block)
	require.NoError(t, err)
	return settlements
}

func requireOutcomes(t *testing.T, world *deploy.World, receipt *types.Receipt, count int, outcome protocol.Outcome) {
	t.Helper()
	settlements := settled(t, world, receipt)
	require.Len(t, settlements, count)
	for _, action := range settlements {
		require.Equal(t, outcome, action.Outcome, "%s: %s", action.Kind, action.Reason)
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
