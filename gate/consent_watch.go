package gate

import (
	"context"
	"errors"

	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/store"
)

// watchConsents looks for consent that an approver which is a contract has given on chain.
func (g *Gate) watchConsents(ctx context.Context) {
	for chain.Sleep(ctx, 4*g.config.Poll) == nil {
		if err := g.collectConsents(ctx); err != nil && ctx.Err() == nil {
			g.Log.DebugContext(ctx, "looking for consent on chain", "error", err)
		}
	}
}

func (g *Gate) collectConsents(ctx context.Context) (failures error) {
	loads, err := g.DB.Workloads(ctx)
	if err != nil {
		return err
	}
	for _, load := range loads {
		if load.Stage == store.Waiting {
			failures = errors.Join(failures, g.collectSessionConsents(ctx, load))
		}
	}
	return failures
}

func (g *Gate) collectSessionConsents(ctx context.Context, load store.Workload) (failures error) {
	session, err := g.DB.Session(ctx, load.Session)
	if err != nil {
		return err
	}
	if code, err := g.config.Vault.CodeAt(ctx, session.Terms.Approver, nil); err != nil || len(code) == 0 {
		return err
	}
	actions, err := g.DB.ActionsAt(ctx, store.Waiting, load.Session, load.Count)
	if err != nil {
		return err
	}
	for _, action := range actions {
		proof, err := g.DB.Proof(ctx, action.Batch)
		if err != nil {
			return err
		}
		if g.checkConsent(ctx, &proof.Statement, nil) == nil {
			failures = errors.Join(failures, g.approve(ctx, action.ID, nil))
		}
	}
	return failures
}
