package store

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// entry is a row in each table: one payee of a payroll, in which all have the same reference and amount.
type entry struct {
	n          int
	hash       common.Hash // of its batch, action, purchase and own session
	action     *action.Action
	batch      *books.Batch
	settlement *action.Settlement
	session    *books.Session
}

var payroll = common.Hash{1}

func newEntry(n int, state action.State) *entry {
	e := &entry{n: n, hash: crypto.Keccak256Hash(fmt.Append(nil, n)), action: payment(fmt.Sprint("act_", n), "agent", "2030-03", state)}
	nonce := protocol.Nonce{Sequence: uint64(n)}
	e.action.Name, e.action.Action.Target, e.action.ActionHash = fmt.Sprint("payee ", n), common.BigToAddress(big.NewInt(int64(n))), e.hash
	e.batch = &books.Batch{ID: e.hash, IntentHash: payroll, Nonce: nonce, Proved: !state.IsPending()}
	if state.IsPending() {
		e.batch.State = state
	}
	e.settlement = &action.Settlement{Payee: e.action.Name, Settlement: chain.Settlement{
		IntentHash: payroll, Nonce: nonce, Kind: protocol.KindPay, Target: e.action.Action.Target, Outcome: protocol.OutcomeExecuted, Block: uint64(n),
	}}
	copy(e.settlement.Ref[:], e.action.FoldedRef)
	e.session = &books.Session{IntentHash: e.hash, Agent: "agent", Meter: chain.Meter{Status: chain.Open}, OpenedAt: uint64(n), Ended: !state.IsPending()}
	return e
}

func (e *entry) add(ctx context.Context, tx *Tx) error {
	a := e.action
	said := protocol.Observation{Tool: "mail", Result: a.ID}
	_, err := tx.AddConversation(ctx, a.ID, &protocol.Conversation{Task: "Pay", Context: []protocol.Observation{said}})
	return errors.Join(err,
		tx.SaveAction(ctx, a, noted(a)), tx.SaveBatch(ctx, e.batch), tx.SaveProof(ctx, e.hash, &books.Proof{Proof: []byte{1}}),
		tx.AddSettlement(ctx, uint64(e.n), e.settlement), tx.AddSession(ctx, e.session), tx.SaveSession(ctx, e.session),
		tx.AddIntent(ctx, &protocol.Sealed{IntentHash: e.hash, Agent: "agent", Domain: protocol.Domain{ChainID: 1}}),
		tx.AddToken(ctx, &books.Token{Digest: e.hash.Hex()}), tx.AddRequestKey(ctx, "agent", a.ID, books.RequestKey{ActionID: a.ID}),
		tx.SavePurchase(ctx, e.hash, a.ID), tx.SaveBlock(ctx, a.Action.Target, books.Block{Blocked: true}),
		tx.AddObservation(ctx, "agent", books.Seen{Observation: said}, 2, 100),
	)
}

type reads map[string]func() (any, error)

