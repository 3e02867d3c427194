package vault

import (
	"bytes"
	"fmt"
	"sort"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// leastGas finds the least gas with which a call goes through, and checks that no lower window does.
func leastGas(t *testing.T, world *deploy.World, call chain.Call) uint64 {
	t.Helper()
	passes := func(gas int) bool {
		message := ethereum.CallMsg{From: world.Owner.Address(), To: call.To, Data: call.Data, Gas: uint64(gas)}
		_, err := world.Vault.PendingCallContract(t.Context(), message)
		return gas != 0 && err == nil // to a node, zero means no limit
	}
	least := sort.Search(int(params.MaxTxGas), passes)
	for gas := least - 1; gas > 0; gas -= least / 25 {
		require.False(t, passes(gas), "it passes with %d gas, but not with %d", gas, least-1)
	}
	return uint64(least)
}

// Each action here makes all the new state that its kind can. With less than 2²⁴ gas a transaction
// has no reservoir for state gas, so the signed gas pays for all of it.
func TestNoChoiceOfGasFailsAGoodAction(t *testing.T) {
	for fork, options := range gethForks {
		world := testkit.World(t, testkit.Geth(t, options), 1)
		tokens, ether := openSession(t, world, world.USDC), openSession(t, world, protocol.Ether)
		shop := deployCode(t, world, shopCode, world.Vault.Address, world.USDC.Address)
		puppet := deployCode(t, world, puppetCode)
		grant, _ := tokens.delegate(t, "helper")
		for _, step := range []struct {
			name    string
			session *session
			action  decided
		}{
			{"a new holder", tokens, tokens.pay(t, addressOf("new holder"), "1")},
			{"a new account", ether, ether.pay(t, addressOf("new account"), "1")},
			{"a first call with tokens", tokens, tokens.call(t, shop, "2", orderFunction, "5", "1")},
			{"a first call with ETH", ether, ether.forward(t, puppet, "1", world.Vault.Address, chain.VaultABI().PackOwner())},
			{"a delegation", tokens, grant},
			{"a trigger", tokens, tokens.trigger(t)},
		} {
			t.Run(fork+"/"+step.name, func(t *testing.T) {
				// Real tokens cost more than the test token, so a third of the signed gas must be spare.
				step.action.entry.Action.Gas -= step.action.entry.Action.Gas / 3
				call := settlement(t, world, step.session.prove(t, 1, step.action))
				least := leastGas(t, world, call)
				_, err := world.Vault.TransactWithGas(t.Context(), world.Owner, call, least-1)
				require.ErrorContains(t, err, "reverted")
				receipt, err := world.Vault.TransactWithGas(t.Context(), world.Owner, call, least)
				require.NoError(t, err)
				requireOutcomes(t, world, receipt, 1, protocol.OutcomeExecuted)
				t.Logf("used %d gas of the %d that it needs", receipt.GasUsed, least)
			})
		}
	}
}

func TestAFullBatchFitsATransaction(t *testing.T) {
	const size = 32
	for fork, options := range gethForks {
		world := testkit.World(t, testkit.Geth(t, options), 1, size)
		s := openSession(t, world, protocol.Ether)
		puppet := deployCode(t, world, puppetCode)
		fill := func(t *testing.T, outcome protocol.Outcome, action func(i int) decided) uint64 {
			actions := make([]decided, size)
			for i := range actions {
				actions[i] = action(i)
			}
			receipt, err := world.Vault.TransactWithGas(t.Context(), world.Owner, settlement(t, world, s.prove(t, size, actions...)), params.MaxTxGas)
			require.NoError(t, err)
			requireOutcomes(t, world, receipt, size, outcome)
			t.Logf("%d gas", receipt.GasUsed)
			return receipt.GasUsed
		}
		t.Run(fork+"/payments to new accounts", func(t *testing.T) {
			fill(t, protocol.OutcomeExecuted, func(i int) decided { return s.pay(t, addressOf(fmt.Sprint("new ", i)), "1") })
		})
		t.Run(fork+"/calls that burn all the gas a batch may sign, with consent and 64 KiB of calldata", func(t *testing.T) {
			// Gas spent on making the executor would come back with each revert.
			execute(t, world, s.prove(t, 1, s.forward(t, puppet, "0", world.Vault.Address, chain.VaultABI().PackOwner())))
			// The pairing precompile takes all the gas that it is given when its input is malformed.
			pairing, garbage := common.BytesToAddress([]byte{8}), bytes.Repeat([]byte{0xff}, 2048)
			used := fill(t, protocol.OutcomeReverted, func(int) decided {
				call := s.forward(t, puppet, "0", pairing, garbage)
				call.entry.Action.Gas, call.entry.Action.Consent = protocol.MaxBatchGas/size, true
				return call
			})
			require.Greater(t, used, uint64(protocol.MaxBatchGas))
		})
	}
}
