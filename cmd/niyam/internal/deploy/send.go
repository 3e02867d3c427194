package deploy

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/niyam-ai/niyam/internal/chain"
)

// standing is what the chain shows of a step.
type standing int

const (
	unsent  standing = iota // or its nonce went to a transaction that did not do the job
	pending                 // it was signed, and its nonce is still free
	done
)

// look judges a step by the chain's state, not by a receipt, which a node may lack.
func (d *Deployment) look(ctx context.Context, s *step) (standing, error) {
	sent := d.record.Steps[s.name]
	if sent == nil {
		return unsent, nil
	}
	// All reads name one block, so that a lagging node cannot show the nonce as used and the work as undone.
	head, err := d.Client.BlockNumber(ctx)
	if err != nil {
		return unsent, err
	}
	block := new(big.Int).SetUint64(head)
	if s.runtime != nil {
		s.address = crypto.CreateAddress(d.record.Deployer, sent.Nonce)
	}
	// The nonce is read again before the step counts as lost: while anvil mines, it answers for its head with the next block's state.
	for range 2 {
		if mined, err := d.Client.NonceAt(ctx, d.record.Deployer, block); err != nil || mined <= sent.Nonce {
			return pending, err
		}
		if isDone, err := d.isDone(ctx, s, block); err != nil {
			return unsent, err
		} else if isDone {
			return done, nil
		}
	}
	return unsent, nil
}

func (d *Deployment) isDone(ctx context.Context, s *step, block *big.Int) (bool, error) {
	if s.runtime == nil {
		publisher, err := d.Client.Registry(d.registry.address).PublisherAt(ctx, d.record.Model, block)
		return publisher == d.record.Deployer, err
	}
	code, err := d.Client.CodeAt(ctx, s.address, block)
	if err != nil || len(code) == 0 {
		return false, err
	}
	if len(code) != len(s.runtime) || !leftBy(s.call().Data, code) {
		return false, fmt.Errorf("%w: the code at %s is not this release's %s", ErrMismatch, s.address, s.name)
	}
	return true, nil
}

// complete sends a step unless it is done, and waits for it.
func (d *Deployment) complete(ctx context.Context, s *step) error {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Minute)
	defer cancel()
	now, err := d.look(ctx, s)
	if err == nil && now != done {
		sendErr := d.send(ctx, s, now == pending)
		// An earlier attempt that was mined just now makes the send fail, and the step done.
		if now, err = d.look(ctx, s); sendErr != nil && now != done {
			return sendErr
		}
	}
	for pause := 5 * time.Millisecond; err == nil && now == pending; pause = min(pause*3/2, 3*time.Second) {
		if err = chain.Sleep(ctx, pause); err == nil {
			now, err = d.look(ctx, s)
		}
	}
	if err != nil {
		return err
	}
	sent := d.record.Steps[s.name]
	if now != done {
		return fmt.Errorf("transaction %s reverted, or another took its nonce", sent.Attempts[len(sent.Attempts)-1])
	}
	sent.Address = s.address
	for _, attempt := range sent.Attempts {
		if receipt, err := d.Client.TransactionReceipt(ctx, attempt); err == nil {
			sent.Tx, sent.GasUsed = attempt, receipt.GasUsed
		}
	}
	return d.save()
}

// nextNonce asks twice, since a node's pool learns of a new block a little after the rest of it.
func (d *Deployment) nextNonce(ctx context.Context) (uint64, error) {
	pooled, pooledErr := d.Client.PendingNonceAt(ctx, d.record.Deployer)
	mined, minedErr := d.Client.NonceAt(ctx, d.record.Deployer, nil)
	return max(pooled, mined), errors.Join(pooledErr, minedErr)
}

// draft returns a step's transaction, and the record that it belongs in. Sent again, it keeps its nonce
// and outbids itself. It also keeps its gas, since a simulation might see the first attempt's effects.
func (d *Deployment) draft(ctx context.Context, s *step, again bool) (*types.DynamicFeeTx, *Sent, error) {
	nonce, err := d.nextNonce(ctx)
	if err != nil {
		return nil, nil, err
	}
	if !again {
		unsigned, err := d.Client.Prepare(ctx, d.record.Deployer, nonce, s.call())
		return unsigned, &Sent{Nonce: nonce}, err
	}
	sent := d.record.Steps[s.name]
	if sent.Nonce > nonce {
		return nil, nil, fmt.Errorf("the node lacks transactions that came before this one: it is behind, or its chain was reset and %s is stale", d.Path())
	}
	unsigned, err := d.Client.Price(ctx, sent.Nonce, sent.Gas, s.call())
	if err != nil {
		return nil, nil, err
	}
	unsigned.GasTipCap, unsigned.GasFeeCap = outbid(sent.Tip, unsigned.GasTipCap), outbid(sent.FeeCap, unsigned.GasFeeCap)
	return unsigned, sent, nil
}

// send records a transaction and then broadcasts it.
func (d *Deployment) send(ctx context.Context, s *step, again bool) error {
	unsigned, sent, err := d.draft(ctx, s, again)
	if err != nil {
		return err
	}
	tx, err := d.Signer.SignTx(ctx, types.NewTx(unsigned))
	if err != nil {
		return err
	}
	sent.Gas, sent.Tip, sent.FeeCap = tx.Gas(), (*hexutil.Big)(tx.GasTipCap()), (*hexutil.Big)(tx.GasFeeCap())
	sent.Attempts, sent.Tx = append(sent.Attempts, tx.Hash()), common.Hash{}
	d.record.Steps[s.name] = sent
	if err := d.save(); err != nil {
		return err
	}
	return d.Client.SendTransaction(ctx, tx)
}

// outbid is the current fee, or if that is more, an eighth over the old one: pools ask for a tenth.
func outbid(old *hexutil.Big, current *big.Int) *big.Int {
	raised := new(big.Int).Rsh(old.ToInt(), 3)
	if raised.Add(raised, old.ToInt()).Add(raised, common.Big1).Cmp(current) < 0 {
		return current
	}
	return raised
}
