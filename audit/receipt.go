// Package audit checks what a gate claims against what a chain shows. It needs no gate.
package audit

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/ethclient"

	"github.com/niyam-ai/niyam/circuits/verify"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// ErrMismatch marks a claim that was checked and is false.
var ErrMismatch = errors.New("NOT VALID")

// CheckedReceipt is what a valid receipt shows.
type CheckedReceipt struct {
	Valid      bool            `json:"valid"`
	Domain     protocol.Domain `json:"domain"`
	IntentHash common.Hash     `json:"intent_hash"`
	ActionHash common.Hash     `json:"action_hash"`
	Model      common.Hash     `json:"model"`
	protocol.Entry
	// OnChain is the action's outcome or "not settled", where a node was asked.
	OnChain string      `json:"on_chain,omitempty"`
	Tx      common.Hash `json:"tx,omitzero"`
}

// CheckReceipt verifies a receipt. If pinned is not zero, the receipt must be for that session or a
// delegate of it. If there is a node, the vault must have opened the session, and the action is looked up.
func CheckReceipt(ctx context.Context, receipt *protocol.Receipt, pinned common.Hash, node *ethclient.Client) (*CheckedReceipt, error) {
	if err := verify.Receipt(receipt); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrMismatch, err)
	}
	statement := &receipt.Batch.Statement
	checked := &CheckedReceipt{
		Valid: true, Domain: statement.Domain, IntentHash: statement.IntentHash(), ActionHash: statement.ActionHashes()[receipt.Index],
		Model: statement.Terms.Model, Entry: statement.Entries[receipt.Index],
	}
	// A stranger can name anyone as parent, so only the chain can show that a delegate is real.
	if pinned != (common.Hash{}) && pinned != checked.IntentHash && (node == nil || !descendsFrom(&receipt.Batch, pinned)) {
		return nil, fmt.Errorf("%w: the receipt is for session %s", ErrMismatch, checked.IntentHash)
	}
	if node == nil {
		return checked, nil
	}
	client, err := chain.Wrap(ctx, node)
	if err != nil {
		return nil, err
	}
	return checked, checked.lookUp(ctx, client)
}

func descendsFrom(batch *protocol.Batch, ancestor common.Hash) bool {
	for i := range batch.Ancestors {
		if batch.Ancestors[i].IntentHash(batch.Statement.Domain) == ancestor {
			return true
		}
	}
	return false
}

func (c *CheckedReceipt) lookUp(ctx context.Context, node *chain.Client) error {
	if node.ID != c.Domain.ChainID {
		return fmt.Errorf("%w: the receipt is for chain %d, and the node serves chain %d", ErrMismatch, c.Domain.ChainID, node.ID)
	}
	if code, err := node.CodeAt(ctx, c.Domain.Vault, nil); err != nil {
		return err
	} else if len(code) == 0 {
		return fmt.Errorf("%w: this chain has no vault at %s", ErrMismatch, c.Domain.Vault)
	}
	vault, err := node.OpenVault(ctx, c.Domain.Vault)
	if err != nil {
		return err
	}
	state, err := vault.LatestState(ctx, c.IntentHash)
	if err != nil {
		return err
	}
	if state.Meters[c.IntentHash].Status == chain.NotOpened {
		return fmt.Errorf("%w: the vault never opened session %s", ErrMismatch, c.IntentHash)
	}
	settlement, err := vault.Settlement(ctx, c.IntentHash, c.ActionHash)
	if c.OnChain = "not settled"; settlement != nil {
		c.OnChain, c.Tx = settlement.Outcome.String(), settlement.Tx
	}
	return err
}
