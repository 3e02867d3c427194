// Package owner is what an owner does: seal an intent, open it, and look at the vault.
package owner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/service"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// Seal binds an intent to a home's vault, model and session key. The home's gate serves it
// as soon as the owner has opened it, or at once if it has no chain.
func Seal(ctx context.Context, h *home.Home, password string, intent *protocol.Intent, agent string) (*protocol.Sealed, error) {
	if err := protocol.CheckIdentifier(agent); err != nil {
		return nil, badinput.Under("agent", err)
	}
	if h.Config.Model == (common.Hash{}) {
		return nil, badinput.Errorf("model", "the home has none; run niyam deploy or niyam model publish")
	}
	options := policy.SealOptions{Agent: agent, Model: h.Config.Model, Asset: protocol.Ether, Now: protocol.Time(time.Now().Unix())}
	root, err := h.Secret(password)
	if err != nil {
		return nil, err
	}
	options.SessionKey = crypto.PubkeyToAddress(root.SessionKey(agent).PublicKey)
	if h.HasChain() {
		err = readChain(ctx, h, intent, &options)
	} else if !intent.OnlyGuardsTools() {
		err = badinput.Errorf("asset", "this gate has no chain, so its intents have no asset and no limits")
	}
	if err != nil {
		return nil, err
	}
	if h.Has(home.DevApproverKey) && !options.Domain.IsPublic() {
		if options.StandInApprover, err = keyfile.Address(h.Path(home.DevApproverKey)); err != nil {
			return nil, err
		}
	}
	sealed, _, err := policy.Seal(intent, options)
	if err != nil {
		return nil, err
	}
	return sealed, register(ctx, h, sealed)
}

func readChain(ctx context.Context, h *home.Home, intent *protocol.Intent, options *policy.SealOptions) error {
	vault, err := service.OpenVault(ctx, h.Config.RPC, common.Address(h.Config.Vault))
	if err != nil {
		return err
	}
	options.Domain = vault.Domain()
	if err := policy.RefusePlaceholders(intent, options.Domain); err != nil {
		return err
	}
	if _, err := h.ModelOn(vault.Client, options.Model); err != nil {
		return err
	}
	if options.Asset, err = findAsset(ctx, vault.Client, h.Config.Assets, cmp.Or(intent.Asset, protocol.Ether.Symbol)); err != nil {
		return badinput.Under("asset", err)
	}
	options.Now, err = vault.Now(ctx)
	return err
}

// Restore gives a home's database a sealed intent that it has lost.
func Restore(ctx context.Context, h *home.Home, password string, sealed *protocol.Sealed) error {
	if _, err := policy.Unseal(sealed); err != nil {
		return err
	}
	root, err := h.Secret(password)
	if err != nil {
		return err
	}
	if sealed.Domain.Vault != common.Address(h.Config.Vault) || !root.Serves(sealed) {
		return badinput.Errorf("--intent", "session %s was sealed for another vault or gate.key", sealed.IntentHash)
	}
	return register(ctx, h, sealed)
}

func register(ctx context.Context, h *home.Home, sealed *protocol.Sealed) error {
	if _, err := h.Model(sealed.Terms.Model); err != nil {
		return err
	}
	books, err := h.OpenBooks(ctx)
	if err != nil {
		return err
	}
	return errors.Join(books.AddIntent(ctx, sealed), books.Close())
}

// findAsset reads a symbol or an address. A symbol means a token only where the home says which: any token can claim one.
func findAsset(ctx context.Context, client *chain.Client, known map[string]protocol.Address, name string) (protocol.Asset, error) {
	if name == protocol.Ether.Symbol {
		return protocol.Ether, nil
	}
	if address, err := protocol.ParseAddress(name); err == nil {
		return client.Asset(ctx, address)
	}
	address, listed := known[name]
	if !listed {
		symbols := append(slices.Sorted(maps.Keys(known)), protocol.Ether.Symbol)
		return protocol.Asset{}, fmt.Errorf("%.50q is not known on chain %d; write %s or a token's address", name, client.ID, strings.Join(symbols, ", "))
	}
	asset, err := client.Asset(ctx, common.Address(address))
	asset.Symbol = name
	return asset, err
}
