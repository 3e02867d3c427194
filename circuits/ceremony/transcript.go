package ceremony

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/internal/jsonfile"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

const (
	transcriptVersion = 1
	transcriptFile    = "transcript.json"
)

// Transcript is the record of one phase. It lies in a folder with that phase's contributions.
type Transcript struct {
	Version       int           `json:"transcript_version"`
	Phase         int           `json:"phase"`
	Capacity      uint64        `json:"capacity,omitzero"` // phase 1: the most constraints that a circuit may have
	Contributions []Entry       `json:"contributions"`
	Beacon        common.Hash   `json:"beacon,omitzero"` // zero while the phase is open
	Keys          []common.Hash `json:"keys,omitempty"`  // phase 2: the hash of each size's verifying key

	dir string
}

// readTranscript returns a transcript with no Version for a phase that has not started.
func readTranscript(dir string, phase int) (*Transcript, error) {
	t := &Transcript{Phase: phase, dir: dir}
	path := filepath.Join(dir, transcriptFile)
	switch err := jsonfile.Read(path, t); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return nil, err
	case t.Version != transcriptVersion:
		return nil, badinput.Errorf("transcript_version", "%s has %d, and this release reads %d", path, t.Version, transcriptVersion)
	case t.Phase != phase, phase == 1 && !isCapacity(t.Capacity):
		return nil, fmt.Errorf("%w: %s has an impossible phase or capacity", ErrInvalid, path)
	case t.IsClosed() && len(t.Contributions) == 0:
		return nil, fmt.Errorf("%w: %s has no contribution, so anyone can compute its trapdoor", ErrInvalid, path)
	}
	return t, nil
}

func (t *Transcript) isStarted() bool { return t.Version != 0 }

// IsClosed reports whether the beacon has ended the phase.
func (t *Transcript) IsClosed() bool { return t.Beacon != common.Hash{} }

// Latest is the file that the next participant gets.
func (t *Transcript) Latest() string { return t.path(len(t.Contributions)) }

func (t *Transcript) path(number int) string {
	return filepath.Join(t.dir, fmt.Sprintf("%04d.contribution", number))
}

func (t *Transcript) save() error { return jsonfile.Write(filepath.Join(t.dir, transcriptFile), t) }

// start writes the state before anyone's turn. It is there for the first participant: a replay computes it anew.
func (t *Transcript) start(initial *contribution) error {
	if err := os.MkdirAll(t.dir, 0o755); err != nil {
		return err
	}
	if _, err := initial.write(t.path(0)); err != nil {
		return err
	}
	t.Version = transcriptVersion
	return t.save()
}

func (t *Transcript) append(c *contribution) error {
	entry, err := c.write(t.path(len(t.Contributions) + 1))
	if err != nil {
		return err
	}
	t.Contributions = append(t.Contributions, entry)
	return t.save()
}

// requireBacking keeps a transcript from asking for more memory than its first contribution bears out.
func (t *Transcript) requireBacking() error {
	if len(t.Contributions) == 0 {
		return nil
	}
	info, err := os.Stat(t.path(1))
	if err == nil && uint64(info.Size()) < t.Capacity*bytesPerPower {
		err = fmt.Errorf("%w: %s is too small for a capacity of %d", ErrInvalid, t.path(1), t.Capacity)
	}
	return err
}

// replay checks every contribution against the one before it, and returns the last.
func (t *Transcript) replay(state *contribution) (*contribution, error) {
	maxBytes, number := state.size(t.Capacity)+maxOverheadBytes, 0
	for entries := range slices.Chunk(t.Contributions, runtime.GOMAXPROCS(0)) {
		var files []*file
		for _, listed := range entries {
			number++
			f, err := readFile(t.path(number), maxBytes)
			if err != nil {
				return nil, err
			}
			if listed != (Entry{f.Name, f.hash}) {
				return nil, fmt.Errorf("%w: %s is not the file that the transcript lists", ErrInvalid, f.path)
			}
			files = append(files, f)
		}
		parsed, err := parseAll(files...)
		if err != nil {
			return nil, err
		}
		for i, next := range parsed {
			if err := next.follows(state); err != nil {
				return nil, fmt.Errorf("%w: %s: %w", ErrInvalid, files[i].path, err)
			}
			state = next
		}
	}
	return state, nil
}
