// Package relayer lands proven batches on chain. It holds no intent, model or session key, and
// stores nothing: the vault's nonces make a second submission harmless, and the account's nonce is
// read from the chain every time. So it can be killed at any moment, and no gap can outlive it.
package relayer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"

	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// Relay is a relayer, in this process or behind HTTP.
type Relay interface {
	// Account returns the account that a batch must name as its submitter.
	Account(ctx context.Context) (common.Address, error)
	// Submit takes one step towards landing a batch, and returns the transaction that now carries it.
	// The caller repeats it until the vault's events show the batch's nonce as used.
	Submit(ctx context.Context, batch *protocol.Batch) (common.Hash, error)
	// Refund is Submit for the refund of an x402 payment that has expired unused.
	Refund(ctx context.Context, authorization *protocol.Authorization) (common.Hash, error)
}

// ErrBusy means that the relayer's one transaction in flight is another batch's.
var ErrBusy = errors.New("the relayer is landing another batch")

// RefusedError means that trying again at once will not help: the vault would revert, or the
// session has used up its gas.
type RefusedError struct{ Reason string }

func (e *RefusedError) Error() string { return e.Reason }

// Config bounds what a relayer spends. Zero values take the defaults.
type Config struct {
	// MaxFeePerGas caps every bump. The default is 200 gwei.
	MaxFeePerGas *big.Int
	// BumpAfter is how long a transaction may wait before it is sent again. The default is 30 seconds.
	BumpAfter time.Duration
	// SessionGasPerDay is the most gas that a session and its delegates may use in 24 hours.
	// The default is 100 million, which is some 300 single payments or 3,000 batched ones.
	SessionGasPerDay uint64
}

// Relayer keeps one transaction in flight, at the account's next confirmed nonce.
type Relayer struct {
	vault  *chain.Vault
	signer chain.Signer
	config Config

	mu       sync.Mutex
	flight   *flight
	budget   budget
	estimate estimate
}

// New returns a relayer for one vault, which pays for gas from the signer's account.
func New(vault *chain.Vault, signer chain.Signer, config Config) *Relayer {
	config.MaxFeePerGas = cmp.Or(config.MaxFeePerGas, big.NewInt(200*params.GWei))
	config.BumpAfter = cmp.Or(config.BumpAfter, 30*time.Second)
	config.SessionGasPerDay = cmp.Or(config.SessionGasPerDay, 100_000_000)
	return &Relayer{vault: vault, signer: signer, config: config, budget: budget{}}
}

// Account implements Relay.
func (r *Relayer) Account(context.Context) (common.Address, error) { return r.signer.Address(), nil }

// Submit implements Relay.
func (r *Relayer) Submit(ctx context.Context, batch *protocol.Batch) (common.Hash, error) {
	if batch.Statement.Domain != r.vault.Domain() {
		return common.Hash{}, &RefusedError{"the batch is for another vault or chain"}
	}
	return r.land(ctx, batch.Statement.Digest(), func(nonce uint64) (*flight, error) { return r.prepare(ctx, batch, nonce) })
}

// land takes one step with the flight, after preparing one for this subject if there is none.
func (r *Relayer) land(ctx context.Context, subject common.Hash, prepare func(nonce uint64) (*flight, error)) (common.Hash, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	nonce, err := r.vault.NonceAt(ctx, r.signer.Address(), nil)
	if err != nil {
		return common.Hash{}, err
	}
	// Whether ours was mined, another took its place, or a reorg took the nonce back, we start afresh.
	if r.flight != nil && r.flight.tx.Nonce != nonce {
		r.settleBudget(ctx)
		r.flight = nil
	}
	if r.flight == nil {
		if r.flight, err = prepare(nonce); err != nil {
			return common.Hash{}, err
		}
		r.flight.subject = subject
	}
	flight := r.flight
	if err := r.advance(ctx); err != nil {
		return common.Hash{}, err
	}
	if flight.subject != subject {
		return common.Hash{}, ErrBusy
	}
	return flight.sent, nil
}

func (r *Relayer) prepare(ctx context.Context, batch *protocol.Batch, nonce uint64) (*flight, error) {
	if _, err := batch.Statement.Vector(); err != nil {
		return nil, &RefusedError{err.Error()}
	}
	root := batch.Statement.IntentHash()
	if n := len(batch.Ancestors); n > 0 {
		root = batch.Ancestors[n-1].IntentHash(batch.Statement.Domain)
	}
	call, err := r.vault.Settle(ctx, batch)
	if err != nil {
		return nil, err
	}
	return r.simulate(ctx, "batch", root, nonce, call)
}

// simulate makes sure that nothing is sent that the vault would refuse, or that the owner's session has no gas left for.
func (r *Relayer) simulate(ctx context.Context, what string, root common.Hash, nonce uint64, call chain.Call) (*flight, error) {
	if r.budget.used(root, time.Now()) >= r.config.SessionGasPerDay {
		return nil, &RefusedError{fmt.Sprintf("the session has used its %d gas for today", r.config.SessionGasPerDay)}
	}
	tx, err := r.price(ctx, nonce, call)
	if revert, reverted := errors.AsType[*chain.RevertError](err); reverted {
		return nil, &RefusedError{"the vault refuses the " + what + ": " + revert.Reason}
	}
	if err != nil {
		return nil, err
	}
	r.capFees(tx)
	return &flight{session: root, tx: tx}, nil
}
