package gate

import (
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
)

const pageSize = 100

// visibleAction answers alike for an action that does not exist and one that is someone else's.
func (g *Gate) visibleAction(ctx context.Context, caller *store.Token, id string) (*store.Action, error) {
	var action *store.Action
	if protocol.CheckIdentifier(id) == nil {
		var err error
		if action, err = g.DB.Action(ctx, id); err != nil {
			return nil, err
		}
	}
	if action == nil || !maySee(caller, action.Agent) {
		return nil, api.Errorf(http.StatusNotFound, "there is no action %.40q", id)
	}
	return action, nil
}

// await reads an action until it is as wanted, or the wait is over.
func (g *Gate) await(ctx context.Context, caller *store.Token, id string, wait time.Duration, wanted func(*store.Action) (bool, error)) (*store.Action, error) {
	changed, stop := g.changes.watch(id)
	defer stop()
	for end := time.Now().Add(wait); ; {
		action, err := g.visibleAction(ctx, caller, id)
		if err != nil {
			return nil, err
		}
		if done, err := wanted(action); err != nil || done || !time.Now().Before(end) {
			return action, err
		}
		select {
		case <-changed:
		case <-time.After(min(time.Until(end), 2*idlePause)):
		case <-g.closing:
			return action, nil
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// awaitRest waits for an action to end or to need a person.
func (g *Gate) awaitRest(ctx context.Context, caller *store.Token, id string, wait time.Duration) (*store.Action, error) {
	return g.await(ctx, caller, id, wait, func(action *store.Action) (bool, error) {
		if wait > 0 && action.State == api.Queued && action.Action.Kind == protocol.KindTool && !g.config.LeaveProving {
			// Someone is waiting to run a tool, so its proof does not wait for the queue.
			return false, g.prove(ctx, action.Batch)
		}
		return !action.State.IsMoving(), nil
	})
}

// Action returns an action, after waiting up to wait for it to end or to need a person.
func (g *Gate) Action(ctx context.Context, caller *store.Token, id string, wait time.Duration) (*api.Action, error) {
	action, err := g.awaitRest(ctx, caller, id, wait)
	if err != nil {
		return nil, err
	}
	return g.viewFor(caller, action), nil
}

// Actions returns a page of the actions that the caller may see.
func (g *Gate) Actions(ctx context.Context, caller *store.Token, query api.Query) (*api.Page, error) {
	if query.State != "" && !slices.Contains(api.States, query.State) {
		return nil, api.Invalidf("state", "must be one of %v", api.States)
	}
	if query.Ref != "" {
		if err := protocol.CheckLine(query.Ref, maxKeyBytes); err != nil {
			return nil, api.Invalidf("ref", "%w", err)
		}
	}
	actions, err := g.DB.Actions(ctx, store.ActionFilter{
		Agent: caller.Agent, Delegates: caller.Role != api.Agent, State: query.State,
		FoldedRef: protocol.FoldName(query.Ref), After: query.After, Limit: pageSize + 1,
	})
	if err != nil {
		return nil, err
	}
	page := &api.Page{Actions: []api.Action{}, Next: query.After, More: len(actions) > pageSize}
	for _, action := range actions[:min(len(actions), pageSize)] {
		page.Actions, page.Next = append(page.Actions, *g.viewFor(caller, action)), action.Revision
	}
	return page, nil
}

// Receipt returns the proof of an action's decision, after waiting up to wait for it.
func (g *Gate) Receipt(ctx context.Context, caller *store.Token, id string, wait time.Duration) (*protocol.Receipt, error) {
	var batch *store.Batch
	action, err := g.await(ctx, caller, id, wait, func(action *store.Action) (_ bool, err error) {
		batch, err = g.DB.Batch(ctx, action.Batch)
		return batch != nil && batch.Proved || batch == nil && action.Stage() == "", err
	})
	switch {
	case err != nil:
		return nil, err
	case batch == nil && action.Stage() == "":
		return nil, api.Errorf(http.StatusNotFound, "this gate learned of the action from the chain; its proof is in transaction %s", action.Tx)
	case batch == nil || !batch.Proved:
		return nil, api.Errorf(http.StatusServiceUnavailable, "the action is not proved yet; ask again, or with ?wait=")
	}
	return g.receipt(ctx, action, batch)
}

func (g *Gate) receipt(ctx context.Context, action *store.Action, batch *store.Batch) (*protocol.Receipt, error) {
	// The vault never calls itself to settle, so naming it as submitter keeps a receipt from being spent.
	signed, err := g.signedBatch(ctx, batch, g.domain.Vault)
	if err != nil {
		return nil, err
	}
	signed.Consents = nil // a receipt holds only what can be checked with no chain
	model, err := g.catalog.model(action.Model)
	if err != nil {
		return nil, err
	}
	key, err := model.Keyring.Key(signed.Statement.Size)
	if err != nil {
		return nil, err
	}
	return &protocol.Receipt{
		Version: protocol.ReceiptVersion, Index: slices.Index(batch.Actions, action.ID), Batch: *signed,
		Model: *model.Manifest, VerifyingKey: key.Bytes(),
	}, nil
}
