package deploy

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"

	"github.com/niyam-ai/niyam/bindings"
	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/devchain"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// World is a fresh set of contracts on a dev chain. The vault is empty and has no session.
type World struct {
	Owner    chain.KeySigner // of the vault; also the model's publisher
	Vault    *chain.Vault
	USDC     protocol.Asset
	Keyring  *circuits.Keyring
	Manifest *protocol.ModelManifest
}

// NewWorld deploys a test USDC, a registry, a model with development keys, and a vault.
func NewWorld(ctx context.Context, client *chain.Client, keyring *circuits.Keyring, sizes []int) (*World, error) {
	if err := circuits.RequireDevChain(client.ID); err != nil {
		return nil, err
	}
	owner, err := FundedAccount(ctx, client)
	if err != nil {
		return nil, err
	}
	w := &World{Owner: owner, Keyring: keyring}
	token, err := Contract(ctx, client, owner, chain.Call{Data: common.FromHex(bindings.TestUSDCMetaData.Bin)})
	if err != nil {
		return nil, fmt.Errorf("deploying the test token: %w", err)
	}
	if w.USDC, err = client.Asset(ctx, token); err != nil {
		return nil, err
	}
	registry, err := Contract(ctx, client, owner, chain.DeployRegistry())
	if err != nil {
		return nil, fmt.Errorf("deploying the registry: %w", err)
	}
	if w.Manifest, err = LinkedModel(ctx, client, owner, client.Registry(registry), keyring, sizes); err != nil {
		return nil, err
	}
	vault, err := Contract(ctx, client, owner, chain.DeployVault(owner.Address(), registry))
	if err != nil {
		return nil, fmt.Errorf("deploying the vault: %w", err)
	}
	w.Vault, err = client.OpenVault(ctx, vault)
	return w, err
}

// FundedAccount makes an account with play ETH for gas.
func FundedAccount(ctx context.Context, client *chain.Client) (chain.KeySigner, error) {
	key, err := crypto.GenerateKey()
	if err != nil {
		return chain.KeySigner{}, err
	}
	account := chain.KeySigner{Key: key}
	return account, devchain.Fund(ctx, client, account.Address(), new(big.Int).Mul(big.NewInt(1000), big.NewInt(params.Ether)))
}

// Give hands an account play money: ETH, or the test USDC.
func (w *World) Give(ctx context.Context, asset protocol.Asset, to common.Address, amount protocol.Amount) error {
	if asset == protocol.Ether {
		return devchain.Fund(ctx, w.Vault.Client, to, amount.Big())
	}
	_, err := w.Vault.Transact(ctx, w.Owner, chain.Call{To: &asset.Address, Data: chain.ERC20().PackMint(to, amount.Big())})
	return err
}
