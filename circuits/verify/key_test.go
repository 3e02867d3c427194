package verify

import (
	"bytes"
	"math/big"
	"regexp"
	"slices"
	"testing"

	"github.com/consensys/gnark-crypto/ecc/bn254"
	"github.com/consensys/gnark-crypto/ecc/bn254/fp"
	"github.com/stretchr/testify/require"
)

// malformed returns bad forms of points that start with one of G1 and one of G2, as proofs and keys do.
func malformed(t *testing.T, good []byte) map[string][]byte {
	t.Helper()
	with := func(at int, part []byte) []byte { return slices.Concat(good[:at], part, good[at+len(part):]) }
	var first bn254.G1Affine
	must(first.SetBytes(good))
	compressed := first.Bytes()
	unreduced := new(big.Int).Add(first.Y.BigInt(new(big.Int)), fp.Modulus())
	stray := bn254.MapToCurve2(&bn254.E2{A0: fp.One()})
	require.True(t, stray.IsOnCurve() && !stray.IsInSubGroup())
	return map[string][]byte{
		"empty":                    nil,
		"a byte short":             good[:len(good)-1],
		"a byte long":              append(slices.Clone(good), 0),
		"off the curve":            with(63, []byte{good[63] ^ 1}),
		"at infinity":              with(0, make([]byte, 64)),
		"compressed":               with(0, compressed[:]),
		"a coordinate plus p":      with(32, unreduced.FillBytes(make([]byte, 32))),
		"outside the subgroup, G2": with(64, stray.Marshal()),
	}
}

func TestMalformedProofsAreRefused(t *testing.T) {
	receipt := golden()
	key := must(ParseKey(receipt.VerifyingKey))
	for name, proof := range malformed(t, receipt.Batch.Proof) {
		require.ErrorContains(t, key.Verify(&receipt.Batch.Statement, proof), "not a proof", name)
	}
	require.ErrorContains(t, must(PlaceholderKey()).Verify(&receipt.Batch.Statement, receipt.Batch.Proof), "does not hold")
}

func TestMalformedKeysAreRefused(t *testing.T) {
	good := []byte(golden().VerifyingKey)
	require.Len(t, good, 32*KeyWords)
	require.Equal(t, good, must(ParseKey(good)).Bytes())
	for name, data := range malformed(t, good) {
		_, err := ParseKey(data)
		require.ErrorContains(t, err, "not a verifying key", name)
	}
}

// exportedWords stands in for compiled code: each constant of the key in gnark's export, after a PUSH32.
func exportedWords(t *testing.T, key *Key) (code []byte) {
	t.Helper()
	var source bytes.Buffer
	before := key.Hash()
	require.NoError(t, key.ExportSolidity(&source))
	require.Equal(t, before, key.Hash(), "exporting leaves the key as it was")
	constants := regexp.MustCompile(`constant (?:ALPHA|BETA|GAMMA|DELTA|CONSTANT|PUB)_\w+ = (\d+);`).FindAllStringSubmatch(source.String(), -1)
	require.Len(t, constants, KeyWords)
	for _, constant := range constants {
		word, _ := new(big.Int).SetString(constant[1], 10)
		code = append(append(code, 0x7f), word.FillBytes(make([]byte, 32))...)
	}
	return code
}

func TestLinkPutsInTheConstantsThatGnarkExports(t *testing.T) {
	key, template := must(ParseKey(golden().VerifyingKey)), exportedWords(t, must(PlaceholderKey()))
	twice := slices.Repeat(template, 2)
	require.Equal(t, slices.Repeat(exportedWords(t, key), 2), must(key.Link(twice)))
	require.Equal(t, slices.Repeat(template, 2), twice, "the template is left as it was")

	_, err := key.Link(template[:len(template)-1])
	require.ErrorContains(t, err, "lacks word 21")
}
