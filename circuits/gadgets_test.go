package circuits

import (
	"math/rand/v2"
	"testing"

	"github.com/holiman/uint256"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

const maxScore = 1<<(judge.ScoreBits-1) - 1

// headScoring returns random weights, and the bias that gives the features this score.
func headScoring(random *rand.Rand, count int, features protocol.Features, score int32) *judge.Head {
	head := &judge.Head{Weights: make([]int32, count)}
	reach := (maxScore - max(score, -score)) / int32(2*count)
	for i := range head.Weights {
		head.Weights[i] = random.Int32N(2*reach+1) - reach
	}
	head.Bias = score - head.Score(features)
	return head
}

func randomFeatures(random *rand.Rand, count int) (features protocol.Features) {
	for i := range count {
		if random.IntN(2) == 0 {
			features.Set(i)
		}
	}
	return features
}

func TestTheCircuitClassifiesAsGoDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, count := range []int{1, protocol.FeaturesPerWord, protocol.FeaturesPerWord + 1, protocol.MaxFeatures} {
		onTheEdge := randomFeatures(random, count)
		onTheEdge.Set(count - 1)
		model := &judge.Model{Features: make([]string, count)}
		order := random.Perm(protocol.LabelCount) // the last of them stays off
		for i, score := range []int32{-1, 0, 1, maxScore, -maxScore} {
			model.Heads[order[i]] = headScoring(random, count, onTheEdge, score)
		}
		for i, weight := range []int32{maxScore, -maxScore} {
			model.Heads[order[5+i]] = &judge.Head{Weights: append(make([]int32, count-1), weight)}
		}
		system := must(compile(model, 1))

		for _, features := range []protocol.Features{onTheEdge, {}, randomFeatures(random, count)} {
			c := allowedClaim()
			box := c.Opening.Box
			box.LabelsCare, box.LabelsWant = protocol.Labels(0xff).Flags(), model.Classify(features).Flags()
			c.plant(box)
			c.Payload.Features = features
			c.commit(model)
			require.NoError(t, solve(system, c.assignment(model)), "%d features", count)
			for label := range protocol.LabelCount {
				c.decision.Labels ^= 1 << label
				requireUnsatisfied(t, solve(system, c.assignment(model)), "%d features, label %d", count, label)
				c.decision.Labels ^= 1 << label
			}
		}
	}
}

func TestTheCircuitAcceptsJustTheBoxesThatContainTheAction(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	outcomes := map[bool]int{}
	for round := range 8 * protocol.AttributeCount {
		c := allowedClaim()
		// Its arguments are zero, all ones (which saturates), small, and absent.
		c.action.Kind, c.action.Data = protocol.KindCall, make([]byte, 4+3*32)
		new(uint256.Int).SetAllOne().PutUint256(c.action.Data[4+32:])
		c.action.Data[0], c.action.Data[len(c.action.Data)-1] = 0xff, 5
		c.action.Amount = []protocol.Amount{{}, protocol.NewAmount(random.Uint64()), protocol.MaxAmount}[random.IntN(3)]
		c.Payload.Facts, c.Payload.Features = protocol.Facts(random.Uint64()), randomFeatures(random, len(smallModel.Features))
		point, labels := must(c.action.Attributes(0)), smallModel.Classify(c.Payload.Features)

		box := protocol.Box{Verdict: protocol.Deny, Rule: protocol.RuleBlocked, Low: point, High: point}
		box.FactsCare, box.LabelsCare = protocol.Facts(random.Uint64()), protocol.LabelFlags(random.IntN(2<<protocol.LabelCount))
		box.FactsWant, box.LabelsWant = c.Payload.Facts&box.FactsCare, labels.Flags()&box.LabelsCare
		attribute := round / 8
		low, high := &box.Low[attribute], &box.High[attribute]
		top := new(uint256.Int).Lsh(uint256.NewInt(1), uint(protocol.AttributeBits[attribute]))
		top.SubUint64(top, 1)
		switch edge := round % 8; {
		case edge == 0 && low.Lt(top):
			low.AddUint64(low, 1)
			high.Set(top)
		case edge == 1 && !high.IsZero():
			low.Clear()
			high.SubUint64(high, 1)
		case edge == 2:
			box.FactsWant ^= box.FactsCare & (1 << random.IntN(protocol.FactCount))
		case edge == 3:
			box.LabelsWant ^= box.LabelsCare & (1 << random.IntN(protocol.LabelCount+1))
		case edge < 6:
			low.Clear()
			high.Set(top)
		}
		c.plant(box)
		c.commit(smallModel)

		contains := box.Contains(&point, c.Payload.Facts, labels)
		require.Equal(t, contains, solve(must(smallSystem()), c.assignment(smallModel)) == nil, "round %d: %+v", round, box)
		outcomes[contains]++
	}
	require.Greater(t, min(outcomes[true], outcomes[false]), 2*protocol.AttributeCount)
}
