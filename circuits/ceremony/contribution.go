package ceremony

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"

	"github.com/consensys/gnark/backend/groth16/bn254/mpcsetup"
	"github.com/ethereum/go-ethereum/common"
	"github.com/google/renameio/v2"

	"github.com/niyam-ai/niyam/internal/bounded"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

const (
	contributionVersion = 1
	// maxContributionBytes has room for a phase 1 of MaxCapacity.
	maxContributionBytes = 1 << 30
	maxHeaderBytes       = 1 << 10
	// maxOverheadBytes has room for all in a file but its lists of points: the header, and each part's proofs and challenge.
	maxOverheadBytes = 1 << 16
)

// A contribution's file is this header on one line, and then each part as gnark writes it.
type header struct {
	Version  int         `json:"contribution_version"`
	Phase    int         `json:"phase"`
	Name     string      `json:"name"`
	Checksum common.Hash `json:"checksum"` // of the parts, so that damage is found before gnark parses them
}

// part is the powers of tau in phase 1, and one circuit's parameters in phase 2.
type part interface {
	io.WriterTo
	io.ReaderFrom
	Contribute()
}

// contribution is the state of a phase after someone's turn, or before anyone's.
type contribution struct {
	phase int
	name  string
	parts []part
}

// Entry is a contribution as the transcript lists it.
type Entry struct {
	Name string      `json:"name"`   // whatever the contributor claimed
	Hash common.Hash `json:"sha256"` // of the file
}

// Contribute is a participant's turn: it mixes fresh randomness into the file at in, and writes the result to out.
// The randomness is never stored.
func Contribute(in, out, name string) (Entry, error) {
	if err := protocol.CheckIdentifier(name); err != nil {
		return Entry{}, badinput.Under("name", err)
	}
	if _, err := os.Stat(out); err == nil {
		return Entry{}, fmt.Errorf("%s: %w", out, os.ErrExist)
	}
	if _, err := os.Stat(filepath.Dir(out)); err != nil { // before the minutes of work
		return Entry{}, badinput.Errorf("out", "there is no folder %s", filepath.Dir(out))
	}
	file, err := readFile(in, maxContributionBytes)
	if err != nil {
		return Entry{}, err
	}
	c, err := file.parse()
	if err != nil {
		return Entry{}, err
	}
	c.contribute(name)
	return c.write(out)
}

func (c *contribution) contribute(name string) {
	c.name = name
	for _, p := range c.parts {
		p.Contribute()
	}
}

// follows checks that c is previous with randomness mixed in, by someone who knew that randomness.
func (c *contribution) follows(previous *contribution) error {
	if c.phase != previous.phase || len(c.parts) != len(previous.parts) {
		return errors.New("it is for another phase or other circuits")
	}
	for i, before := range previous.parts {
		var err error
		switch before := before.(type) {
		case *mpcsetup.Phase1:
			err = before.Verify(c.parts[i].(*mpcsetup.Phase1))
		case *mpcsetup.Phase2:
			err = before.Verify(c.parts[i].(*mpcsetup.Phase2))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *contribution) write(path string) (Entry, error) {
	var body bytes.Buffer
	for _, p := range c.parts {
		if _, err := p.WriteTo(&body); err != nil {
			return Entry{}, err
		}
	}
	line, err := json.Marshal(header{contributionVersion, c.phase, c.name, sha256.Sum256(body.Bytes())})
	if err != nil {
		return Entry{}, err
	}
	data := append(append(line, '\n'), body.Bytes()...)
	return Entry{c.name, sha256.Sum256(data)}, renameio.WriteFile(path, data, 0o644)
}

// file is a contribution whose form is checked, and whose points are not yet parsed.
type file struct {
	header
	path  string
	size  int64
	hash  common.Hash
	parts [][]byte
}

func readFile(path string, maxBytes int64) (*file, error) {
	data, err := bounded.ReadFile(path, maxBytes)
	if errors.Is(err, bounded.ErrTooLarge) {
		return nil, fmt.Errorf("%w: %s is larger than the %d bytes that a contribution can have here", ErrInvalid, path, maxBytes)
	}
	if err != nil {
		return nil, err
	}
	f := &file{path: path, size: int64(len(data)), hash: sha256.Sum256(data)}
	if err := f.split(data); err != nil {
		return nil, fmt.Errorf("%w: %s: %w", ErrInvalid, path, err)
	}
	return f, nil
}

func (f *file) split(data []byte) (err error) {
	line, body, _ := bytes.Cut(data, []byte("\n"))
	switch {
	case len(line) > maxHeaderBytes || json.Unmarshal(line, &f.header) != nil || f.Version == 0:
		return errors.New("it is not a contribution")
	case f.Version != contributionVersion:
		return fmt.Errorf("its contribution_version is %d, and this release reads %d", f.Version, contributionVersion)
	case f.Phase != 1 && f.Phase != 2 || len(body) == 0 || f.Checksum != sha256.Sum256(body):
		return errors.New("it is damaged; have it sent again, as a binary file")
	}
	if f.parts, err = splitParts(f.Phase, body); err != nil {
		return fmt.Errorf("it is malformed: %w", err)
	}
	return nil
}

// parse decompresses the points, and checks that each is in its group.
func (f *file) parse() (*contribution, error) {
	c := &contribution{phase: f.Phase, name: f.Name}
	for _, data := range f.parts {
		var p part = new(mpcsetup.Phase1)
		if c.phase == 2 {
			p = new(mpcsetup.Phase2)
		}
		if _, err := p.ReadFrom(bytes.NewReader(data)); err != nil {
			return nil, fmt.Errorf("%w: %s: it is malformed: %w", ErrInvalid, f.path, err)
		}
		c.parts = append(c.parts, p)
	}
	return c, nil
}

// parseAll gives each file a core, since gnark parses phase 1 on one.
func parseAll(files ...*file) ([]*contribution, error) {
	parsed, errs := make([]*contribution, len(files)), make([]error, len(files))
	var parsers sync.WaitGroup
	for i, f := range files {
		parsers.Go(func() { parsed[i], errs[i] = f.parse() })
	}
	parsers.Wait()
	return parsed, cmp.Or(errs...)
}
