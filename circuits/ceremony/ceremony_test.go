package ceremony

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/consensys/gnark-crypto/ecc"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	groth16 "github.com/consensys/gnark/backend/groth16/bn254"
	cs "github.com/consensys/gnark/constraint/bn254"
	"github.com/consensys/gnark/frontend"
	"github.com/consensys/gnark/frontend/cs/r1cs"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/judge"
)

// toy has the real circuit's three public inputs and takes milliseconds. cmd/niyam/test/service runs the real one.
type toy struct {
	A, B, C   frontend.Variable `gnark:",public"`
	Secret    frontend.Variable
	squarings int
}

func (c *toy) Define(api frontend.API) error {
	x := c.Secret
	for range c.squarings {
		x = api.Mul(x, x)
	}
	api.AssertIsEqual(api.Mul(api.Mul(x, c.A), c.B), c.C)
	return nil
}

// open stands for a new process. Its toy circuits have 4 and 16 constraints, for the first version of the Judge.
func open(t testing.TB, dir string, version uint32) *Ceremony {
	t.Helper()
	model := &judge.Model{Version: version, Features: make([]string, version)}
	c, err := Open(dir, Options{Model: model, Sizes: []int{1, 13}, Step: func(_ string, work func() error) error { return work() }})
	require.NoError(t, err)
	for _, size := range c.Sizes {
		system, err := frontend.Compile(ecc.BN254.ScalarField(), r1cs.NewBuilder, &toy{squarings: size})
		require.NoError(t, err)
		c.circuits = append(c.circuits, &circuit{size: size, system: system.(*cs.R1CS)})
	}
	return c
}

func contribute(t testing.TB, in, name string) (string, Entry) {
	t.Helper()
	out := filepath.Join(t.TempDir(), name)
	entry, err := Contribute(in, out, name)
	require.NoError(t, err)
	return out, entry
}

func runWithTwo(t testing.TB) (dir string) {
	dir = t.TempDir()
	for phase := range byte(2) {
		require.NoError(t, open(t, dir, 1).Start())
		for i, name := range []string{"ana", "bo"} {
			file, entry := contribute(t, open(t, dir, 1).Current().Latest(), name)
			require.NoError(t, open(t, dir, 1).Add(file))
			require.Equal(t, entry, open(t, dir, 1).Current().Contributions[i], "a participant can find their hash")
		}
		require.NoError(t, open(t, dir, 1).Close(common.Hash{1 + phase}))
	}
	return dir
}

func TestKeysFromSeveralPeopleProveAndFitEachCircuit(t *testing.T) {
	c := open(t, runWithTwo(t), 1)
	keys, err := c.Verify()
	require.NoError(t, err)
	keyring, err := c.Keyring()
	require.NoError(t, err)
	witness, err := frontend.NewWitness(&toy{A: 2, B: 3, C: 6, Secret: 1}, ecc.BN254.ScalarField())
	require.NoError(t, err)
	for i, circuit := range c.circuits {
		stored, err := keyring.Key(circuit.size)
		require.NoError(t, err)
		require.Equal(t, keys[i].Hash(), stored.Hash())
		require.False(t, stored.IsDevelopment())
		require.Equal(t, []uint64{4, 16}[i], circuit.pk.Domain.Cardinality)
		proof, err := groth16.Prove(circuit.system, circuit.pk, witness)
		require.NoError(t, err)
		require.NoError(t, groth16.Verify(proof, circuit.vk, fr.Vector{fr.NewElement(2), fr.NewElement(3), fr.NewElement(6)}))
		require.Error(t, groth16.Verify(proof, circuit.vk, fr.Vector{fr.NewElement(2), fr.NewElement(3), fr.NewElement(7)}))
	}
}

func TestAnotherModelSharesPhase1(t *testing.T) {
	dir := runWithTwo(t)
	first := open(t, dir, 1)
	_, err := open(t, dir, 2).Keyring()
	require.ErrorContains(t, err, "no finished phase 2")
	require.NoError(t, open(t, dir, 2).RunAlone())
	second := open(t, dir, 2)
	_, err = second.Verify()
	require.NoError(t, err)
	require.Equal(t, first.Phase1, second.Phase1)
	require.NotEqual(t, first.Phase2.Keys, second.Phase2.Keys)

	third := open(t, dir, 3)
	third.Phase1.Capacity = 8
	require.ErrorContains(t, third.RunAlone(), "phase 1 holds 8")
}

