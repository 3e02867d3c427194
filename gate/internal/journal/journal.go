// Package journal keeps, in a folder beside the database, what must outlive a restore from a backup:
// the batches that may still land, purchases that await their reply, rejections, blocked addresses and revoked tokens.
//
// A block or a revocation is an empty file. That takes no room, so it can be made on a full disk.
package journal

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/internal/books"
)

const (
	version = 1

	draftPrefix   = "draft-"
	sentPrefix    = "sent-"
	blockedPrefix = "blocked-"
	revokedPrefix = "revoked-"
)

// Journal is the folder. It implements books.Journal.
type Journal struct{ dir string }

// In returns the journal in a folder, which need not exist: a process that only proves has none.
func In(dir string) *Journal { return &Journal{dir} }

// Make makes the folder ahead of need, since that takes room.
func (j *Journal) Make() error {
	if err := os.MkdirAll(j.dir, 0o700); err != nil {
		return fmt.Errorf("making the journal: %w", err)
	}
	return nil
}

func (j *Journal) path(prefix, name string) string { return filepath.Join(j.dir, prefix+name) }

type stored struct {
	Version int `json:"journal_version"`
	*books.Handover
}

// Add notes a batch. It does not wait for the disk: what a power cut takes from it, the database still has.
func (j *Journal) Add(handover *books.Handover) error {
	data, err := json.Marshal(stored{version, handover})
	if err != nil {
		return err
	}
	// It takes its name whole, since a batch that has left may be noted again after a restore.
	draft := j.path(draftPrefix, handover.Batch.Hex())
	if err := os.WriteFile(draft, data, 0o600); err != nil {
		return errors.Join(err, remove(draft))
	}
	return os.Rename(draft, j.path(sentPrefix, handover.Batch.Hex()))
}

// Remove forgets a batch.
func (j *Journal) Remove(batch common.Hash) error { return remove(j.path(sentPrefix, batch.Hex())) }

// Handovers returns the batches that are noted.
func (j *Journal) Handovers() (handovers []*books.Handover, err error) {
	entries, err := os.ReadDir(j.dir)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), sentPrefix) {
			continue
		}
		data, err := os.ReadFile(j.path("", entry.Name()))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		if !json.Valid(data) {
			continue // a power cut tore it, or it has just been removed
		}
		handover, err := parse(data)
		if err != nil {
			return nil, fmt.Errorf("%s %w", j.path("", entry.Name()), err)
		}
		handovers = append(handovers, handover)
	}
	return handovers, nil
}

func parse(data []byte) (*books.Handover, error) {
	file := stored{Handover: &books.Handover{}}
	err := json.Unmarshal(data, &file) // it reads on past a field of another type
	switch {
	case file.Version > version:
		return nil, fmt.Errorf("has version %d, and this niyam knows only %d; upgrade niyam", file.Version, version)
	case err != nil || file.Version != version || len(file.Actions) == 0:
		return nil, errors.New("is damaged; remove it once the relayer has no transaction waiting")
	}
	return file.Handover, nil
}

// BlockedAt returns when an address was blocked, or the zero time.
func (j *Journal) BlockedAt(address common.Address) (time.Time, error) {
	return madeAt(j.path(blockedPrefix, address.Hex()))
}

// SetBlocked notes a block, or takes the note away.
func (j *Journal) SetBlocked(address common.Address, blocked bool) error {
	path := j.path(blockedPrefix, address.Hex())
	if !blocked {
		return remove(path)
	}
	return j.touch(path)
}

// Revoke notes that the token with a digest is revoked.
func (j *Journal) Revoke(digest string) error { return j.touch(j.path(revokedPrefix, digest)) }

// IsRevoked reports whether Revoke was given a digest.
func (j *Journal) IsRevoked(digest string) (bool, error) {
	at, err := madeAt(j.path(revokedPrefix, digest))
	return !at.IsZero(), err
}

// touch waits for the disk, since the database may not get its own copy.
func (j *Journal) touch(path string) error {
	if err := cmp.Or(j.Make(), os.WriteFile(path, nil, 0o600)); err != nil {
		return err
	}
	dir, err := os.Open(j.dir)
	if err != nil {
		return err
	}
	return errors.Join(dir.Sync(), dir.Close())
}

func madeAt(path string) (time.Time, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return time.Time{}, nil
	}
	if err != nil {
		return time.Time{}, err
	}
	return info.ModTime(), nil
}

func remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
