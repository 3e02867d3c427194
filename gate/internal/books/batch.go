package books

import (
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/protocol"
)

var offChain = protocol.Nonce{Lane: protocol.OffChainLane}

// NewBatch gives actions of one session their nonces, enters them in the receipt log, and queues their proof.
// It leaves recording the actions to the caller. In the off-chain lane it picks the sequence itself.
func (l *Ledger) NewBatch(ctx context.Context, nonce protocol.Nonce, state action.State, urgency Urgency, actions ...*action.Action) (*Batch, error) {
	session, err := l.Session(ctx, actions[0].IntentHash())
	if err != nil {
		return nil, err
	}
	sizes, err := l.keeper.Sizes(session.Terms.Model)
	if err != nil {
		return nil, err
	}
	if nonce.Lane == protocol.OffChainLane {
		nonce.Sequence = session.OffChainCount
		session.OffChainCount += uint64(len(actions))
	}
	smallestFit, _ := slices.BinarySearch(sizes, len(actions))
	statement := protocol.Statement{Domain: l.keeper.Domain, Terms: session.Terms, Nonce: nonce, Size: sizes[smallestFit], LogBefore: session.LogHead}
	for _, a := range actions {
		statement.Entries = append(statement.Entries, a.Entry)
	}
	batch := &Batch{ID: statement.Digest(), IntentHash: session.IntentHash, Family: action.Family(session.Agent), Nonce: nonce, State: state, Urgency: urgency}
	for i, actionHash := range statement.ActionHashes() {
		actions[i].Batch, actions[i].ActionHash = batch.ID, actionHash
		batch.Actions = append(batch.Actions, actions[i].ID)
	}
	session.LogHead = statement.LogHead()
	if err := l.SaveSession(ctx, session); err != nil {
		return nil, err
	}
	if err := l.SaveProof(ctx, batch.ID, &Proof{Statement: statement}); err != nil {
		return nil, err
	}
	if err := l.ChangeUsage(ctx, func(u *Usage) { u.AddBacklog(batch.Family, 1) }); err != nil {
		return nil, err
	}
	l.Signal(ForProver)
	return batch, l.SaveBatch(ctx, batch)
}

// ActionsOf returns the actions that are still in a batch.
func (l *Ledger) ActionsOf(ctx context.Context, batch *Batch) (actions []*action.Action, err error) {
	for _, id := range batch.Actions {
		a, err := l.Action(ctx, id)
		if err != nil {
			return nil, err
		}
		if a.Batch == batch.ID {
			actions = append(actions, a)
		}
	}
	return actions, nil
}

// Dissolve gives up a batch, and sends its pending actions back to the queue. This is the one way that an action gets a
// second nonce, so the batch must be unable to run them twice: no relayer has seen it, a final block has used its nonce,
// or it is among the strays.
func (l *Ledger) Dissolve(ctx context.Context, batch *Batch) error {
	batch.State = ""
	if err := l.SaveBatch(ctx, batch); err != nil {
		return err
	}
	actions, err := l.ActionsOf(ctx, batch)
	if err != nil {
		return err
	}
	for _, a := range actions {
		switch {
		case !a.State.IsPending():
		case a.Action.Consent:
			// Consent is for one nonce.
			err = l.End(ctx, a, action.Fail, a.NotDone("its place in the vault's order was taken"))
		default:
			err = l.Requeue(ctx, a)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Requeue sends an action back for a new nonce.
func (l *Ledger) Requeue(ctx context.Context, a *action.Action) error {
	a.Batch, a.ActionHash, a.Tx, a.Holdup = common.Hash{}, common.Hash{}, common.Hash{}, ""
	return l.Record(ctx, a, a.Progress(action.Queued), action.Requeue)
}

// addAsStray lets the books give up a batch that a relayer has seen.
func (l *Ledger) addAsStray(ctx context.Context, batch *Batch) error {
	actions, err := l.ActionsOf(ctx, batch)
	if err != nil {
		return err
	}
	return l.AddStray(ctx, NewHandover(batch, actions))
}

// dissolveIfNeedless follows the end of one of a batch's actions. What a relayer has seen stays whole for as long as any of it can run.
func (l *Ledger) dissolveIfNeedless(ctx context.Context, id common.Hash) error {
	batch, err := l.Batch(ctx, id)
	if err != nil || batch.State == "" {
		return err
	}
	if batch.State == action.Sent || batch.State == action.Mined {
		actions, err := l.ActionsOf(ctx, batch)
		if err != nil || slices.ContainsFunc(actions, func(a *action.Action) bool { return !a.State.IsFruitless() }) {
			return err
		}
	}
	return l.Dissolve(ctx, batch)
}

// PermitTool lets a tool call run once it has both its verified proof and any consent that it needs.
func (l *Ledger) PermitTool(ctx context.Context, batch *Batch) error {
	if !batch.Proved || batch.Nonce.Lane != protocol.OffChainLane {
		return nil
	}
	a, err := l.Action(ctx, batch.Actions[0])
	if err != nil || a.State != action.Batched {
		return err
	}
	return l.Record(ctx, a, a.Progress(action.Done), action.Permit)
}
