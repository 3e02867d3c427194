package relayer

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rpc"
)

// flight is the transaction at the account's next nonce. Every version of it has the same calldata,
// so it does not matter which one is mined.
type flight struct {
	subject common.Hash // a batch's statement, or the digest of an authorization that is being refunded
	session common.Hash // the owner's session, whose budget pays
	tx      *types.DynamicFeeTx

	// versions are all that were broadcast. One whose reply was lost may be mined too.
	versions []common.Hash

	sent     common.Hash // the last version that a node accepted
	lastErr  error       // of the last attempt
	nextTry  time.Time
	wantBump bool
}

// isCharged reports whether the flight's gas limit counts against the budget, as it does once a node accepts it.
func (f *flight) isCharged() bool { return f.sent != common.Hash{} }

// advance sends the flight when it is due: for the first time, with higher fees, or once more as it is.
func (r *Relayer) advance(ctx context.Context) error {
	f := r.flight
	if time.Now().Before(f.nextTry) {
		return f.lastErr
	}
	if f.wantBump {
		if err := r.bump(ctx, f.tx); err != nil {
			return err
		}
		f.wantBump = false
	}
	hash, err := r.vault.Send(ctx, r.signer, f.tx)
	if hash != (common.Hash{}) && !slices.Contains(f.versions, hash) {
		f.versions = append(f.versions, hash)
	}
	f.lastErr, f.nextTry = nil, time.Now().Add(r.config.BumpAfter/10)
	_, answered := errors.AsType[rpc.Error](err)
	switch {
	case err == nil || says(err, "already known", "already imported"):
		if !f.isCharged() {
			r.budget.charge(f.session, f.tx.Gas, time.Now())
		}
		f.sent, f.wantBump, f.nextTry = hash, true, time.Now().Add(r.config.BumpAfter)
		return nil
	case says(err, "underpriced", "fee too low", "less than block base fee"):
		// Perhaps a transaction from before a restart holds the nonce. Outbid it, a step at a time.
		f.wantBump = true
	case answered && f.sent == common.Hash{}:
		// The node holds no version of it, so nothing needs to wait behind it. Its gas limit may be the cause.
		r.flight, r.estimate = nil, estimate{}
	}
	f.lastErr = err
	return err
}

// says looks for phrases in an error, because nodes share no codes for these cases.
func says(err error, phrases ...string) bool {
	for _, phrase := range phrases {
		if strings.Contains(strings.ToLower(err.Error()), phrase) {
			return true
		}
	}
	return false
}

// bump raises both fees by a quarter, or to the market if that is higher. Nodes want a tenth more
// on both. Where the cap leaves no room for that, the transaction stays as it is and is only sent again.
func (r *Relayer) bump(ctx context.Context, tx *types.DynamicFeeTx) error {
	tip, feeCap, err := r.vault.Fees(ctx)
	if err != nil {
		return err
	}
	if raised(tx.GasFeeCap, 10).Cmp(r.config.MaxFeePerGas) > 0 {
		return nil
	}
	tx.GasTipCap, tx.GasFeeCap = larger(raised(tx.GasTipCap, 4), tip), larger(raised(tx.GasFeeCap, 4), feeCap)
	r.capFees(tx)
	return nil
}

func (r *Relayer) capFees(tx *types.DynamicFeeTx) {
	if tx.GasFeeCap.Cmp(r.config.MaxFeePerGas) > 0 {
		tx.GasFeeCap = r.config.MaxFeePerGas
	}
	if tx.GasTipCap.Cmp(tx.GasFeeCap) > 0 {
		tx.GasTipCap = tx.GasFeeCap
	}
}

// raised returns a fee plus more than one part in so many.
func raised(fee *big.Int, parts int64) *big.Int {
	more := new(big.Int).Div(fee, big.NewInt(parts))
	return more.Add(more, fee).Add(more, common.Big1)
}

func larger(a, b *big.Int) *big.Int {
	if a.Cmp(b) > 0 {
		return a
	}
	return b
}
