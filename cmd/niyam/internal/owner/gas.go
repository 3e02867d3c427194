package owner

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/internal/chain"
)

// MoveGas sends what the home's retired gas keys hold to an account. Each keeps what the transfer did not cost.
func MoveGas(ctx context.Context, h *home.Home, password string, to common.Address) error {
	keys, err := h.Retired(home.RelayerKey, password)
	if err != nil || len(keys) == 0 {
		return err
	}
	node, err := chain.Dial(ctx, h.Config.RPC...)
	if err != nil {
		return err
	}
	for _, key := range keys {
		from := chain.KeySigner{Key: key}
		balance, err := node.BalanceAt(ctx, from.Address(), nil)
		if err != nil {
			return err
		}
		if balance.Sign() == 0 {
			continue
		}
		priced, err := node.Prepare(ctx, from.Address(), 0, chain.Call{To: &to, Value: common.Big1})
		if err != nil {
			return err
		}
		// Twice the most that it may cost now, since fees are asked for again when it is sent.
		reserve := new(big.Int).Mul(priced.GasFeeCap, new(big.Int).SetUint64(2*priced.Gas))
		if balance.Sub(balance, reserve); balance.Cmp(reserve) <= 0 {
			continue
		}
		if _, err := node.Transact(ctx, from, chain.Call{To: &to, Value: balance}); err != nil {
			return err
		}
	}
	return nil
}
