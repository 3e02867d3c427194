package intake

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/gate/internal/refusal"
	"github.com/niyam-ai/niyam/protocol"
)

const (
	maxSignatureBytes = 4096
	maxReasonBytes    = 500
)

// Consents asks the vault about approvers.
type Consents interface {
	IsValidConsent(ctx context.Context, approver common.Address, consent *protocol.TypedData, signature []byte) (bool, error)
	CodeAt(ctx context.Context, account common.Address, block *big.Int) ([]byte, error)
}

// Approvals takes approvers' answers.
type Approvals struct {
	Keeper *books.Keeper
	Chain  Chain
	// Consents is nil for a gate with no vault.
	Consents Consents
}

// ConsentData is what the approver of a statement signs. An action that asks is alone in its statement.
func ConsentData(statement *protocol.Statement) *protocol.TypedData {
	return protocol.ConsentData(statement.Domain, &statement.Terms, &statement.Entries[0].Action, statement.Nonce)
}

// Statement returns the statement of an action that needs or needed consent.
func (p *Approvals) Statement(ctx context.Context, a *action.Action) (*protocol.Statement, error) {
	if !a.Action.Consent || !a.HasBatch() {
		return nil, refusal.Conflict.Errorf("the action asks for no approval; it is %s", a.State.Shown())
	}
	proof, err := p.Keeper.Store.Proof(ctx, a.Batch)
	if err != nil {
		return nil, err
	}
	return &proof.Statement, nil
}

// Warning returns what an approver should know before they sign, such as what a forged change of address looks like.
func (p *Approvals) Warning(ctx context.Context, caller *books.Token, a *action.Action) (string, error) {
	if a.Kind() != protocol.KindPay {
		return a.Warning, nil
	}
	others, err := p.Keeper.Store.PaidElsewhere(ctx, a, common.Hash{})
	i := slices.IndexFunc(others, func(other *action.Action) bool { return caller.MaySee(other.Agent) })
	if i < 0 {
		return a.Warning, err
	}
	return joinSentences(a.Warning, fmt.Sprintf("This may be the same invoice twice: a request to %s has this reference too, and is %s. Its address is %s.",
		others[i].Summary, stateInWords(others[i]), others[i].Action.Target)), nil
}

// Answer takes an approver's signature or rejection. Giving the same answer again changes nothing.
func (p *Approvals) Answer(ctx context.Context, a *action.Action, answer *api.Consent) error {
	statement, err := p.Statement(ctx, a)
	switch {
	case err != nil:
		return err
	case answer.Reject == (len(answer.Signature) > 0):
		return refusal.Invalidf("signature", `give either a signature or "reject": true`)
	case answer.Reject:
		return p.reject(ctx, a.ID, answer.Reason)
	}
	if err := p.checkConsent(ctx, statement, answer.Signature); err != nil {
		return err
	}
	return p.Approve(ctx, a.ID, answer.Signature)
}

// checkConsent asks the vault, so that a signature which it would refuse never holds up a lane.
func (p *Approvals) checkConsent(ctx context.Context, statement *protocol.Statement, signature []byte) error {
	if len(signature) > maxSignatureBytes {
		return refusal.Invalidf("signature", "has %d bytes; at most %d are allowed", len(signature), maxSignatureBytes)
	}
	signer, err := ConsentData(statement).Signer(signature)
	valid := err == nil && signer == statement.Terms.Approver
	// Whoever runs a tool has no chain to ask, so it takes only the signature of a key.
	if statement.Nonce.Lane != protocol.OffChainLane {
		if valid, err = p.Consents.IsValidConsent(ctx, statement.Terms.Approver, ConsentData(statement), signature); err != nil {
			return refusal.Unavailable.Errorf("the signature could not be checked on chain: %v", err)
		}
	}
	if !valid {
		return refusal.Invalidf("signature", "it is not the consent of the approver, %s, to this action", statement.Terms.Approver)
	}
	return nil
}

