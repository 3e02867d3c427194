package gate

import (
	"context"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
)

// books is a write transaction, with the steps that an action can take in one.
type books struct {
	*store.Tx
	worker *Worker
	moved  []store.Action // each as it was on entering a state
	// provesInline is set while whoever seals a batch means to prove it too, with no wait for the queue.
	provesInline bool
	touched      []string // signals to raise after the commit
}

// save stores an action whose state has not changed.
func (b *books) save(ctx context.Context, action *store.Action) error {
	b.touched = append(b.touched, action.ID)
	if stage := action.Stage(); action.Action.Kind != protocol.KindTool && (stage == store.Unbatched || stage == store.Batched) {
		b.touched = append(b.touched, workSignal)
	}
	return b.SaveAction(ctx, action)
}

// move puts an action in a state. Its webhooks are queued in the same transaction, so none is lost.
func (b *books) move(ctx context.Context, action *store.Action, state api.State, message string) error {
	changed := action.State != state
	action.State, action.Message = state, message
	if err := b.save(ctx, action); err != nil || !changed {
		return err
	}
	b.moved = append(b.moved, *action)
	if state.IsMoving() {
		return nil
	}
	return b.queueWebhooks(ctx, action)
}

// end stops an action that the vault has not run. The caller must know that it never will.
func (b *books) end(ctx context.Context, domain protocol.Domain, action *store.Action, state api.State, message string) error {
	if action.Batch == (common.Hash{}) {
		// Every decision has a receipt, also one that never came to the vault.
		if err := b.seal(ctx, domain, protocol.Nonce{Lane: protocol.OffChainLane}, "", action); err != nil {
			return err
		}
	}
	if err := b.move(ctx, action, state, message); err != nil {
		return err
	}
	batch, err := b.Batch(ctx, action.Batch)
	if err != nil || batch.Stage == "" {
		return err
	}
	actions, err := b.actionsOf(ctx, batch)
	if err != nil {
		return err
	}
	// What a relayer holds must stay whole for as long as any action in it can still run.
	unseen := batch.Stage == store.Held || batch.Stage == store.Sealed
	if unseen || !slices.ContainsFunc(actions, func(a *store.Action) bool { return !a.State.IsFinal() }) {
		return b.dissolve(ctx, batch)
	}
	return nil
}

// seal gives actions of one session their nonces, enters them in the receipt log, and orders their proof.
// It leaves saving the actions to the caller. In the off-chain lane it picks the sequence itself.
func (b *books) seal(ctx context.Context, domain protocol.Domain, nonce protocol.Nonce, stage store.BatchStage, actions ...*store.Action) error {
	session, err := b.Session(ctx, actions[0].IntentHash())
	if err != nil {
		return err
	}
	model, err := b.worker.catalog.model(session.Terms.Model)
	if err != nil {
		return err
	}
	if nonce.Lane == protocol.OffChainLane {
		nonce.Sequence = session.OffChainCount
		session.OffChainCount += uint64(len(actions))
	}
	sizes := model.Manifest.Sizes()
	smallestFit, _ := slices.BinarySearch(sizes, len(actions))
	statement := protocol.Statement{Domain: domain, Terms: session.Terms, Nonce: nonce, Size: sizes[smallestFit], LogBefore: session.LogHead}
	for _, action := range actions {
		statement.Entries = append(statement.Entries, action.Entry)
	}
	batch := &store.Batch{ID: statement.Digest(), IntentHash: session.IntentHash, Nonce: nonce, Stage: stage}
	for i, actionHash := range statement.ActionHashes() {
		actions[i].Batch, actions[i].ActionHash = batch.ID, actionHash
		batch.Actions = append(batch.Actions, actions[i].ID)
	}
	session.LogHead = statement.LogHead()
	if err := b.SaveSession(ctx, session); err != nil {
		return err
	}
	if err := b.SaveProof(ctx, batch.ID, &store.Proof{Statement: statement}); err != nil {
		return err
	}
	return b.orderProof(ctx, batch, time.Now())
}

// dissolve gives up a batch, and sends back to the queue those of its actions that are still open.
// This is the one way that an action gets a second nonce, so the caller must know that the batch
// can never run them: no relayer has seen it, or a final block has used its nonce.
func (b *books) dissolve(ctx context.Context, batch *store.Batch) error {
	batch.Stage = ""
	if err := b.SaveBatch(ctx, batch); err != nil {
		return err
	}
	actions, err := b.actionsOf(ctx, batch)
	if err != nil {
		return err
	}
	for _, action := range actions {
		switch {
		case action.Stage() == "":
		case action.Action.Consent:
			// Consent is for one nonce.
			err = b.move(ctx, action, api.Failed, notDone(action, "its place in the vault's order was taken"))
		default:
			action.Batch, action.ActionHash, action.Tx = common.Hash{}, common.Hash{}, common.Hash{}
			err = b.move(ctx, action, api.Queued, queuedMessage(action))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// actionsOf returns the actions that are still in a batch.
func (b *books) actionsOf(ctx context.Context, batch *store.Batch) (actions []*store.Action, err error) {
	for _, id := range batch.Actions {
		action, err := b.Action(ctx, id)
		if err != nil {
			return nil, err
		}
		if action.Batch == batch.ID {
			actions = append(actions, action)
		}
	}
	return actions, nil
}
