package circuits

import (
	"fmt"

	"github.com/consensys/gnark-crypto/ecc/bn254/fr"

	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

// Secret is what the prover knows of one action and a verifier does not.
type Secret struct {
	Payload protocol.Payload
	Opening protocol.Opening
}

// assign fills the circuit with a statement and one secret for each of its entries.
func assign(model *judge.Model, statement *protocol.Statement, secrets []Secret) (*circuit, error) {
	if len(secrets) != len(statement.Entries) {
		return nil, fmt.Errorf("%d secrets for %d actions", len(secrets), len(statement.Entries))
	}
	x, err := statement.Vector()
	if err != nil {
		return nil, err
	}
	c := newCircuit(model, statement.Size)
	c.setVector(protocol.CutToField(statement.Digest()), x)
	for i := range c.Slots {
		var secret Secret
		if i < len(secrets) {
			secret = secrets[i]
		}
		c.Slots[i].setSecret(&secret)
	}
	return c, nil
}

func (c *circuit) setVector(alpha fr.Element, x []fr.Element) {
	inputs := protocol.NewPublicInputs(alpha, x)
	c.Alpha, c.Beta, c.Gamma, c.PolicyRoot = inputs.Alpha, inputs.Beta, inputs.Gamma, x[0]
	for i, word := range x[1:] {
		c.Slots[i/protocol.SlotWords].Words[i%protocol.SlotWords] = word
	}
}

func (s *slot) setSecret(secret *Secret) {
	payload, opening := &secret.Payload, &secret.Opening
	s.Salt, s.Record = payload.Salt, payload.Record
	for i := range s.Facts {
		s.Facts[i] = uint64(payload.Facts >> i & 1)
		s.Box.Care[i] = uint64(opening.Box.FactsCare >> i & 1)
	}
	for i := range protocol.FlagCount - protocol.FactCount {
		s.Box.Care[protocol.FactCount+i] = uint64(opening.Box.LabelsCare >> i & 1)
	}
	for i := range s.Features {
		s.Features[i] = 0
		if payload.Features.Has(i) {
			s.Features[i] = 1
		}
	}
	s.Box.Salt, s.Box.Outcome = opening.Salt, opening.Box.Decision(0).Word()
	for i := range s.Box.Low {
		s.Box.Low[i], s.Box.High[i] = opening.Box.Low[i].ToBig(), opening.Box.High[i].ToBig()
	}
	for level, children := range opening.Path {
		for i, child := range children {
			s.Path[level][i] = child
		}
	}
}
