package service

import (
	"math/big"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/relayer"
	"github.com/niyam-ai/niyam/relayer/remote"
)

func (r *rig) waitForBroadcasts(count int) []*types.Transaction {
	r.t.Helper()
	r.eventually("broadcasts", func() bool { return len(r.proxy.broadcasts()) >= count })
	return r.proxy.broadcasts()
}

func (r *rig) head() common.Hash {
	r.t.Helper()
	block, err := r.Vault.Block(r.t.Context(), rpc.LatestBlockNumber)
	require.NoError(r.t, err)
	return block.Hash
}

func TestDeathBeforeBroadcastLeavesNoGap(t *testing.T) {
	r := newRig(t, home.Config{})
	r.proxy.onSend(func(*rpcCall) *rpcReply { return lostReply })
	first := r.askToPay(1)
	r.waitForBroadcasts(1)
	r.gate.kill()

	r.proxy.set(nil)
	r.gate.start()
	r.pay(2)
	r.paidOnce(1, first)
	require.EqualValues(t, 2, r.minedByRelayer())
}

func TestDeathAfterBroadcastPaysOnce(t *testing.T) {
	r := newRig(t, home.Config{})
	r.proxy.onSend(func(call *rpcCall) *rpcReply {
		r.proxy.down.Store(true)
		call.forward()
		return lostReply
	})
	first := r.askToPay(1)
	r.eventually("the payment to be mined", func() bool {
		balance, err := r.Balance(t.Context(), payee(1))
		return err == nil && balance != "0"
	})
	r.gate.kill()

	r.proxy.set(nil)
	r.proxy.down.Store(false)
	r.gate.start()
	require.Equal(t, first.ID, r.pay(1).ID)
	require.EqualValues(t, 1, r.minedByRelayer())
}

func TestQueueDrainsAfterAnOutage(t *testing.T) {
	r := newRig(t, home.Config{}, 8)
	actions := make([]*api.Action, 12)
	for i := range actions {
		r.proxy.down.Store(i >= 2)
		actions[i] = r.askToPay(i)
	}
	r.eventually("the gate to notice", func() bool { return strings.Contains(r.gate.logged(), "settlement is held up") })
	r.requireHolds(len(actions)-1, "0")

	r.proxy.down.Store(false)
	for i, action := range actions {
		r.paidOnce(i, action)
	}
}

func TestFailsOverToAnotherNodeOfTheSameChain(t *testing.T) {
	r := prepareRig(t, home.Config{})
	otherChain := newProxy(t, testkit.Anvil(t, "--chain-id", "5"))
	r.Home.Config.RPC = append(r.Home.Config.RPC, otherChain.URL, r.RPC)
	r.serve().pay(1)
	r.proxy.down.Store(true)
	r.pay(2)
	require.Empty(t, otherChain.broadcasts())
}

func TestAccountNonceUsedElsewhere(t *testing.T) {
	r := newRig(t, home.Config{})
	r.pay(1)
	r.proxy.onSend(swallow)
	second := r.askToPay(2)
	r.waitForBroadcasts(2)
	r.gate.kill()
	for range 3 {
		_, err := r.Vault.Transact(t.Context(), r.relayerKey(), chain.Call{To: new(payee(99)), Value: big.NewInt(1)})
		require.NoError(t, err)
	}

	r.proxy.set(nil)
	r.gate.start()
	r.paidOnce(2, second)
	r.pay(3)
	require.EqualValues(t, 6, r.minedByRelayer())
}

func TestDroppedAtTheFeeCapIsBroadcastAgain(t *testing.T) {
	r := newRig(t, home.Config{Relayer: home.Relayer{MaxFeeGwei: "1"}})
	r.proxy.onSend(swallow)
	action := r.askToPay(1)
	sent := r.waitForBroadcasts(2)
	require.Equal(t, big.NewInt(params.GWei), sent[0].GasFeeCap())
	require.Equal(t, sent[0].Hash(), sent[1].Hash())

	r.proxy.set(nil)
	require.Equal(t, sent[0].Hash(), r.paidOnce(1, action).Tx)
}

