package circuits

import (
	"bufio"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"

	groth16 "github.com/consensys/gnark/backend/groth16/bn254"
	cs "github.com/consensys/gnark/constraint/bn254"
	"github.com/google/renameio/v2"

	"github.com/niyam-ai/niyam/circuits/verify"
	"github.com/niyam-ai/niyam/judge"
)

// Version changes whenever the constraints do, so that stored keys are never used with another circuit.
const Version = 1

// A key file is keyFileMagic, the verifying key, the constraint system, the proving key,
// and the SHA-256 of all that. The checksum stands in for slow checks of every point.
const keyFileMagic = "niyam/keys/1\n"

// Keyring is a folder that holds one model's keys, a file for each size. Loading is lazy,
// because the keys of large circuits take long to read and much memory.
type Keyring struct {
	dir   string
	model *judge.Model

	keys sync.Map // by size

	mu      sync.Mutex
	provers map[int]*Prover
}

// NewKeyring returns the keyring of a model in dir.
func NewKeyring(dir string, model *judge.Model) *Keyring {
	return &Keyring{dir: dir, model: model, provers: map[int]*Prover{}}
}

// Dir returns the folder.
func (k *Keyring) Dir() string { return k.dir }

// Model returns the Judge that the keys are for.
func (k *Keyring) Model() *judge.Model { return k.model }

func (k *Keyring) path(size int) string {
	weights := k.model.WeightsHash()
	return filepath.Join(k.dir, fmt.Sprintf("v%d-%x-%d.keys", Version, weights[:16], size))
}

// Save writes a prover's keys. A crash leaves no partial file.
func (k *Keyring) Save(p *Prover) error {
	if p.model.WeightsHash() != k.model.WeightsHash() {
		return errors.New("these keys are for another model")
	}
	if err := os.MkdirAll(k.dir, 0o700); err != nil {
		return err
	}
	file, err := renameio.NewPendingFile(k.path(p.size), renameio.WithTempDir(k.dir))
	if err != nil {
		return err
	}
	defer file.Cleanup() //nolint:errcheck // it has nothing to do after a successful rename
	checksum := sha256.New()
	w := bufio.NewWriter(io.MultiWriter(file, checksum))
	_, headerErr := w.Write(append([]byte(keyFileMagic), p.key.Bytes()...))
	_, systemErr := p.system.WriteTo(w)
	_, keyErr := p.pk.WriteRawTo(w)
	if err := errors.Join(headerErr, systemErr, keyErr, w.Flush()); err != nil {
		return err
	}
	if _, err := file.Write(checksum.Sum(nil)); err != nil {
		return err
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	if err := file.CloseAtomicallyReplace(); err != nil {
		return err
	}
	k.provers[p.size] = p
	k.keys.Store(p.size, p.key)
	return nil
}

// Key returns the verifying key of a size. The first time, it checks the whole file.
func (k *Keyring) Key(size int) (key *verify.Key, err error) {
	if known, read := k.keys.Load(size); read {
		return known.(*verify.Key), nil
	}
	err = k.read(size, func(found *verify.Key, _ io.Reader) error {
		key = found
		k.keys.Store(size, key)
		return nil
	})
	return key, err
}

// Prover loads the prover of a size, once.
func (k *Keyring) Prover(size int) (*Prover, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if p, loaded := k.provers[size]; loaded {
		return p, nil
	}
	var p *Prover
	err := k.read(size, func(key *verify.Key, rest io.Reader) error {
		system, pk := new(cs.R1CS), new(groth16.ProvingKey)
		if _, err := system.ReadFrom(rest); err != nil {
			return err
		}
		if _, err := pk.UnsafeReadFrom(rest); err != nil {
			return err
		}
		p = newProver(k.model, size, system, pk, key)
		return nil
	})
	if err != nil {
		return nil, err
	}
	k.provers[size] = p
	return p, nil
}

// read checks the checksum before anything parses the file, and then hands over the parts.
func (k *Keyring) read(size int, use func(key *verify.Key, rest io.Reader) error) error {
	file, err := os.Open(k.path(size))
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	checksum, length := sha256.New(), info.Size()-sha256.Size
	var stored [sha256.Size]byte
	_, bodyErr := io.CopyN(checksum, file, length)
	_, storedErr := io.ReadFull(file, stored[:])

	body := bufio.NewReaderSize(io.NewSectionReader(file, 0, length), 1<<16)
	header := make([]byte, len(keyFileMagic)+32*verify.KeyWords)
	_, headerErr := io.ReadFull(body, header)
	if errors.Join(bodyErr, storedErr, headerErr) != nil || stored != [sha256.Size]byte(checksum.Sum(nil)) ||
		string(header[:len(keyFileMagic)]) != keyFileMagic {
		return fmt.Errorf("%s is damaged, or is not a key file of this version", file.Name())
	}
	key, err := verify.ParseKey(header[len(keyFileMagic):])
	if err != nil {
		return err
	}
	return use(key, body)
}

// CopyTo puts the keys of some sizes in another folder. Key files never change in place, so a hard link will do.
func (k *Keyring) CopyTo(dir string, sizes []int) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	for _, size := range sizes {
		target := NewKeyring(dir, k.model).path(size)
		if os.Link(k.path(size), target) == nil {
			continue
		}
		data, err := os.ReadFile(k.path(size))
		if err != nil {
			return err
		}
		if err := renameio.WriteFile(target, data, 0o600); err != nil {
			return err
		}
	}
	return nil
}
