package relayer

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"math/big"
	"net/url"
	"strings"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/niyam-ai/niyam/internal/chain"
)

// Node is what a relayer asks of a chain. NewNode makes one from go-ethereum's client.
// When the node itself refuses a call, the error is an rpc.Error; any other error means that no answer came.
type Node interface {
	// These are as in ethclient.
	ChainID(ctx context.Context) (*big.Int, error)
	NonceAt(ctx context.Context, account common.Address, block *big.Int) (uint64, error)
	BalanceAt(ctx context.Context, account common.Address, block *big.Int) (*big.Int, error)
	CallContract(ctx context.Context, call ethereum.CallMsg, block *big.Int) ([]byte, error)
	EstimateGasAtBlock(ctx context.Context, call ethereum.CallMsg, block *big.Int) (uint64, error)
	SuggestGasTipCap(ctx context.Context) (*big.Int, error)
	SendTransaction(ctx context.Context, tx *types.Transaction) error
	TransactionReceipt(ctx context.Context, tx common.Hash) (*types.Receipt, error)

	// CanonicalNonce returns an account's nonce as of a block. It fails if that block is not on the chain.
	CanonicalNonce(ctx context.Context, account common.Address, block common.Hash) (uint64, error)
	// NextBlock is the block to simulate on.
	NextBlock() rpc.BlockNumber
	// BaseFee returns the base fee of that block.
	BaseFee(ctx context.Context) (*big.Int, error)
}

// NewNode returns the Node that a client is connected to.
func NewNode(ctx context.Context, client *ethclient.Client) (Node, error) {
	node, err := chain.Wrap(ctx, client)
	if err != nil {
		return nil, withoutURL(err)
	}
	return node, nil
}

// Signer signs the transactions of the account that pays for gas.
type Signer interface {
	Address() common.Address
	SignTx(ctx context.Context, tx *types.Transaction) (*types.Transaction, error)
}

// NewKeySigner returns a Signer whose key is in memory.
func NewKeySigner(key *ecdsa.PrivateKey) Signer { return chain.KeySigner{Key: key} }

// read calls a view function at the latest block.
func read[T any](ctx context.Context, node Node, contract common.Address, data []byte, unpack func([]byte) (T, error)) (value T, err error) {
	result, err := node.CallContract(ctx, ethereum.CallMsg{To: &contract, Data: data}, nil)
	if err != nil {
		return value, err
	}
	if len(result) == 0 {
		return value, fmt.Errorf("%s is not the expected contract", contract)
	}
	return unpack(result)
}

// isAnswer reports whether an error is the node's own word, and not the lack of one.
func isAnswer(err error) bool {
	_, answered := errors.AsType[rpc.Error](err)
	return answered
}

// says looks for phrases in an error, because nodes share no codes for these cases.
func says(err error, phrases ...string) bool {
	for _, phrase := range phrases {
		if err != nil && strings.Contains(strings.ToLower(err.Error()), phrase) {
			return true
		}
	}
	return false
}

// withoutURL drops the parts of an error that may quote a URL, which often holds an API key.
func withoutURL(err error) error {
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return fmt.Errorf("the node or the signer does not answer: %w", failure.Err)
	}
	if page, ok := errors.AsType[rpc.HTTPError](err); ok {
		return fmt.Errorf("the node or the signer answers with HTTP status %d", page.StatusCode)
	}
	return err
}
