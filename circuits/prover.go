package circuits

import (
	"fmt"

	"github.com/consensys/gnark-crypto/ecc"
	groth16 "github.com/consensys/gnark/backend/groth16/bn254"
	"github.com/consensys/gnark/backend/witness"
	cs "github.com/consensys/gnark/constraint/bn254"
	"github.com/consensys/gnark/frontend"

	"github.com/niyam-ai/niyam/circuits/internal/prove"
	"github.com/niyam-ai/niyam/circuits/verify"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

// Prover proves statements of one size for one model. It is safe for concurrent use.
type Prover struct {
	model  *judge.Model
	size   int
	system *cs.R1CS
	pk     *groth16.ProvingKey
	key    *verify.Key
	prove  func(witness.Witness) (*groth16.Proof, error)
}

// Compile returns the circuit of a model with so many slots.
func Compile(model *judge.Model, size int) (*cs.R1CS, error) {
	if size < 1 || size > protocol.MaxBatchSize {
		return nil, fmt.Errorf("a circuit has 1 to %d slots, not %d", protocol.MaxBatchSize, size)
	}
	system, err := compile(model, size)
	if err != nil {
		return nil, err
	}
	return system.(*cs.R1CS), nil
}

// NewProver joins a circuit from Compile with the keys that were made for it.
func NewProver(model *judge.Model, size int, system *cs.R1CS, pk *groth16.ProvingKey, vk *groth16.VerifyingKey) *Prover {
	return newProver(model, size, system, pk, verify.NewKey(vk))
}

func newProver(model *judge.Model, size int, system *cs.R1CS, pk *groth16.ProvingKey, key *verify.Key) *Prover {
	return &Prover{model: model, size: size, system: system, pk: pk, key: key, prove: prove.New(system, pk).Prove}
}

// Setup compiles the circuit and makes its keys. Whoever runs it could keep the trapdoor and
// forge proofs, so its keys are for development. Package ceremony makes the others.
func Setup(model *judge.Model, size int) (*Prover, error) {
	system, err := Compile(model, size)
	if err != nil {
		return nil, err
	}
	pk, vk := new(groth16.ProvingKey), new(groth16.VerifyingKey)
	if err := groth16.Setup(system, pk, vk); err != nil {
		return nil, err
	}
	return NewProver(model, size, system, pk, vk), nil
}

// Key returns the verifying key.
func (p *Prover) Key() *verify.Key { return p.key }

// Constraints returns the circuit's size.
func (p *Prover) Constraints() int { return p.system.GetNbConstraints() }

// Stock returns the same prover with gnark's groth16.Prove in place of ours, to compare them.
func (p *Prover) Stock() *Prover {
	stock := *p
	stock.prove = func(full witness.Witness) (*groth16.Proof, error) { return groth16.Prove(p.system, p.pk, full) }
	return &stock
}

// Prove returns a proof of protocol.ProofBytes bytes, which it has verified.
func (p *Prover) Prove(statement *protocol.Statement, secrets []Secret) ([]byte, error) {
	if statement.Size != p.size {
		return nil, fmt.Errorf("the statement has %d slots and the circuit %d", statement.Size, p.size)
	}
	assignment, err := assign(p.model, statement, secrets)
	if err != nil {
		return nil, err
	}
	full, err := frontend.NewWitness(assignment, ecc.BN254.ScalarField())
	if err != nil {
		return nil, err
	}
	proof, err := p.prove(full)
	if err != nil {
		return nil, fmt.Errorf("the statement cannot be proved: %w", err)
	}
	encoded := proof.MarshalSolidity()
	if err := p.key.Verify(statement, encoded); err != nil {
		return nil, err
	}
	return encoded, nil
}
