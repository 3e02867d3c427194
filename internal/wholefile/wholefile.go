// Package wholefile writes a file that gets its name only once all of it is on the disk.
// Until then it is a hidden file in the same folder, which only a killed process leaves behind.
package wholefile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2"
)

// Create writes a new file that only its owner can read. It never overwrites one.
func Create(path string, fill func(*os.File) error) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s: %w", path, fs.ErrExist)
	}
	return write(path, fill, func(file *renameio.PendingFile) error {
		if err := file.Sync(); err != nil {
			return err
		}
		// Unlike a rename, a link fails if the name was taken meanwhile. Not every file system has links.
		if err := os.Link(file.Name(), path); err == nil || errors.Is(err, fs.ErrExist) {
			return err
		}
		return file.CloseAtomicallyReplace()
	})
}

// Replace is Create for a file that may exist. That one stays as it is until the new one is whole.
func Replace(path string, fill func(*os.File) error) error {
	return write(path, fill, (*renameio.PendingFile).CloseAtomicallyReplace)
}

func write(path string, fill func(*os.File) error, name func(*renameio.PendingFile) error) error {
	dir, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return err
	}
	file, err := renameio.NewPendingFile(path, renameio.WithTempDir(dir), renameio.WithPermissions(0o600), renameio.WithExistingPermissions())
	if err == nil {
		defer file.Cleanup() //nolint:errcheck // a hidden file that stays does no harm
		if err = fill(file.File); err == nil {
			err = name(file)
		}
	}
	if err != nil {
		return fmt.Errorf("%s was not written: %w", path, err)
	}
	// So that the name outlasts a power cut. Some file systems cannot sync a folder.
	if folder, err := os.Open(dir); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
	return nil
}
