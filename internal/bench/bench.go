// Package bench measures proving, verifying and gas with real keys on an embedded chain.
package bench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/big"
	"runtime"
	"slices"
	"time"

	"github.com/consensys/gnark-crypto/ecc"
	"github.com/consensys/gnark-crypto/ecc/bn254"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/niyam-ai/niyam/client"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/dev"
	"github.com/niyam-ai/niyam/internal/progress"
	"github.com/niyam-ai/niyam/protocol"
)

// referencePoints is the size of the multi-scalar multiplication that times are compared with.
const referencePoints = 8192

// Options say what to measure.
type Options struct {
	Sizes    []int
	Runs     int // for one action; larger batches get fewer
	RPC      string
	Progress io.Writer
}

// Report holds medians, unless a name says otherwise.
type Report struct {
	Cores       int     `json:"cores"`
	TransferGas uint64  `json:"transfer_gas"`
	Batches     []Batch `json:"batches"`
}

// Batch is the measurement of one circuit size, with every slot in use.
type Batch struct {
	Size        int `json:"size"`
	Constraints int `json:"constraints"`
	Runs        int `json:"runs"`
	// ProveMs is from the requests to a verified proof: parsing, Judge, policy, witness, proving and verifying.
	ProveMs    float64 `json:"prove_ms"`
	ProveP99Ms float64 `json:"prove_p99_ms"`
	// MSMMs is timed between the proofs, so that a machine's drift affects both alike.
	MSMMs         float64 `json:"msm_ms"`
	ProveOverMSM  float64 `json:"prove_over_msm"`
	VerifyMs      float64 `json:"verify_ms"`
	ProofBytes    int     `json:"proof_bytes"`
	GasPerPayment uint64  `json:"gas_per_payment"`
}

// Run measures ERC-20 payments to distinct payees that already hold the token.
func Run(ctx context.Context, options Options) (_ *Report, err error) {
	payees := map[string]protocol.Payee{}
	for i := range slices.Max(options.Sizes) {
		payees[payeeName(i)] = protocol.Payee{Address: protocol.Address(payeeAddress(i))}
	}
	stack, err := dev.Prepare(ctx, dev.Options{Sizes: options.Sizes, RPC: options.RPC, Progress: options.Progress, Intent: &protocol.Intent{
		Version: protocol.IntentVersion, Purpose: "Pay vendor invoices", Asset: "USDC", Expires: protocol.Time(time.Now().AddDate(1, 0, 0).Unix()),
		Limits: protocol.Limits{Total: "120000", PerDay: "20000", PerDayUnapproved: "10000"},
		Lists:  map[string]map[string]protocol.Payee{"vendors": payees},
		Rules:  []protocol.Rule{{ID: "routine", Tool: protocol.ToolPay, To: protocol.Strings{"vendors"}, AtMost: "500", Then: protocol.Allow}},
	}})
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, stack.Close()) }()

	report := &Report{Cores: runtime.GOMAXPROCS(0)}
	if report.TransferGas, err = fundPayees(ctx, stack, len(payees)); err != nil {
		return nil, err
	}
	for _, size := range options.Sizes {
		err := progress.While(options.Progress, fmt.Sprintf("Proving batches of %d", size), func() error {
			batch, err := measure(ctx, stack, size, max(min(3, options.Runs), options.Runs/size))
			report.Batches = append(report.Batches, batch)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return report, nil
}

func payeeName(i int) string { return fmt.Sprintf("vendor-%d", i) }

// payeeAddress looks like a real address, because zero bytes make calldata cheaper.
func payeeAddress(i int) common.Address {
	return common.BytesToAddress(crypto.Keccak256([]byte(payeeName(i))))
}

// fundPayees returns the gas of a plain transfer to one of them.
func fundPayees(ctx context.Context, stack *dev.Stack, count int) (uint64, error) {
	holders := []common.Address{stack.Owner.Address()}
	for i := range count {
		holders = append(holders, payeeAddress(i))
	}
	for _, holder := range holders {
		if err := stack.Give(ctx, stack.USDC, holder, protocol.NewAmount(100e6)); err != nil {
			return 0, err
		}
	}
	transfer := chain.Call{To: &stack.USDC.Address, Data: chain.ERC20.PackTransfer(payeeAddress(0), big.NewInt(12_500_000))}
	receipt, err := stack.Vault.Transact(ctx, stack.Owner, transfer)
	if err != nil {
		return 0, err
	}
	return receipt.GasUsed, nil
}

func measure(ctx context.Context, stack *dev.Stack, size, runs int) (result Batch, err error) {
	direct, err := stack.Direct(stack.Keyring.Model())
	if err != nil {
		return result, err
	}
	prover, err := stack.Keyring.Prover(size)
	if err != nil {
		return result, err
	}
	statement, now, err := direct.Statement(ctx, size)
	if err != nil {
		return result, err
	}
	requests := make([]*api.Request, size)
	for i := range requests {
		payment := protocol.PayArguments{To: payeeName(i), Amount: "12.50", Ref: fmt.Sprintf("INV-%d-%d", size, i), Memo: "Hosting for December"}
		if requests[i], err = client.Call(protocol.ToolPay, payment); err != nil {
			return result, err
		}
	}
	reference := newReference()
	var batch *protocol.Batch
	var proving, verifying, msm samples
	for range runs {
		if err := proving.time(func() (err error) { batch, err = direct.Prove(prover, *statement, now, requests...); return err }); err != nil {
			return result, err
		}
		err := errors.Join(verifying.time(func() error { return prover.Key().Verify(&batch.Statement, batch.Proof) }), msm.time(reference), ctx.Err())
		if err != nil {
			return result, err
		}
	}
	gas, err := settle(ctx, stack, direct, batch)
	return Batch{
		Size: size, Constraints: prover.Constraints(), Runs: runs, ProveMs: proving.quantile(0.5), ProveP99Ms: proving.quantile(0.99),
		MSMMs: msm.quantile(0.5), ProveOverMSM: proving.quantile(0.5) / msm.quantile(0.5), VerifyMs: verifying.quantile(0.5),
		ProofBytes: len(batch.Proof), GasPerPayment: gas / uint64(size),
	}, err
}

// settle returns a batch's gas, after making sure that each of its payments was made.
func settle(ctx context.Context, stack *dev.Stack, direct *dev.Direct, batch *protocol.Batch) (uint64, error) {
	batch.Submitter = stack.Owner.Address()
	call, err := direct.Settle(ctx, batch)
	if err != nil {
		return 0, err
	}
	receipt, err := stack.Vault.Transact(ctx, stack.Owner, call)
	if err != nil {
		return 0, err
	}
	settlements, err := stack.Vault.Settlements(ctx, receipt.BlockNumber.Uint64(), receipt.BlockNumber.Uint64())
	for _, settlement := range settlements {
		if settlement.Outcome != protocol.OutcomeExecuted {
			return 0, fmt.Errorf("a payment ended as %s", settlement.Outcome)
		}
	}
	return receipt.GasUsed, err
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
