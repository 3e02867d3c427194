package ceremony

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/consensys/gnark/backend/groth16/bn254/mpcsetup"
	"github.com/ethereum/go-ethereum/common"
	"github.com/google/renameio/v2"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

const contributionVersion = 1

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
		return Entry{}, strictjson.Under("name", err)
	}
	if _, err := os.Stat(out); err == nil {
		return Entry{}, fmt.Errorf("%s: %w", out, os.ErrExist)
	}
	c, _, err := readContribution(in)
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

func readContribution(path string) (*contribution, Entry, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, Entry{}, err
	}
	c, err := parseContribution(data)
	if err != nil {
		return nil, Entry{}, fmt.Errorf("%w: %s: %w", ErrInvalid, path, err)
	}
	return c, Entry{c.name, sha256.Sum256(data)}, nil
}

func parseContribution(data []byte) (_ *contribution, err error) {
	line, body, _ := bytes.Cut(data, []byte("\n"))
	var h header
	switch {
	case json.Unmarshal(line, &h) != nil || h.Version == 0:
		return nil, errors.New("it is not a contribution")
	case h.Version != contributionVersion:
		return nil, fmt.Errorf("its contribution_version is %d, and this release reads %d", h.Version, contributionVersion)
	case h.Phase != 1 && h.Phase != 2 || len(body) == 0 || h.Checksum != sha256.Sum256(body):
		return nil, errors.New("it is damaged")
	}
	defer func() {
		if cause := recover(); cause != nil { // gnark believes the lengths that it reads
			err = fmt.Errorf("it is malformed: %v", cause)
		}
	}()
	c := &contribution{phase: h.Phase, name: h.Name}
	for rest := bytes.NewReader(body); rest.Len() > 0; {
		var p part = new(mpcsetup.Phase1)
		if c.phase == 2 {
			p = new(mpcsetup.Phase2)
		}
		if _, err := p.ReadFrom(rest); err != nil {
			return nil, fmt.Errorf("it is malformed: %w", err)
		}
		c.parts = append(c.parts, p)
	}
	return c, nil
}