func TestEitherOriginalOrBumpCounts(t *testing.T) {
	for name, winner := range map[string]int{"original": 0, "bump": 1} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, home.Config{})
			r.proxy.onSend(swallow)
			action := r.askToPay(1)
			sent := r.waitForBroadcasts(2)
			require.NotEqual(t, sent[0].Hash(), sent[1].Hash())

			require.NoError(t, r.Vault.SendTransaction(t.Context(), sent[winner]))
			require.Equal(t, sent[winner].Hash(), r.paidOnce(1, action).Tx)
			before := len(r.proxy.broadcasts())
			r.proxy.set(nil)
			r.pay(2)
			for _, later := range r.proxy.broadcasts()[before:] {
				require.NotEqual(t, sent[0].Data(), later.Data(), "the first payment was sent again")
			}
			require.EqualValues(t, 2, r.minedByRelayer())
		})
	}
}

func TestUnderpricedRaisesBothFeesAndWaitsBetweenTries(t *testing.T) {
	const refusals, bumpAfter = 4, 2 * time.Second
	r := newRig(t, home.Config{Relayer: home.Relayer{BumpAfter: home.Duration(bumpAfter)}})
	tried := make(chan time.Time, 100)
	r.proxy.onSend(func(*rpcCall) *rpcReply {
		if tried <- time.Now(); len(tried) > refusals {
			return nil
		}
		return rpcError("replacement transaction underpriced")
	})
	r.pay(1)

	sent, last := r.proxy.broadcasts(), <-tried
	require.Greater(t, len(sent), refusals)
	tenthMore := func(fee *big.Int) int64 { return fee.Int64() * 11 / 10 }
	for i := 1; i <= refusals; i++ {
		require.Equal(t, sent[0].Nonce(), sent[i].Nonce())
		require.Greater(t, sent[i].GasTipCap().Int64(), tenthMore(sent[i-1].GasTipCap()))
		require.Greater(t, sent[i].GasFeeCap().Int64(), tenthMore(sent[i-1].GasFeeCap()))
		next := <-tried
		require.GreaterOrEqual(t, next.Sub(last), bumpAfter/10)
		last = next
	}
}

func TestReorganisedPaymentLandsAgain(t *testing.T) {
	r := prepareRig(t, home.Config{Finality: &gate.Finality{Depth: 3}})
	hooks := r.receiveWebhooks(0)
	r.serve()
	action := r.askToPay(1)
	mined := func(a *api.Action) bool { return strings.Contains(a.Message, "not yet final") }
	require.Equal(t, api.Submitted, r.until(action, "it to be mined", mined).State)

	r.proxy.onSend(swallow)
	r.anvil(nil, "anvil_reorg", 1, []any{})
	r.requireHolds(1, "0")
	require.Equal(t, api.Submitted, r.until(action, "the gate to see the reorg", func(a *api.Action) bool { return !mined(a) }).State)

	r.proxy.set(nil)
	r.mineEvery(50 * time.Millisecond)
	r.paidOnce(1, action)
	last := r.pay(2)
	actions, err := r.agent.AllActions(t.Context(), api.Query{Ref: "INV-1"})
	require.NoError(t, err)
	require.Len(t, actions, 1)
	hooks.waitFor(last.ID + "_settled")
	hooks.waitFor(action.ID + "_settled")
	require.Len(t, hooks.all(), 2)
}

func TestFinalOnlyAtTheFinalizedBlock(t *testing.T) {
	r := newRig(t, home.Config{Finality: &gate.Finality{Finalized: true}})
	action := r.askToPay(1)
	r.until(action, "it to be mined", func(a *api.Action) bool { return strings.Contains(a.Message, "not yet final") })
	// anvil finalizes a block two epochs of 32 later.
	r.anvil(nil, "anvil_mine", 63)
	_, err := r.agent.Session(t.Context()) // makes the gate look at the chain
	require.NoError(t, err)
	require.Equal(t, api.Submitted, r.askToPay(1).State)
	r.anvil(nil, "anvil_mine", 1)
	r.paidOnce(1, action)
}

