// Package deploy puts Niyam's contracts on a chain.
package deploy

import (
	"context"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

// Contract deploys code and returns its address.
func Contract(ctx context.Context, client *chain.Client, signer chain.Signer, creation chain.Call) (common.Address, error) {
	receipt, err := client.Transact(ctx, signer, creation)
	if err != nil {
		return common.Address{}, err
	}
	return receipt.ContractAddress, nil
}

// NewManifest describes a Judge, as yet without verifiers.
func NewManifest(model *judge.Model, publisher common.Address) *protocol.ModelManifest {
	return &protocol.ModelManifest{Publisher: publisher, Version: model.Version, Weights: model.WeightsHash(), Featurizer: model.FeaturizerHash()}
}

// LinkedModel deploys a verifier for each size, by linking its key into code compiled ahead,
// and publishes the model with them. It is for throwaway chains: unlike a Deployment, it keeps no record.
func LinkedModel(ctx context.Context, client *chain.Client, publisher chain.Signer, registry *chain.Registry, keyring *circuits.Keyring, sizes []int) (*protocol.ModelManifest, error) {
	if err := keyring.CheckFor(client.ID, sizes); err != nil {
		return nil, err
	}
	manifest := NewManifest(keyring.Model(), publisher.Address())
	var verifiers []common.Address
	for _, size := range slices.Compact(slices.Sorted(slices.Values(sizes))) {
		key, err := keyring.Key(size)
		if err != nil {
			return nil, err
		}
		code, err := key.Link(chain.VerifierTemplate())
		if err != nil {
			return nil, err
		}
		verifier, err := Contract(ctx, client, publisher, chain.Call{Data: code})
		if err != nil {
			return nil, fmt.Errorf("deploying the verifier for batches of %d: %w", size, err)
		}
		codeHash, err := client.CodeHash(ctx, verifier)
		if err != nil {
			return nil, err
		}
		verifiers = append(verifiers, verifier)
		manifest.Verifiers = append(manifest.Verifiers, protocol.ModelVerifier{Size: size, CodeHash: codeHash, KeyHash: key.Hash()})
	}
	if _, err := client.Transact(ctx, publisher, registry.Publish(manifest, verifiers)); err != nil {
		return nil, fmt.Errorf("publishing the model: %w", err)
	}
	return manifest, nil
}
