package gate

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
)

const (
	maxSignatureBytes = 4096
	maxReasonBytes    = 500
)

// ConsentRequest returns what an approver needs to decide on an action.
func (g *Gate) ConsentRequest(ctx context.Context, caller *store.Token, id string) (*api.ConsentRequest, error) {
	action, statement, err := g.asking(ctx, caller, id)
	if err != nil {
		return nil, err
	}
	session, err := g.DB.Session(ctx, action.IntentHash())
	if err != nil {
		return nil, err
	}
	sessionView, err := g.sessionView(ctx, session, g.follower.last.Load().now)
	if err != nil {
		return nil, err
	}
	request := &api.ConsentRequest{Action: *g.viewFor(caller, action), Session: *sessionView, TypedData: consentData(statement)}
	if statement.Nonce.Lane != protocol.OffChainLane {
		onChain := chain.GiveConsent(statement.Domain, &statement.Terms, &statement.Entries[0].Action, statement.Nonce)
		request.Transaction = api.Transaction{To: protocol.Address(*onChain.To), Data: onChain.Data}
	}
	others, err := lookalikes(ctx, g.DB.Queries, action)
	if i := slices.IndexFunc(others, func(other *store.Action) bool { return maySee(caller, other.Agent) }); i >= 0 {
		request.Warning = lookalikeWarning(others[i])
	}
	return request, err
}

// An action that asks is alone in its statement.
func consentData(statement *protocol.Statement) *protocol.TypedData {
	return protocol.ConsentData(statement.Domain, &statement.Terms, &statement.Entries[0].Action, statement.Nonce)
}

// asking returns an action that needs or needed consent, with its statement, to an approver.
func (g *Gate) asking(ctx context.Context, caller *store.Token, id string) (*store.Action, *protocol.Statement, error) {
	if caller.Role != api.Approver {
		return nil, nil, api.Errorf(http.StatusForbidden, "only an approver's token can see or answer a request for consent")
	}
	action, err := g.visibleAction(ctx, caller, id)
	if err != nil {
		return nil, nil, err
	}
	if !action.Action.Consent || action.Batch == (common.Hash{}) {
		return nil, nil, api.Errorf(http.StatusConflict, "the action asks for no approval; it is %s", action.State)
	}
	proof, err := g.DB.Proof(ctx, action.Batch)
	if err != nil {
		return nil, nil, err
	}
	return action, &proof.Statement, nil
}

// Answer takes an approver's signature or rejection. Giving the same answer again changes nothing.
func (g *Gate) Answer(ctx context.Context, caller *store.Token, id string, answer *api.Consent) error {
	_, statement, err := g.asking(ctx, caller, id)
	switch {
	case err != nil:
		return err
	case answer.Reject == (len(answer.Signature) > 0):
		return api.Invalidf("signature", `give either a signature or "reject": true`)
	case answer.Reject:
		return g.reject(ctx, id, answer.Reason)
	}
	if err := g.checkConsent(ctx, statement, answer.Signature); err != nil {
		return err
	}
	return g.approve(ctx, id, answer.Signature)
}

// checkConsent asks the vault, so that a signature which it would refuse never holds up a lane.
func (g *Gate) checkConsent(ctx context.Context, statement *protocol.Statement, signature []byte) error {
	if len(signature) > maxSignatureBytes {
		return api.Invalidf("signature", "has %d bytes; at most %d are allowed", len(signature), maxSignatureBytes)
	}
	signer, err := consentData(statement).Signer(signature)
	valid := err == nil && signer == statement.Terms.Approver
	// A tool's executor has no chain to ask, so it takes only the signature of a key.
	if statement.Nonce.Lane != protocol.OffChainLane {
		if valid, err = g.config.Vault.IsValidConsent(ctx, statement.Terms.Approver, consentData(statement), signature); err != nil {
			return api.Errorf(http.StatusServiceUnavailable, "the signature could not be checked on chain: %v", err)
		}
	}
	if !valid {
		return api.Invalidf("signature", "it is not the consent of the approver, %s, to this action", statement.Terms.Approver)
	}
	return nil
}

func (g *Gate) reject(ctx context.Context, id, reason string) error {
	cause := "the approver rejected it"
	if reason != "" {
		if err := protocol.CheckLine(reason, maxReasonBytes); err != nil {
			return api.Invalidf("reason", "%w", err)
		}
		cause += fmt.Sprintf(" (%s)", reason)
	}
	return g.write(ctx, func(b *books) error {
		action, err := b.Action(ctx, id)
		if err != nil || action.State == api.Rejected {
			return err
		}
		if action.State != api.AwaitingApproval {
			return api.Errorf(http.StatusConflict, "it is too late to reject: the action is %s", action.State)
		}
		return b.end(ctx, g.domain, action, api.Rejected, notDone(action, cause))
	})
}

// approve sends an action on with consent that has been checked. If the vault would not run it now,
// it stays as it is, and the approver can try again.
func (g *Gate) approve(ctx context.Context, id string, signature []byte) error {
	now, err := g.follower.now(ctx)
	if err != nil {
		return err
	}
	return g.write(ctx, func(b *books) error {
		action, err := b.Action(ctx, id)
		switch {
		case err != nil:
			return err
		case action.State.IsFruitless():
			return api.Errorf(http.StatusConflict, "it is too late to approve: the action is %s. %s", action.State, action.Message)
		case action.State != api.AwaitingApproval:
			return nil
		case now > action.Action.Deadline:
			return api.Errorf(http.StatusConflict, "it is too late to approve: the request expired at %s", action.Action.Deadline)
		}
		if err := checkStillPossible(ctx, b, action, now); err != nil {
			return err
		}
		action.Signature = signature
		if err := b.move(ctx, action, api.Queued, fmt.Sprintf("The request to %s is approved.", action.Summary)); err != nil {
			return err
		}
		batch, err := b.Batch(ctx, action.Batch)
		if err != nil {
			return err
		}
		if batch.Stage != store.Held {
			return b.releaseTool(ctx, batch)
		}
		if batch.Stage = store.Sealed; !batch.Proved {
			batch.ProveBy = batch.ProveBy.Add(-proofPickupTime) // its proof is now urgent
		}
		return b.SaveBatch(ctx, batch)
	})
}

func checkStillPossible(ctx context.Context, b *books, action *store.Action, now protocol.Time) error {
	line, err := loadLineage(ctx, b.Queries, action.IntentHash())
	if err != nil {
		return err
	}
	view, err := b.ChainView(ctx)
	if err != nil {
		return err
	}
	standing, left, err := line.standing(ctx, b.Queries, &action.Entry, now)
	if err != nil {
		return err
	}
	paid, err := b.Executed(ctx, &action.Action)
	if err != nil {
		return err
	}
	obstacle := line.obstacle(view.Paused, now)
	switch {
	case paid != nil:
		obstacle = fmt.Sprintf("transaction %s has settled this reference already", paid.Tx)
	case standing&protocol.OverTotal != 0:
		obstacle = fmt.Sprintf("only %s of the total limit is left", action.Asset.Format(left.Total))
	case standing&protocol.OverDay != 0:
		obstacle = fmt.Sprintf("only %s is left today", action.Asset.Format(left.PerDay))
	}
	if obstacle != "" {
		return api.Errorf(http.StatusConflict, "it cannot go ahead now, and stays as it is: %s", obstacle)
	}
	return nil
}
