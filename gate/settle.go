package gate

import (
	"context"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
)

// apply enters what has changed on the chain. Meters and actions change in one transaction,
// so an amount always counts once: as reserved, or as spent.
func (g *Gate) apply(ctx context.Context, b *books, old *store.ChainView, next *advance) error {
	dropped, err := b.Settlements(ctx, next.kept, old.Settlements)
	if err != nil {
		return err
	}
	if err := b.DropSettlements(ctx, next.kept); err != nil {
		return err
	}
	for _, settlement := range dropped {
		if err := unmine(ctx, b, settlement); err != nil {
			return err
		}
	}
	for i := range next.added {
		if err := b.AddSettlement(ctx, next.kept+uint64(i), &next.added[i]); err != nil {
			return err
		}
		if err := mine(ctx, b, &next.added[i], next.view.Final); err != nil {
			return err
		}
	}
	if err := g.applyMeters(ctx, b, next); err != nil {
		return err
	}

	finalBefore := min(old.FinalSettlements, next.kept)
	finalNow, err := b.SettlementsBefore(ctx, next.view.Final+1)
	if err != nil {
		return err
	}
	next.view.FinalSettlements = max(finalBefore, finalNow)
	ripe, err := b.Settlements(ctx, finalBefore, finalNow)
	if err != nil {
		return err
	}
	if err := g.finalize(ctx, b, ripe); err != nil {
		return err
	}
	if next.rewound && g.config.Vault.IsDev() {
		if err := g.forgetTheFuture(ctx, b, next); err != nil {
			return err
		}
	}
	b.touched = append(b.touched, workSignal)
	return b.SaveChainView(ctx, &next.view)
}

func (g *Gate) applyMeters(ctx context.Context, b *books, next *advance) error {
	sessions, err := b.WatchedSessions(ctx)
	if err != nil {
		return err
	}
	for _, session := range sessions {
		meter, read := next.state.Meters[session.IntentHash]
		if !read {
			next.view.Stale++
			continue
		}
		revokedAt := session.RevokedAt
		if meter.Status != chain.Revoked {
			revokedAt = 0
		} else if revokedAt == 0 {
			revokedAt = next.view.Head
		}
		ended := revokedAt != 0 && revokedAt <= next.view.Final || next.view.FinalTime > session.Terms.Expiry
		if meter != session.Meter || revokedAt != session.RevokedAt || ended {
			session.Meter, session.RevokedAt, session.Ended = meter, revokedAt, ended
			if err := b.SaveSession(ctx, session); err != nil {
				return err
			}
		}
	}
	return nil
}

// restage moves the batches that start at a settlement's nonce from one stage to another.
func restage(ctx context.Context, b *books, settlement *chain.Settlement, from, to store.BatchStage) error {
	batches, err := b.BatchesAt(ctx, settlement.IntentHash, settlement.Nonce)
	if err != nil {
		return err
	}
	for _, batch := range batches {
		if batch.Stage == from {
			batch.Stage = to
			if err := b.SaveBatch(ctx, batch); err != nil {
				return err
			}
		}
	}
	return nil
}

// mine notes a settlement in a block that may yet be undone. One that is final already is left to finalize.
func mine(ctx context.Context, b *books, settlement *chain.Settlement, final uint64) error {
	if settlement.Block <= final {
		return nil
	}
	if err := restage(ctx, b, settlement, store.Signed, store.Consumed); err != nil {
		return err
	}
	action, err := b.ActionByHash(ctx, settlement.ActionHash)
	if err != nil || action == nil || action.State.IsFinal() {
		return err
	}
	action.Settlement, action.Tx = settlement, settlement.Tx
	return b.move(ctx, action, api.Submitted, minedMessage(action))
}

// unmine undoes mine after a reorg: the batch goes to a relayer again.
func unmine(ctx context.Context, b *books, settlement *chain.Settlement) error {
	if err := restage(ctx, b, settlement, store.Consumed, store.Signed); err != nil {
		return err
	}
	action, err := b.ActionByHash(ctx, settlement.ActionHash)
	if err != nil || action == nil || action.Settlement == nil {
		return err
	}
	action.Settlement = nil
	if !action.State.IsFinal() {
		return b.move(ctx, action, api.Submitted, submittedMessage(action))
	}
	// Only a dev chain gets here. Its user went back to a snapshot, and does not want this paid again unasked.
	action.HoldsRef, action.Tx = false, common.Hash{}
	return b.move(ctx, action, api.Failed, notDone(action, "the chain was reverted to before it"))
}

// finalize ends the actions of final settlements, and then closes the batches whose nonces they used.
// An action of such a batch that did not settle lost its place to another, and goes back to the queue.
func (g *Gate) finalize(ctx context.Context, b *books, settlements []*chain.Settlement) error {
	var spent []*store.Batch
	for _, settlement := range settlements {
		action, err := b.ActionByHash(ctx, settlement.ActionHash)
		if err == nil && action != nil {
			err = g.conclude(ctx, b, action, settlement)
		}
		if err != nil {
			return err
		}
		batches, err := b.BatchesAt(ctx, settlement.IntentHash, settlement.Nonce)
		if err != nil {
			return err
		}
		spent = append(spent, batches...)
	}
	for _, batch := range spent {
		if err := b.dissolve(ctx, batch); err != nil {
			return err
		}
	}
	return nil
}

// conclude gives an action the final state that its settlement says.
func (g *Gate) conclude(ctx context.Context, b *books, action *store.Action, settlement *chain.Settlement) (err error) {
	action.Settlement, action.Tx = settlement, settlement.Tx
	state, message := ending(action)
	switch {
	case state == api.Settled:
		action.HoldsRef = true
		if err := g.openDelegate(ctx, b, action); err != nil {
			return err
		}
		if isAuthorized(action) {
			if message, err = noteAuthorization(ctx, b, action); err != nil {
				return err
			}
		}
	case action.State.IsFinal():
		return nil // it was known not to run, and keeps the cause that it was given
	case settlement.Outcome == protocol.OutcomeReverted && action.Action.Kind == protocol.KindCall:
		// The reason is a stranger's text, and the agent is about to read it.
		if err := b.observe(ctx, action.Agent, store.Seen{Observation: protocol.Observation{Tool: protocol.ToolCall, Result: settlement.Reason}}); err != nil {
			return err
		}
	}
	return b.move(ctx, action, state, message)
}

// adopt makes an action stand for a settlement of its target and reference that the books did not know as theirs.
func (g *Gate) adopt(ctx context.Context, b *books, action *store.Action, settlement *chain.Settlement) error {
	view, err := b.ChainView(ctx)
	if err != nil {
		return err
	}
	asked, paid := action.Asset.Format(action.Action.Amount), action.Asset.Format(settlement.Amount)
	action.Summary = strings.Replace(action.Summary, " "+asked, " "+paid, 1)
	action.Action.Amount, action.ActionHash, action.HoldsRef = settlement.Amount, settlement.ActionHash, true
	if settlement.Block <= view.Final {
		return g.conclude(ctx, b, action, settlement)
	}
	action.Settlement, action.Tx = settlement, settlement.Tx
	return b.move(ctx, action, api.Submitted, minedMessage(action))
}
