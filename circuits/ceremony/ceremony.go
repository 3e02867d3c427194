// Package ceremony makes a model's keys by a trusted setup, on gnark's mpcsetup. The keys are sound
// if, in each of the two phases, one participant did not keep their randomness.
//
// A ceremony is a folder. It has one phase 1, the powers of tau, and a phase 2 for each model and
// list of sizes. All of it is public.
package ceremony

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/consensys/gnark-crypto/ecc"
	"github.com/consensys/gnark/backend/groth16/bn254/mpcsetup"
	"github.com/ethereum/go-ethereum/common"
	"github.com/gofrs/flock"

	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/circuits/verify"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// MaxCapacity is far above the largest circuit, and bounds the memory that a transcript can ask for.
const MaxCapacity = 1 << 22

// ErrInvalid means that a contribution or a transcript does not hold.
var ErrInvalid = errors.New("the ceremony does not check out")

// Options say which keys a ceremony is to make.
type Options struct {
	Model *judge.Model
	Sizes []int // rising
	// Capacity makes a new phase 1 hold this many constraints, if that is more than Sizes need.
	Capacity uint64
	// Step runs a slow piece of work, and may show its progress. Keyring alone does without it.
	Step func(what string, work func() error) error
}

// Ceremony is phase 1 of a folder, and one of its phases 2.
type Ceremony struct {
	Options
	Phase1, Phase2 *Transcript

	powers   *mpcsetup.SrsCommons
	circuits []*circuit
}

// Open reads what has happened so far in a folder, which need not exist.
func Open(dir string, options Options) (c *Ceremony, err error) {
	if options.Capacity > MaxCapacity {
		return nil, badinput.Errorf("capacity", "may be at most %d", MaxCapacity)
	}
	c = &Ceremony{Options: options}
	if c.Phase1, err = readTranscript(filepath.Join(dir, "phase1"), 1); err != nil {
		return nil, err
	}
	weights := c.Model.WeightsHash()
	name := fmt.Sprintf("phase2-v%d-%x", circuits.Version, weights[:8])
	for _, size := range c.Sizes {
		name += fmt.Sprintf("-%d", size)
	}
	c.Phase2, err = readTranscript(filepath.Join(dir, name), 2)
	return c, err
}

// Lock waits until no other process is changing a folder. Take it before Open, if any step is to follow.
func Lock(ctx context.Context, dir string, onWait func()) (io.Closer, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(dir, ".lock"))
	locked, err := lock.TryLock()
	if err == nil && !locked {
		onWait()
		_, err = lock.TryLockContext(ctx, 200*time.Millisecond)
	}
	return lock, err
}

func (c *Ceremony) step(phase int, what string, work func() error) error {
	return c.Step(fmt.Sprintf("Phase %d: %s", phase, what), work)
}

// Current returns the first phase that is not closed, or nil when the keys are made.
func (c *Ceremony) Current() *Transcript {
	for _, t := range []*Transcript{c.Phase1, c.Phase2} {
		if !t.IsClosed() {
			return t
		}
	}
	return nil
}

// Start opens the current phase to contributions, unless it is open.
func (c *Ceremony) Start() error {
	t := c.Current()
	if t == nil || t.isStarted() {
		return nil
	}
	_, err := c.resume(t)
	return err
}

// resume returns a phase's checked state, and starts the phase if need be.
func (c *Ceremony) resume(t *Transcript) (*contribution, error) {
	if t.Phase == 1 && !t.isStarted() {
		if err := c.compile(); err != nil {
			return nil, err
		}
		t.Capacity = max(ecc.NextPowerOfTwo(c.Capacity), c.circuits[len(c.circuits)-1].domain())
	}
	state, err := c.replay(t)
	if err == nil && !t.isStarted() {
		err = t.start(state)
	}
	return state, err
}

func (c *Ceremony) openPhase() (*Transcript, error) {
	t := c.Current()
	if t == nil || !t.isStarted() {
		return nil, badinput.Errorf("", "no phase is open for this Judge and the batch sizes %v; give the --model and --batch-sizes that it was started with, or begin with --start", c.Sizes)
	}
	return t, nil
}

