package prove

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/consensys/gnark-crypto/ecc"
	"github.com/consensys/gnark-crypto/ecc/bn254"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	groth16 "github.com/consensys/gnark/backend/groth16/bn254"
	"github.com/consensys/gnark/backend/witness"
	cs "github.com/consensys/gnark/constraint/bn254"
	"github.com/consensys/gnark/frontend"
	"github.com/consensys/gnark/frontend/cs/r1cs"
	"github.com/stretchr/testify/require"
)

// chains has bits and dense wires, and inputs that can change one at a time.
// It proves that Sum adds up each 8-bit input squared so many times.
type chains struct {
	Sum       frontend.Variable `gnark:",public"`
	Inputs    []frontend.Variable
	squarings int
}

func (c *chains) Define(api frontend.API) error {
	sum := frontend.Variable(0)
	for _, x := range c.Inputs {
		api.ToBinary(x, 8)
		for range c.squarings {
			x = api.Mul(x, x)
		}
		sum = api.Add(sum, x)
	}
	api.AssertIsEqual(sum, c.Sum)
	return nil
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type rig struct {
	*Prover
	vk        *groth16.VerifyingKey
	squarings int
}

func newRig(inputs, squarings int) *rig {
	circuit := &chains{Inputs: make([]frontend.Variable, inputs), squarings: squarings}
	system := must(frontend.Compile(ecc.BN254.ScalarField(), r1cs.NewBuilder, circuit)).(*cs.R1CS)
	pk, vk := new(groth16.ProvingKey), new(groth16.VerifyingKey)
	must(0, groth16.Setup(system, pk, vk))
	return &rig{New(system, pk), vk, squarings}
}

func (r *rig) witness(inputs []uint64) (full witness.Witness, public fr.Vector) {
	assignment, sum := &chains{}, fr.Element{}
	for _, input := range inputs {
		power := fr.NewElement(input)
		sum.Add(&sum, power.Exp(power, new(big.Int).Lsh(big.NewInt(1), uint(r.squarings))))
		assignment.Inputs = append(assignment.Inputs, input)
	}
	assignment.Sum = sum
	return must(frontend.NewWitness(assignment, ecc.BN254.ScalarField())), fr.Vector{sum}
}

func (r *rig) proveAndVerify(inputs []uint64) error {
	full, public := r.witness(inputs)
	proof, err := r.Prove(full)
	if err != nil {
		return err
	}
	return groth16.Verify(proof, r.vk, public)
}

func TestGnarkAcceptsOurProofJustWhenItMakesOne(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 4))
	// 11, 16, 17, 64 and 641 constraints: some fill their domain, and some barely enter it.
	for _, shape := range [][2]int{{1, 1}, {1, 6}, {1, 7}, {3, 12}, {20, 23}} {
		r, inputs := newRig(shape[0], shape[1]), make([]uint64, shape[0])
		for step := range 24 {
			for range random.IntN(len(inputs) + 1) {
				inputs[random.IntN(len(inputs))] = random.Uint64N(256)
			}
			tried := slices.Clone(inputs)
			if step%5 == 4 {
				tried[0] += 256 // fails, which must not spoil the next
			}
			if step == 12 {
				r.buildTables()
			}
			full, _ := r.witness(tried)
			_, stockErr := groth16.Prove(r.system, r.key, full)
			err := r.proveAndVerify(tried)
			require.Equal(t, step%5 == 4, stockErr != nil)
			require.Equal(t, stockErr != nil, err != nil, "shape %v, step %d: %v", shape, step, err)
		}
	}
}

func TestEveryPointOfAProofIsFresh(t *testing.T) {
	r := newRig(2, 10)
	full, _ := r.witness([]uint64{3, 200})
	first, second := must(r.Prove(full)), must(r.Prove(full))
	require.NotEqual(t, first.Ar, second.Ar)
	require.NotEqual(t, first.Bs, second.Bs)
	require.NotEqual(t, first.Krs, second.Krs)

	// With u alone, the points would differ but their pairing would give away the witness.
	pairing := func(p *groth16.Proof) bn254.GT {
		return must(bn254.Pair([]bn254.G1Affine{p.Ar}, []bn254.G2Affine{p.Bs}))
	}
	require.NotEqual(t, pairing(first), pairing(second))
}

func TestProofsMayBeMadeAtOnce(t *testing.T) {
	r := newRig(4, 20)
	var provers sync.WaitGroup
	errs := make([]error, 3*proofsBeforeTables)
	for i := range errs {
		provers.Go(func() { errs[i] = r.proveAndVerify([]uint64{7, uint64(i), 9, uint64(i % 3)}) })
	}
	provers.Wait()
	require.Equal(t, make([]error, len(errs)), errs)
}

// A prover that skipped the wires it had just seen would be quicker for them, and would not notice spoiled points.
func TestAProofTakesNothingFromTheOneBefore(t *testing.T) {
	for part, spoil := range map[string]func(*groth16.ProvingKey){
		"A":        func(key *groth16.ProvingKey) { slices.Reverse(key.G1.A) },
		"B":        func(key *groth16.ProvingKey) { slices.Reverse(key.G2.B) },
		"C":        func(key *groth16.ProvingKey) { slices.Reverse(key.G1.K) },
		"quotient": func(key *groth16.ProvingKey) { slices.Reverse(key.G1.Z) },
	} {
		r, inputs := newRig(2, 10), []uint64{5, 6}
		require.NoError(t, r.proveAndVerify(inputs))
		spoil(r.key)
		require.Error(t, r.proveAndVerify(inputs), "%s was not summed again", part)
		spoil(r.key) // which mends it
		require.NoError(t, r.proveAndVerify(inputs), "%s kept something of a bad proof", part)
	}
}
