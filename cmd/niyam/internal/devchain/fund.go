package devchain

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/niyam-ai/niyam/internal/chain"
)

// Faucet holds the embedded chain's ETH. Its key is no secret.
var Faucet = chain.KeySigner{Key: crypto.ToECDSAUnsafe(crypto.Keccak256([]byte("niyam dev faucet")))}

// Fund gives an account play ETH: from the faucet on the embedded chain, by a cheat code on anvil
// and Hardhat, and from the unlocked account on geth --dev.
func Fund(ctx context.Context, client *chain.Client, account common.Address, wei *big.Int) error {
	balance, err := client.BalanceAt(ctx, Faucet.Address(), nil)
	if err != nil {
		return err
	}
	if balance.Cmp(wei) > 0 {
		_, err := client.Transact(ctx, Faucet, chain.Call{To: &account, Value: wei})
		return err
	}
	node := client.RPC()
	cheatErr := node.CallContext(ctx, nil, "hardhat_setBalance", account, (*hexutil.Big)(wei))
	if cheatErr == nil {
		return nil
	}
	var unlocked []common.Address
	if err := node.CallContext(ctx, &unlocked, "eth_accounts"); err != nil || len(unlocked) == 0 {
		return fmt.Errorf("the node gives out no play ETH; use anvil, Hardhat or geth --dev: %w", errors.Join(cheatErr, err))
	}
	var tx common.Hash
	transfer := map[string]any{"from": unlocked[0], "to": account, "value": (*hexutil.Big)(wei)}
	if err := node.CallContext(ctx, &tx, "eth_sendTransaction", transfer); err != nil {
		return err
	}
	_, err = client.WaitMined(ctx, tx)
	return err
}
