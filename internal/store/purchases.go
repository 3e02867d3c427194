package store

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol"
)

// Purchase returns the latest x402 payment for a request, or nil.
func (q Queries) Purchase(ctx context.Context, request common.Hash) (*Action, error) {
	return first[Action](ctx, q, `SELECT body FROM purchases JOIN actions ON id = action_id WHERE request = $1`, request.Hex())
}

// SavePurchase makes an action the latest payment for a request.
func (tx *Tx) SavePurchase(ctx context.Context, request common.Hash, actionID string) error {
	return tx.exec(ctx, `INSERT INTO purchases VALUES ($1, $2) ON CONFLICT (request) DO UPDATE SET action_id = $2`, request.Hex(), actionID)
}

// WatchAuthorization adds an action to Authorizations.
func (tx *Tx) WatchAuthorization(ctx context.Context, a *Action) error {
	return tx.exec(ctx, `INSERT INTO authorizations VALUES ($1, $2) ON CONFLICT (action_id) DO NOTHING`, a.ID, int64(a.Action.Deadline))
}

// UnwatchAuthorization undoes WatchAuthorization.
func (tx *Tx) UnwatchAuthorization(ctx context.Context, actionID string) error {
	return tx.exec(ctx, `DELETE FROM authorizations WHERE action_id = $1`, actionID)
}

// Authorizations returns the watched actions, those that expire first at the front.
func (q Queries) Authorizations(ctx context.Context) ([]*Action, error) {
	return all[Action](ctx, q, `SELECT body FROM authorizations JOIN actions ON id = action_id ORDER BY authorizations.deadline`)
}

// ForgetExecuted keeps Executed from finding the settlements of an action's target and reference.
func (tx *Tx) ForgetExecuted(ctx context.Context, action *protocol.Action) error {
	return tx.exec(ctx, `UPDATE settlements SET done_ref = '' WHERE done_ref = $1`, refKey(action.Kind, action.Target, action.Ref))
}
