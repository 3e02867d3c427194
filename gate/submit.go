package gate

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/niyam-ai/niyam/circuits/decide"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// intake is one request on its way into the books.
type intake struct {
	options      api.Options
	digest       common.Hash
	now          protocol.Time
	decider      *decide.Session
	order        *protocol.Order
	summary      string // of what this request asks
	conversation protocol.Conversation
	action       *store.Action
	provesInline bool // awaitRest will prove it, if it is a tool call
	wasRejected  bool // an approver has said no to this target and reference
	fromExecutor bool
}

// Submit decides a tool call for an agent, and stores it before it answers. A denial is no error.
// It then waits as Action does.
func (g *Gate) Submit(ctx context.Context, caller *store.Token, request *api.Request, options api.Options, wait time.Duration) (*api.Action, error) {
	if caller.Role != api.Agent {
		return nil, api.Errorf(http.StatusForbidden, "only an agent's token can ask for an action")
	}
	start := time.Now()
	in, err := g.read(ctx, caller, request, options)
	if err != nil {
		return nil, err
	}
	in.provesInline = wait > 0 && !g.config.LeaveProving
	var earlier *store.Action
	err = g.write(ctx, func(b *books) (err error) {
		earlier, err = g.take(ctx, b, in)
		return err
	})
	if err != nil {
		return nil, err
	}
	g.metrics.decisionSeconds.Observe(time.Since(start).Seconds())

	action := cmp.Or(earlier, in.action)
	if action.State.IsMoving() && wait > 0 && !options.DryRun {
		if action, err = g.awaitRest(ctx, caller, action.ID, wait); err != nil {
			return nil, err
		}
	}
	view := g.viewFor(caller, action)
	view.Repeated, view.DryRun = earlier != nil, options.DryRun
	if earlier != nil && in.order.Kind != protocol.KindTool {
		view.Message = repeatMessage(action, in)
	} else if earlier == nil && options.DryRun {
		view.ID, view.Message = "", "Dry run; nothing was done. "+view.Message
	}
	return view, nil
}

// read does all that needs no lock: it checks the request and runs the Judge's featurizer.
func (g *Gate) read(ctx context.Context, caller *store.Token, request *api.Request, options api.Options) (*intake, error) {
	arguments, err := request.CompactArguments()
	if err == nil {
		err = checkSizes(request, options)
	}
	if err == nil {
		err = checkOwnTool(request.Tool, arguments)
	}
	if err == nil && g.config.Vault == nil && protocol.KindOf(request.Tool) != protocol.KindTool {
		err = strictjson.Errorf("tool", "%s needs a vault, and this gate has no chain", request.Tool)
	}
	if err != nil {
		return nil, api.Invalid(err)
	}
	in := &intake{options: options, fromExecutor: caller.Executor, conversation: protocol.Conversation{Task: request.Task}}
	if in.digest, err = requestDigest(request, arguments); err != nil {
		return nil, err
	}
	if in.now, err = g.follower.now(ctx); err != nil {
		return nil, err
	}
	session, err := currentSession(ctx, g.DB.Queries, caller.Agent, in.now)
	if err != nil {
		return nil, err
	}
	if in.decider, err = g.catalog.decider(ctx, session); err != nil {
		return nil, err
	}
	if in.order, err = in.decider.Read(request.Tool, arguments); err != nil {
		return nil, api.Invalid(err)
	}
	if grant := in.order.Grant; grant != nil && len(session.Lineage()) >= protocol.MaxLineage {
		return nil, api.Invalidf("tool", "this agent is %d delegations below the owner, and cannot delegate further", protocol.MaxLineage-1)
	} else if grant != nil && grant.Expiry <= in.now {
		return nil, api.Invalidf("arguments.expires", "is in the past")
	}
	// What the gate itself has shown the agent is judged too, whether or not the agent admits to it.
	seen, err := g.DB.Observations(ctx, caller.Agent)
	if err != nil {
		return nil, err
	}
	in.conversation.Context = withSeen(request.Context, seen)

	order := in.order
	in.summary = summarize(&in.decider.Scope, order)
	in.action = &store.Action{
		ID: "act_" + strings.ToLower(rand.Text()), Received: time.Now(), Agent: caller.Agent, TokenDigest: caller.Digest, Lineage: session.Lineage(), Model: session.Terms.Model,
		Record: protocol.Record{
			Salt: randomHash(), RefSalt: g.config.Secret.RefSalt(order.FoldedRef()), Tool: request.Tool,
			Arguments: string(arguments), User: caller.User, Conversation: in.conversation.Digest(),
			Evidence: evidenceIn(seen, in.now),
		},
		Asset: in.decider.Asset, Name: order.Name, Ref: order.Ref, FoldedRef: order.FoldedRef(), Memo: order.Memo,
		Summary: in.summary, HoldsRef: true,
	}
	if order.Kind == protocol.KindTool {
		// A tool call has no reference. One that asks is known again by what it asks.
		in.action.FoldedRef = crypto.Keccak256Hash(fmt.Appendf(nil, "%q %q %s %s", caller.Agent, caller.User, session.IntentHash, arguments)).Hex()
	}
	if order.Kind == protocol.KindX402 {
		if err := g.readPurchase(ctx, in); err != nil {
			return nil, err
		}
	}
	in.action.Action = order.Action(in.decider.Intent, in.action.Record.RefSalt)
	in.action.Features = in.decider.Features(&in.action.Record, &in.conversation)
	if order.Grant != nil {
		child := session.Terms.Child(in.decider.Domain, *order.Grant)
		in.action.Child = &child
	}
	return in, nil
}

func randomHash() (hash common.Hash) {
	_, _ = rand.Read(hash[:]) // it never fails
	return hash
}

// take decides and stores a request, or returns the earlier action that it repeats.
func (g *Gate) take(ctx context.Context, b *books, in *intake) (earlier *store.Action, err error) {
	key, agent := in.options.IdempotencyKey, in.action.Agent
	if key != "" {
		use, err := b.RequestKey(ctx, agent, key)
		if err != nil {
			return nil, err
		}
		if use != nil && use.Request != in.digest {
			return nil, api.Errorf(http.StatusConflict, "Idempotency-Key: it was used before with another body")
		}
		if use != nil {
			return b.Action(ctx, use.ActionID)
		}
	}
	if earlier, err = findRepeat(ctx, b, in); err != nil {
		return nil, err
	}
	if earlier == nil {
		if earlier, err = g.admit(ctx, b, in); err != nil {
			return nil, err
		}
	}
	if key == "" || in.options.DryRun {
		return earlier, nil
	}
	use := store.RequestKey{Request: in.digest, ActionID: in.action.ID}
	if earlier != nil {
		use.ActionID = earlier.ID
	}
	return earlier, b.AddRequestKey(ctx, agent, key, use)
}
