package circuits

import (
	"sync"
	"testing"

	"github.com/consensys/gnark-crypto/ecc"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	"github.com/consensys/gnark/backend/witness"
	"github.com/consensys/gnark/constraint"
	"github.com/consensys/gnark/constraint/solver"
	"github.com/consensys/gnark/frontend"
	"github.com/ethereum/go-ethereum/common"
	"github.com/holiman/uint256"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

// smallModel finds an injection in feature 1 alone, and a secret in features 2 and 3 together.
var smallModel = &judge.Model{Version: 1, Features: make([]string, 4), Heads: [protocol.LabelCount]*judge.Head{
	protocol.LabelInjection: {Bias: -5, Weights: []int32{-1, 5, 0, 0}},
	protocol.LabelSecret:    {Bias: -7, Weights: []int32{0, 0, 3, 4}},
}}

var (
	smallSystem = sync.OnceValues(func() (constraint.ConstraintSystem, error) { return compile(smallModel, 1) })
	smallProver = sync.OnceValues(func() (*Prover, error) { return Setup(smallModel, 1) })
)

const wednesdayNoon protocol.Time = 1894190400 // 2030-01-09T12:00:00Z

// must is for steps that fail only when the test itself is wrong.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// claim is one action with its decision and secret. A test bends it before it becomes a witness.
type claim struct {
	Secret
	action   protocol.Action
	decision protocol.Decision
	root     common.Hash
}

// allowedClaim is a payment in a box that allows 10 to 500 units, Tuesday to Thursday from 09:00,
// when fact 6 holds and the Judge finds nothing.
func allowedClaim() *claim {
	c := &claim{action: protocol.Action{Kind: protocol.KindPay, Target: common.Address{0xac}, Amount: protocol.NewAmount(100), Issued: wednesdayNoon}}
	c.Payload = protocol.Payload{Salt: fr.NewElement(11), Record: fr.NewElement(12), Facts: 1 << 6}
	box := protocol.Box{FactsCare: 1 << 6, FactsWant: 1 << 6, LabelsCare: protocol.AnyLabel, Verdict: protocol.Allow, Rule: 3}
	box.Low = must(c.action.Attributes(0))
	box.High = box.Low
	for attribute, bounds := range map[int][2]uint64{protocol.AttrWeekday: {1, 3}, protocol.AttrMinute: {540, 1019}, protocol.AttrAmount: {10, 500}} {
		box.Low[attribute], box.High[attribute] = *uint256.NewInt(bounds[0]), *uint256.NewInt(bounds[1])
	}
	c.plant(box)
	c.commit(smallModel)
	return c
}

// plant makes the box a leaf of a new tree, with another place at each level.
func (c *claim) plant(box protocol.Box) {
	c.Opening = protocol.Opening{Box: box, Salt: fr.NewElement(13)}
	node := box.Hash(c.Opening.Salt)
	for level := range c.Opening.Path {
		children := &c.Opening.Path[level]
		for i := range children {
			children[i].SetUint64(uint64(100*level + i))
		}
		children[(7+3*level)%protocol.TreeArity] = node
		node = protocol.NodeHash(*children)
	}
	c.root = node.Bytes()
}

// commit derives the payload commitment and the decision from the secret.
func (c *claim) commit(model *judge.Model) {
	c.action.Payload = c.Payload.Commitment()
	c.decision = c.Opening.Box.Decision(model.Classify(c.Payload.Features))
}

func (c *claim) statement(size int) *protocol.Statement {
	return &protocol.Statement{Terms: protocol.Terms{PolicyRoot: c.root}, Size: size, Entries: []protocol.Entry{{Action: c.action, Decision: c.decision}}}
}

func (c *claim) assignment(model *judge.Model) *circuit {
	return must(assign(model, c.statement(1), []Secret{c.Secret}))
}

func witnessOf(assignment *circuit) witness.Witness {
	return must(frontend.NewWitness(assignment, ecc.BN254.ScalarField()))
}

func solve(system constraint.ConstraintSystem, assignment *circuit, hints ...solver.Option) error {
	return system.IsSolved(witnessOf(assignment), hints...)
}

// requireUnsatisfied tells a broken constraint from any other error.
func requireUnsatisfied(t *testing.T, err error, context ...any) {
	t.Helper()
	require.ErrorContains(t, err, "is not satisfied", context...)
}

// NewSolver lets the tests that import package decide check a statement without proving it.
func NewSolver(model *judge.Model, size int) func(*protocol.Statement, []Secret) error {
	system := must(compile(model, size))
	return func(statement *protocol.Statement, secrets []Secret) error {
		return solve(system, must(assign(model, statement, secrets)))
	}
}
