package ceremony

import (
	"runtime"
	"slices"

	"github.com/consensys/gnark-crypto/ecc"
	groth16 "github.com/consensys/gnark/backend/groth16/bn254"
	"github.com/consensys/gnark/backend/groth16/bn254/mpcsetup"
	cs "github.com/consensys/gnark/constraint/bn254"
	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/errgroup"

	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// circuit is one size's share of phase 2.
type circuit struct {
	size        int
	system      *cs.R1CS
	powers      *mpcsetup.SrsCommons
	evaluations mpcsetup.Phase2Evaluations
	pk          *groth16.ProvingKey
	vk          *groth16.VerifyingKey
}

func (c *circuit) domain() uint64 { return ecc.NextPowerOfTwo(uint64(c.system.GetNbConstraints())) }

// compile builds the circuits from the weights, once.
func (c *Ceremony) compile() error {
	for _, size := range c.Sizes[len(c.circuits):] {
		system, err := circuits.Compile(c.Model, size)
		if err != nil {
			return err
		}
		c.circuits = append(c.circuits, &circuit{size: size, system: system})
	}
	return nil
}

// replay computes a phase's first state, and takes it through the contributions so far.
func (c *Ceremony) replay(t *Transcript) (state *contribution, err error) {
	state = &contribution{phase: t.Phase}
	if t.Phase == 1 {
		if err := t.requireBacking(); err != nil {
			return nil, err
		}
		state.parts = []part{mpcsetup.NewPhase1(t.Capacity)}
	} else if state.parts, err = c.prepareCircuits(); err != nil {
		return nil, err
	}
	if len(t.Contributions) == 0 {
		return state, nil
	}
	err = c.step(t.Phase, "checking the contributions", func() (err error) {
		state, err = t.replay(state)
		return err
	})
	return state, err
}

func (c *Ceremony) prepareCircuits() (parts []part, err error) {
	if err := c.compile(); err != nil {
		return nil, err
	}
	for _, circuit := range c.circuits {
		if circuit.domain() > c.Phase1.Capacity {
			return nil, badinput.Errorf("batch-sizes", "the circuit for %d has %d constraints, and this folder's phase 1 holds %d; start another folder",
				circuit.size, circuit.system.GetNbConstraints(), c.Phase1.Capacity)
		}
	}
	if c.powers == nil {
		if err := c.recompute(c.Phase1); err != nil {
			return nil, err
		}
	}
	// Half of gnark's work on a circuit is on one core, so the circuits go side by side, the largest first.
	parts = make([]part, len(c.circuits))
	return parts, c.step(2, "preparing the circuits", func() error {
		var workers errgroup.Group
		workers.SetLimit(runtime.GOMAXPROCS(0))
		for i, circuit := range slices.Backward(c.circuits) {
			workers.Go(func() error {
				initial := new(mpcsetup.Phase2)
				circuit.powers = slice(*c.powers, circuit.domain())
				parts[i], circuit.evaluations = initial, initial.Initialize(circuit.system, circuit.powers)
				return nil
			})
		}
		return workers.Wait()
	})
}

// slice keeps the powers that a domain of n needs. gnark takes a key's domain from their number,
// so with all of them the smallest circuit would pay for the largest one's FFT in every proof.
func slice(powers mpcsetup.SrsCommons, n uint64) *mpcsetup.SrsCommons {
	powers.G1.Tau, powers.G2.Tau = powers.G1.Tau[:2*n-1], powers.G2.Tau[:n]
	powers.G1.AlphaTau, powers.G1.BetaTau = powers.G1.AlphaTau[:n], powers.G1.BetaTau[:n]
	return &powers
}

// seal mixes the beacon into a phase's last state, which gives the powers of tau or the keys.
func (c *Ceremony) seal(state *contribution, beacon common.Hash) error {
	return c.step(state.phase, "applying the beacon", func() error {
		for i, last := range state.parts {
			switch last := last.(type) {
			case *mpcsetup.Phase1:
				c.powers = new(last.Seal(beacon[:]))
			case *mpcsetup.Phase2:
				circuit := c.circuits[i]
				pk, vk := last.Seal(circuit.powers, &circuit.evaluations, beacon[:])
				circuit.pk, circuit.vk = pk.(*groth16.ProvingKey), vk.(*groth16.VerifyingKey)
			}
		}
		return nil
	})
}

// recompute derives a closed phase's result from its contributions alone.
func (c *Ceremony) recompute(t *Transcript) error {
	state, err := c.replay(t)
	if err != nil {
		return err
	}
	return c.seal(state, t.Beacon)
}

func (c *Ceremony) provers() (provers []*circuits.Prover) {
	for _, circuit := range c.circuits {
		provers = append(provers, circuits.NewProver(c.Model, circuit.size, circuit.system, circuit.pk, circuit.vk))
	}
	return provers
}
