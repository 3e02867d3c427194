package gate

import (
	"context"
	"net/http"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
)

// SetBlocked denies all payments and calls to an address from now on, and cancels those that have
// not left the gate; or it lifts that. It binds this gate, not the vault.
func (g *Gate) SetBlocked(ctx context.Context, caller *store.Token, address common.Address, blocked bool) (*api.Block, error) {
	if caller.Role != api.Approver || caller.Agent != "" {
		return nil, api.Errorf(http.StatusForbidden, "only the token of an approver for all agents can block or unblock an address")
	}
	result := &api.Block{Address: protocol.Address(address), Blocked: blocked, Cancelled: []string{}, Submitted: []string{}}
	return result, g.write(ctx, func(b *books) error {
		if err := b.SetBlocked(ctx, address, blocked); err != nil || !blocked {
			return err
		}
		open, err := b.OpenActionsTo(ctx, address)
		if err != nil {
			return err
		}
		for _, listed := range open {
			// Cancelling one action can dissolve the batch of the next.
			action, err := b.Action(ctx, listed.ID)
			if err != nil {
				return err
			}
			if action.Stage() == store.Released {
				result.Submitted = append(result.Submitted, action.ID)
				continue
			}
			result.Cancelled = append(result.Cancelled, action.ID)
			if err := b.end(ctx, g.domain, action, api.Cancelled, notDone(action, "the owner blocked the address")); err != nil {
				return err
			}
		}
		return nil
	})
}
