// Package chain talks to an Ethereum node and to Niyam's contracts on it, in the types of package protocol.
package chain

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"net/http"
	"net/url"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// Client is a connection to one chain.
type Client struct {
	*ethclient.Client
	ID uint64
}

// Dial connects over HTTP. With several URLs it stays with one until that fails, and then moves on.
func Dial(ctx context.Context, urls ...string) (*Client, error) {
	transport, err := newFailover(urls)
	if err != nil {
		return nil, err
	}
	// The real URLs often hold API keys. With a stand-in here, no error message can show them.
	connection, err := rpc.DialOptions(ctx, "http://rpc", rpc.WithHTTPClient(&http.Client{Transport: transport}))
	if err != nil {
		return nil, err
	}
	return Wrap(ctx, ethclient.NewClient(connection))
}

// Wrap takes a connection that has been made.
func Wrap(ctx context.Context, client *ethclient.Client) (*Client, error) {
	id, err := client.ChainID(ctx)
	if withStandIn, ok := errors.AsType[*url.Error](err); ok {
		err = withStandIn.Err
	}
	if err != nil {
		return nil, fmt.Errorf("cannot reach the chain's node: %w; check that it runs, and its URL", err)
	}
	return &Client{Client: client, ID: id.Uint64()}, nil
}

// RPC returns the connection, for methods that ethclient lacks.
func (c *Client) RPC() *rpc.Client { return c.Client.Client() }

// IsDev reports whether the chain has the id of geth --dev, or of anvil and Hardhat.
func (c *Client) IsDev() bool { return protocol.IsDevChain(c.ID) }

// Block is a block's header as the node gives it. Its hash is not recomputed, since chains differ in how.
type Block struct {
	Number  hexutil.Uint64 `json:"number"`
	Hash    common.Hash    `json:"hash"`
	Parent  common.Hash    `json:"parentHash"`
	Time    hexutil.Uint64 `json:"timestamp"`
	BaseFee *hexutil.Big   `json:"baseFeePerGas"`
}

// Block returns a block by its number or a tag such as rpc.LatestBlockNumber, or ethereum.NotFound.
func (c *Client) Block(ctx context.Context, number rpc.BlockNumber) (*Block, error) {
	var block *Block
	if err := c.RPC().CallContext(ctx, &block, "eth_getBlockByNumber", number, false); err != nil {
		return nil, err
	}
	if block == nil {
		return nil, fmt.Errorf("block %s: %w", number, ethereum.NotFound)
	}
	return block, nil
}

// NextBlock is the block to simulate on. A dev chain mines only on demand, so its latest block
// may be hours old, and only the pending one tells the time. Elsewhere the latest will do.
func (c *Client) NextBlock() rpc.BlockNumber {
	if c.IsDev() {
		return rpc.PendingBlockNumber
	}
	return rpc.LatestBlockNumber
}

// Now returns the chain's time. No later block has an earlier one.
func (c *Client) Now(ctx context.Context) (protocol.Time, error) {
	var block struct {
		Time hexutil.Uint64 `json:"timestamp"`
	}
	if err := c.RPC().CallContext(ctx, &block, "eth_getBlockByNumber", c.NextBlock(), false); err != nil {
		return 0, err
	}
	if block.Time == 0 {
		return 0, errors.New("the node gave no block to read the time from")
	}
	return protocol.Time(block.Time), nil
}

// Estimate simulates a transaction and returns its gas. A revert comes back as a *RevertError.
func (c *Client) Estimate(ctx context.Context, call ethereum.CallMsg) (uint64, error) {
	gas, err := c.EstimateGasAtBlock(ctx, call, big.NewInt(c.NextBlock().Int64()))
	return gas, asRevert(err)
}

// read calls a view function at the latest block.
func read[T any](ctx context.Context, c *Client, contract common.Address, data []byte, unpack func([]byte) (T, error)) (T, error) {
	return readAt(ctx, c, nil, contract, data, unpack)
}

func readAt[T any](ctx context.Context, c *Client, block *big.Int, contract common.Address, data []byte, unpack func([]byte) (T, error)) (value T, err error) {
	result, err := c.CallContract(ctx, ethereum.CallMsg{To: &contract, Data: data}, block)
	if err != nil {
		return value, asRevert(err)
	}
	if len(result) == 0 {
		return value, badinput.Errorf("", "%s is not the expected contract on chain %d", contract, c.ID)
	}
	return unpack(result)
}

// Sleep waits, and returns early with the context's error.
func Sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
