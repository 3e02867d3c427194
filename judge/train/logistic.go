package train

import "math"

// problem is a weighted logistic regression over binary features.
type problem struct {
	// columns lists, for each feature, the samples that have it.
	columns  [][]int32
	positive []bool
	weight   []float64
	// prior is where each weight starts, and where the ridge penalty pulls it back to.
	prior []float64
	// lasso and ridge are the L1 and L2 penalties. discount scales both for one feature.
	lasso, ridge float64
	discount     []float64
}

const (
	mostSweeps = 300
	// settled is the largest step, in log-odds, that still counts as no change.
	settled = 2e-3
	// longestStep keeps a Newton step from overshooting where the loss is nearly flat.
	longestStep = 1.0
)

// solve minimises the penalised loss by cyclic coordinate descent, with no weight below zero.
// It draws no random numbers.
func (p *problem) solve() (weights []float64, bias float64) {
	weights = make([]float64, len(p.columns))
	odds := make([]float64, len(p.positive))
	everyone := make([]int32, len(odds))
	for i := range odds {
		odds[i], everyone[i] = 1, int32(i)
	}
	move := func(samples []int32, step float64) {
		factor := math.Exp(step)
		for _, i := range samples {
			odds[i] *= factor
		}
	}
	for j, start := range p.prior {
		weights[j] = start
		move(p.columns[j], start)
	}
	for sweep := range mostSweeps {
		slope, curve := p.derivatives(everyone, odds)
		step := clamp(-slope / curve)
		bias += step
		move(everyone, step)
		largest := math.Abs(step)
		// Most weights stay at zero, so they are looked at only now and then.
		full := sweep%8 == 0
		for j, samples := range p.columns {
			if weights[j] == 0 && !full {
				continue
			}
			slope, curve := p.derivatives(samples, odds)
			slope += p.discount[j] * (p.lasso + p.ridge*(weights[j]-p.prior[j]))
			step := max(clamp(-slope/(curve+p.discount[j]*p.ridge)), -weights[j])
			if step != 0 {
				weights[j] += step
				move(samples, step)
				largest = max(largest, math.Abs(step))
			}
		}
		if full && largest < settled {
			break
		}
	}
	return weights, bias
}

func (p *problem) derivatives(samples []int32, odds []float64) (slope, curve float64) {
	curve = 1e-9
	for _, i := range samples {
		chance := 1 - 1/(1+odds[i])
		curve += p.weight[i] * chance * (1 - chance)
		if p.positive[i] {
			chance--
		}
		slope += p.weight[i] * chance
	}
	return slope, curve
}

func clamp(step float64) float64 { return min(max(step, -longestStep), longestStep) }
