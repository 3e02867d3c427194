package bench

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// fundPayees spares the first payees the cost of a new balance, and returns the gas of a plain transfer to one of them.
func fundPayees(ctx context.Context, stack *dev.Stack, count int) (uint64, error) {
	holders := []common.Address{stack.Owner.Address()}
	for i := range count {
		holders = append(holders, payeeAddress(i))
	}
	for _, holder := range holders {
		if err := stack.Give(ctx, stack.USDC, holder, protocol.NewAmount(100e6)); err != nil {
			return 0, err
		}
	}
	transfer := chain.Call{To: &stack.USDC.Address, Data: chain.ERC20().PackTransfer(payeeAddress(0), big.NewInt(12_500_000))}
	receipt, err := stack.Vault.Transact(ctx, stack.Owner, transfer)
	if err != nil {
		return 0, err
	}
	return receipt.GasUsed, nil
}

// settle returns a batch's gas, after making sure that each of its payments was made.
func settle(ctx context.Context, stack *dev.Stack, direct *dev.Direct, batch *protocol.Batch) (uint64, error) {
	batch.Submitter = stack.Owner.Address()
	call, err := direct.Settle(ctx, batch)
	if err != nil {
		return 0, err
	}
	receipt, err := stack.Vault.Transact(ctx, stack.Owner, call)
	if err != nil {
		return 0, err
	}
	settlements, err := stack.Vault.Settlements(ctx, receipt.BlockNumber.Uint64(), receipt.BlockNumber.Uint64())
	for _, settlement := range settlements {
		if settlement.Outcome != protocol.OutcomeExecuted {
			return 0, fmt.Errorf("a payment ended as %s", settlement.Outcome)
		}
	}
	return receipt.GasUsed, err
}