func TestBadContributionsAreNotAdded(t *testing.T) {
	dir := t.TempDir()
	require.ErrorContains(t, open(t, dir, 1).Add("any"), "no phase is open")
	var earlierPhase string
	for range 2 {
		c := open(t, dir, 1)
		require.NoError(t, c.Start())
		require.ErrorContains(t, c.Close(common.Hash{1}), "no contribution")
		initial := c.Current().Latest()
		require.ErrorIs(t, c.Add(initial), ErrInvalid)
		_, err := Contribute(initial, filepath.Join(dir, "nowhere", "out"), "ana")
		require.ErrorContains(t, err, "there is no folder")
		first, _ := contribute(t, initial, "ana")
		stale, _ := contribute(t, initial, "bo")
		require.NoError(t, c.Add(first))
		require.ErrorContains(t, c.Add(stale), "does not follow", "it would drop ana's randomness")
		require.ErrorContains(t, c.Add(first), "does not follow")
		if earlierPhase != "" {
			require.ErrorContains(t, c.Add(earlierPhase), "another phase")
		}
		data, err := os.ReadFile(first)
		require.NoError(t, err)
		for problem, content := range map[string][]byte{
			"not a contribution":        []byte("hello"),
			"is larger than":            append(data, make([]byte, 2*maxOverheadBytes)...),
			"damaged":                   data[:len(data)-1],
			"contribution_version is 2": bytes.Replace(data, []byte(`_version":1`), []byte(`_version":2`), 1),
			"malformed":                 withHeader(1, make([]byte, 400)),
		} {
			require.NoError(t, os.WriteFile(stale, content, 0o600))
			require.ErrorContains(t, c.Add(stale), problem)
		}
		require.Len(t, open(t, dir, 1).Current().Contributions, 1)
		require.NoError(t, c.Close(common.Hash{1}))
		earlierPhase = first
	}
}

func TestAnAlteredTranscriptDoesNotVerify(t *testing.T) {
	dir := runWithTwo(t)
	for name, alter := range map[string]func(c *Ceremony){
		"first beacon":        func(c *Ceremony) { c.Phase1.Beacon[5]++ },
		"second beacon":       func(c *Ceremony) { c.Phase2.Beacon[5]++ },
		"dropped participant": func(c *Ceremony) { c.Phase2.Contributions = c.Phase2.Contributions[:1] },
		"claimed participant": func(c *Ceremony) { c.Phase1.Contributions[0].Hash[0]++ },
		"claimed capacity":    func(c *Ceremony) { c.Phase1.Capacity = MaxCapacity },
		"other key":           func(c *Ceremony) { c.Phase2.Keys[1][0]++ },
		"missing key":         func(c *Ceremony) { c.Phase2.Keys = nil },
		"other circuit":       func(c *Ceremony) { c.circuits[0].system = c.circuits[1].system },
	} {
		c := open(t, dir, 1)
		alter(c)
		_, err := c.Verify()
		require.ErrorIs(t, err, ErrInvalid, name)
	}
	c := open(t, dir, 1)
	c.Phase2.Contributions = nil
	require.NoError(t, c.Phase2.save())
	_, err := Open(dir, c.Options)
	require.ErrorContains(t, err, "anyone can compute its trapdoor")
}

func TestClosingPhase1DoesNotComputeWhatItWouldThrowAway(t *testing.T) {
	c := open(t, t.TempDir(), 1)
	require.NoError(t, c.Start())
	file, _ := contribute(t, c.Current().Latest(), "ana")
	require.NoError(t, c.Add(file))
	var steps []string
	c.Step = func(what string, work func() error) error { steps = append(steps, what); return work() }
	require.NoError(t, c.Close(common.Hash{1}))
	require.Equal(t, []string{"Phase 1: checking the contributions"}, steps)
}

func TestOneProcessChangesAFolderAtATime(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "setup")
	first, err := Lock(t.Context(), dir, func() { t.Error("the first had to wait") })
	require.NoError(t, err)
	ctx, giveUp := context.WithCancel(t.Context())
	_, err = Lock(ctx, dir, giveUp)
	require.ErrorIs(t, err, context.Canceled)
	second, err := Lock(t.Context(), dir, func() { require.NoError(t, first.Close()) })
	require.NoError(t, err)
	require.NoError(t, second.Close())
}
