package service

import (
	"context"
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/devchain"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/relayer"
)

// countingNode counts the estimates that a real node is asked for.
type countingNode struct {
	relayer.Node
	estimates int
}

func (n *countingNode) EstimateGasAtBlock(ctx context.Context, call ethereum.CallMsg, block *big.Int) (uint64, error) {
	n.estimates++
	return n.Node.EstimateGasAtBlock(ctx, call, block)
}

// bareRig is a relayer on a real node, with no gate.
type bareRig struct {
	*rig
	node    *countingNode
	account chain.KeySigner
	relay   *relayer.Relayer
}

func newBareRig(t testing.TB, url string, sizes ...int) *bareRig {
	stack, err := dev.Prepare(t.Context(), dev.Options{Intent: testIntent(), Sizes: append(sizes, 1), RPC: url, Progress: t.Output()})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, stack.Close()) })
	r := &bareRig{rig: &rig{Stack: stack, t: t}, node: &countingNode{Node: stack.Vault.Client}}
	r.account, err = deploy.FundedAccount(t.Context(), r.Vault.Client)
	require.NoError(t, err)
	r.relay, err = relayer.New(t.Context(), r.node, r.Vault.Address, r.account, relayer.Config{})
	require.NoError(t, err)
	return r
}

// prove returns a full, signed batch that pays the invoices from first on.
func (r *bareRig) prove(size, first int) *protocol.Batch {
	direct, err := r.Direct(r.Keyring.Model())
	require.NoError(r.t, err)
	statement, now, err := direct.Statement(r.t.Context(), size)
	require.NoError(r.t, err)
	var requests []*api.Request
	for i := range size {
		requests = append(requests, invoice(r.t, first+i, "10"))
	}
	prover, err := r.Keyring.Prover(size)
	require.NoError(r.t, err)
	batch, err := direct.Prove(prover, *statement, now, requests...)
	require.NoError(r.t, err)
	_, err = direct.Settle(r.t.Context(), batch)
	require.NoError(r.t, err)
	return batch
}

func (r *bareRig) land(batch *protocol.Batch) {
	var tx common.Hash
	r.eventually("the node to take the batch", func() bool {
		var err error
		// geth's pool learns of the account's ETH a moment after the rest of it.
		if tx, err = r.relay.Submit(r.t.Context(), batch, r.head()); err != nil {
			require.EqualError(r.t, err, relayer.HoldupBalance)
		}
		return err == nil
	})
	_, err := r.Vault.WaitMined(r.t.Context(), tx)
	require.NoError(r.t, err)
}

func TestRelayerOnEachNode(t *testing.T) {
	for name, start := range map[string]func(testing.TB) string{
		"anvil":               func(t testing.TB) string { return testkit.Anvil(t) },
		"geth":                func(t testing.TB) string { return testkit.Geth(t, devchain.Options{}) },
		"geth with Amsterdam": func(t testing.TB) string { return testkit.Geth(t, devchain.Options{Amsterdam: true}) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newBareRig(t, start(t), 8)
			batch, checked := r.prove(1, 0), r.head()
			_, err := r.Vault.Transact(t.Context(), r.account, chain.Call{To: new(payee(99)), Value: big.NewInt(1)})
			require.NoError(t, err)
			_, err = r.relay.Submit(t.Context(), batch, checked)
			require.ErrorIs(t, err, relayer.ErrStale)
			_, err = r.relay.Submit(t.Context(), batch, common.Hash{1})
			require.ErrorContains(t, err, "reading the relayer's nonce")
			r.requireHolds(0, "0")

			r.land(batch)
			r.land(r.prove(1, 1))
			t.Logf("%d estimates for two single payments", r.node.estimates)
			if name != "geth with Amsterdam" {
				require.Zero(t, r.node.estimates, "the guess is too low, so every payment waits for an estimate")
			}
			r.land(r.prove(8, 2))
			t.Logf("%d estimates with a batch of 8", r.node.estimates)
			for number := range 10 {
				r.requireHolds(number, "10")
			}
		})
	}
}

func TestRelayerRefusesABlockThatAReorgDropped(t *testing.T) {
	r := newBareRig(t, testkit.Anvil(t))
	batch := r.prove(1, 0)
	r.anvil(nil, "evm_mine")
	dropped := r.head()
	r.anvil(nil, "evm_increaseTime", 5)
	r.anvil(nil, "anvil_reorg", 1, []any{})
	require.NotEqual(t, dropped, r.head())
	_, err := r.relay.Submit(t.Context(), batch, dropped)
	require.ErrorContains(t, err, "reading the relayer's nonce")
	r.requireHolds(0, "0")
}

func TestRelayerWaitsOutAHighBaseFee(t *testing.T) {
	r := newBareRig(t, testkit.Anvil(t))
	batch := r.prove(1, 0)
	r.anvil(nil, "anvil_setNextBlockBaseFeePerGas", hexutil.Uint64(201*params.GWei))
	_, err := r.relay.Submit(t.Context(), batch, r.head())
	require.ErrorContains(t, err, relayer.HoldupBaseFee)
	holdups, err := r.relay.Holdups(t.Context())
	require.NoError(t, err)
	require.Equal(t, []string{relayer.HoldupBaseFee}, holdups)

	r.anvil(nil, "evm_mine") // an empty block lowers the next one's by an eighth
	r.land(batch)
	r.requireHolds(0, "10")
}

// BenchmarkGasLimit compares the two ways to a payment's gas limit on anvil.
func BenchmarkGasLimit(b *testing.B) {
	r := newBareRig(b, testkit.Anvil(b))
	settle, err := r.Vault.Settle(b.Context(), r.prove(1, 0))
	require.NoError(b, err)
	call := ethereum.CallMsg{From: r.account.Address(), To: settle.To, Data: settle.Data}
	var estimates, trials []time.Duration
	for range 40 {
		trial := call
		estimates = append(estimates, timed(func() { trial.Gas, err = r.Vault.Estimate(b.Context(), call) }))
		require.NoError(b, err)
		trials = append(trials, timed(func() { _, err = r.Vault.PendingCallContract(b.Context(), trial) }))
		require.NoError(b, err)
	}
	b.ReportMetric(milliseconds(median(estimates)), "estimate-ms")
	b.ReportMetric(milliseconds(median(trials)), "trial-ms")
}
