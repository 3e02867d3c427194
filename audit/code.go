package audit

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/state"
	"github.com/ethereum/go-ethereum/core/tracing"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm/runtime"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/params"

	"github.com/niyam-ai/niyam/circuits/verify"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// CheckCode makes an audit's checks of code before there is a session: that the vault, its registry and each verifier
// of a model are this release's, with no development key on a public chain. Other code gives ErrMismatch.
func CheckCode(ctx context.Context, node *ethclient.Client, address common.Address, model common.Hash) error {
	vault, err := openVault(ctx, node, address)
	if err != nil {
		return err
	}
	a := &auditor{vault: vault}
	genuine, err := a.checkRelease(ctx)
	if err == nil && genuine {
		err = a.checkModel(ctx, model)
	}
	if err != nil {
		return err
	}
	switch found, result := a.conclude(); result {
	case Mismatch:
		return fmt.Errorf("%w: %s", ErrMismatch, found[0].Text)
	case Incomplete:
		return errors.New(found[0].Text)
	}
	return nil
}

func (a *auditor) checkModel(ctx context.Context, commitment common.Hash) error {
	// Asking first spares a search of the whole chain for what was never published.
	if _, err := a.vault.Publisher(ctx, commitment); err != nil {
		return err
	}
	head, err := a.vault.BlockNumber(ctx)
	if err == nil {
		a.loadModel(ctx, commitment, head)
	}
	return err
}

// rehearse runs creation code in a local EVM as if at an address and block of a chain. So the code that it
// returns has its immutables filled in, and can be compared whole. It also returns the first contract that it made.
func rehearse(creation []byte, chainID uint64, address common.Address, block uint64) (code, child []byte, err error) {
	memory, err := state.New(types.EmptyRootHash, state.NewDatabaseForTesting())
	if err != nil {
		return nil, nil, err
	}
	memory.SetCode(address, creation, tracing.CodeChangeUnspecified)
	memory.SetNonce(address, 1, tracing.NonceChangeUnspecified)
	rules := *params.TestChainConfig
	rules.ChainID, rules.ShanghaiTime, rules.CancunTime = new(big.Int).SetUint64(chainID), new(uint64), new(uint64)
	code, _, err = runtime.Call(address, nil, &runtime.Config{ChainConfig: &rules, State: memory, BlockNumber: new(big.Int).SetUint64(block)})
	return code, memory.GetCode(crypto.CreateAddress(address, 1)), err
}

// checkRelease compares the vault, its executor and its registry with the contracts built into this program.
func (a *auditor) checkRelease(ctx context.Context) (genuine bool, err error) {
	v := a.vault
	// The owner is in storage, so any will do.
	vault, executor, err := rehearse(chain.DeployVault(v.Address, v.Registry.Address).Data, v.ID, v.Address, v.Birth)
	if err != nil {
		return false, fmt.Errorf("the release's vault: %w", err)
	}
	registry, _, err := rehearse(chain.DeployRegistry().Data, v.ID, v.Address, 0)
	if err != nil {
		return false, fmt.Errorf("the release's registry: %w", err)
	}
	for _, contract := range []struct {
		name    string
		address common.Address
		want    []byte
	}{{"vault", v.Address, vault}, {"executor", crypto.CreateAddress(v.Address, 1), executor}, {"registry", v.Registry.Address, registry}} {
		code, err := v.CodeAt(ctx, contract.address, nil)
		if err != nil {
			return false, fmt.Errorf("the %s's code: %w", contract.name, err)
		}
		if !bytes.Equal(code, contract.want) {
			a.mismatch("code", place{}, "the %s at %s is not the one of this release of Niyam, so nothing else was checked", contract.name, contract.address)
			return false, nil
		}
	}
	return true, nil
}

// VerifierKey returns the key in a verifier's deployed code, provided that the rest of it is gnark's verifier.
func VerifierKey(code []byte) (*verify.Key, error) {
	template, _, err := rehearse(chain.VerifierTemplate(), 1, common.MaxAddress, 0)
	if err != nil {
		return nil, err
	}
	return verify.KeyFromCode(template, code)
}

// model is a Judge as the registry has it. What could not be read or trusted is missing, and has a finding.
type model struct {
	manifest *protocol.ModelManifest
	keys     map[int]*verify.Key
}

func (a *auditor) loadModel(ctx context.Context, commitment common.Hash, usedIn uint64) *model {
	m := &model{keys: map[int]*verify.Key{}}
	manifest, addresses, err := a.vault.Registry.Manifest(ctx, commitment, usedIn)
	if err != nil {
		a.unseen("model", place{}, "no proof under model %s was verified: %v", commitment, err)
		return m
	}
	if manifest.Commitment() != commitment {
		a.mismatch("model", place{}, "what the registry shows of model %s does not hash to it", commitment)
		return m
	}
	m.manifest = manifest
	for i, verifier := range manifest.Verifiers {
		name := fmt.Sprintf("the verifier of model %s for %d slots, at %s", commitment, verifier.Size, addresses[i])
		code, err := a.vault.CodeAt(ctx, addresses[i], nil)
		if err != nil {
			a.unseen("model", place{}, "%s: %v", name, err)
			continue
		}
		if crypto.Keccak256Hash(code) != verifier.CodeHash {
			a.unseen("model", place{}, "%s: it no longer has the code that was published", name)
			continue
		}
		switch key, err := VerifierKey(code); {
		case err != nil:
			a.mismatch("model", place{}, "%s: %v", name, err)
		case key.Hash() != verifier.KeyHash:
			a.mismatch("model", place{}, "%s: it holds another key than the one that was published", name)
		default:
			m.keys[verifier.Size] = key
			if key.IsDevelopment() && !a.vault.IsDev() {
				a.mismatch("setup", place{}, "%s: it holds a development key, which no ceremony made and whose maker could forge proofs, on a public chain", name)
			}
		}
	}
	return m
}
