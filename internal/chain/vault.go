package chain

import (
	"context"
	"fmt"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/bindings"
	"github.com/niyam-ai/niyam/protocol"
)

// VaultABI packs and unpacks the vault's calls and events. Parsing it at start-up would slow every command.
var VaultABI = sync.OnceValue(bindings.NewVault)

// Vault is a Vault on a chain. Its methods that return a Call send nothing.
type Vault struct {
	*Client
	Address  common.Address
	Registry *Registry
	Birth    uint64 // the block in which it was deployed
}

// DeployVault is the call that makes a vault.
func DeployVault(owner, registry common.Address) Call {
	return Call{Data: append(common.FromHex(bindings.VaultMetaData.Bin), VaultABI().PackConstructor(owner, registry)...)}
}

// OpenVault reads what never changes of the vault at an address.
func (c *Client) OpenVault(ctx context.Context, address common.Address) (*Vault, error) {
	registry, err := read(ctx, c, address, VaultABI().PackREGISTRY(), VaultABI().UnpackREGISTRY)
	if err != nil {
		return nil, fmt.Errorf("reading the vault: %w", err)
	}
	birth, err := read(ctx, c, address, VaultABI().PackBIRTHBLOCK(), VaultABI().UnpackBIRTHBLOCK)
	if err != nil {
		return nil, fmt.Errorf("reading the vault: %w", err)
	}
	return &Vault{Client: c, Address: address, Registry: c.Registry(registry), Birth: birth.Uint64()}, nil
}

// Domain names the vault in hashes and signatures.
func (v *Vault) Domain() protocol.Domain { return protocol.Domain{ChainID: v.ID, Vault: v.Address} }

// Call addresses calldata from VaultABI to the vault.
func (v *Vault) Call(data []byte) Call { return Call{To: &v.Address, Data: data} }

// Open is the call that opens a session.
func (v *Vault) Open(terms *protocol.Terms) Call {
	return v.Call(VaultABI().PackOpen(termsToABI(terms)))
}

// Replace is the call that revokes one session and opens another, carrying over what was spent.
func (v *Vault) Replace(old, terms *protocol.Terms) Call {
	return v.Call(VaultABI().PackReplace(termsToABI(old), termsToABI(terms)))
}

// Owner returns the vault's owner.
func (v *Vault) Owner(ctx context.Context) (common.Address, error) {
	return read(ctx, v.Client, v.Address, VaultABI().PackOwner(), VaultABI().UnpackOwner)
}

// Guardian returns who else may pause the vault, or zero.
func (v *Vault) Guardian(ctx context.Context) (common.Address, error) {
	return read(ctx, v.Client, v.Address, VaultABI().PackGuardian(), VaultABI().UnpackGuardian)
}

// Executor returns the address that a session's calls come from.
func (v *Vault) Executor(ctx context.Context, intentHash common.Hash) (common.Address, error) {
	return read(ctx, v.Client, v.Address, VaultABI().PackExecutorOf(intentHash), VaultABI().UnpackExecutorOf)
}

// NextSequence returns the sequence that a lane's next action must have.
func (v *Vault) NextSequence(ctx context.Context, intentHash common.Hash, lane protocol.Lane) (uint64, error) {
	nonce, err := read(ctx, v.Client, v.Address, VaultABI().PackNextNonce(intentHash, bigOf(lane)), VaultABI().UnpackNextNonce)
	if err != nil {
		return 0, err
	}
	return protocol.NonceFromBig(nonce).Sequence, nil
}

// IsValidConsent asks the vault whether it would take a signature as the approver's, be that a key
// or a contract. With no signature, it asks whether the approver gave consent on chain.
func (v *Vault) IsValidConsent(ctx context.Context, approver common.Address, consent *protocol.TypedData, signature []byte) (bool, error) {
	digest, err := consent.Digest()
	if err != nil {
		return false, err
	}
	return read(ctx, v.Client, v.Address, VaultABI().PackIsValidConsent(approver, digest, signature), VaultABI().UnpackIsValidConsent)
}

// GiveConsent is the call by which an approver consents on chain, in place of signing.
func GiveConsent(domain protocol.Domain, terms *protocol.Terms, action *protocol.Action, nonce protocol.Nonce) Call {
	return Call{To: &domain.Vault, Data: VaultABI().PackGiveConsent(action.Kind.String(), action.Target, terms.Asset,
		action.Amount.Big(), bigOf(action.Deadline), action.Hash(terms.IntentHash(domain), nonce))}
}

// Settle is the call that settles a batch.
func (v *Vault) Settle(ctx context.Context, batch *protocol.Batch) (Call, error) {
	verifier, err := v.Registry.Verifier(ctx, batch.Statement.Terms.Model, batch.Statement.Size)
	if err != nil {
		return Call{}, err
	}
	arguments, err := NewSettleArguments(batch, verifier)
	if err != nil {
		return Call{}, err
	}
	return v.Call(arguments.Pack()), nil
}
