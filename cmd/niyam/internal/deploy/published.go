package deploy

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/niyam-ai/niyam/circuits/verify"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/solc"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

// ErrMismatch means that the chain holds something else than it should.
var ErrMismatch = errors.New("the chain does not match")

func pin(size int, runtime []byte, key *verify.Key) protocol.ModelVerifier {
	return protocol.ModelVerifier{Size: size, CodeHash: crypto.Keccak256Hash(runtime), KeyHash: key.Hash()}
}

// Published is a model in a vault's registry.
type Published struct {
	vault      *chain.Vault
	commitment common.Hash
	publisher  common.Address
}

// FindPublished looks a model up.
func FindPublished(ctx context.Context, vault *chain.Vault, commitment common.Hash) (*Published, error) {
	publisher, err := vault.Publisher(ctx, commitment)
	return &Published{vault, commitment, publisher}, err
}

// Check requires that the model is this Judge with the verifiers of these keys, and no others.
// It works out the commitment anew, so a further verifier of another size is a mismatch too.
func (p *Published) Check(ctx context.Context, compiler *solc.Compiler, model *judge.Model, sizes []int, keys []*verify.Key) error {
	manifest := NewManifest(model, p.publisher)
	for i, size := range sizes {
		creation, _, err := verifierCode(ctx, compiler, keys[i])
		if err != nil {
			return err
		}
		address, err := p.vault.Registry.Verifier(ctx, p.commitment, size)
		if err != nil {
			return err
		}
		runtime, runtimeErr := runtimeCode(ctx, p.vault.Client, creation)
		deployed, deployedErr := p.vault.CodeHash(ctx, address)
		if err := errors.Join(runtimeErr, deployedErr); err != nil {
			return err
		}
		expected := pin(size, runtime, keys[i])
		if deployed != expected.CodeHash {
			return fmt.Errorf("%w: the verifier for batches of %d, at %s, is not the one of this ceremony's key", ErrMismatch, size, address)
		}
		manifest.Verifiers = append(manifest.Verifiers, expected)
	}
	if manifest.Commitment() != p.commitment {
		return fmt.Errorf("%w: model %s has other weights, keys or batch sizes", ErrMismatch, p.commitment)
	}
	return nil
}
