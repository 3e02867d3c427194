package chain

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol/badinput"
)

// PublisherAt returns who had published a model by some block, or zero. A nil block is the latest.
func (r *Registry) PublisherAt(ctx context.Context, model common.Hash, block *big.Int) (common.Address, error) {
	entry, err := readAt(ctx, r.client, block, r.Address, registryABI().PackModels(model), registryABI().UnpackModels)
	return entry.Publisher, err
}

// Publisher returns who published a model that must be in the vault's registry.
func (v *Vault) Publisher(ctx context.Context, model common.Hash) (common.Address, error) {
	publisher, err := v.Registry.PublisherAt(ctx, model, nil)
	if err == nil && publisher == (common.Address{}) {
		err = badinput.Errorf("model", "%s is not in the registry of vault %s", model, v.Address)
	}
	return publisher, err
}
