package relayer_test

import (
	"errors"
	"fmt"
	"math/big"
	"net/url"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/relayer"
)

// foreign is a transaction that another process sent with the same key.
var foreign = common.Hash{0xff}

func TestNothingIsSentOnceTheAccountHasMovedOn(t *testing.T) {
	r := newRig(t, relayer.Config{})
	checked := r.head().hash
	r.mine(foreign)
	_, err := r.relay.Submit(t.Context(), batchAt(0), checked)
	require.ErrorIs(t, err, relayer.ErrStale)
	require.Empty(t, r.sent)

	checked = r.head().hash
	r.mine(common.Hash{})
	_, err = r.relay.Submit(t.Context(), batchAt(0), checked)
	require.NoError(t, err, "a block with nothing from the account changes nothing")
	require.EqualValues(t, 8, r.lastSent().Nonce())
}

func TestNothingIsSentWithoutABlockOnTheChain(t *testing.T) {
	r := newRig(t, relayer.Config{})
	require.Contains(t, r.refusal(r.relay.Submit(t.Context(), batchAt(0), common.Hash{})), "names no block")

	r.mine(foreign)
	dropped := r.head().hash
	r.dropHead()
	r.mine(common.Hash{0xfe}) // the same nonce, by another transaction
	_, err := r.relay.Submit(t.Context(), batchAt(0), dropped)
	require.ErrorContains(t, err, "not found")
	require.Empty(t, r.sent)
}

func TestAFlightStaysAtItsNonce(t *testing.T) {
	r := newRig(t, relayer.Config{})
	first := r.send(batchAt(0))
	r.wait(bumpAfter - time.Second)
	require.Same(t, first, r.send(batchAt(0)))

	r.wait(time.Second)
	r.mine(common.Hash{})
	checked := r.head().hash
	_, err := r.submit(batchAt(1))
	require.ErrorIs(t, err, relayer.ErrBusy)
	bump := r.lastSent()
	require.Equal(t, first.Nonce(), bump.Nonce())
	require.Equal(t, first.Data(), bump.Data())
	require.Greater(t, bump.GasFeeCap().Int64(), first.GasFeeCap().Int64())

	r.mine(foreign)
	r.wait(bumpAfter)
	_, err = r.relay.Submit(t.Context(), batchAt(0), checked)
	require.ErrorIs(t, err, relayer.ErrStale, "the batch must be checked again before it takes the next nonce")
	require.Same(t, bump, r.lastSent())
}

func TestALostReplyIsSentAgainAsItWas(t *testing.T) {
	r := newRig(t, relayer.Config{})
	r.verdicts = []error{errLost, answer("already known")}
	for range 3 {
		_, err := r.submit(batchAt(0))
		require.ErrorIs(t, err, errLost)
	}
	require.Len(t, r.sent, 1)

	r.wait(bumpAfter / 10)
	require.Equal(t, r.sent[0].Hash(), r.send(batchAt(0)).Hash())
}

func TestUnderpricedIsOutbidUpToTheCap(t *testing.T) {
	r := newRig(t, relayer.Config{MaxFeePerGas: gwei(40)})
	for range 5 {
		r.verdicts = []error{answer("replacement transaction underpriced")}
		_, err := r.submit(batchAt(0))
		require.ErrorContains(t, err, "underpriced")
		r.wait(bumpAfter / 10)
	}
	for i, tx := range r.sent[1:4] {
		require.Greater(t, tx.GasFeeCap().Int64(), r.sent[i].GasFeeCap().Int64()*11/10)
		require.Greater(t, tx.GasTipCap().Int64(), r.sent[i].GasTipCap().Int64()*11/10)
	}
	require.Equal(t, gwei(40), r.sent[3].GasFeeCap())
	require.Equal(t, r.sent[3].Hash(), r.sent[4].Hash())
}

func TestABidThatCouldNotBeRaisedIsTheCap(t *testing.T) {
	r := newRig(t, relayer.Config{MaxFeePerGas: gwei(22)}) // the market's is 21
	require.Equal(t, gwei(22), r.send(batchAt(0)).GasFeeCap())
}

func TestAReorgTakesTheNonceBack(t *testing.T) {
	r := newRig(t, relayer.Config{})
	first := r.send(batchAt(0))
	r.mine(first.Hash())
	dropped := r.head().hash
	second := r.send(batchAt(1))
	require.Equal(t, first.Nonce()+1, second.Nonce())

	r.dropHead()
	r.wait(bumpAfter)
	_, err := r.relay.Submit(t.Context(), batchAt(1), dropped)
	require.Error(t, err)
	require.Same(t, second, r.lastSent())
	require.Equal(t, first.Nonce(), r.send(batchAt(0)).Nonce())
}

func TestBaseFeeOverTheCap(t *testing.T) {
	const cause = "the base fee is over the relayer's cap"
	r := newRig(t, relayer.Config{MaxFeePerGas: gwei(50)})
	r.requireHoldups()
	r.baseFee = big.NewInt(50_500_000_000)
	r.requireHoldups(cause)
	require.Equal(t, cause+": 50.5 gwei, against 50", r.refusal(r.submit(batchAt(0))))
	require.Contains(t, r.refusal(r.refund()), cause)
	require.Empty(t, r.sent)

	r.baseFee = gwei(10)
	first := r.send(batchAt(0))
	r.baseFee = gwei(51)
	require.Contains(t, r.refusal(r.submit(batchAt(0))), cause)
	require.Contains(t, r.refusal(r.submit(batchAt(1))), cause)
	r.requireHoldups(cause)

	r.wait(bumpAfter)
	r.baseFee = gwei(50)
	r.requireHoldups()
	bump := r.send(batchAt(0))
	require.Equal(t, first.Nonce(), bump.Nonce())
	require.Equal(t, gwei(50), bump.GasFeeCap())
}

