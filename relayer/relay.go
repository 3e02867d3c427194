package relayer

import (
	"context"
	"errors"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol"
)

// Relay is a relayer, in this process or behind HTTP.
type Relay interface {
	// Account returns the account that a batch must name as its submitter.
	Account(ctx context.Context) (common.Address, error)
	// Submit takes one step towards landing a batch, and returns the transaction that now carries it.
	// The caller repeats it until the vault's events show the batch's nonce as used.
	//
	// checked is the hash of the block at which the caller checked the batch's references. A new
	// transaction takes the account's nonce as of that block, so nothing else from the account can
	// land between the check and the batch. If the account has moved on, the error is ErrStale.
	Submit(ctx context.Context, batch *protocol.Batch, checked common.Hash) (common.Hash, error)
	// Refund is Submit for the refund of an x402 payment that has expired unused.
	Refund(ctx context.Context, authorization *protocol.Authorization) (common.Hash, error)
	// Holdups names what keeps it from sending now, with no amounts, agents or hosts.
	Holdups(ctx context.Context) ([]string, error)
}

// What Holdups returns.
const (
	HoldupBaseFee = "the base fee is over the relayer's cap"
	HoldupBalance = "the relayer has too little ETH for gas"
	HoldupBudget  = "a session has used its gas for today"
)

// ErrBusy means that the relayer's one transaction in flight is another batch's.
var ErrBusy = errors.New("the relayer is landing another batch")

// ErrStale means that nothing was sent, and that the caller must check the batch at a later block.
var ErrStale = errors.New("the relayer's account has moved on since the block at which the batch was checked")

// RefusedError means that trying again at once will not help: the vault would revert, the
// session has used up its gas, or the relayer cannot pay the fee.
type RefusedError struct{ Reason string }

func (e *RefusedError) Error() string { return e.Reason }
