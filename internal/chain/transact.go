package chain

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"
)

// Call is a transaction that is yet to be priced and signed. With no To, it deploys Data.
type Call struct {
	To    *common.Address
	Value *big.Int
	Data  []byte
}

// Prepare simulates a call and returns it unsigned, with the node's estimates of gas and fees.
func (c *Client) Prepare(ctx context.Context, from common.Address, nonce uint64, call Call) (*types.DynamicFeeTx, error) {
	gas, err := c.Estimate(ctx, ethereum.CallMsg{From: from, To: call.To, Value: call.Value, Data: call.Data})
	if err != nil {
		return nil, err
	}
	return c.Price(ctx, nonce, WithMargin(gas), call)
}

// WithMargin returns the limit for a transaction that needs so much gas now, since state may change
// before it is mined. The margin never passes the cap on a transaction.
func WithMargin(gas uint64) uint64 { return max(gas, min(gas+gas/5, params.MaxTxGas)) }

// Price returns a call unsigned, with the node's estimate of fees.
func (c *Client) Price(ctx context.Context, nonce, gas uint64, call Call) (*types.DynamicFeeTx, error) {
	tip, feeCap, err := c.Fees(ctx)
	if err != nil {
		return nil, err
	}
	return &types.DynamicFeeTx{
		ChainID: new(big.Int).SetUint64(c.ID), Nonce: nonce, GasTipCap: tip, GasFeeCap: feeCap, Gas: gas,
		To: call.To, Value: call.Value, Data: call.Data,
	}, nil
}

// Fees returns the node's suggested tip, and the fee cap that goes with it.
func (c *Client) Fees(ctx context.Context) (tip, feeCap *big.Int, err error) {
	if tip, err = c.SuggestGasTipCap(ctx); err != nil {
		return nil, nil, err
	}
	baseFee, err := c.BaseFee(ctx)
	if err != nil {
		return nil, nil, err
	}
	return tip, FeeCap(baseFee, tip), nil
}

// FeeCap lets the base fee double.
func FeeCap(baseFee, tip *big.Int) *big.Int {
	feeCap := new(big.Int).Lsh(baseFee, 1)
	return feeCap.Add(feeCap, tip)
}

// BaseFee returns the base fee of NextBlock.
func (c *Client) BaseFee(ctx context.Context) (*big.Int, error) {
	// This is no Block, since geth gives its pending one no hash.
	var block struct {
		BaseFee *hexutil.Big `json:"baseFeePerGas"`
	}
	if err := c.RPC().CallContext(ctx, &block, "eth_getBlockByNumber", c.NextBlock(), false); err != nil {
		return nil, err
	}
	if block.BaseFee == nil {
		return nil, errors.New("the node gave no base fee: the chain must have EIP-1559 fees")
	}
	return block.BaseFee.ToInt(), nil
}

// CanonicalNonce returns an account's nonce as of a block (EIP-1898). A node still answers for a block
// that a reorg has dropped unless it is told not to, and ethclient's NonceAtHash does not tell it.
func (c *Client) CanonicalNonce(ctx context.Context, account common.Address, block common.Hash) (uint64, error) {
	var nonce hexutil.Uint64
	err := c.RPC().CallContext(ctx, &nonce, "eth_getTransactionCount", account, rpc.BlockNumberOrHashWithHash(block, true))
	return uint64(nonce), err
}

// Transact sends one transaction and waits for it to succeed. It is for an owner's commands and for
// deployment, where a person is watching; package relayer is what survives faults.
func (c *Client) Transact(ctx context.Context, signer Signer, call Call) (*types.Receipt, error) {
	return c.transact(ctx, signer, func(nonce uint64) (*types.DynamicFeeTx, error) { return c.Prepare(ctx, signer.Address(), nonce, call) })
}

// TransactWithGas is Transact with no simulation, so a call that reverts is mined too. Its receipt comes with the error.
func (c *Client) TransactWithGas(ctx context.Context, signer Signer, call Call, gas uint64) (*types.Receipt, error) {
	return c.transact(ctx, signer, func(nonce uint64) (*types.DynamicFeeTx, error) { return c.Price(ctx, nonce, gas, call) })
}

func (c *Client) transact(ctx context.Context, signer Signer, prepare func(nonce uint64) (*types.DynamicFeeTx, error)) (*types.Receipt, error) {
	// A node's pool learns of a new block a little after the rest of it. Until then it
	// has the old nonce and the old balance.
	pending, pendingErr := c.PendingNonceAt(ctx, signer.Address())
	mined, minedErr := c.NonceAt(ctx, signer.Address(), nil)
	if err := errors.Join(pendingErr, minedErr); err != nil {
		return nil, err
	}
	unsigned, err := prepare(max(pending, mined))
	if err != nil {
		return nil, err
	}
	tx, err := c.Send(ctx, signer, unsigned)
	for pause := 10 * time.Millisecond; err != nil && pause < 3*time.Second && c.poolLags(ctx, signer.Address(), unsigned, err); pause *= 2 {
		if err = Sleep(ctx, pause); err == nil {
			tx, err = c.Send(ctx, signer, unsigned)
		}
	}
	if err != nil {
		return nil, err
	}
	return c.WaitMined(ctx, tx)
}

// poolLags reports whether a transaction was refused for want of funds that the latest block shows.
func (c *Client) poolLags(ctx context.Context, from common.Address, unsigned *types.DynamicFeeTx, refusal error) bool {
	balance, err := c.BalanceAt(ctx, from, nil)
	return err == nil && strings.Contains(refusal.Error(), "insufficient funds") && balance.Cmp(types.NewTx(unsigned).Cost()) >= 0
}

// Send signs and broadcasts. Once it has signed, it returns the transaction's hash even with an error.
func (c *Client) Send(ctx context.Context, signer Signer, unsigned *types.DynamicFeeTx) (common.Hash, error) {
	tx, err := signer.SignTx(ctx, types.NewTx(unsigned))
	if err != nil {
		return common.Hash{}, err
	}
	if err := c.SendTransaction(ctx, tx); err != nil {
		return tx.Hash(), fmt.Errorf("sending from %s: %w", signer.Address(), err)
	}
	return tx.Hash(), nil
}

// WaitMined waits for a transaction's receipt. If it reverted, there is an error too.
func (c *Client) WaitMined(ctx context.Context, tx common.Hash) (*types.Receipt, error) {
	const patience = 10 * time.Minute
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for pause := 2 * time.Millisecond; ; pause = min(pause*3/2, 2*time.Second) {
		if receipt, err := c.TransactionReceipt(ctx, tx); err == nil && c.hasReached(ctx, receipt.BlockNumber.Uint64()) {
			if receipt.Status != types.ReceiptStatusSuccessful {
				return receipt, fmt.Errorf("transaction %s reverted", tx)
			}
			return receipt, nil
		}
		if err := Sleep(ctx, pause); err != nil {
			return nil, fmt.Errorf("transaction %s was sent and may still be mined: %w", tx, err)
		}
	}
}

// hasReached reports whether reads of the latest state include a block. geth serves a receipt a moment before they do.
func (c *Client) hasReached(ctx context.Context, block uint64) bool {
	head, err := c.BlockNumber(ctx)
	return err == nil && head >= block
}
