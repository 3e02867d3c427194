package relayer

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/ethclient"

	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// likelyGas guesses the gas that a batch needs. To estimate, a node runs the call and its pairing up to twenty
// times, which takes anvil longer than the proof took; a guess is tried in one run. A wrong guess costs only that run.
func likelyGas(batch *protocol.Batch) uint64 {
	const forProof, forAction, forAncestor = 280_000, 50_000, 30_000
	var signed uint64
	for _, entry := range batch.Statement.Entries {
		signed = max(signed, uint64(entry.Action.Gas))
	}
	// The vault must be able to give an action all its signed gas, and a call gets at most 63/64 of what is left.
	return forProof + forAction*uint64(len(batch.Statement.Entries)) + forAncestor*uint64(len(batch.Ancestors)) + signed + signed/63
}

// limitGas gives a flight a gas limit under which the node has run it, so nothing is sent that the vault would refuse.
func (r *Relayer) limitGas(ctx context.Context, f *flight) error {
	if f.job.likely > 0 {
		trial := r.callOf(f)
		// The vault reverts, and fails no action, when it has too little gas.
		trial.Gas = f.job.likely
		if _, err := r.node.CallContract(ctx, trial, r.nextBlock()); err == nil {
			f.tx.Gas, f.guessed = chain.WithMargin(trial.Gas), true
			return nil
		}
	}
	return r.estimateGas(ctx, f)
}

// estimateGas has the last word, on the limit and on why the vault reverts.
func (r *Relayer) estimateGas(ctx context.Context, f *flight) error {
	gas, err := r.node.EstimateGasAtBlock(ctx, r.callOf(f), r.nextBlock())
	if data, reverted := ethclient.RevertErrorData(err); reverted {
		return &RefusedError{"the vault refuses the " + f.job.name + ": " + chain.DecodeRevert(data).Reason}
	}
	if err == nil {
		f.tx.Gas, f.guessed = chain.WithMargin(gas), false
	}
	return err
}

func (r *Relayer) callOf(f *flight) ethereum.CallMsg {
	return ethereum.CallMsg{From: r.signer.Address(), To: f.tx.To, Data: f.tx.Data}
}

func (r *Relayer) nextBlock() *big.Int { return big.NewInt(r.node.NextBlock().Int64()) }
