package gate

import (
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
)

// view returns what everyone who may see an action sees of it.
func (w *Worker) view(action *store.Action) *api.Action {
	view := &api.Action{
		ID: action.ID, State: action.State, Rule: action.RuleName, Labels: action.Decision.Labels, Message: action.Message,
		Tx: action.Tx, Agent: action.Agent, Tool: action.Record.Tool, Summary: action.Summary, Ref: action.Ref, Memo: action.Memo,
		Issued: action.Action.Issued, Deadline: action.Action.Deadline,
		IntentHash: action.IntentHash(), ActionHash: action.ActionHash, Cursor: action.Revision, Authorization: string(action.Fate),
	}
	if w.Explorer != "" && action.Tx != (common.Hash{}) {
		view.ExplorerURL = strings.TrimSuffix(w.Explorer, "/") + "/tx/" + action.Tx.Hex()
	}
	kind := action.Action.Kind
	if kind.Spends() {
		view.To, view.Payee = protocol.Address(action.Action.Target), action.Name
	}
	if kind.Spends() || kind == protocol.KindDelegate {
		view.Amount, view.Asset = action.Action.Amount.Decimal(action.Asset.Decimals), action.Asset.Symbol
	}
	if action.State == api.Done && action.Record.Tool == judge.AnswerTool {
		if text, err := answerText([]byte(action.Record.Arguments)); err == nil {
			view.Result = &api.Result{Text: text}
		}
	}
	return view
}

// viewFor adds what only some callers see: a delegate's token for its parent, and details for people.
func (g *Gate) viewFor(caller *store.Token, action *store.Action) *api.Action {
	view := g.view(action)
	if action.State == api.Settled && action.Child != nil {
		child := action.Child.IntentHash(g.domain)
		view.Result = &api.Result{Agent: delegateAgent(action, child), IntentHash: child}
		// Another token of the same agent may stand for another user.
		if caller.Digest == action.TokenDigest {
			view.Result.Token = store.Bearer(g.config.Secret.DelegateToken(child))
		}
	}
	if caller.Role == api.Agent {
		return view
	}
	view.Details = &api.Details{Arguments: action.Record.Arguments, User: action.Record.User, Reasons: []api.Reason{}}
	// The reasons are a help. An action stays visible when its model has been removed.
	if model, err := g.catalog.model(action.Model); err == nil {
		for _, reason := range model.Keyring.Model().Explain(action.Features) {
			view.Details.Reasons = append(view.Details.Reasons, api.Reason(reason))
		}
	}
	return view
}