func (p *Approvals) reject(ctx context.Context, id, reason string) error {
	cause := "the approver rejected it"
	if reason != "" {
		if err := protocol.CheckLine(reason, maxReasonBytes); err != nil {
			return refusal.Invalidf("reason", "%w", err)
		}
		cause += fmt.Sprintf(" (%s)", reason)
	}
	return p.Keeper.Write(ctx, func(l *books.Ledger) error {
		a, err := l.Action(ctx, id)
		if err != nil || a.State == action.Rejected {
			return err
		}
		if a.State != action.Waiting {
			return refusal.Conflict.Errorf("it is too late to reject: the action is %s", a.State.Shown())
		}
		if a.FoldedRef != "" {
			if err := p.Keeper.Journal.Reject(a); err != nil {
				return err
			}
		}
		return l.End(ctx, a, action.Reject, a.NotDone(cause))
	})
}

// Approve sends an action on with consent that has been checked. If the vault would not run it now,
// it stays as it is, and the approver can try again.
func (p *Approvals) Approve(ctx context.Context, id string, signature []byte) error {
	p.Chain.LookAgain(ctx)
	now, err := p.Chain.Now(ctx)
	if err != nil {
		return err
	}
	return p.Keeper.Write(ctx, func(l *books.Ledger) error {
		a, err := l.Action(ctx, id)
		switch {
		case err != nil:
			return err
		case a.State.IsFruitless():
			return refusal.Conflict.Errorf("it is too late to approve: the action is %s. %s", a.State.Shown(), a.Message)
		case a.State != action.Waiting:
			return nil
		case now > a.Action.Deadline:
			return refusal.Conflict.Errorf("it is too late to approve: the request expired at %s", a.Action.Deadline)
		}
		if err := checkStillPossible(ctx, l, a, now); err != nil {
			return err
		}
		a.Signature = signature
		if err := l.Record(ctx, a, fmt.Sprintf("The request to %s is approved.", a.Summary), action.Approve); err != nil {
			return err
		}
		batch, err := l.Batch(ctx, a.Batch)
		if err != nil {
			return err
		}
		if batch.Urgency = books.Awaited; batch.State == action.Waiting {
			batch.State = action.Batched
		}
		if err := l.SaveBatch(ctx, batch); err != nil {
			return err
		}
		return l.PermitTool(ctx, batch)
	})
}

// checkStillPossible asks again, of an action that has waited, all that the books said when it was decided.
func checkStillPossible(ctx context.Context, l *books.Ledger, a *action.Action, now protocol.Time) error {
	line, err := books.LoadLineage(ctx, l, a.IntentHash())
	if err != nil {
		return err
	}
	bits, left, err := standing(ctx, l, line, a, now)
	if err != nil {
		return err
	}
	view, viewErr := l.View(ctx)
	usage, usageErr := l.Usage(ctx)
	paid, paidErr := books.Paid(ctx, l, a)
	if err := errors.Join(viewErr, usageErr, paidErr); err != nil {
		return err
	}
	obstacle := line.Obstacle(view.Paused, now)
	switch {
	case paid != nil:
		obstacle = fmt.Sprintf("transaction %s has settled this reference already", paid.Tx)
	case bits&protocol.Blocked != 0:
		obstacle = "the owner has blocked the address"
	case bits&protocol.OverTotal != 0:
		obstacle = fmt.Sprintf("only %s of the total limit is left", a.Asset.Format(left.Total))
	case bits&protocol.OverDay != 0:
		obstacle = fmt.Sprintf("only %s is left today", a.Asset.Format(left.PerDay))
	case obstacle == "":
		obstacle = view.Shortfall(a, usage.Promised[a.Asset.Address])
	}
	if obstacle != "" {
		return refusal.Conflict.Errorf("it cannot go ahead now, and stays as it is: %s", obstacle)
	}
	return nil
}
