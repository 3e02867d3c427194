package keyfile

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestATokenIsReadAsPeopleSaveItOrRefused(t *testing.T) {
	read := func(content string) (string, error) {
		path := filepath.Join(t.TempDir(), "token")
		require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
		return ReadToken(path)
	}
	for _, content := range []string{"s3cret", "s3cret\n", "\ufeffs3cret\r\n", " s3cret\u00a0\t\nmore\n"} {
		token, err := read(content)
		require.NoError(t, err, "%q", content)
		require.Equal(t, "s3cret", token)
	}
	for _, content := range []string{"", "\ns3cret\n", "Bearer s3cret\n", "\xff\xfes\x003\x00", "s3cret\u200b"} {
		_, err := read(content)
		require.ErrorIs(t, err, ErrNotAToken, "%q", content)
		require.NotContains(t, err.Error(), "s3cret")
	}
}