// Add checks a participant's file against the latest one, and enters it in the transcript.
func (c *Ceremony) Add(path string) error {
	t, err := c.openPhase()
	if err != nil {
		return err
	}
	latestFile, err := readFile(t.Latest(), maxContributionBytes)
	if err != nil {
		return err
	}
	nextFile, err := readFile(path, latestFile.size+maxOverheadBytes)
	if err != nil {
		return err
	}
	return c.step(t.Phase, "checking the contribution", func() error {
		parsed, err := parseAll(latestFile, nextFile)
		if err != nil {
			return err
		}
		latest, next := parsed[0], parsed[1]
		if err := next.follows(latest); err != nil {
			return fmt.Errorf("%w: %s does not follow %s (%w); unless it is added already, have it made again from that file", ErrInvalid, path, t.Latest(), err)
		}
		return t.append(next)
	})
}

// Close checks the open phase from its start, and ends it with a public random value
// that nobody knew before the last contribution.
func (c *Ceremony) Close(beacon common.Hash) error {
	t, err := c.openPhase()
	switch {
	case err != nil:
		return err
	case len(t.Contributions) == 0:
		return badinput.Errorf("beacon", "phase %d has no contribution, so anyone could compute its trapdoor", t.Phase)
	case beacon == common.Hash{}:
		return badinput.Errorf("beacon", "is zero")
	}
	state, err := c.replay(t)
	if err != nil {
		return err
	}
	return c.close(t, state, beacon)
}

// close only records the beacon of phase 1. Its result is not stored: whoever needs it computes it.
func (c *Ceremony) close(t *Transcript, state *contribution, beacon common.Hash) error {
	if t.Phase == 2 {
		if err := c.seal(state, beacon); err != nil {
			return err
		}
		keyring := circuits.NewKeyring(t.dir, c.Model)
		for _, prover := range c.provers() {
			if err := keyring.Save(prover); err != nil {
				return err
			}
			t.Keys = append(t.Keys, prover.Key().Hash())
		}
	}
	t.Beacon = beacon
	return t.save()
}

// RunAlone contributes once to each phase that is not closed, and closes it. With nobody
// else to convince, the beacon is this machine's randomness too.
func (c *Ceremony) RunAlone() error {
	for t := c.Current(); t != nil; t = c.Current() {
		state, err := c.resume(t)
		if err != nil {
			return err
		}
		if err := c.step(t.Phase, "contributing", func() error {
			state.contribute("coordinator")
			return t.append(state)
		}); err != nil {
			return err
		}
		var beacon common.Hash
		_, _ = rand.Read(beacon[:]) // it never fails
		if err = c.close(t, state, beacon); err == nil && t.Phase == 1 {
			err = c.seal(state, beacon) // which saves reading back what was just written
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *Ceremony) requireFinished() error {
	if t := c.Current(); t != nil {
		return badinput.Errorf("ceremony", "%s holds no finished phase %d for this Judge and the batch sizes %v; give the --model and --batch-sizes that it was run with, or run niyam model ceremony",
			filepath.Dir(t.dir), t.Phase, c.Sizes)
	}
	if len(c.Phase2.Keys) != len(c.Sizes) {
		return fmt.Errorf("%w: the transcript lists %d keys for %d sizes", ErrInvalid, len(c.Phase2.Keys), len(c.Sizes))
	}
	return nil
}

// Keyring returns the keys that the ceremony ended with. It believes the transcript; Verify does not.
func (c *Ceremony) Keyring() (*circuits.Keyring, error) {
	if err := c.requireFinished(); err != nil {
		return nil, err
	}
	keyring := circuits.NewKeyring(c.Phase2.dir, c.Model)
	for i, size := range c.Sizes {
		key, err := keyring.Key(size)
		if err != nil {
			return nil, err
		}
		if key.Hash() != c.Phase2.Keys[i] {
			return nil, fmt.Errorf("%w: the key file for batches of %d is not the one that the transcript lists", ErrInvalid, size)
		}
	}
	return keyring, nil
}

// Verify rebuilds the circuits from the weights, checks every contribution, and returns the verifying key
// of each size that follows from them. It reads no key file.
func (c *Ceremony) Verify() (keys []*verify.Key, err error) {
	if err := c.requireFinished(); err != nil {
		return nil, err
	}
	if err := c.recompute(c.Phase2); err != nil {
		return nil, err
	}
	for i, prover := range c.provers() {
		if prover.Key().Hash() != c.Phase2.Keys[i] {
			return nil, fmt.Errorf("%w: the contributions and beacons do not give the listed key for batches of %d", ErrInvalid, c.Sizes[i])
		}
		keys = append(keys, prover.Key())
	}
	return keys, nil
}
