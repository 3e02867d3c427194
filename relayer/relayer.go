// Package relayer lands proven batches on chain. It holds no intent, model or session key, and
// stores nothing: the vault's nonces make a second submission harmless, and the account's nonce is
// read from the chain every time. So it can be killed at any moment, and no gap can outlive it.
package relayer

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"

	"github.com/niyam-ai/niyam/bindings"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// Config bounds what a relayer spends. Zero values take the defaults.
type Config struct {
	// MaxFeePerGas caps every bump. The default is 200 gwei.
	MaxFeePerGas *big.Int
	// BumpAfter is how long a transaction may wait before it is sent again. The default is 30 seconds.
	BumpAfter time.Duration
	// SessionGasPerDay is the most gas that a session and its delegates may use in 24 hours.
	// The default is 100 million, which is some 300 single payments or 3,000 batched ones.
	SessionGasPerDay uint64
	// Now is the clock. The default is time.Now.
	Now func() time.Time
}

// Relayer keeps one transaction in flight, at the account's next confirmed nonce.
type Relayer struct {
	node        Node
	signer      Signer
	config      Config
	domain      protocol.Domain
	registry    common.Address
	registryABI *bindings.ModelRegistry

	// mu is held for a whole step, calls to the node and the signer included.
	mu     sync.Mutex
	flight *flight

	// Holdups reads these with no wait for a step.
	budget   budget
	shortage atomic.Pointer[shortage]
}

// New returns a relayer for one vault, which pays for gas from the signer's account.
func New(ctx context.Context, node Node, vault common.Address, signer Signer, config Config) (*Relayer, error) {
	config.MaxFeePerGas = cmp.Or(config.MaxFeePerGas, big.NewInt(200*params.GWei))
	config.BumpAfter = cmp.Or(config.BumpAfter, 30*time.Second)
	config.SessionGasPerDay = cmp.Or(config.SessionGasPerDay, 100_000_000)
	if config.Now == nil {
		config.Now = time.Now
	}
	id, err := node.ChainID(ctx)
	if err != nil {
		return nil, withoutURL(err)
	}
	registry, err := read(ctx, node, vault, chain.VaultABI().PackREGISTRY(), chain.VaultABI().UnpackREGISTRY)
	if err != nil {
		return nil, fmt.Errorf("reading the vault: %w", withoutURL(err))
	}
	return &Relayer{
		node: node, signer: signer, config: config, domain: protocol.Domain{ChainID: id.Uint64(), Vault: vault},
		registry: registry, registryABI: bindings.NewModelRegistry(), budget: budget{days: map[common.Hash]usage{}},
	}, nil
}

// Account implements Relay.
func (r *Relayer) Account(context.Context) (common.Address, error) { return r.signer.Address(), nil }

// Holdups implements Relay.
func (r *Relayer) Holdups(ctx context.Context) (holdups []string, err error) {
	// The last transaction may be the one that used up a budget. A step under way sees to it by itself.
	if r.mu.TryLock() {
		if r.flight != nil {
			_, err = r.followNonce(ctx)
		}
		r.mu.Unlock()
	}
	if err != nil {
		return nil, withoutURL(err)
	}
	baseFee, err := r.node.BaseFee(ctx)
	if err != nil {
		return nil, withoutURL(err)
	}
	if r.isOverCap(baseFee) {
		holdups = append(holdups, HoldupBaseFee)
	}
	if r.isShort(ctx) {
		holdups = append(holdups, HoldupBalance)
	}
	if r.budget.mostUsed(r.config.Now()) >= r.config.SessionGasPerDay {
		holdups = append(holdups, HoldupBudget)
	}
	return holdups, nil
}

// job is something to land: a batch or a refund.
type job struct {
	name    string
	subject common.Hash // a batch's statement, or the digest of an authorization that is being refunded
	session common.Hash // the owner's session, whose budget pays
	checked common.Hash // the block whose nonce it must take; zero for a refund, which is safe at any
	likely  uint64      // a gas limit that is worth a trial, or zero
	encode  func() ([]byte, error)
}

// land takes one step with the flight, after preparing one for this job if there is none.
func (r *Relayer) land(ctx context.Context, j *job) (common.Hash, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	f, err := r.step(ctx, j)
	if err != nil {
		return common.Hash{}, withoutURL(err)
	}
	if f.job.subject != j.subject {
		return common.Hash{}, ErrBusy
	}
	return f.sent, nil
}

func (r *Relayer) step(ctx context.Context, j *job) (*flight, error) {
	if r.isShort(ctx) {
		return nil, &RefusedError{HoldupBalance}
	}
	nonce, err := r.followNonce(ctx)
	if err != nil {
		return nil, err
	}
	if r.flight == nil {
		if err := r.admit(ctx, j, nonce); err != nil {
			return nil, err
		}
	}
	baseFee, err := r.node.BaseFee(ctx)
	if err != nil {
		return nil, err
	}
	if r.isOverCap(baseFee) {
		return nil, &RefusedError{fmt.Sprintf("%s: %s gwei, against %s", HoldupBaseFee, gwei(baseFee), gwei(r.config.MaxFeePerGas))}
	}
	if r.flight == nil {
		if r.flight, err = r.prepare(ctx, j, nonce, baseFee); err != nil {
			return nil, err
		}
	}
	f := r.flight
	return f, r.advance(ctx, baseFee)
}

// followNonce returns the account's latest nonce, and ends a flight that is not at it.
// Whether ours was mined, another took its place, or a reorg took the nonce back, we start afresh.
func (r *Relayer) followNonce(ctx context.Context) (uint64, error) {
	nonce, err := r.node.NonceAt(ctx, r.signer.Address(), nil)
	if err == nil && r.flight != nil && r.flight.tx.Nonce != nonce {
		r.endFlight(ctx)
	}
	return nonce, err
}

// admit decides whether a job may have a new transaction at the account's latest nonce.
func (r *Relayer) admit(ctx context.Context, j *job, nonce uint64) error {
	if j.checked != (common.Hash{}) {
		then, err := r.node.CanonicalNonce(ctx, r.signer.Address(), j.checked)
		if err != nil {
			return fmt.Errorf("reading the relayer's nonce at block %s: %w", j.checked, err)
		}
		if then != nonce {
			return ErrStale
		}
	}
	if r.budget.used(j.session, r.config.Now()) >= r.config.SessionGasPerDay {
		return &RefusedError{fmt.Sprintf("the session has used its %d gas for today", r.config.SessionGasPerDay)}
	}
	return nil
}
