// Package present turns what the books hold into the API's objects.
package present

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/gate/internal/builtin"
	"github.com/niyam-ai/niyam/gate/internal/catalog"
	"github.com/niyam-ai/niyam/gate/internal/settle"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// Presenter is safe for concurrent use.
type Presenter struct {
	Keeper  *books.Keeper
	Catalog *catalog.Catalog
	Driver  *settle.Driver
	// Explorer is the base URL of a block explorer, if there is one.
	Explorer string
}

var fates = map[action.State]chain.Fate{action.Authorized: chain.Uncollected, action.Collected: chain.Collected, action.Refunded: chain.Refunded}

// Action returns what everyone who may see an action sees of it.
func (p *Presenter) Action(a *action.Action) *api.Action {
	view := &api.Action{
		ID: a.ID, State: a.State.Shown(), Rule: a.RuleName, Labels: a.Decision.Labels, Message: a.Message,
		Tx: a.Tx, Agent: a.Agent, Tool: a.Record.Tool, Summary: a.Summary, Ref: a.Ref, Memo: a.Memo,
		Issued: a.Action.Issued, Deadline: a.Action.Deadline,
		IntentHash: a.IntentHash(), ActionHash: a.ActionHash, Cursor: a.Revision, Authorization: string(fates[a.State]),
	}
	if holdup := p.Driver.Holdup(a); holdup != "" && holdup != a.Holdup && view.State.IsMoving() && a.Position != 0 {
		view.Message += " It is held up: " + holdup + "."
	}
	if p.Explorer != "" && a.Tx != (common.Hash{}) {
		view.ExplorerURL = strings.TrimSuffix(p.Explorer, "/") + "/tx/" + a.Tx.Hex()
	}
	if a.Kind().Spends() {
		view.To, view.Payee = protocol.Address(a.Target()), a.Name
	}
	if a.Kind().Spends() || a.Kind() == protocol.KindDelegate {
		view.Amount, view.Asset = a.Action.Amount.Decimal(a.Asset.Decimals), a.Asset.Symbol
	}
	if a.State == action.Done {
		if text, isAnswer := builtin.Answer(&a.Record); isAnswer {
			view.Result = &api.Result{Text: text}
		}
	}
	return view
}

// ActionFor adds what only some callers see: a delegate's token for its parent, and details for people.
func (p *Presenter) ActionFor(caller *books.Token, a *action.Action) *api.Action {
	view := p.Action(a)
	if a.State == action.Settled && a.Child != nil && a.Position != 0 {
		child := a.Child.IntentHash(p.Keeper.Domain)
		view.Result = &api.Result{Agent: books.DelegateAgent(a, child), IntentHash: child}
		// Another token of the same agent may stand for another user.
		if caller.Digest == a.TokenDigest {
			view.Result.Token = books.Bearer(p.Keeper.Secret.DelegateToken(child))
		}
	}
	if caller.Role == api.Agent {
		if a.RuleIsHidden {
			view.Rule = new(protocol.Intent).RuleName(protocol.RuleNotDelegated)
		}
		return view
	}
	view.Details = &api.Details{Arguments: cmp.Or(a.ShownArguments, a.Record.Arguments), User: a.Record.User, Reasons: []api.Reason{}}
	// The reasons are a help. An action stays visible when its model has been removed.
	if model, err := p.Catalog.Model(a.Model); err == nil {
		for _, reason := range model.Keyring.Model().Explain(a.Features) {
			view.Details.Reasons = append(view.Details.Reasons, api.Reason(reason))
		}
	}
	return view
}

// Receipt returns the receipt of an action in a batch that is proved.
func (p *Presenter) Receipt(ctx context.Context, a *action.Action, batch *books.Batch) (*protocol.Receipt, error) {
	// The vault never calls itself to settle, so naming it as submitter keeps a receipt from being spent.
	signed, err := p.Driver.Signer.Sign(ctx, batch, p.Keeper.Domain.Vault)
	if err != nil {
		return nil, err
	}
	signed.Consents = nil // a receipt holds only what can be checked with no chain
	model, err := p.Catalog.Model(a.Model)
	if err != nil {
		return nil, err
	}
	key, err := model.Keyring.Key(signed.Statement.Size)
	if err != nil {
		return nil, err
	}
	return &protocol.Receipt{
		Version: protocol.ReceiptVersion, Index: slices.Index(batch.Actions, a.ID), Batch: *signed,
		Model: *model.Manifest, VerifyingKey: key.Bytes(),
	}, nil
}

// Disclosure returns what opens an action's payload commitment.
func (p *Presenter) Disclosure(ctx context.Context, a *action.Action) (*protocol.Disclosure, error) {
	session, err := p.Keeper.Store.Session(ctx, a.IntentHash())
	if err != nil {
		return nil, err
	}
	decider, err := p.Catalog.Decider(ctx, session)
	if err != nil {
		return nil, err
	}
	facts, err := decider.Policy.Facts(&a.Record)
	return &protocol.Disclosure{Record: a.Record, Facts: facts, Features: a.Features}, err
}

// Session returns a session as it stands.
func (p *Presenter) Session(ctx context.Context, intentHash common.Hash, now protocol.Time) (*api.Session, error) {
	store := p.Keeper.Store
	line, err := books.LoadLineage(ctx, store, intentHash)
	if err != nil {
		return nil, err
	}
	session := line[0]
	decider, err := p.Catalog.Decider(ctx, session)
	if err != nil {
		return nil, err
	}
	usage, err := store.Usage(ctx)
	if err != nil {
		return nil, err
	}
	view, err := store.View(ctx)
	if err != nil {
		return nil, err
	}
	// No more can be spent today than in all, nor without approval than with it.
	left := line.Left(usage, now)
	left.PerDay = left.PerDay.Min(left.Total)
	left.PerDayUnapproved = left.PerDayUnapproved.Min(left.PerDay)
	terms, decimals := &session.Terms, decider.Asset.Decimals
	result := &api.Session{
		Agent: session.Agent, IntentHash: session.IntentHash, Ancestors: session.Ancestors, Model: terms.Model,
		ChainID: decider.Domain.ChainID, Vault: protocol.Address(decider.Domain.Vault),
		Status: cmp.Or(line.Obstacle(view.Paused, now), "open"), Purpose: decider.Intent.Purpose, Asset: decider.Asset,
		Approver: protocol.Address(terms.Approver), Expires: terms.Expiry,
		Limits: terms.Caps.Limits(decimals), Left: left.Limits(decimals), Rules: []string{},
	}
	for i, rule := range decider.Intent.Rules {
		if terms.MayUse(protocol.RuleID(i + 1)) {
			result.Rules = append(result.Rules, rule.ID)
		}
	}
	return result, nil
}
