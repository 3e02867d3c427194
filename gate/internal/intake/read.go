package intake

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/niyam-ai/niyam/circuits/decide"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/gate/internal/refusal"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// Deciders compiles sessions' policies.
type Deciders interface {
	Decider(ctx context.Context, session *books.Session) (*decide.Session, error)
}

// Tools knows the tools that mean more to the gate than their name.
type Tools interface {
	// Check checks a tool's arguments.
	Check(tool string, arguments []byte) error
	// Hindrance says why a call that a rule allows still needs a person, or returns "".
	Hindrance(record *protocol.Record) string
	// Command returns the command that a call runs, or "". Only those can be evidence, or be confirmed at a terminal.
	Command(record *protocol.Record) string
}

// Tokens reads an ERC-20's EIP-712 domain.
type Tokens interface {
	TokenSeparator(ctx context.Context, token common.Address) (common.Hash, error)
}

// Reader does all of a request that needs no lock: it checks it, and runs the Judge's featurizer.
type Reader struct {
	Keeper   *books.Keeper
	Chain    Chain
	Deciders Deciders
	Tools    Tools
	// Tokens is nil for a gate with no vault.
	Tokens Tokens
}

// Read checks an agent's tool call, and makes it ready to be decided.
func (r *Reader) Read(ctx context.Context, caller *books.Token, call *api.Request, options api.Options) (*Request, error) {
	if caller.Role != api.Agent {
		return nil, refusal.Forbidden.Errorf("only an agent's token can ask for an action")
	}
	arguments, err := r.check(call, options)
	if err != nil {
		return nil, refusal.Invalid(err)
	}
	request := &Request{Options: options}
	if request.Digest, err = requestDigest(call, arguments); err != nil {
		return nil, err
	}
	if request.Now, err = r.Chain.Now(ctx); err != nil {
		return nil, err
	}
	session, decider, err := r.sessionFor(ctx, caller.Agent, call.Tool, arguments, request.Now)
	if err != nil {
		return nil, err
	}
	order, err := decider.Read(call.Tool, arguments)
	if err == nil {
		err = checkGrant(order.Grant, session, request.Now)
	}
	if err != nil {
		return nil, refusal.Invalid(err)
	}

	request.UTCOffset = session.Terms.UTCOffset
	request.Policy = &ruling{decider: decider, order: order, request: request, tools: r.Tools, fromGuard: caller.Guard, claimedFunction: order.Function}
	request.Action = action.Action{
		ID: "act_" + strings.ToLower(rand.Text()), Received: r.Keeper.Clock(), Agent: caller.Agent, TokenDigest: caller.Digest,
		Lineage: session.Lineage(), Model: session.Terms.Model, HoldsRef: true,
		Record: protocol.Record{Salt: randomHash(), Tool: call.Tool, Arguments: string(arguments), User: caller.User},
		Asset:  decider.Asset, Name: order.Name, Ref: order.Ref, FoldedRef: order.FoldedRef(), Memo: order.Memo,
	}
	a := &request.Action
	if err := r.readConversation(ctx, request, session, call); err != nil {
		return nil, err
	}
	switch order.Kind {
	case protocol.KindCall:
		describeCall(a, order, decider.Policy)
	case protocol.KindDelegate:
		a.Child = new(session.Terms.Child(decider.Domain, *order.Grant))
	case protocol.KindX402:
		if err := r.checkToken(ctx, decider, order); err != nil {
			return nil, err
		}
		// It leaves out the offer, which a seller may change each time.
		a.Purchase = crypto.Keccak256Hash(fmt.Appendf(nil, "%q %q %q %q", a.Agent, caller.User, a.FoldedRef, *order.Request))
	}
	r.setReferences(a, order, decider.Intent)
	a.Summary, a.Features = summarize(&decider.Scope, order), decider.Features(&a.Record, &request.Conversation)
	return request, nil
}

