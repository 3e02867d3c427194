package circuits

import (
	"github.com/consensys/gnark-crypto/ecc/bn254/fr/poseidon2"
	"github.com/consensys/gnark/frontend"

	"github.com/niyam-ai/niyam/protocol"
)

// sponge is protocol.Sponge.Hash.
func (g gadgets) sponge(s protocol.Sponge, input ...frontend.Variable) frontend.Variable {
	rate := s.Width - 1
	state := make([]frontend.Variable, s.Width)
	for i := range rate {
		state[i] = 0
	}
	state[rate] = s.Capacity(len(input))
	for i := range input {
		state[i%rate] = g.Add(state[i%rate], input[i])
		if i%rate == rate-1 || i == len(input)-1 {
			g.permute(state)
		}
	}
	return state[0]
}

// nodeHash is protocol.NodeHash.
func (g gadgets) nodeHash(children [protocol.TreeArity]frontend.Variable) frontend.Variable {
	first := children[0]
	g.permute(children[:])
	return g.Add(first, children[0])
}

// permute is gnark-crypto's Poseidon2 permutation, for a width of 8 or 16.
// gnark's own gadget has as many constraints; this one exists for the sake of fifthPower.
func (g gadgets) permute(state []frontend.Variable) {
	parameters := poseidon2.NewParameters(len(state), protocol.PoseidonFullRounds, protocol.PoseidonPartialRounds)
	g.mixAll(state)
	for round, keys := range parameters.RoundKeys {
		if partial := round - protocol.PoseidonFullRounds/2; partial < 0 || partial >= protocol.PoseidonPartialRounds {
			for i := range state {
				state[i] = g.fifthPower(g.Add(state[i], keys[i]))
			}
			g.mixAll(state)
			continue
		}
		state[0] = g.fifthPower(g.Add(state[0], keys[0]))
		sum := g.Add(0, 0, state...)
		for i, factor := range parameters.DiagM1 {
			state[i] = g.Add(g.Mul(state[i], factor), sum)
		}
	}
}

// fifthPower goes by x³, not x⁴, so that only x and x² are ever a constraint's right factor.
// The prover pays for right factors in G2, which makes gnark's x⁴·x cost a tenth of a proof more.
func (g gadgets) fifthPower(x frontend.Variable) frontend.Variable {
	square := g.Mul(x, x)
	return g.Mul(g.Mul(x, square), square)
}

// mixAll multiplies by the full rounds' matrix: blocks of four, doubled on the diagonal.
func (g gadgets) mixAll(state []frontend.Variable) {
	block := [4][4]int{{5, 7, 1, 3}, {4, 6, 1, 1}, {1, 3, 5, 7}, {1, 1, 4, 6}}
	sums := [4]frontend.Variable{0, 0, 0, 0}
	for first := 0; first < len(state); first += 4 {
		in := [4]frontend.Variable(state[first:])
		for i, row := range block {
			state[first+i] = g.Add(g.Mul(in[0], row[0]), g.Mul(in[1], row[1]), g.Mul(in[2], row[2]), g.Mul(in[3], row[3]))
			sums[i] = g.Add(sums[i], state[first+i])
		}
	}
	for i := range state {
		state[i] = g.Add(state[i], sums[i%4])
	}
}
