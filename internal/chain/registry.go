package chain

import (
	"context"
	"math/big"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/niyam-ai/niyam/bindings"
	"github.com/niyam-ai/niyam/protocol"
)

var registryABI = sync.OnceValue(bindings.NewModelRegistry)

// Registry is a ModelRegistry on a chain.
type Registry struct {
	client  *Client
	Address common.Address
}

// Registry returns the registry at an address.
func (c *Client) Registry(address common.Address) *Registry { return &Registry{c, address} }

// DeployRegistry is the call that makes a registry.
func DeployRegistry() Call { return Call{Data: common.FromHex(bindings.ModelRegistryMetaData.Bin)} }

// VerifierTemplate is the code that deploys a verifier, once a key has been linked into it.
func VerifierTemplate() []byte { return common.FromHex(bindings.VerifierMetaData.Bin) }

// CodeHash returns what EXTCODEHASH gives for a contract.
func (c *Client) CodeHash(ctx context.Context, contract common.Address) (common.Hash, error) {
	code, err := c.CodeAt(ctx, contract, nil)
	return crypto.Keccak256Hash(code), err
}

// Publish is the call that publishes a model, given the address of each of its verifiers.
func (r *Registry) Publish(manifest *protocol.ModelManifest, verifiers []common.Address) Call {
	entries := make([]bindings.ModelRegistryVerifierEntry, len(verifiers))
	for i, verifier := range manifest.Verifiers {
		entries[i] = bindings.ModelRegistryVerifierEntry{Size: big.NewInt(int64(verifier.Size)), Verifier: verifiers[i], KeyHash: verifier.KeyHash}
	}
	return Call{To: &r.Address, Data: registryABI().PackPublish(manifest.Version, manifest.Weights, manifest.Featurizer, entries)}
}

// Retire is the call that stops new sessions from using a model.
func (r *Registry) Retire(model common.Hash) Call {
	return Call{To: &r.Address, Data: registryABI().PackRetire(model)}
}

// IsActive reports whether a new session may use a model.
func (r *Registry) IsActive(ctx context.Context, model common.Hash) (bool, error) {
	return read(ctx, r.client, r.Address, registryABI().PackIsActive(model), registryABI().UnpackIsActive)
}

// Verifier returns where a model's verifier of one size was deployed, or zero.
func (r *Registry) Verifier(ctx context.Context, model common.Hash, size int) (common.Address, error) {
	data := registryABI().PackVerifierAddress(model, big.NewInt(int64(size)))
	return read(ctx, r.client, r.Address, data, registryABI().UnpackVerifierAddress)
}
