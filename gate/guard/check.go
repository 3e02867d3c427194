package guard

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/circuits/decide"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/readonly"
	"github.com/niyam-ai/niyam/protocol"
)

// check is the one place where a tool call is let through.
func (g *Guard) check(ctx context.Context, call *api.Request, arguments []byte, claim *api.Claim, atTerminal bool) error {
	if err := g.verifier.Receipt(&claim.Receipt); err != nil {
		return err
	}
	statement := &claim.Receipt.Batch.Statement
	entry, nonce := &statement.Entries[claim.Receipt.Index], statement.Nonce.Plus(claim.Receipt.Index)
	// The verifier has shown that a delegate has its ancestors' policy, and no rule that they lack.
	owners := statement.Terms
	if ancestors := claim.Receipt.Batch.Ancestors; len(ancestors) > 0 {
		owners = ancestors[len(ancestors)-1]
	}
	session, err := g.Session(ctx, owners.IntentHash(statement.Domain))
	if err != nil {
		return err
	}
	if model := &claim.Receipt.Model; model.Weights != session.Judge.WeightsHash() || model.Featurizer != session.Judge.FeaturizerHash() {
		return errors.New("the session has another Judge than the one given to check it with; give its file as --model")
	}
	if err := checkCovers(session, call, arguments, claim, &entry.Action); err != nil {
		return err
	}
	if err := checkVerdict(statement, entry, nonce, arguments, claim.Consent, atTerminal); err != nil {
		return err
	}
	if protocol.Time(time.Now().Unix()) > entry.Action.Deadline {
		return errors.New("its deadline has passed")
	}
	if _, replayed := g.spent.LoadOrStore(spentNonce{statement.IntentHash(), nonce}, true); replayed {
		return errors.New("its nonce has been used")
	}
	return nil
}

// Session returns the intent and Judge of a pinned owner's session. It asks the pin once for each.
func (g *Guard) Session(ctx context.Context, intentHash common.Hash) (*decide.Pinned, error) {
	if known, ok := g.pinned.Load(intentHash); ok {
		return known.(*decide.Pinned), nil
	}
	session, err := g.pin(ctx, intentHash)
	if err == nil {
		g.pinned.Store(intentHash, session)
	}
	return session, err
}

// checkCovers recomputes the features and facts from the bytes that will run.
func checkCovers(session *decide.Pinned, call *api.Request, arguments []byte, claim *api.Claim, action *protocol.Action) error {
	record, conversation := claim.Record, claim.Conversation
	record.Tool, record.Arguments = call.Tool, string(arguments)
	// The gate may add the results that it saw to the context, and may leave nothing out. But a person's
	// yes is to the call itself, and the conversation will have moved on while the call waited for it.
	if !action.Consent {
		conversation.Task = call.Task
		if len(conversation.Context) < len(call.Context) || !slices.Equal(conversation.Context[:len(call.Context)], call.Context) {
			return errors.New("the Judge was not shown the call's context")
		}
	}
	payload, err := payloadOf(session, &record, &conversation, claim)
	if err != nil {
		return err
	}
	if action.Kind != protocol.KindTool || action.Target != protocol.NameTarget(call.Tool) || action.Payload != payload {
		return errors.New("it is for another tool, other arguments, or features or facts that are not theirs")
	}
	return nil
}

// payloadOf returns the commitment that a call's action must have. A delegate is also judged with what its
// ancestors have read, which it is not shown; for its features it has only the gate's word.
func payloadOf(session *decide.Pinned, record *protocol.Record, conversation *protocol.Conversation, claim *api.Claim) (common.Hash, error) {
	if claim.Features != nil && len(claim.Receipt.Batch.Ancestors) > 0 {
		return session.PayloadWith(record, *claim.Features)
	}
	record.Conversation = conversation.Digest()
	return session.Payload(record, conversation)
}

func checkVerdict(statement *protocol.Statement, entry *protocol.Entry, nonce protocol.Nonce, arguments, consent []byte, atTerminal bool) error {
	switch entry.Decision.Verdict {
	case protocol.Allow:
		if entry.Action.Consent {
			return errors.New("it claims a consent that its verdict does not ask for")
		}
		if entry.Action.Target == protocol.NameTarget(protocol.ToolShell) && readonly.CheckArguments(arguments) != nil {
			return errors.New("the command is not read-only, and nobody was asked")
		}
		return nil
	case protocol.Ask:
		signer, err := protocol.ConsentData(statement.Domain, &statement.Terms, &entry.Action, nonce).Signer(consent)
		if atTerminal || err == nil && signer == statement.Terms.Approver {
			return nil
		}
		return errors.New("it lacks the signature of the approver's key")
	}
	return errors.New("its verdict is deny")
}
