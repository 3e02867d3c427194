package owner

import (
	"context"
	"fmt"
	"io"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/internal/home"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// Publication is a Judge to be published.
type Publication struct {
	Judge     *judge.Model
	Sizes     []int
	Publisher chain.Signer
	Progress  io.Writer
}

// Publish registers a Judge with development keys, and makes it the home's model.
func Publish(ctx context.Context, h *home.Home, node *chain.Client, registry *chain.Registry, p Publication) error {
	if err := deploy.RequireDevChain(node); err != nil {
		return err
	}
	keyring, err := deploy.DevKeys(p.Progress, p.Judge, p.Sizes)
	if err != nil {
		return err
	}
	manifest, err := deploy.LinkedModel(ctx, node, p.Publisher, registry, keyring, p.Sizes)
	if err != nil {
		return err
	}
	return h.AddModel(&gate.Model{Manifest: manifest, Keyring: keyring})
}

// Install makes a Judge the model of a home with no chain. With no verifier contracts, its commitment pins the keys alone.
func Install(h *home.Home, p Publication) error {
	keyring, err := deploy.DevKeys(p.Progress, p.Judge, []int{1})
	if err != nil {
		return err
	}
	key, err := keyring.Key(1)
	if err != nil {
		return err
	}
	manifest := deploy.NewManifest(p.Judge, common.Address{})
	manifest.Verifiers = []protocol.ModelVerifier{{Size: 1, KeyHash: key.Hash()}}
	return h.AddModel(&gate.Model{Manifest: manifest, Keyring: keyring})
}

// Deploy makes a registry with a Judge in it, and a vault, and enters them in the home.
func Deploy(ctx context.Context, h *home.Home, p Publication, vaultOwner common.Address) error {
	if h.Config.Vault != (protocol.Address{}) {
		return strictjson.Errorf("vault", "this home already has %s; another vault needs another home", h.Config.Vault)
	}
	node, err := chain.Dial(ctx, h.Config.RPC...)
	if err != nil {
		return err
	}
	if err := deploy.RequireDevChain(node); err != nil {
		return err
	}
	registry, err := deploy.Contract(ctx, node, p.Publisher, chain.DeployRegistry())
	if err != nil {
		return fmt.Errorf("deploying the registry: %w", err)
	}
	if err := Publish(ctx, h, node, node.Registry(registry), p); err != nil {
		return err
	}
	vault, err := deploy.Contract(ctx, node, p.Publisher, chain.DeployVault(vaultOwner, registry))
	if err != nil {
		return fmt.Errorf("deploying the vault: %w", err)
	}
	h.Config.Vault = protocol.Address(vault)
	return h.SaveConfig()
}
