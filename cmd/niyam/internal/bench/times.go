package bench

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/consensys/gnark-crypto/ecc"
	"github.com/consensys/gnark-crypto/ecc/bn254"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr"

	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/protocol"
)

// referencePoints is the size of the multi-scalar multiplication that times are compared with.
const referencePoints = 8192

// Times are taken in turns, so that a machine's drift affects them alike.
type Times struct {
	Runs int `json:"runs"`
	// ProveMs is from the requests to a verified proof: parsing, Judge, policy, witness, proving and verifying.
	ProveMs    float64 `json:"prove_ms"`
	ProveP99Ms float64 `json:"prove_p99_ms"`
	// StockMs is ProveMs with gnark's own prover.
	StockMs        float64 `json:"stock_ms"`
	MSMMs          float64 `json:"msm_ms"`
	ProveOverStock float64 `json:"prove_over_stock"`
	ActionOverMSM  float64 `json:"action_over_msm"`
	VerifyMs       float64 `json:"verify_ms"`
}

// time proves random amounts to random payees. It warms nothing up, so the first runs show in the p99.
func (b *batcher) time(ctx context.Context, prover *circuits.Prover, payees, runs int) (Times, error) {
	random := rand.New(rand.NewPCG(1, 1))
	anyPayment := func(int) (int, protocol.Decimal) {
		return random.IntN(payees), protocol.Decimal(fmt.Sprintf("%d.%02d", 1+random.IntN(99), random.IntN(100)))
	}
	var batch *protocol.Batch
	proveWith := func(prover *circuits.Prover) func() error {
		return func() (err error) { batch, err = b.prove(prover, anyPayment); return err }
	}
	reference := newReference()
	var proving, stock, verifying, msm samples
	for run := range runs {
		if err := proving.time(proveWith(prover)); err != nil {
			return Times{}, err
		}
		err := errors.Join(verifying.time(func() error { return prover.Key().Verify(&batch.Statement, batch.Proof) }), msm.time(reference), ctx.Err())
		// The comparisons need only a median, so about a dozen runs will do.
		if (runs-1-run)%(1+runs/12) == 0 {
			err = errors.Join(err, stock.time(proveWith(prover.Stock())))
		}
		if err != nil {
			return Times{}, err
		}
	}
	return Times{
		Runs: runs, ProveMs: proving.median(), ProveP99Ms: proving.quantile(0.99), StockMs: stock.median(), MSMMs: msm.median(),
		ProveOverStock: proving.median() / stock.median(), ActionOverMSM: proving.median() / float64(b.statement.Size) / msm.median(),
		VerifyMs: verifying.median(),
	}, nil
}

// newReference returns gnark-crypto's multi-scalar multiplication of random points.
func newReference() func() error {
	scalars := make(fr.Vector, referencePoints)
	scalars.MustSetRandom()
	_, _, generator, _ := bn254.Generators()
	points := bn254.BatchScalarMultiplicationG1(&generator, scalars)
	scalars.MustSetRandom()
	return func() error {
		_, err := new(bn254.G1Jac).MultiExp(points, scalars, ecc.MultiExpConfig{})
		return err
	}
}

// samples are times in milliseconds.
type samples []float64

func (s *samples) time(work func() error) error {
	start := time.Now()
	err := work()
	*s = append(*s, float64(time.Since(start).Microseconds())/1000)
	return err
}

func (s samples) quantile(q float64) float64 {
	return slices.Sorted(slices.Values(s))[int(q*float64(len(s)))]
}

func (s samples) median() float64 { return s.quantile(0.5) }
