package vault

import (
	"bytes"
	"math/big"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/consensys/gnark-crypto/ecc"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	groth16 "github.com/consensys/gnark/backend/groth16/bn254"
	cs "github.com/consensys/gnark/constraint/bn254"
	"github.com/consensys/gnark/frontend"
	"github.com/consensys/gnark/frontend/cs/r1cs"
	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/bindings"
	"github.com/niyam-ai/niyam/circuits/verify"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/internal/chain"
)

func verifyOnChain(t *testing.T, world *deploy.World, verifier common.Address, proof []byte, inputs [3]*big.Int) error {
	t.Helper()
	code, err := world.Vault.CodeAt(t.Context(), verifier, nil)
	require.NoError(t, err)
	require.NotEmpty(t, code, "a call to an empty account would pass")
	_, err = world.Vault.CallContract(t.Context(), ethereum.CallMsg{To: &verifier, Data: bindings.NewVerifier().PackVerifyProof(proof, inputs)}, nil)
	return err
}

// product has three public inputs, as the real circuit has, and its keys are quick to make.
type product struct {
	A, B, C frontend.Variable `gnark:",public"`
}

func (p *product) Define(api frontend.API) error {
	api.AssertIsEqual(api.Mul(p.A, p.B), p.C)
	return nil
}

// productKey is a key of the product circuit, with a proof that 2 × 3 = 6.
type productKey struct {
	export, linked, proof []byte
	hash                  common.Hash
}

var keyConstant = regexp.MustCompile(`constant (?:ALPHA|BETA|GAMMA|DELTA|CONSTANT|PUB)_\w+ = (\d+);`)

// findKey makes keys until one has, or lacks, a word that starts with a zero byte. A third have one.
func findKey(t *testing.T, wantLeadingZero bool) productKey {
	system, err := frontend.Compile(ecc.BN254.ScalarField(), r1cs.NewBuilder, &product{})
	require.NoError(t, err)
	for {
		var pk groth16.ProvingKey
		var vk groth16.VerifyingKey
		require.NoError(t, groth16.Setup(system.(*cs.R1CS), &pk, &vk))
		var export bytes.Buffer
		require.NoError(t, verify.NewKey(&vk).ExportSolidity(&export))
		words, leadingZero := keyConstant.FindAllStringSubmatch(export.String(), -1), false
		require.Len(t, words, verify.KeyWords)
		for _, word := range words {
			value, _ := new(big.Int).SetString(word[1], 10)
			leadingZero = leadingZero || value.BitLen() <= 248
		}
		if leadingZero != wantLeadingZero {
			continue
		}
		witness, err := frontend.NewWitness(&product{A: 2, B: 3, C: 6}, ecc.BN254.ScalarField())
		require.NoError(t, err)
		proof, err := groth16.Prove(system.(*cs.R1CS), &pk, witness)
		require.NoError(t, err)
		linked, err := verify.NewKey(&vk).Link(chain.VerifierTemplate())
		require.NoError(t, err)
		return productKey{export: export.Bytes(), linked: linked, proof: proof.MarshalSolidity(), hash: verify.NewKey(&vk).Hash()}
	}
}

func TestTheLinkedVerifierIsWhatSolcMakesOfTheExport(t *testing.T) {
	key := findKey(t, false)
	source := filepath.Join(t.TempDir(), "Verifier.sol")
	require.NoError(t, os.WriteFile(source, key.export, 0o600))
	compiled, err := compile(source)
	require.NoError(t, err)
	require.Equal(t, compiled, key.linked)
}

func TestALinkedVerifierChecksEachInput(t *testing.T) {
	world := testkit.World(t, testkit.Anvil(t), 1)
	for name, leadingZero := range map[string]bool{"a key of whole words": false, "a key with a leading zero": true} {
		t.Run(name, func(t *testing.T) {
			key := findKey(t, leadingZero)
			verifier := transact(t, world, chain.Call{Data: key.linked}).ContractAddress
			proved := [3]*big.Int{big.NewInt(2), big.NewInt(3), big.NewInt(6)}
			require.NoError(t, verifyOnChain(t, world, verifier, key.proof, proved))
			for i := range proved {
				for _, offset := range []*big.Int{common.Big1, fr.Modulus()} {
					changed := proved
					changed[i] = new(big.Int).Add(proved[i], offset)
					require.ErrorContains(t, verifyOnChain(t, world, verifier, key.proof, changed), "revert")
				}
			}
		})
	}
}
