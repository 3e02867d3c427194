package train

import (
	"cmp"
	"math"
	"slices"
)

// problem is a weighted logistic regression over binary features.
type problem struct {
	columns []column
	// target is each sample's chance of being positive, and weight how much the sample counts.
	target, weight []float64
	// bias is the column that every sample has. It alone may be negative.
	bias column
}

// column is one feature, with the penalties on its weight.
type column struct {
	name    string
	isTerm  bool
	samples []int32
	// prior is where the weight starts, and where the ridge pulls it back to. The lasso pulls it to zero.
	prior float64
	penalty
}

const (
	mostSweeps = 200
	// fullSweepEvery is how often the weights at zero are looked at. Most of them stay there.
	fullSweepEvery = 10
	// settled is the largest step, in log-odds, that still counts as no change.
	settled = 3e-3
	// longestStep keeps a Newton step from overshooting where the loss is nearly flat.
	longestStep = 1.0
)

// solve minimises the penalised loss by cyclic coordinate descent, with no weight below zero.
// It draws no random numbers.
func (p *problem) solve() (weights []float64, bias float64) {
	odds := make([]float64, len(p.target))
	everyone := p.bias
	everyone.samples = make([]int32, len(odds))
	for i := range odds {
		odds[i], everyone.samples[i] = math.Exp(p.bias.prior), int32(i)
	}
	bias, weights = p.bias.prior, make([]float64, len(p.columns))
	for j, c := range p.columns {
		weights[j] = c.prior
		c.shift(odds, c.prior)
	}
	for sweep := range mostSweeps {
		step := p.newtonStep(&everyone, bias, odds)
		bias += step
		everyone.shift(odds, step)
		largest, full := math.Abs(step), sweep%fullSweepEvery == 0
		for j := range p.columns {
			if weights[j] == 0 && !full {
				continue
			}
			step := max(p.newtonStep(&p.columns[j], weights[j], odds), -weights[j])
			weights[j] += step
			p.columns[j].shift(odds, step)
			largest = max(largest, math.Abs(step))
		}
		if full && largest < settled {
			break
		}
	}
	return weights, bias
}

func (c *column) shift(odds []float64, step float64) {
	if step == 0 {
		return
	}
	factor := math.Exp(step)
	for _, i := range c.samples {
		odds[i] *= factor
	}
}

func (p *problem) newtonStep(c *column, current float64, odds []float64) float64 {
	slope, curve := c.lasso+c.ridge*(current-c.prior), c.ridge+1e-9
	for _, i := range c.samples {
		chance := 1 - 1/(1+odds[i])
		slope += p.weight[i] * (chance - p.target[i])
		curve += p.weight[i] * chance * (1 - chance)
	}
	return min(max(-slope/curve, -longestStep), longestStep)
}

// fitAtMost solves the problem, then again with only the most useful features if there are too many.
func (p problem) fitAtMost(most int) *head {
	weights, bias := p.solve()
	type ranked struct {
		column
		use float64
	}
	var used []ranked
	for j, c := range p.columns {
		if weights[j] > 0 {
			positive, _ := p.support(c)
			use := weights[j] * math.Sqrt(positive)
			if c.prior != 0 { // a feature that the current model has is not given up for a new one
				use = math.Inf(1)
			}
			used = append(used, ranked{c, use})
		}
	}
	if len(used) > most {
		slices.SortStableFunc(used, func(a, b ranked) int { return cmp.Compare(b.use, a.use) })
		p.columns = nil
		for _, r := range used[:most] {
			p.columns = append(p.columns, r.column)
		}
		weights, bias = p.solve()
	}
	return newHead(p.columns, weights, bias)
}

// support is the weight of the samples that have the feature: the positive ones, and all.
func (p *problem) support(c column) (positive, all float64) {
	for _, i := range c.samples {
		positive += p.weight[i] * p.target[i]
		all += p.weight[i]
	}
	return positive, all
}

func (p *problem) scores(h *head) []int32 {
	scores := slices.Repeat([]int32{h.bias}, len(p.target))
	for _, c := range p.columns {
		if weight := h.weights[c.name]; weight != 0 {
			for _, i := range c.samples {
				scores[i] += weight
			}
		}
	}
	return scores
}
