package relayer

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
)

// flight is the transaction at the account's next nonce. Every version of it has the same nonce and calldata,
// so it does not matter which one is mined.
type flight struct {
	job     *job
	tx      *types.DynamicFeeTx
	guessed bool // its gas limit passed a trial, and is not the node's estimate
	began   time.Time

	// versions are all that were broadcast. One whose reply was lost may be mined too.
	versions []common.Hash

	sent     common.Hash // the last version that a node accepted
	lastErr  error       // of the last attempt
	nextTry  time.Time
	wantBump bool
}

func (f *flight) wasAccepted() bool { return f.sent != common.Hash{} }

// prepare simulates and prices a job.
func (r *Relayer) prepare(ctx context.Context, j *job, nonce uint64, baseFee *big.Int) (*flight, error) {
	data, err := j.encode()
	if err != nil {
		return nil, err
	}
	f := &flight{job: j, began: r.config.Now(), tx: &types.DynamicFeeTx{
		ChainID: new(big.Int).SetUint64(r.domain.ChainID), Nonce: nonce, To: &r.domain.Vault, Data: data,
	}}
	if err := r.limitGas(ctx, f); err != nil {
		return nil, err
	}
	if err := r.bid(ctx, f.tx, baseFee, common.Big0, common.Big0); err != nil {
		return nil, err
	}
	return f, nil
}

// advance sends the flight when it is due: for the first time, with higher fees, or once more as it is.
func (r *Relayer) advance(ctx context.Context, baseFee *big.Int) error {
	f := r.flight
	if r.config.Now().Before(f.nextTry) {
		return f.lastErr
	}
	if f.wantBump {
		if err := r.bump(ctx, f.tx, baseFee); err != nil {
			return err
		}
		f.wantBump = false
	}
	hash, err := r.broadcast(ctx, f)
	f.nextTry = r.config.Now().Add(r.config.BumpAfter / 10)
	switch {
	case err == nil || says(err, "already known", "already imported"):
		f.sent, f.lastErr, f.wantBump, f.nextTry = hash, nil, true, r.config.Now().Add(r.config.BumpAfter)
		return nil
	case says(err, "underpriced", "fee too low", "less than block base fee"):
		// Perhaps a transaction from before a restart holds the nonce. Outbid it, a step at a time.
		f.wantBump = true
	case isAnswer(err) && !f.wasAccepted() && f.guessed:
		// The limit may be too low for this node, or too high for it or for the balance.
		if err = r.estimateGas(ctx, f); err == nil {
			f.nextTry = time.Time{}
			return r.advance(ctx, baseFee)
		}
		r.endFlight(ctx)
	case isAnswer(err) && !f.wasAccepted():
		// The node holds no version of it, so nothing needs to wait behind it.
		r.endFlight(ctx)
	}
	// Hardhat has the second wording.
	if says(err, "insufficient funds", "doesn't have enough funds") {
		r.noteShortage(types.NewTx(f.tx).Cost())
		err, f.nextTry = &RefusedError{HoldupBalance}, time.Time{}
	}
	f.lastErr = err
	return err
}

// broadcast signs and sends the flight as it now is.
func (r *Relayer) broadcast(ctx context.Context, f *flight) (common.Hash, error) {
	tx, err := r.signer.SignTx(ctx, types.NewTx(f.tx))
	if err != nil {
		return common.Hash{}, err
	}
	if !slices.Contains(f.versions, tx.Hash()) {
		f.versions = append(f.versions, tx.Hash())
	}
	if err := r.node.SendTransaction(ctx, tx); err != nil {
		return tx.Hash(), fmt.Errorf("sending from %s: %w", r.signer.Address(), err)
	}
	return tx.Hash(), nil
}

// endFlight charges the flight's session for the gas that it used. With no receipt to be had,
// a transaction that a node accepted is charged its whole limit.
func (r *Relayer) endFlight(ctx context.Context) {
	f := r.flight
	r.flight = nil
	for _, version := range slices.Backward(f.versions) {
		if receipt, err := r.node.TransactionReceipt(ctx, version); err == nil {
			r.budget.charge(f.job.session, receipt.GasUsed, f.began)
			return
		}
	}
	if f.wasAccepted() {
		r.budget.charge(f.job.session, f.tx.Gas, f.began)
	}
}
