package deploy

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/progress"
	"github.com/niyam-ai/niyam/judge"
)

// DevKeys returns development keys for a model, from $NIYAM_CACHE or the user's cache folder.
// It makes those that are missing or damaged, and shows its progress on w.
func DevKeys(w io.Writer, model *judge.Model, sizes []int) (*circuits.Keyring, error) {
	cache := os.Getenv("NIYAM_CACHE")
	if cache == "" {
		userCache, err := os.UserCacheDir()
		if err != nil {
			return nil, fmt.Errorf("set NIYAM_CACHE to a folder for the proving keys: %w", err)
		}
		cache = filepath.Join(userCache, "niyam")
	}
	dir, err := filepath.Abs(filepath.Join(cache, "dev-keys"))
	if err != nil {
		return nil, err
	}
	keyring := circuits.NewKeyring(dir, model)
	for _, size := range sizes {
		if _, err := keyring.Key(size); err != nil {
			if err := makeKeys(w, keyring, size); err != nil {
				return nil, err
			}
		}
	}
	return keyring, nil
}

// makeKeys holds a lock, or two processes would each deploy their own keys and keep only one's.
func makeKeys(w io.Writer, keyring *circuits.Keyring, size int) error {
	if err := os.MkdirAll(keyring.Dir(), 0o700); err != nil {
		return err
	}
	return progress.While(w, fmt.Sprintf("Making keys for batches of %d (cached for next time)", size), func() error {
		lock := flock.New(filepath.Join(keyring.Dir(), "lock"))
		if err := lock.Lock(); err != nil {
			return err
		}
		defer lock.Close()
		if _, err := keyring.Key(size); err == nil {
			return nil
		}
		prover, err := circuits.Setup(keyring.Model(), size)
		if err != nil {
			return err
		}
		return keyring.Save(prover)
	})
}
