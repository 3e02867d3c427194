package circuits

import (
	"crypto/sha256"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/circuits/verify"
	"github.com/niyam-ai/niyam/judge"
)

func savedKeyring(t *testing.T) *Keyring {
	t.Helper()
	keyring := NewKeyring(filepath.Join(t.TempDir(), "keys"), smallModel)
	require.NoError(t, keyring.Save(must(smallProver())))
	return keyring
}

func TestSavedKeysProveAgain(t *testing.T) {
	keyring := NewKeyring(savedKeyring(t).Dir(), smallModel)
	require.Equal(t, must(smallProver()).Key().Bytes(), must(keyring.Key(1)).Bytes())
	prover, c := must(keyring.Prover(1)), allowedClaim()
	require.Same(t, prover, must(keyring.Prover(1)))
	proof := must(prover.Prove(c.statement(1), []Secret{c.Secret}))
	require.NoError(t, must(smallProver()).Key().Verify(c.statement(1), proof))

	require.Len(t, must(os.ReadDir(keyring.Dir())), 1, "no temporary file is left")
	require.Zero(t, must(os.Stat(keyring.path(1))).Mode().Perm()&0o077, "the constraints hold the weights")
}

func TestKeysBelongToOneModelAndSize(t *testing.T) {
	keyring := savedKeyring(t)
	_, err := keyring.Prover(2)
	require.ErrorIs(t, err, fs.ErrNotExist)

	other := NewKeyring(keyring.Dir(), &judge.Model{Version: 2})
	require.ErrorContains(t, other.Save(must(smallProver())), "another model")
	_, err = other.Key(1)
	require.ErrorIs(t, err, fs.ErrNotExist)
}

func TestSavingAgainReplacesTheKeyThatWasRead(t *testing.T) {
	keyring := savedKeyring(t)
	must(keyring.Key(1))
	replacement := *must(smallProver())
	replacement.key = must(verify.PlaceholderKey())
	require.NoError(t, keyring.Save(&replacement))
	require.Equal(t, replacement.key.Hash(), must(keyring.Key(1)).Hash())
}

func TestDamagedKeyFilesAreRefused(t *testing.T) {
	saved := savedKeyring(t)
	good := must(os.ReadFile(saved.path(1)))
	flipped := func(i int) []byte {
		data := slices.Clone(good)
		data[i] ^= 1
		return data
	}
	otherFormat := flipped(len(keyFileMagic) - 2)[:len(good)-sha256.Size]
	checksum := sha256.Sum256(otherFormat)
	for name, data := range map[string][]byte{
		"empty":                    nil,
		"cut in the header":        good[:100],
		"cut in half":              good[:len(good)/2],
		"one byte short":           good[:len(good)-1],
		"one byte long":            append(slices.Clone(good), 0),
		"a bit of the header":      flipped(len(keyFileMagic)),
		"a bit of the proving key": flipped(len(good) - 1000),
		"a bit of the checksum":    flipped(len(good) - 1),
		"another format":           append(otherFormat, checksum[:]...),
	} {
		require.NoError(t, os.WriteFile(saved.path(1), data, 0o600))
		keyring := NewKeyring(saved.Dir(), smallModel)
		_, err := keyring.Key(1)
		require.ErrorContains(t, err, saved.path(1)+" is damaged", name)
		_, err = keyring.Prover(1)
		require.ErrorContains(t, err, saved.path(1)+" is damaged", name)
	}
}

func TestCopyToMakesKeysThatOutliveTheOriginal(t *testing.T) {
	keyring, dir := savedKeyring(t), filepath.Join(t.TempDir(), "copy")
	require.NoError(t, keyring.CopyTo(dir, []int{1}))
	require.NoError(t, keyring.CopyTo(dir, []int{1}), "a file that is there cannot be linked, and is copied")
	require.ErrorIs(t, keyring.CopyTo(dir, []int{2}), fs.ErrNotExist)

	require.NoError(t, os.RemoveAll(keyring.Dir()))
	require.Equal(t, must(smallProver()).Key().Hash(), must(NewKeyring(dir, smallModel).Key(1)).Hash())
}