// everydayReads are those that requests and settlement make, each asking after one entry.
func (e *entry) everydayReads(ctx context.Context, q queries) reads {
	a, n, now := e.action, uint64(e.n), time.Unix(1, 0)
	reference, target := a.References[0], a.Action.Target
	unlisted, neighbour := *a, *a
	unlisted.Name, neighbour.Action.Target = "", common.Address{1}
	list := func(filter ActionFilter) func() (any, error) {
		filter.Limit = 2
		return func() (any, error) { return q.Actions(ctx, filter) }
	}
	return reads{
		"View":                    func() (any, error) { return q.View(ctx) },
		"Usage":                   func() (any, error) { return q.Usage(ctx) },
		"Strays":                  func() (any, error) { return q.Strays(ctx) },
		"IsDriven":                func() (any, error) { return q.IsDriven(ctx, now) },
		"Announced":               func() (any, error) { return q.Announced(ctx) },
		"Changes":                 func() (any, error) { return q.Changes(ctx, a.Revision-1, 2) },
		"Block":                   func() (any, error) { return q.Block(ctx, target) },
		"Token":                   func() (any, error) { return q.Token(ctx, e.hash.Hex()) },
		"Intent":                  func() (any, error) { return q.Intent(ctx, e.hash) },
		"Session":                 func() (any, error) { return q.Session(ctx, e.hash) },
		"SessionsOf":              func() (any, error) { return q.SessionsOf(ctx, "agent") },
		"LiveSessions":            func() (any, error) { return q.LiveSessions(ctx) },
		"Action":                  func() (any, error) { return q.Action(ctx, a.ID) },
		"Actions":                 list(ActionFilter{}),
		"Actions of an agent":     list(ActionFilter{Agent: "agent", After: a.Revision - 1}),
		"Actions of a family":     list(ActionFilter{Agent: "agent", Delegates: true, After: a.Revision - 1}),
		"Actions in a state":      list(ActionFilter{Agent: "agent", State: api.Queued}),
		"ActionsByHash":           func() (any, error) { return q.ActionsByHash(ctx, e.hash) },
		"ActionsByReference":      func() (any, error) { return q.ActionsByReference(ctx, reference, target) },
		"ActionsLike":             func() (any, error) { return q.ActionsLike(ctx, a) },
		"ActionsLike an unlisted": func() (any, error) { return q.ActionsLike(ctx, &unlisted) },
		"PaidElsewhere":           func() (any, error) { return q.PaidElsewhere(ctx, &neighbour, payroll) },
		"ActionsIn":               func() (any, error) { return q.ActionsIn(ctx, action.Batched, payroll, 2) },
		"PendingTo":               func() (any, error) { return q.PendingTo(ctx, target) },
		"Authorized":              func() (any, error) { return q.Authorized(ctx) },
		"Workloads":               func() (any, error) { return q.Workloads(ctx) },
		"Batch":                   func() (any, error) { return q.Batch(ctx, e.hash) },
		"Proof":                   func() (any, error) { return q.Proof(ctx, e.hash) },
		"MovingBatches":           func() (any, error) { return q.MovingBatches(ctx) },
		"BatchesAt":               func() (any, error) { return q.BatchesAt(ctx, payroll, e.batch.Nonce) },
		"TakenLanes":              func() (any, error) { return q.TakenLanes(ctx, payroll) },
		"NextToProve":             func() (any, error) { return q.NextToProve(ctx, now) },
		"Settlements":             func() (any, error) { return q.Settlements(ctx, n, n+1) },
		"SettlementsBefore":       func() (any, error) { return q.SettlementsBefore(ctx, n+1) },
		"SettlementAt":            func() (any, error) { return q.SettlementAt(ctx, payroll, e.batch.Nonce) },
		"Executed":                func() (any, error) { return q.Executed(ctx, reference, target, a.Name) },
		"Executed to an unlisted": func() (any, error) { return q.Executed(ctx, reference, target, "") },
		"Foreign":                 func() (any, error) { return q.Foreign(ctx, reference) },
		"Unreadable":              func() (any, error) { return q.Unreadable(ctx, target) },
		"NextSequence":            func() (any, error) { return q.NextSequence(ctx, payroll, protocol.MainLane) },
		"RequestKey":              func() (any, error) { return q.RequestKey(ctx, "agent", a.ID) },
		"Purchase":                func() (any, error) { return q.Purchase(ctx, e.hash) },
		"Conversation":            func() (any, error) { return q.Conversation(ctx, a.ID) },
		"Observations":            func() (any, error) { return q.Observations(ctx, "agent") },
	}
}

// wholeReads are those that go through the history, for an operator.
func (e *entry) wholeReads(ctx context.Context, q queries) reads {
	return reads{
		"AllSessions":   func() (any, error) { return q.AllSessions(ctx) },
		"Agents":        func() (any, error) { return q.Agents(ctx) },
		"Tokens":        func() (any, error) { return q.Tokens(ctx) },
		"LoggedBatches": func() (any, error) { return q.LoggedBatches(ctx) },
		"Actions with a reference": func() (any, error) {
			return q.Actions(ctx, ActionFilter{FoldedRef: e.action.FoldedRef, Limit: 2})
		},
	}
}

// change makes each write that alters or removes what an entry has added.
func (e *entry) change(ctx context.Context, tx *Tx) error {
	a, batch, session := *e.action, *e.batch, *e.session
	a.State, batch.State, session.Ended = action.Failed, "", true
	_, leaseErr := tx.LeaseDriver(ctx, "process", time.Unix(1, 0), time.Unix(0, 1))
	_, identityErr := tx.TakeIdentity(ctx, []string{"gate"})
	return errors.Join(leaseErr, identityErr,
		tx.SaveAction(ctx, &a, noted(&a)), tx.SaveBatch(ctx, &batch), tx.SaveProof(ctx, e.hash, &books.Proof{}), tx.SaveSession(ctx, &session),
		tx.SaveToken(ctx, &books.Token{Digest: e.hash.Hex(), Revoked: true}), tx.SavePurchase(ctx, e.hash, "other"),
		tx.SaveBlock(ctx, a.Action.Target, books.Block{}), tx.AddObservation(ctx, "agent", books.Seen{}, 1, 1),
		tx.FreeReference(ctx, e.settlement), tx.DropSettlements(ctx, uint64(e.n)),
		tx.SaveView(ctx, &books.View{}), tx.SaveUsage(ctx, &books.Usage{}), tx.SaveStrays(ctx, nil), tx.SetAnnouncing(ctx, false),
	)
}
