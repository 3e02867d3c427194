package circuits

import (
	"math/big"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	"github.com/consensys/gnark/constraint/solver"
	"github.com/consensys/gnark/std/math/bits"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

// Each lie here is consistent in all but one respect, so that one assertion alone stands in its way.

const day = 24 * time.Hour

func overLimit(c *claim) { c.action.Amount = protocol.NewAmount(501) }

func underLimit(c *claim) { c.action.Amount = protocol.NewAmount(9) }

// flagged makes the Judge find an injection, which the box does not allow.
func flagged(c *claim) {
	c.Payload.Features.Set(1)
	c.commit(smallModel)
}

// flaggedAsClean commits to the features of an injection, and claims no label.
func flaggedAsClean(c *claim) {
	flagged(c)
	c.decision.Labels = 0
}

func bent(bend func(*claim)) *claim {
	c := allowedClaim()
	bend(c)
	return c
}

func TestTheHonestClaimHasASolution(t *testing.T) {
	require.NoError(t, solve(must(smallSystem()), allowedClaim().assignment(smallModel)))
}

func TestFalseClaimsHaveNoSolution(t *testing.T) {
	widened := func(c *claim) protocol.Box {
		overLimit(c)
		box := c.Opening.Box
		box.High[protocol.AttrAmount].SetUint64(501)
		return box
	}
	for name, bend := range map[string]func(*claim){
		"an amount above the box":   overLimit,
		"an amount below the box":   underLimit,
		"another payee":             func(c *claim) { c.action.Target[19]++ },
		"another kind":              func(c *claim) { c.action.Kind = protocol.KindTrigger },
		"another verdict":           func(c *claim) { c.decision.Verdict = protocol.Ask },
		"another rule":              func(c *claim) { c.decision.Rule++ },
		"a label that was not set":  func(c *claim) { c.decision.Labels = 1 },
		"a label left out":          flaggedAsClean,
		"a label the box excludes":  flagged,
		"a fact the box excludes":   func(c *claim) { c.Payload.Facts = 0; c.commit(smallModel) },
		"facts not committed to":    func(c *claim) { c.Payload.Facts = 0; c.commit(smallModel); c.Payload.Facts = 1 << 6 },
		"features not committed to": func(c *claim) { flaggedAsClean(c); c.Payload.Features = protocol.Features{} },
		"a box that ignores labels": func(c *claim) { flagged(c); c.Opening.Box.LabelsCare = 0 },
		"a box that is not a leaf":  func(c *claim) { c.Opening.Box = widened(c) },
		"a leaf of another tree":    func(c *claim) { root := c.root; c.plant(widened(c)); c.root = root },
		"a denying leaf that allows": func(c *claim) {
			box := c.Opening.Box
			box.Verdict = protocol.Deny
			c.plant(box)
			c.Opening.Box.Verdict = protocol.Allow
		},
	} {
		t.Run(name, func(t *testing.T) {
			requireUnsatisfied(t, solve(must(smallSystem()), bent(bend).assignment(smallModel)))
		})
	}
}

func TestEveryLevelOfThePathIsLinked(t *testing.T) {
	honest := allowedClaim()
	for level := range protocol.TreeDepth {
		forged := allowedClaim()
		forged.plant(protocol.Box{Low: honest.Opening.Box.Low, High: honest.Opening.Box.High, Verdict: protocol.Ask})
		forged.commit(smallModel)
		forged.root = honest.root
		copy(forged.Opening.Path[level:], honest.Opening.Path[level:])
		requireUnsatisfied(t, solve(must(smallSystem()), forged.assignment(smallModel)), "level %d", level)
	}
}

func TestForgedWitnessesHaveNoSolution(t *testing.T) {
	honest := func(*claim) {}
	// rewrite changes a word of the vector, with β and γ to match.
	rewrite := func(c *claim, w *circuit, word int, value int64) {
		x := must(c.statement(1).Vector())
		x[1+word].SetInt64(value)
		w.setVector(w.Alpha.(fr.Element), x)
	}
	// swap proves another vector than the verifier's, whose γ it keeps.
	swap := func(change func(*claim, *circuit)) func(*claim, *circuit) {
		return func(c *claim, w *circuit) {
			gamma := w.Gamma
			change(c, w)
			w.Gamma = gamma
		}
	}
	for name, test := range map[string]struct {
		bend  func(*claim)
		forge func(*claim, *circuit)
	}{
		"an amount that wraps around the field": {honest, func(c *claim, w *circuit) {
			rewrite(c, w, protocol.SlotFirstAttribute+protocol.AttrAmount, -1)
		}},
		"an active slot passed off as spare": {flaggedAsClean, swap(func(c *claim, w *circuit) { rewrite(c, w, protocol.SlotActive, 0) })},
		"a smaller amount than the verifier's": {overLimit, swap(func(c *claim, w *circuit) {
			rewrite(c, w, protocol.SlotFirstAttribute+protocol.AttrAmount, 500)
		})},
		// At the point zero, γ is the policy root whatever the slots hold.
		"a β that puts the point at zero": {honest, func(_ *claim, w *circuit) {
			alpha := w.Alpha.(fr.Element)
			w.Beta, w.Gamma = *alpha.Neg(&alpha), w.PolicyRoot
		}},
		"feature bits 2 and 0, which pack as 0 and 1 do": {flaggedAsClean, func(_ *claim, w *circuit) {
			w.Slots[0].Features[0], w.Slots[0].Features[1] = 2, 0
		}},
		"fact bits that pack alike": {func(c *claim) { c.Payload.Facts = 1 << 7; c.commit(smallModel) }, func(_ *claim, w *circuit) {
			w.Slots[0].Facts[6], w.Slots[0].Facts[7], w.Slots[0].Facts[0] = 1, 0, 64
		}},
		"care bits that pack alike": {flagged, func(_ *claim, w *circuit) {
			care := &w.Slots[0].Box.Care
			care[protocol.FlagCount-1], care[protocol.FlagCount-2] = 0, 2
		}},
		"a high bound that borrows from its neighbour": {func(c *claim) { c.action.Issued = wednesdayNoon.Add(3 * day) }, func(_ *claim, w *circuit) {
			w.Slots[0].Box.High[protocol.AttrWeekday], w.Slots[0].Box.Low[protocol.AttrMinute] = 3+8, 540-1
		}},
		"a low bound that lends to its neighbour": {func(c *claim) { c.action.Issued = wednesdayNoon.Add(5 * day) }, func(_ *claim, w *circuit) {
			w.Slots[0].Box.Low[protocol.AttrWeekday], w.Slots[0].Box.High[protocol.AttrWeekday] = 1-8, 3+1
		}},
	} {
		t.Run(name, func(t *testing.T) {
			c := bent(test.bend)
			assignment := c.assignment(smallModel)
			test.forge(c, assignment)
			requireUnsatisfied(t, solve(must(smallSystem()), assignment))
		})
	}
}

// splitAs replaces gnark's bit decomposition, for one width, with a lie made from the true bits.
func splitAs(width int, lie func(value *big.Int, bits []*big.Int)) solver.Option {
	hints := bits.GetHints()
	split := hints[slices.IndexFunc(hints, func(h solver.Hint) bool { return strings.HasSuffix(solver.GetHintName(h), ".nBits") })]
	return solver.OverrideHint(solver.GetHintID(split), func(field *big.Int, in, out []*big.Int) error {
		err := split(field, in, out)
		if len(out) == width {
			lie(in[0], out)
		}
		return err
	})
}

func TestDishonestHintsHaveNoSolution(t *testing.T) {
	allInLowestBit := func(value *big.Int, bits []*big.Int) {
		for _, bit := range bits {
			bit.SetInt64(0)
		}
		bits[0].Set(value)
	}
	negativeInLowestBit := func(value *big.Int, bits []*big.Int) {
		if value.BitLen() > len(bits) {
			allInLowestBit(value, bits)
		}
	}
	clearTopBit := func(_ *big.Int, bits []*big.Int) { bits[len(bits)-1].SetInt64(0) }
	noInverse := solver.OverrideHint(solver.GetHintID(solver.InvZeroHint), func(_ *big.Int, _, out []*big.Int) error {
		out[0].SetInt64(0)
		return nil
	})
	for name, test := range map[string]struct {
		bend func(*claim)
		hint solver.Option
	}{
		"a negative high gap in one bit":  {overLimit, splitAs(protocol.AmountBits, negativeInLowestBit)},
		"a negative low gap in one bit":   {underLimit, splitAs(protocol.AmountBits, negativeInLowestBit)},
		"a score in one bit":              {flaggedAsClean, splitAs(judge.ScoreBits, allInLowestBit)},
		"a score without its sign":        {flaggedAsClean, splitAs(judge.ScoreBits, clearTopBit)},
		"labels that are said to be none": {flagged, noInverse},
	} {
		t.Run(name, func(t *testing.T) {
			requireUnsatisfied(t, solve(must(smallSystem()), bent(test.bend).assignment(smallModel), test.hint))
		})
	}
}

// gnark does not report an input that no constraint uses.
func TestNoInputIsUnconstrained(t *testing.T) {
	witness := witnessOf(allowedClaim().assignment(smallModel))
	values := witness.Vector().(fr.Vector)
	for i, honest := range values {
		// A bit stays a bit, so that more than its range is tested.
		values[i].SetBigInt(new(big.Int).Xor(honest.BigInt(new(big.Int)), big.NewInt(1)))
		requireUnsatisfied(t, must(smallSystem()).IsSolved(witness), "input %d", i)
		values[i] = honest
	}
	require.NoError(t, must(smallSystem()).IsSolved(witness))
}

func TestEverySlotIsChecked(t *testing.T) {
	const size = 3
	check, c := NewSolver(smallModel, size), allowedClaim()
	statement, secrets := c.statement(size), slices.Repeat([]Secret{c.Secret}, size)
	statement.Entries = slices.Repeat(statement.Entries, size)
	require.NoError(t, check(statement, secrets))
	for i := range statement.Entries {
		statement.Entries[i].Decision.Rule++
		requireUnsatisfied(t, check(statement, secrets), "slot %d", i)
		statement.Entries[i].Decision.Rule--
	}
}
