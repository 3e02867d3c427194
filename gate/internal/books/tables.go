package books

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/protocol"
)

// Store keeps one vault's books. A lookup of one record gives nil when there is none.
type Store interface {
	Reader
	// Write runs change alone among all who write this vault's books, and commits if it returns nil.
	Write(ctx context.Context, change func(Tx) error) error
}

// Reader reads the books. Inside a Tx it sees that one's writes.
type Reader interface {
	VaultReader
	SessionReader
	ActionReader
	BatchReader
	SettlementReader
	RequestReader
}

// VaultReader reads what there is one of for each vault.
type VaultReader interface {
	View(ctx context.Context) (*View, error)
	Usage(ctx context.Context) (*Usage, error)
	Strays(ctx context.Context) (Strays, error)
	Block(ctx context.Context, address common.Address) (Block, error)
}

// SessionReader reads sessions. Lists are oldest first.
type SessionReader interface {
	Intent(ctx context.Context, intentHash common.Hash) (*protocol.Sealed, error)
	Session(ctx context.Context, intentHash common.Hash) (*Session, error)
	// SessionsOf returns an agent's sessions that have not ended, and for each asset the one that was opened last.
	SessionsOf(ctx context.Context, agent string) ([]*Session, error)
	// LiveSessions returns those that have not ended.
	LiveSessions(ctx context.Context) ([]*Session, error)
	AllSessions(ctx context.Context) ([]*Session, error)
}

// ActionReader reads actions. Lists are oldest first.
type ActionReader interface {
	Action(ctx context.Context, id string) (*action.Action, error)
	ActionsByHash(ctx context.Context, actionHash common.Hash) ([]*action.Action, error)
	// ActionsByReference returns those whose own key this is.
	ActionsByReference(ctx context.Context, reference action.Reference, target common.Address) ([]*action.Action, error)
	// ActionsLike returns those with an action's LooseRef, and its target or its payee's name.
	ActionsLike(ctx context.Context, a *action.Action) ([]*action.Action, error)
	// PaidElsewhere returns the payments to other addresses that have a payment's reference and amount, and are not fruitless.
	// It leaves out those to listed payees under one session, which may be none.
	PaidElsewhere(ctx context.Context, a *action.Action, listedIn common.Hash) ([]*action.Action, error)
	// ActionsIn returns the first of a session's actions in a pending state.
	ActionsIn(ctx context.Context, state action.State, session common.Hash, limit int) ([]*action.Action, error)
	PendingTo(ctx context.Context, target common.Address) ([]*action.Action, error)
	Authorized(ctx context.Context) ([]*action.Action, error)
	Workloads(ctx context.Context) ([]Workload, error)
}

// BatchReader reads batches. Lists are oldest first.
type BatchReader interface {
	Batch(ctx context.Context, id common.Hash) (*Batch, error)
	Proof(ctx context.Context, batch common.Hash) (*Proof, error)
	// MovingBatches returns those that are Batched or Sent.
	MovingBatches(ctx context.Context) ([]*Batch, error)
	// BatchesAt returns those that hold a nonce as their first.
	BatchesAt(ctx context.Context, session common.Hash, nonce protocol.Nonce) ([]*Batch, error)
	// TakenLanes returns the lanes in which a session's batches hold a nonce.
	TakenLanes(ctx context.Context, session common.Hash) ([]protocol.Lane, error)
	// NextToProve returns the most urgent batch that has no proof, and that no prover has taken on.
	NextToProve(ctx context.Context, now time.Time) (*Batch, error)
}

// SettlementReader reads the copy of the vault's events. A position is the vault's count of actions before that one.
type SettlementReader interface {
	// Settlements returns those from one position up to, and without, another.
	Settlements(ctx context.Context, from, to uint64) ([]*action.Settlement, error)
	// SettlementsBefore counts those in blocks before one.
	SettlementsBefore(ctx context.Context, block uint64) (uint64, error)
	SettlementAt(ctx context.Context, session common.Hash, nonce protocol.Nonce) (*action.Settlement, error)
	// Executed returns, oldest first, those with a reference that went to a target, or to a payee of that name.
	Executed(ctx context.Context, reference action.Reference, target common.Address, payee string) ([]*action.Settlement, error)
	// Foreign returns the foreign ones with a reference, whatever their target.
	Foreign(ctx context.Context, reference action.Reference) ([]*action.Settlement, error)
	// Unreadable returns those to a target whose reference the gate cannot read.
	Unreadable(ctx context.Context, target common.Address) ([]*action.Settlement, error)
	// NextSequence returns the sequence that the vault expects next in a lane.
	NextSequence(ctx context.Context, session common.Hash, lane protocol.Lane) (uint64, error)
}

// RequestReader reads what came with requests.
type RequestReader interface {
	RequestKey(ctx context.Context, agent, key string) (*RequestKey, error)
	// Purchase returns the latest x402 payment for a request.
	Purchase(ctx context.Context, request common.Hash) (*action.Action, error)
	Conversation(ctx context.Context, actionID string) (*protocol.Conversation, error)
	// Observations returns the results that an agent was last given, oldest first.
	Observations(ctx context.Context, agent string) ([]*Seen, error)
}

// Tx is a transaction on one vault's books.
type Tx interface {
	Reader

	SaveView(ctx context.Context, view *View) error
	SaveUsage(ctx context.Context, usage *Usage) error
	SaveStrays(ctx context.Context, strays Strays) error
	SaveBlock(ctx context.Context, address common.Address, block Block) error
	// LeaseDriver makes a process the one that drives settlement until a time, unless another holds that.
	// The lease only saves work: two drivers at once would still pay nothing twice.
	LeaseDriver(ctx context.Context, process string, now, until time.Time) (bool, error)

	// AddSession and AddToken leave one that is there already.
	AddSession(ctx context.Context, session *Session) error
	SaveSession(ctx context.Context, session *Session) error
	AddToken(ctx context.Context, token *Token) error

	// SaveAction appends changes to the log, and stores the action under the revision of the last.
	SaveAction(ctx context.Context, a *action.Action, changes []action.Change) error
	SaveBatch(ctx context.Context, batch *Batch) error
	SaveProof(ctx context.Context, batch common.Hash, proof *Proof) error

	AddSettlement(ctx context.Context, position uint64, settlement *action.Settlement) error
	// DropSettlements cuts the copy back to a length.
	DropSettlements(ctx context.Context, length uint64) error
	// FreeReference keeps Executed from finding one settlement.
	FreeReference(ctx context.Context, settlement *action.Settlement) error

	AddRequestKey(ctx context.Context, agent, key string, use RequestKey) error
	SavePurchase(ctx context.Context, request common.Hash, actionID string) error
	// AddConversation stores what the Judge read for an action, and returns how many bytes of it were new.
	AddConversation(ctx context.Context, actionID string, conversation *protocol.Conversation) (int, error)
	// AddObservation stores a result, and forgets the agent's oldest beyond a count or a total size.
	AddObservation(ctx context.Context, agent string, seen Seen, maxCount, maxBytes int) error
}