func TestFollowsAFivefoldGasEstimate(t *testing.T) {
	r := newRig(t, home.Config{})
	r.pay(1)
	var estimate atomic.Uint64
	estimate.Store(4 * r.proxy.broadcasts()[0].Gas()) // what the node demands, even before it is asked
	r.proxy.set(func(call *rpcCall) *rpcReply {
		switch {
		case call.Method == "eth_estimateGas":
			reply := call.forward()
			if gas, ok := reply.Result.(string); ok {
				estimate.Store(5 * hexutil.MustDecodeUint64(gas))
				reply.Result = hexutil.Uint64(estimate.Load())
			}
			return &reply
		case call.tx != nil && call.tx.Gas() < estimate.Load():
			return rpcError("intrinsic gas too low")
		}
		return nil
	})
	r.pay(2)
	sent := r.proxy.broadcasts()
	require.Greater(t, sent[len(sent)-1].Gas(), 4*sent[0].Gas())
}

func TestAGasLimitThatFailsItsTrialIsEstimatedAgain(t *testing.T) {
	r := newRig(t, home.Config{})
	var estimates atomic.Int64
	r.proxy.set(func(call *rpcCall) *rpcReply {
		if call.Method == "eth_estimateGas" {
			estimates.Add(1)
		}
		if call.Method == "eth_call" && strings.Contains(string(call.Params[0]), `"gas"`) {
			return rpcError("out of gas")
		}
		return nil
	})
	for number := range 3 {
		r.pay(number)
	}
	require.GreaterOrEqual(t, estimates.Load(), int64(3))
	require.EqualValues(t, 3, r.minedByRelayer())
}

func TestNodeThatHidesOrCapsLogs(t *testing.T) {
	r := newRig(t, home.Config{})
	r.proxy.set(func(call *rpcCall) *rpcReply {
		if call.Method != "eth_getLogs" {
			return nil
		}
		return &rpcReply{Result: []any{}}
	})
	action := r.askToPay(1)
	r.eventually("the gate to notice", func() bool { return strings.Contains(r.gate.logged(), "the vault counts 1") })
	r.anvil(nil, "anvil_mine", 40)

	r.proxy.set(func(call *rpcCall) *rpcReply {
		if call.Method == "eth_getLogs" && call.blockRange() > 5 {
			return rpcError("the range is too wide")
		}
		return nil
	})
	r.paidOnce(1, action)
	require.EqualValues(t, 1, r.minedByRelayer())
}

func TestDustCannotDrainTheRelayer(t *testing.T) {
	r := newRig(t, home.Config{Relayer: home.Relayer{SessionGasPerDay: 500_000}})
	// A payment uses some 320,000 gas, and its limit alone would pass the cap.
	r.pay(0)
	r.pay(1)
	held := r.settledOrOutOfGas(r.askToPay(2))
	r.anvil(nil, "evm_increaseTime", 3600)
	require.Contains(t, r.ends(held, api.Expired).Message, "gas for today")
	require.EqualValues(t, 2, r.minedByRelayer())
}

func TestAnEarlierVersionIsChargedWhatItUsed(t *testing.T) {
	const gasPerDay = 500_000
	r := newRig(t, home.Config{Relayer: home.Relayer{SessionGasPerDay: gasPerDay}})
	r.proxy.onSend(swallow)
	first := r.askToPay(0)
	sent := r.waitForBroadcasts(2)
	require.NotEqual(t, sent[0].Hash(), sent[1].Hash())
	require.Greater(t, sent[0].Gas(), uint64(gasPerDay))
	require.NoError(t, r.Vault.SendTransaction(t.Context(), sent[0]))
	r.paidOnce(0, first)

	r.proxy.set(nil)
	require.Equal(t, api.Settled, r.settledOrOutOfGas(r.askToPay(1)).State)
}

