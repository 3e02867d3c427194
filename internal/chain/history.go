package chain

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/holiman/uint256"

	"github.com/niyam-ai/niyam/bindings"
	"github.com/niyam-ai/niyam/protocol"
)

// Topic returns the filter for one of a contract's events.
func Topic(contract *bind.MetaData, event string) []common.Hash {
	parsed, err := contract.ParseABI()
	if err != nil {
		panic(err) // the bindings have parsed it already
	}
	return []common.Hash{parsed.Events[event].ID}
}

// VaultEventName returns the name of a log's event, or "" for one that the vault does not have.
// That includes one with too little data, which the bindings would unpack to nil numbers.
func VaultEventName(log *types.Log) string {
	if parsed, err := bindings.VaultMetaData.ParseABI(); err == nil && len(log.Topics) > 0 {
		if event, err := parsed.EventByID(log.Topics[0]); err == nil && len(log.Data) >= common.HashLength*len(event.Inputs.NonIndexed()) {
			return event.Name
		}
	}
	return ""
}

// OpeningOf reads a SessionOpened event.
func OpeningOf(event *bindings.VaultSessionOpened) Opening {
	return Opening{IntentHash: event.IntentHash, Replaces: event.Replaces, Terms: termsFromABI(&event.Terms)}
}

// EntryOf rebuilds an action and its decision from its event, and the data of its ActionData event.
func EntryOf(event *bindings.VaultActionSettled, data []byte) protocol.Entry {
	details := uint256.MustFromBig(event.Details)
	bits := func(from, count uint) uint64 { return new(uint256.Int).Rsh(details, from).Uint64() & (1<<count - 1) }
	return protocol.Entry{Decision: protocol.DecisionFromWord(uint32(bits(decisionShift, 32))), Action: protocol.Action{
		Kind: protocol.Kind(bits(0, 8)), Consent: bits(8, 8) == 1, Gas: uint32(bits(16, 32)),
		Issued: protocol.Time(bits(48, 40)), Deadline: protocol.Time(bits(88, 40)),
		Target: event.Target, Amount: amountOf(event.Amount), Data: data, Ref: event.Ref, Payload: common.BigToHash(event.Payload),
	}}
}

// BalanceAtBlock is Balance at a recent block.
func (c *Client) BalanceAtBlock(ctx context.Context, asset, holder common.Address, block uint64) (*big.Int, error) {
	if asset == (common.Address{}) {
		return c.BalanceAt(ctx, holder, bigOf(block))
	}
	return readAt(ctx, c, bigOf(block), asset, ERC20().PackBalanceOf(holder), ERC20().UnpackBalanceOf)
}

// Manifest finds a model's publication, and returns it with the address of each verifier. It searches
// back from a block, since a model is mostly published shortly before it is used.
func (r *Registry) Manifest(ctx context.Context, model common.Hash, notAfter uint64) (*protocol.ModelManifest, []common.Address, error) {
	published := Topic(&bindings.ModelRegistryMetaData, bindings.ModelRegistryModelPublishedEventName)
	for end, span := notAfter+1, uint64(firstSpan); end > 0; span *= 2 {
		from := end - min(end, span)
		log, err := r.client.StreamLogs(r.Address, from, end-1, published, []common.Hash{model}).Peek(ctx)
		if err != nil {
			return nil, nil, err
		}
		if log != nil {
			return r.manifestOf(ctx, log)
		}
		end = from
	}
	return nil, nil, fmt.Errorf("the node shows no event that published it in registry %s", r.Address)
}

func (r *Registry) manifestOf(ctx context.Context, log *types.Log) (*protocol.ModelManifest, []common.Address, error) {
	event, err := registryABI().UnpackModelPublishedEvent(log)
	if err != nil {
		return nil, nil, err
	}
	manifest := &protocol.ModelManifest{Publisher: event.Publisher, Version: event.Version, Weights: event.Weights, Featurizer: event.Featurizer}
	var addresses []common.Address
	for _, entry := range event.Verifiers {
		codeHash, err := read(ctx, r.client, r.Address, registryABI().PackVerifierCodeHash(event.Commitment, entry.Size), registryABI().UnpackVerifierCodeHash)
		if err != nil {
			return nil, nil, err
		}
		manifest.Verifiers = append(manifest.Verifiers, protocol.ModelVerifier{Size: int(entry.Size.Int64()), CodeHash: codeHash, KeyHash: entry.KeyHash})
		addresses = append(addresses, entry.Verifier)
	}
	return manifest, addresses, nil
}
