// Package circuits holds the one circuit that proves policy and Judge together, its keys and its prover.
package circuits

import (
	"fmt"

	"github.com/consensys/gnark-crypto/ecc"
	"github.com/consensys/gnark/constraint"
	"github.com/consensys/gnark/frontend"
	"github.com/consensys/gnark/frontend/cs/r1cs"

	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

// circuit proves, for each active slot, that
//
//	payload  = Poseidon2(salt, record, facts, features)
//	labels   = Judge(features)
//	box      holds the attributes, facts and labels, and is a leaf under the policy root
//	decision = the box's verdict and rule, with those labels
//
// and that β and γ are the hash and the evaluation of the vector that it proved this of.
type circuit struct {
	Alpha frontend.Variable `gnark:",public"`
	Beta  frontend.Variable `gnark:",public"`
	Gamma frontend.Variable `gnark:",public"`

	PolicyRoot frontend.Variable
	Slots      []slot

	judge *judge.Model
}

type slot struct {
	Words [protocol.SlotWords]frontend.Variable // its part of the statement vector

	Salt, Record frontend.Variable
	Facts        [protocol.FactCount]frontend.Variable
	Features     []frontend.Variable // one bit for each feature that the model has

	Box  box
	Path [protocol.TreeDepth][protocol.TreeArity]frontend.Variable
}

func newCircuit(model *judge.Model, size int) *circuit {
	c := &circuit{Slots: make([]slot, size), judge: model}
	for i := range c.Slots {
		c.Slots[i].Features = make([]frontend.Variable, len(model.Features))
	}
	return c
}

func compile(model *judge.Model, size int) (constraint.ConstraintSystem, error) {
	// A feature past the payload's words would weigh in a score, and be bound to nothing.
	if len(model.Features) > protocol.MaxFeatures {
		return nil, fmt.Errorf("the model has %d features, and the circuit holds %d", len(model.Features), protocol.MaxFeatures)
	}
	return frontend.Compile(ecc.BN254.ScalarField(), r1cs.NewBuilder, newCircuit(model, size))
}

// Define implements frontend.Circuit.
func (c *circuit) Define(api frontend.API) error {
	g := gadgets{api}
	x := []frontend.Variable{c.PolicyRoot}
	for i := range c.Slots {
		c.defineSlot(g, &c.Slots[i])
		x = append(x, c.Slots[i].Words[:]...)
	}

	api.AssertIsEqual(c.Beta, g.sponge(protocol.StatementSponge, x...))
	point, gamma := api.Add(c.Alpha, c.Beta), frontend.Variable(0)
	for i := len(x) - 1; i >= 0; i-- {
		gamma = api.Add(api.Mul(gamma, point), x[i])
	}
	api.AssertIsEqual(c.Gamma, gamma)
	return nil
}

func (c *circuit) defineSlot(g gadgets, s *slot) {
	// The verifier derives the active word, so a prover cannot switch a slot off.
	// In a spare slot, all zeros satisfy the checks that are not switched.
	assertIfActive := func(zero frontend.Variable) {
		g.AssertIsEqual(g.Mul(s.Words[protocol.SlotActive], zero), 0)
	}

	payload := []frontend.Variable{s.Salt, s.Record, g.packBits(s.Facts[:])}
	for w := range protocol.FeatureWords {
		from, to := w*protocol.FeaturesPerWord, (w+1)*protocol.FeaturesPerWord
		payload = append(payload, g.packBits(s.Features[min(from, len(s.Features)):min(to, len(s.Features))]))
	}
	assertIfActive(g.Sub(s.Words[protocol.SlotPayload], g.sponge(protocol.PayloadSponge, payload...)))

	labelBits := g.classify(c.judge, s.Features)
	labels := g.packBits(labelBits)
	assertIfActive(g.Sub(s.Words[protocol.SlotDecision], s.Box.Outcome, g.Mul(labels, 1<<protocol.DecisionLabelsShift)))

	flags := append(append(s.Facts[:], labelBits...), g.Sub(1, g.IsZero(labels)))
	node := g.leafHolding(&s.Box, s.Words[protocol.SlotFirstAttribute:], flags)
	for _, children := range s.Path {
		assertIfActive(g.distanceToAny(node, children[:]))
		node = g.nodeHash(children)
	}
	assertIfActive(g.Sub(node, c.PolicyRoot))
}
