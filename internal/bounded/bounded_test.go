package bounded

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAFileIsReadWholeOrRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	_, err := ReadFile(path, 4)
	require.ErrorIs(t, err, fs.ErrNotExist)
	require.NoError(t, os.WriteFile(path, []byte("four"), 0o600))
	data, err := ReadFile(path, 4)
	require.NoError(t, err)
	require.Equal(t, "four", string(data))
	for _, large := range []string{path, "/dev/zero"} {
		_, err = ReadFile(large, 3)
		require.ErrorIs(t, err, ErrTooLarge)
		require.EqualError(t, err, large+" has more than 3 bytes")
	}
}
