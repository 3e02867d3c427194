package chain

import (
	"context"
	"fmt"
	"math/big"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/bindings"
	"github.com/niyam-ai/niyam/protocol"
)

// ERC20 packs calls for any ERC-20 token, and mint for the test token.
var ERC20 = sync.OnceValue(bindings.NewTestUSDC)

// Asset reads a token's symbol and decimals. The zero address is ETH.
func (c *Client) Asset(ctx context.Context, address common.Address) (protocol.Asset, error) {
	if address == (common.Address{}) {
		return protocol.Ether, nil
	}
	decimals, err := read(ctx, c, address, ERC20().PackDecimals(), ERC20().UnpackDecimals)
	if err != nil {
		return protocol.Asset{}, fmt.Errorf("reading the token's decimals: %w", err)
	}
	if decimals > protocol.MaxDecimals {
		return protocol.Asset{}, fmt.Errorf("token %s has %d decimals; at most %d are supported", address, decimals, protocol.MaxDecimals)
	}
	// A symbol is optional, and is text that a stranger chose.
	symbol, err := read(ctx, c, address, ERC20().PackSymbol(), ERC20().UnpackSymbol)
	if err != nil || protocol.CheckIdentifier(symbol) != nil {
		symbol = address.Hex()
	}
	return protocol.Asset{Symbol: symbol, Address: address, Decimals: decimals}, nil
}

// Balance returns what a holder has of an asset.
func (c *Client) Balance(ctx context.Context, asset, holder common.Address) (*big.Int, error) {
	if asset == (common.Address{}) {
		return c.BalanceAt(ctx, holder, nil)
	}
	return read(ctx, c, asset, ERC20().PackBalanceOf(holder), ERC20().UnpackBalanceOf)
}