func TestATransactionWhoseReplyWasLostIsCharged(t *testing.T) {
	r := newRig(t, home.Config{Relayer: home.Relayer{SessionGasPerDay: 100_000, BumpAfter: home.Duration(time.Hour)}})
	r.proxy.onSend(func(call *rpcCall) *rpcReply {
		call.forward()
		return lostReply
	})
	r.pay(0)
	require.Contains(t, r.settledOrOutOfGas(r.askToPay(1)).Message, "gas for today")
}

func (r *rig) settledOrOutOfGas(action *api.Action) *api.Action {
	r.t.Helper()
	return r.until(action, "its end or a refusal", func(a *api.Action) bool {
		return a.State.IsFinal() || strings.Contains(a.Message, "gas for today")
	})
}

func TestEmptyRelayerResumesWhenFunded(t *testing.T) {
	r := newRig(t, home.Config{})
	account := r.relayerKey().Address()
	r.anvil(nil, "anvil_setBalance", account, "0x1")
	action := r.askToPay(1)
	r.waitForBroadcasts(2)
	r.anvil(nil, "anvil_setBalance", account, hexutil.Uint64(params.Ether))
	r.paidOnce(1, action)
}

func TestResyncsAfterRevertAndTimeJump(t *testing.T) {
	r := newRig(t, home.Config{})
	r.pay(1)
	var snapshot string
	r.anvil(&snapshot, "evm_snapshot")
	r.anvil(nil, "evm_increaseTime", 3*24*3600)
	undone := r.pay(2)
	r.shell.Run("vault", "revoke", "--rpc", r.RPC, r.Sealed.IntentHash.Hex()).Exits(0)
	require.Contains(t, r.askToPay(3).Message, "revoked")

	r.anvil(nil, "evm_revert", snapshot)
	r.pay(3)
	require.Contains(t, r.ends(undone, api.Failed).Message, "reverted")
	r.requireHolds(2, "0")
	require.NotEqual(t, undone.ID, r.pay(2).ID)
	require.True(t, r.askToPay(1).Repeated)
	session, err := r.agent.Session(t.Context())
	require.NoError(t, err)
	require.EqualValues(t, "999970", session.Left.Total)
}

func TestPaymentThatMissesItsDeadlineJamsNothing(t *testing.T) {
	r := newRig(t, home.Config{})
	r.proxy.onSend(swallow)
	late := r.askToPay(1)
	stale := r.waitForBroadcasts(1)[0]
	r.anvil(nil, "evm_increaseTime", 3600)
	r.ends(late, api.Expired)

	// The next payment is sealed at the same nonce, and then the old transaction turns up and takes it.
	next := r.until(r.askToPay(2), "its release", func(a *api.Action) bool { return a.State == api.Submitted })
	require.NoError(t, r.Vault.SendTransaction(t.Context(), stale))
	r.proxy.set(nil)
	require.NotEqual(t, next.ActionHash, r.paidOnce(2, next).ActionHash)
	r.requireHolds(1, "0")
}

func TestRelayByItselfSendsNothingThatTheVaultWouldRefuse(t *testing.T) {
	r := prepareRig(t, home.Config{})
	relay := r.startRelay()
	r.Home.Config.Relays = []string{relay.URL}
	receipt, err := r.serve().agent.Receipt(t.Context(), r.pay(1).ID)
	require.NoError(t, err)

	before := len(r.proxy.broadcasts())
	otherVault, empty := receipt.Batch, receipt.Batch
	otherVault.Statement.Domain.Vault[0]++
	empty.Statement.Entries = nil
	for cause, batch := range map[string]*protocol.Batch{"WrongNonce": &receipt.Batch, "another vault": &otherVault, "0 actions": &empty} {
		_, err := remote.Client{URL: relay.URL}.Submit(t.Context(), batch, r.head())
		require.ErrorAs(t, err, new(*relayer.RefusedError))
		require.ErrorContains(t, err, cause)
	}
	require.Equal(t, before, len(r.proxy.broadcasts()))
}