func (r *Reader) check(call *api.Request, options api.Options) (arguments []byte, err error) {
	if arguments, err = call.CompactArguments(); err != nil {
		return nil, err
	}
	if err := checkSizes(call, options); err != nil {
		return nil, err
	}
	if r.Tokens == nil && protocol.KindOf(call.Tool) != protocol.KindTool {
		return nil, badinput.Errorf("tool", "%s needs a vault, and this gate has no chain", call.Tool)
	}
	return arguments, r.Tools.Check(call.Tool, arguments)
}

func checkSizes(call *api.Request, options api.Options) error {
	if len(call.Task) > api.MaxTaskBytes {
		return badinput.Errorf("task", "has %d bytes; at most %d are allowed", len(call.Task), api.MaxTaskBytes)
	}
	if len(call.Context) > api.MaxContextItems {
		return badinput.Errorf("context", "has %d items; at most %d are allowed", len(call.Context), api.MaxContextItems)
	}
	size := 0
	for i, observation := range call.Context {
		if size += len(observation.Tool) + len(observation.Result); size > api.MaxContextBytes {
			return badinput.Errorf(fmt.Sprintf("context[%d]", i), "takes the context past %d bytes", api.MaxContextBytes)
		}
	}
	if options.IdempotencyKey == "" {
		return nil
	}
	return badinput.Under("Idempotency-Key", protocol.CheckLine(options.IdempotencyKey, api.MaxKeyBytes))
}

func requestDigest(call *api.Request, arguments []byte) (common.Hash, error) {
	data, err := json.Marshal([]any{call.Tool, string(arguments), call.Task, call.Context})
	return sha256.Sum256(data), err
}

func checkGrant(grant *protocol.Grant, session *books.Session, now protocol.Time) error {
	switch {
	case grant == nil:
	case len(session.Lineage()) >= protocol.MaxLineage:
		return badinput.Errorf("tool", "this agent is %d delegations below the owner, and cannot delegate further", protocol.MaxLineage-1)
	case grant.Expiry <= now:
		return badinput.Errorf("arguments.expires", "is in the past")
	}
	return nil
}

// checkToken saves the gas that the vault's own check of the token's domain would cost.
func (r *Reader) checkToken(ctx context.Context, decider *decide.Session, order *protocol.Order) error {
	token := decider.Asset.Address
	separator, err := r.Tokens.TokenSeparator(ctx, token)
	switch {
	case errors.Is(err, chain.ErrNoEIP3009):
		return refusal.Invalidf("arguments.asset", "%w", err)
	case err != nil:
		return refusal.Unavailable.Errorf("the gate cannot read the token's domain from the chain")
	case separator != decider.Domain.TokenSeparator(token, order.Data):
		return refusal.Invalidf("arguments.token_name", "with token_version, it is not the EIP-712 domain of the token at %s", token)
	}
	return nil
}

// setReferences gives an action the fields that the vault executes, and all that it is known again by.
func (r *Reader) setReferences(a *action.Action, order *protocol.Order, intent *protocol.Intent) {
	a.Record.RefSalt = r.Keeper.Secret.RefSalt(a.FoldedRef)
	if order.Kind == protocol.KindX402 && order.Ref == "" {
		a.Record.RefSalt = randomHash() // so that on the chain it repeats no other payment
	}
	a.Action = order.Action(intent, a.Record.RefSalt)
	if order.Kind == protocol.KindTool {
		// A tool call has no reference. One that asks is known again by what it asks.
		a.FoldedRef = crypto.Keccak256Hash(fmt.Appendf(nil, "%q %q %s %s", a.Agent, a.Record.User, a.IntentHash(), a.Record.Arguments)).Hex()
		return
	}
	own := action.ReferenceOf(order.Kind, a.Action.Ref)
	a.References = []action.Reference{own}
	if order.Ref != "" {
		others := references(r.Keeper.Secret, order.Kind, a.FoldedRef)
		a.References = append(a.References, slices.DeleteFunc(others, func(key action.Reference) bool { return key == own })...)
	}
}

func randomHash() (hash common.Hash) {
	_, _ = rand.Read(hash[:]) // it never fails
	return hash
}
