package relayer

import (
	"context"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/niyam-ai/niyam/internal/chain"
)

// estimateLife is no longer than an estimate waits for its block anyway.
const estimateLife = 3 * time.Second

// estimate is the gas limit that the node last gave for a transaction with so much calldata.
type estimate struct {
	gas       uint64
	dataBytes int
	made      time.Time
}

// price simulates a call and returns it unsigned. To estimate, a node runs the call and its pairing up to twenty times,
// which takes anvil longer than the proof took. So a like call that follows at once runs just once, to see that the same limit will do.
func (r *Relayer) price(ctx context.Context, nonce uint64, call chain.Call) (*types.DynamicFeeTx, error) {
	if last := r.estimate; last.dataBytes == len(call.Data) && time.Since(last.made) < estimateLife {
		// An eighth is kept as the margin. The vault reverts, and fails no action, when it has too little gas.
		trial := ethereum.CallMsg{From: r.signer.Address(), To: call.To, Data: call.Data, Gas: last.gas - last.gas/8}
		if _, err := r.vault.CallContract(ctx, trial, big.NewInt(r.vault.NextBlock().Int64())); err == nil {
			return r.vault.Price(ctx, nonce, last.gas, call)
		}
	}
	tx, err := r.vault.Prepare(ctx, r.signer.Address(), nonce, call)
	if err == nil {
		r.estimate = estimate{gas: tx.Gas, dataBytes: len(call.Data), made: time.Now()}
	}
	return tx, err
}
