// Package bench measures proving, verifying and gas with real keys on an embedded chain.
package bench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/client"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/progress"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol"
)

// MaxPayees keeps the benchmark's policy well within the tree.
const MaxPayees = 2000

// Options say what to measure.
type Options struct {
	Sizes    []int
	Runs     int // for one action; larger batches get fewer
	Payees   int // at least the largest size
	RPC      string
	Progress io.Writer
}

// Report holds medians, unless a name says otherwise.
type Report struct {
	Cores       int     `json:"cores"`
	Payees      int     `json:"payees"`
	TransferGas uint64  `json:"transfer_gas"`
	Batches     []Batch `json:"batches"`
}

// Batch is the measurement of one circuit size, with every slot in use.
type Batch struct {
	Size        int `json:"size"`
	Constraints int `json:"constraints"`
	Times
	ProofBytes    int    `json:"proof_bytes"`
	GasPerPayment uint64 `json:"gas_per_payment"`
}

// Run measures ERC-20 payments.
func Run(ctx context.Context, options Options) (_ *Report, err error) {
	stack, err := dev.Prepare(ctx, dev.Options{Sizes: options.Sizes, RPC: options.RPC, Progress: options.Progress, Intent: intent(options.Payees)})
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, stack.Close()) }()

	report := &Report{Cores: runtime.GOMAXPROCS(0), Payees: options.Payees}
	if report.TransferGas, err = fundPayees(ctx, stack, slices.Max(options.Sizes)); err != nil {
		return nil, err
	}
	for _, size := range options.Sizes {
		err := progress.While(options.Progress, fmt.Sprintf("Proving batches of %d", size), func() error {
			batch, err := measure(ctx, stack, size, options)
			report.Batches = append(report.Batches, batch)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return report, nil
}

// intent gives each payee its own cap. That spreads them over the policy's tree, so that proofs share little.
func intent(payees int) *protocol.Intent {
	vendors := map[string]protocol.Payee{}
	for i := range payees {
		vendors[payeeName(i)] = protocol.Payee{Address: protocol.Address(payeeAddress(i)), AtMost: protocol.Decimal(fmt.Sprint(100 + i))}
	}
	return &protocol.Intent{
		Version: protocol.IntentVersion, Purpose: "Pay vendor invoices", Asset: "USDC", Expires: protocol.Time(time.Now().AddDate(1, 0, 0).Unix()),
		Limits: protocol.Limits{Total: "120000", PerDay: "20000", PerDayUnapproved: "10000"},
		Lists:  map[string]map[string]protocol.Payee{"vendors": vendors},
		Rules:  []protocol.Rule{{ID: "routine", Tool: protocol.ToolPay, To: protocol.Strings{"vendors"}, AtMost: "5000", Then: protocol.Allow}},
	}
}

func payeeName(i int) string { return fmt.Sprintf("vendor-%d", i) }

// payeeAddress looks like a real address, because zero bytes make calldata cheaper.
func payeeAddress(i int) common.Address {
	return common.BytesToAddress(crypto.Keccak256([]byte(payeeName(i))))
}

// batcher makes full batches for the session's next nonce.
type batcher struct {
	direct    *dev.Direct
	statement *protocol.Statement
	now       protocol.Time
	invoices  int
}

// prove has each slot pay what choose says.
func (b *batcher) prove(prover *circuits.Prover, choose func(slot int) (payee int, amount protocol.Decimal)) (_ *protocol.Batch, err error) {
	requests := make([]*api.Request, b.statement.Size)
	for slot := range requests {
		b.invoices++
		payee, amount := choose(slot)
		payment := protocol.PayArguments{To: payeeName(payee), Amount: amount, Ref: fmt.Sprintf("INV-%d-%d", b.statement.Size, b.invoices), Memo: "Hosting for December"}
		if requests[slot], err = client.Call(protocol.ToolPay, payment); err != nil {
			return nil, err
		}
	}
	return b.direct.Prove(prover, *b.statement, b.now, requests...)
}

func measure(ctx context.Context, stack *dev.Stack, size int, options Options) (result Batch, err error) {
	prover, err := stack.Keyring.Prover(size)
	if err != nil {
		return result, err
	}
	result.Size, result.Constraints = size, prover.Constraints()
	var b batcher
	if b.direct, err = stack.Direct(stack.Keyring.Model()); err != nil {
		return result, err
	}
	if b.statement, b.now, err = b.direct.Statement(ctx, size); err != nil {
		return result, err
	}
	batch, err := b.prove(prover, func(slot int) (int, protocol.Decimal) { return slot, "12.50" })
	if err != nil {
		return result, err
	}
	gas, err := settle(ctx, stack, b.direct, batch)
	if err != nil {
		return result, err
	}
	result.ProofBytes, result.GasPerPayment = len(batch.Proof), gas/uint64(size)
	result.Times, err = b.time(ctx, prover, options.Payees, max(min(3, options.Runs), options.Runs/size))
	return result, err
}
