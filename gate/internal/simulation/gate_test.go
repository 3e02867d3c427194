package simulation

import (
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/gate/internal/intake"
	"github.com/niyam-ai/niyam/gate/internal/secret"
	"github.com/niyam-ai/niyam/gate/internal/settle"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/relayer"
)

var (
	domain = protocol.Domain{ChainID: 1, Vault: common.Address{0xaa}}
	root   = secret.NewRoot(crypto.ToECDSAUnsafe(common.Hash{1}.Bytes()))
	// The agent has two sessions, so that an invoice can be asked for in one, and after a restore in the other.
	sessions = []*books.Session{newSession(1), newSession(2)}
)

func newSession(salt byte) *books.Session {
	plenty := protocol.NewAmount(1e9)
	terms := protocol.Terms{Document: common.Hash{salt}, Caps: protocol.Caps{Total: plenty, PerDay: plenty, PerDayUnapproved: plenty}, Expiry: 4e9}
	return &books.Session{IntentHash: terms.IntentHash(domain), Agent: secret.DefaultAgent, Terms: terms}
}

// database is books that can be backed up.
type database interface {
	books.Store
	copy() database
	all() []*action.Action
}

// home is what outlives a process.
type home struct {
	database database
	journal  *journal
	node     *node
	process  *process // nil while it is down
	// acknowledged are the actions that callers were told of since the last restore.
	acknowledged []string
}

// process is the real core, put together as package gate does.
type process struct {
	desk      *intake.Desk
	approvals *intake.Approvals
	driver    *settle.Driver
	prover    *settle.Prover
}

func (w *world) start(h *home) error {
	keeper := &books.Keeper{
		Store: crashingStore{h.database, w}, Journal: h.journal, Domain: domain, Secret: root, Clock: w.clock,
		Sizes: func(common.Hash) ([]int, error) { return []int{1, w.batchSize}, nil },
	}
	settling := keeper
	if w.without.secondCheck {
		settling = &books.Keeper{Store: blindStore{keeper.Store}, Journal: h.journal, Domain: domain, Secret: root, Clock: w.clock, Sizes: keeper.Sizes}
	}
	follower := settle.NewFollower(settling, h.node, settle.Following{Depth: uint64(w.chain.depth)})
	p := &process{
		desk:      &intake.Desk{Keeper: keeper, Chain: follower, Quotas: intake.Quotas{Backlog: 1000, StoredPerDay: 1 << 30}, ConsentWindow: time.Hour},
		approvals: &intake.Approvals{Keeper: keeper, Chain: follower},
		prover:    &settle.Prover{Keeper: keeper, Circuit: noCircuit{}},
		driver: &settle.Driver{
			ID: w.chain.newHash().Hex(), Keeper: settling, Follower: follower, Relays: []relayer.Relay{&relay{node: h.node}}, Signer: noKey{h.database},
		},
	}
	if err := p.driver.Recover(w.ctx); err != nil {
		return err
	}
	if err := follower.Sync(w.ctx); err != nil {
		return err
	}
	h.process = p
	return nil
}

var errCommitUnknown = errors.New("the database did not answer")

// crashingStore lets a fault strike before a commit, and after one.
type crashingStore struct {
	books.Store
	world *world
}

func (s crashingStore) Write(c ctx, change func(books.Tx) error) error {
	err := s.Store.Write(c, func(tx books.Tx) error {
		if err := change(tx); err != nil {
			return err
		}
		return s.world.strike(errCommitUnknown)
	})
	if err != nil {
		return err
	}
	return s.world.strike(errCommitUnknown)
}

// blindStore takes a mend out: settlement no longer finds what has been paid since an action was accepted.
type blindStore struct{ books.Store }

type blindTx struct{ books.Tx }

func (s blindStore) Write(c ctx, change func(books.Tx) error) error {
	return s.Store.Write(c, func(tx books.Tx) error { return change(blindTx{tx}) })
}

func (blindTx) Executed(ctx, action.Reference, common.Address, string) ([]*action.Settlement, error) {
	return nil, nil
}

func (blindTx) ActionsByReference(ctx, action.Reference, common.Address) ([]*action.Action, error) {
	return nil, nil
}

type noCircuit struct{}

func (noCircuit) Prove(ctx, *books.Session, *protocol.Statement, []*action.Action) ([]byte, error) {
	return []byte{1}, nil
}

type noKey struct{ books.Reader }

func (k noKey) Sign(c ctx, batch *books.Batch, _ common.Address) (*protocol.Batch, error) {
	proof, err := k.Proof(c, batch.ID)
	if err != nil {
		return nil, err
	}
	return &protocol.Batch{Statement: proof.Statement}, nil
}

func payee(invoice int) common.Address { return common.Address{0x70, byte(invoice)} }

// policy allows a payment, or asks about it.
type policy struct {
	action protocol.Action
	asks   bool
}

func (p policy) Decide(record *protocol.Record) (protocol.Entry, error) {
	entry := protocol.Entry{Action: p.action, Decision: protocol.Decision{Verdict: protocol.Allow, Rule: 1}}
	entry.Action.Deadline = p.action.Issued.Add(protocol.MaxLifetime)
	switch {
	case record.Standing&protocol.Blocked != 0:
		entry.Decision = protocol.Decision{Verdict: protocol.Deny, Rule: protocol.RuleBlocked}
	case p.asks || record.Standing&protocol.NeedsConsent != 0:
		entry.Decision.Verdict, entry.Action.Consent, entry.Action.Deadline = protocol.Ask, true, p.action.Issued.Add(protocol.MaxConsentLifetime)
	}
	return entry, nil
}

func (policy) Explain(*action.Action) (rule, message string) { return "rule", "Decided." }
func (policy) Hindrance(*action.Action) string               { return "" }
func (policy) Lists(string, common.Address) bool             { return false }

// ask makes the request that intake.Reader would for an invoice.
func (w *world) ask(h *home, invoice int, session *books.Session, asks bool, options api.Options) error {
	desk := h.process.desk
	now, err := desk.Chain.Now(w.ctx)
	if err != nil {
		return err
	}
	ref := string(rune('a' + invoice))
	payment := protocol.Action{Kind: protocol.KindPay, Target: payee(invoice), Amount: protocol.NewAmount(10), Issued: now, Payload: w.chain.newHash()}
	copy(payment.Ref[:], ref)
	outcome, err := desk.Admit(w.ctx, &intake.Request{Policy: policy{payment, asks}, Options: options, Now: now, Action: action.Action{
		ID: fmt.Sprint("act_", w.chain.hashes), Received: w.now, Agent: session.Agent, Lineage: []common.Hash{session.IntentHash}, Entry: protocol.Entry{Action: payment},
		Ref: ref, FoldedRef: ref, References: []action.Reference{action.PublicReference(protocol.KindPay, ref)}, Summary: ref, HoldsRef: true,
	}})
	if err == nil {
		h.acknowledged = append(h.acknowledged, outcome.Action.ID)
	}
	return err
}
