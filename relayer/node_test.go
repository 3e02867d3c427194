package relayer_test

import (
	"context"
	"errors"
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/relayer"
)

const (
	bumpAfter = 30 * time.Second
	gasUsed   = 300_000 // by every transaction that is mined
)

var (
	domain  = protocol.Domain{ChainID: 1, Vault: common.Address{0xaa}}
	errLost = errors.New("connection reset")
)

// answer is a node's refusal.
type answer string

func (a answer) Error() string { return string(a) }
func (answer) ErrorCode() int  { return -32000 }

// revert is a node's report of a revert, with its data.
type revert []byte

func (revert) Error() string    { return "execution reverted" }
func (revert) ErrorCode() int   { return 3 }
func (r revert) ErrorData() any { return hexutil.Encode(r) }

type block struct {
	hash  common.Hash
	nonce uint64      // the account's, after the block
	tx    common.Hash // the account's transaction in it, if any
}

// node is a chain that moves only when a test moves it.
type node struct {
	blocks  []block
	made    int64 // blocks ever made, so that no two share a hash
	baseFee *big.Int
	balance *big.Int

	needs    uint64  // the gas under which a call reverts
	demands  uint64  // the gas under which a transaction is refused
	reverts  error   // what every simulation gives
	down     error   // what reading the nonce or the base fee gives
	verdicts []error // on the next broadcasts

	sent             []*types.Transaction // every broadcast, accepted or not
	calls, estimates int
}

func (n *node) head() block { return n.blocks[len(n.blocks)-1] }

// mine adds a block, with a transaction of the account's or with none.
func (n *node) mine(tx common.Hash) {
	n.made++
	next := block{hash: common.BigToHash(big.NewInt(n.made)), nonce: n.head().nonce, tx: tx}
	if tx != (common.Hash{}) {
		next.nonce++
	}
	n.blocks = append(n.blocks, next)
}

func (n *node) dropHead() { n.blocks = n.blocks[:len(n.blocks)-1] }

func (n *node) lastSent() *types.Transaction { return n.sent[len(n.sent)-1] }

func (n *node) NextBlock() rpc.BlockNumber { return rpc.LatestBlockNumber }

func (n *node) ChainID(context.Context) (*big.Int, error) {
	return new(big.Int).SetUint64(domain.ChainID), nil
}

func (n *node) NonceAt(context.Context, common.Address, *big.Int) (uint64, error) {
	n.calls++
	return n.head().nonce, n.down
}

func (n *node) CanonicalNonce(_ context.Context, _ common.Address, hash common.Hash) (uint64, error) {
	n.calls++
	for _, b := range n.blocks {
		if b.hash == hash {
			return b.nonce, nil
		}
	}
	return 0, answer("header for hash not found")
}

func (n *node) BalanceAt(context.Context, common.Address, *big.Int) (*big.Int, error) {
	n.calls++
	return n.balance, nil
}

func (n *node) BaseFee(context.Context) (*big.Int, error) {
	n.calls++
	return n.baseFee, n.down
}

func (n *node) SuggestGasTipCap(context.Context) (*big.Int, error) {
	n.calls++
	return gwei(1), nil
}

func (n *node) CallContract(_ context.Context, call ethereum.CallMsg, _ *big.Int) ([]byte, error) {
	n.calls++
	switch {
	case call.From == common.Address{}: // a view, which gives the registry's or the verifier's address
		return common.Hash{31: 1}.Bytes(), nil
	case call.Gas < n.needs:
		return nil, revert{}
	}
	return nil, n.reverts
}

func (n *node) EstimateGasAtBlock(context.Context, ethereum.CallMsg, *big.Int) (uint64, error) {
	n.calls++
	n.estimates++
	return max(n.needs, n.demands), n.reverts
}

func (n *node) SendTransaction(_ context.Context, tx *types.Transaction) (err error) {
	n.calls++
	n.sent = append(n.sent, tx)
	switch {
	case len(n.verdicts) > 0:
		err, n.verdicts = n.verdicts[0], n.verdicts[1:]
	case tx.Gas() < n.demands:
		err = answer("intrinsic gas too low")
	case tx.Cost().Cmp(n.balance) > 0:
		err = answer("insufficient funds for gas * price + value")
	}
	return err
}

func (n *node) TransactionReceipt(_ context.Context, tx common.Hash) (*types.Receipt, error) {
	n.calls++
	for _, b := range n.blocks {
		if b.tx == tx {
			return &types.Receipt{GasUsed: gasUsed}, nil
		}
	}
	return nil, ethereum.NotFound
}

// rig is a relayer on a scripted node, with a clock that stands still.
type rig struct {
	*node
	t     *testing.T
	relay *relayer.Relayer
	now   time.Time
}

func newRig(t *testing.T, config relayer.Config) *rig {
	r := &rig{t: t, now: time.Unix(1_800_000_000, 0), node: &node{
		blocks: []block{{hash: common.Hash{0xb0}, nonce: 7}}, baseFee: gwei(10), balance: big.NewInt(params.Ether), needs: 500_000,
	}}
	key, err := crypto.GenerateKey()
	require.NoError(t, err)
	config.BumpAfter, config.Now = bumpAfter, func() time.Time { return r.now }
	r.relay, err = relayer.New(t.Context(), r.node, domain.Vault, relayer.NewKeySigner(key), config)
	require.NoError(t, err)
	return r
}

func (r *rig) wait(d time.Duration) { r.now = r.now.Add(d) }

// submit offers a batch that was checked at the head.
func (r *rig) submit(batch *protocol.Batch) (common.Hash, error) {
	return r.relay.Submit(r.t.Context(), batch, r.head().hash)
}

// send requires that a batch is in flight, and returns its last version.
func (r *rig) send(batch *protocol.Batch) *types.Transaction {
	r.t.Helper()
	hash, err := r.submit(batch)
	require.NoError(r.t, err)
	require.Equal(r.t, r.lastSent().Hash(), hash)
	return r.lastSent()
}

func (r *rig) refund() (common.Hash, error) {
	return r.relay.Refund(r.t.Context(), &protocol.Authorization{Digest: common.Hash{1}, Lineage: []protocol.Terms{{}}})
}

func (r *rig) requireHoldups(want ...string) {
	r.t.Helper()
	holdups, err := r.relay.Holdups(r.t.Context())
	require.NoError(r.t, err)
	require.ElementsMatch(r.t, want, holdups)
}

// refusal returns the reason for which a Submit or a Refund must have been refused.
func (r *rig) refusal(_ common.Hash, err error) string {
	r.t.Helper()
	var refusal *relayer.RefusedError
	require.ErrorAs(r.t, err, &refusal)
	return refusal.Reason
}

func batchAt(sequence uint64) *protocol.Batch {
	return &protocol.Batch{Statement: protocol.Statement{
		Domain: domain, Size: 1, Nonce: protocol.Nonce{Sequence: sequence},
		Entries: []protocol.Entry{{Action: protocol.Action{Kind: protocol.KindPay, Gas: 400_000}}},
	}}
}

func gwei(n int64) *big.Int { return big.NewInt(n * params.GWei) }
