package intake

import (
	"context"
	"errors"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
)

// CollectConsents looks for consent that an approver which is a contract has given on chain.
func (p *Approvals) CollectConsents(ctx context.Context) (failures error) {
	loads, err := p.Keeper.Store.Workloads(ctx)
	if err != nil {
		return err
	}
	for _, load := range loads {
		if load.State == action.Waiting {
			failures = errors.Join(failures, p.collectSessionConsents(ctx, load))
		}
	}
	return failures
}

func (p *Approvals) collectSessionConsents(ctx context.Context, load books.Workload) (failures error) {
	session, err := p.Keeper.Store.Session(ctx, load.Session)
	if err != nil {
		return err
	}
	if code, err := p.Consents.CodeAt(ctx, session.Terms.Approver, nil); err != nil || len(code) == 0 {
		return err
	}
	waiting, err := p.Keeper.Store.ActionsIn(ctx, action.Waiting, load.Session, load.Count)
	if err != nil {
		return err
	}
	for _, a := range waiting {
		statement, err := p.Statement(ctx, a)
		if err != nil {
			return err
		}
		if p.checkConsent(ctx, statement, nil) == nil {
			failures = errors.Join(failures, p.Approve(ctx, a.ID, nil))
		}
	}
	return failures
}
