package relayer

import (
	"context"
	"math/big"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"

	"github.com/niyam-ai/niyam/internal/chain"
)

func (r *Relayer) isOverCap(fee *big.Int) bool { return fee.Cmp(r.config.MaxFeePerGas) > 0 }

// canOutbid reports whether the cap leaves room to replace a transaction. Nodes want a tenth more on both fees.
func (r *Relayer) canOutbid(feeCap *big.Int) bool { return !r.isOverCap(raised(feeCap, 10)) }

// bid sets the fees to the market's or to those given, whichever are higher, within the cap.
func (r *Relayer) bid(ctx context.Context, tx *types.DynamicFeeTx, baseFee, leastTip, leastFeeCap *big.Int) error {
	tip, err := r.node.SuggestGasTipCap(ctx)
	if err != nil {
		return err
	}
	tx.GasTipCap, tx.GasFeeCap = larger(tip, leastTip), larger(chain.FeeCap(baseFee, tip), leastFeeCap)
	// The last bid is the cap itself. One just under it could be stuck below a base fee that the cap allows.
	if !r.canOutbid(tx.GasFeeCap) {
		tx.GasFeeCap = r.config.MaxFeePerGas
	}
	if tx.GasTipCap.Cmp(tx.GasFeeCap) > 0 {
		tx.GasTipCap = tx.GasFeeCap
	}
	return nil
}

// bump raises both fees by a quarter at least. At the cap, the transaction stays as it is and is only sent again.
func (r *Relayer) bump(ctx context.Context, tx *types.DynamicFeeTx, baseFee *big.Int) error {
	if !r.canOutbid(tx.GasFeeCap) {
		return nil
	}
	return r.bid(ctx, tx, baseFee, raised(tx.GasTipCap, 4), raised(tx.GasFeeCap, 4))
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

func gwei(wei *big.Int) string {
	exact := new(big.Rat).SetFrac(wei, big.NewInt(params.GWei)).FloatString(9)
	return strings.TrimSuffix(strings.TrimRight(exact, "0"), ".")
}