func TestTooLittleETH(t *testing.T) {
	const cause = "the relayer has too little ETH for gas"
	r := newRig(t, relayer.Config{})
	r.balance = big.NewInt(1)
	for range 1200 { // a minute
		require.Equal(t, cause, r.refusal(r.submit(batchAt(0))))
		require.Equal(t, cause, r.refusal(r.refund()))
		r.wait(50 * time.Millisecond)
	}
	t.Logf("%d calls to the node in a minute", r.calls)
	require.LessOrEqual(t, r.calls, 60)

	require.Equal(t, cause, r.refusal(r.submit(batchAt(0))))
	r.requireHoldups(cause)
	r.balance = big.NewInt(params.Ether)
	r.wait(2 * time.Second)
	r.requireHoldups()
	r.send(batchAt(0))
}

func TestTooLittleETHUntilFeesFall(t *testing.T) {
	r := newRig(t, relayer.Config{})
	r.balance = gwei(3_000_000)
	require.Equal(t, relayer.HoldupBalance, r.refusal(r.submit(batchAt(0))))
	r.baseFee = gwei(1)
	r.wait(time.Minute)
	r.send(batchAt(0))
}

func TestBudget(t *testing.T) {
	r := newRig(t, relayer.Config{SessionGasPerDay: 2 * gasUsed})
	first := r.send(batchAt(0))
	r.requireHoldups() // its limit is over the budget, and only what it uses counts
	r.wait(bumpAfter)
	r.send(batchAt(0))
	r.mine(first.Hash())
	r.requireHoldups()

	r.verdicts = []error{errLost}
	_, err := r.submit(batchAt(1))
	require.ErrorIs(t, err, errLost)
	r.mine(r.lastSent().Hash())
	r.requireHoldups("a session has used its gas for today")
	require.Contains(t, r.refusal(r.submit(batchAt(2))), "gas for today")
	require.Contains(t, r.refusal(r.refund()), "gas for today")

	delegate := batchAt(0)
	delegate.Ancestors = append(delegate.Ancestors, delegate.Statement.Terms)
	delegate.Statement.Terms.Parent = batchAt(0).Statement.IntentHash()
	require.Contains(t, r.refusal(r.submit(delegate)), "gas for today")

	other := batchAt(0)
	other.Statement.Terms.SessionKey = common.Address{1}
	r.mine(r.send(other).Hash())

	r.wait(24 * time.Hour)
	r.requireHoldups()
	r.send(batchAt(2))
}

func TestAnAcceptedTransactionWithNoReceiptIsChargedItsLimit(t *testing.T) {
	r := newRig(t, relayer.Config{SessionGasPerDay: 2 * gasUsed})
	r.send(batchAt(0))
	r.mine(foreign)
	r.requireHoldups(relayer.HoldupBudget)
}

func TestGasLimitFollowsTheNode(t *testing.T) {
	for name, test := range map[string]struct {
		script    func(*node)
		estimates int
	}{
		"the guess will do":                {func(*node) {}, 0},
		"the call needs five times more":   {func(n *node) { n.needs *= 5 }, 1},
		"the pool demands five times more": {func(n *node) { n.demands = 5 * n.needs }, 1},
		"the balance pays only the need":   {func(n *node) { n.balance = gwei(21 * 600_000) }, 1},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, relayer.Config{})
			test.script(r.node)
			require.GreaterOrEqual(t, r.send(batchAt(0)).Gas(), max(r.needs, r.demands)*6/5)
			require.Equal(t, test.estimates, r.estimates)
		})
	}
}

func TestNothingIsSentThatTheVaultWouldRefuse(t *testing.T) {
	r := newRig(t, relayer.Config{})
	r.reverts = revert(crypto.Keccak256([]byte("NotEnoughGas()"))[:4])
	require.Equal(t, "the vault refuses the batch: NotEnoughGas()", r.refusal(r.submit(batchAt(0))))
	require.Equal(t, "the vault refuses the refund: NotEnoughGas()", r.refusal(r.refund()))
	require.Empty(t, r.sent)
}

func TestARefusedTransactionHoldsUpNoOther(t *testing.T) {
	r := newRig(t, relayer.Config{})
	r.verdicts = []error{answer("oversized data"), answer("oversized data")}
	_, err := r.submit(batchAt(0))
	require.ErrorContains(t, err, "oversized data")
	r.send(batchAt(1))
}

func TestNoErrorHoldsAURL(t *testing.T) {
	for _, failure := range []error{
		fmt.Errorf("wrapped: %w", &url.Error{Op: "Post", URL: "https://node.example/v2/SECRET", Err: errors.New("EOF")}),
		rpc.HTTPError{StatusCode: 404, Status: "404 Not Found", Body: []byte("Cannot POST /v2/SECRET")},
	} {
		r := newRig(t, relayer.Config{})
		r.verdicts = []error{failure}
		_, sendErr := r.submit(batchAt(0))
		r.down = failure
		_, refundErr := r.refund()
		_, holdupsErr := r.relay.Holdups(t.Context())
		for _, err := range []error{sendErr, refundErr, holdupsErr} {
			require.Error(t, err)
			require.NotContains(t, err.Error(), "SECRET")
		}
	}
}
