package vault

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/core/vm/runtime"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/audit"
)

func deployedCode(t *testing.T, creation []byte) []byte {
	code, _, _, err := runtime.Create(creation, nil)
	require.NoError(t, err)
	return code
}

func TestAnAuditorRecoversTheKeyFromALinkedOrCompiledVerifier(t *testing.T) {
	// This word comes first in the code, so that a short one moves every jump destination that any word can.
	shortFirstWord := regexp.MustCompile(`constant CONSTANT_X = \d{1,74};`)
	key := findKey(t, true)
	for !shortFirstWord.Match(key.export) {
		key = findKey(t, true)
	}
	source := filepath.Join(t.TempDir(), "Verifier.sol")
	require.NoError(t, os.WriteFile(source, key.export, 0o600))
	compiled, err := compile(source)
	require.NoError(t, err)
	require.Less(t, len(compiled), len(key.linked))

	for _, code := range [][]byte{deployedCode(t, key.linked), deployedCode(t, compiled)} {
		recovered, err := audit.VerifierKey(code)
		require.NoError(t, err)
		require.Equal(t, key.hash, recovered.Hash())
		for i := 0; i < len(code); i += 53 {
			altered := slices.Clone(code)
			altered[i] ^= 1
			_, err := audit.VerifierKey(altered)
			require.Error(t, err, "byte %d", i)
		}
		_, err = audit.VerifierKey(append(code, 0))
		require.ErrorContains(t, err, "not gnark's verifier")
	}
}
