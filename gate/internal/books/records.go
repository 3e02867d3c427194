// Package books holds what a gate keeps for one vault, and the steps by which intake and settlement change it.
// Every change of an action goes through Ledger.Record.
package books

import (
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/protocol"
)

// View is how far the books have followed the chain.
type View struct {
	// Version rises with each change, so that a process can tell when another has overtaken it.
	Version   uint64        `json:"version"`
	Head      uint64        `json:"head"`
	HeadHash  common.Hash   `json:"head_hash"`
	Final     uint64        `json:"final"`
	FinalTime protocol.Time `json:"final_time"`
	Paused    bool          `json:"paused"`
	// Balances are the vault's at Head. An asset that does not tell its balance has none.
	Balances map[common.Address]protocol.Amount `json:"balances,omitempty"`
	// Settlements is how many of the vault's actions are stored; the first FinalSettlements are final.
	Settlements      uint64 `json:"settlements"`
	FinalSettlements uint64 `json:"final_settlements"`
	// Stale counts the sessions added since the meters were last read.
	Stale int `json:"stale"`

	// HasForeign is set once the vault has settled an action that was not in these books.
	HasForeign bool `json:"has_foreign,omitempty"`
	// HasUnreadable is set once it has settled one whose reference another gate's secret hides.
	HasUnreadable bool `json:"has_unreadable,omitempty"`
	// SeenBefore is how many settlements the journal shows this gate to have seen, in a life that the books may have lost.
	SeenBefore uint64 `json:"seen_before,omitempty"`
	Rival      Rival  `json:"rival,omitzero"`
}

// Rival is the latest sign that another gate has this one's keys.
type Rival struct {
	Block uint64    `json:"block"`
	Seen  time.Time `json:"seen"`
}

// RivalAtWork is what a gate says when it has seen a Rival.
const RivalAtWork = "another gate is at work on this vault, with this one's keys"

// YieldsToRival reports whether another gate's work may still be undone by a reorg, and come back in another order.
// Until it cannot, nothing that this gate sent would be sure to pay a reference only once.
func (v *View) YieldsToRival() bool { return v.Final < v.Rival.Block }

// Urgency orders the proofs that are owed.
type Urgency int

// The urgencies.
const (
	Awaited     Urgency = iota // an action cannot go on without it
	ForReceipts                // it only completes the record
)

// Batch is the progress of a statement. The statement and its proof are stored apart, as a Proof.
type Batch struct {
	ID         common.Hash    `json:"id"` // the statement's digest
	Position   int64          `json:"position"`
	IntentHash common.Hash    `json:"intent_hash"`
	Family     string         `json:"family"`
	Nonce      protocol.Nonce `json:"nonce"`
	Actions    []string       `json:"actions"`
	// State is Waiting, Batched or Sent as its actions are, or Mined once a block has used its nonce.
	// It is empty when the batch holds no nonce of the vault's.
	State   action.State `json:"stage"`
	Proved  bool         `json:"proved"`
	Urgency Urgency      `json:"urgency,omitempty"`
	// ProveBy is until when a prover has taken it on. One that is alive keeps moving that on.
	ProveBy time.Time `json:"prove_by"`
}

// Proof is a statement, and once it is proved its proof.
type Proof struct {
	Statement protocol.Statement `json:"statement"`
	Proof     hexutil.Bytes      `json:"proof,omitempty"`
}

// Workload counts the actions of one session in one pending state.
type Workload struct {
	Session  common.Hash
	State    action.State
	Count    int
	Deadline protocol.Time // the earliest
}

// Block is the last word on an address.
type Block struct {
	Blocked bool
	Changed time.Time
}

// RequestKey is what an Idempotency-Key was first used for.
type RequestKey struct {
	Request  common.Hash `json:"request"`
	ActionID string      `json:"action_id"`
}

// Seen is a tool result that an agent was given.
type Seen struct {
	protocol.Observation
	// Command is set when the result is evidence, of a command that was issued At.
	Command string        `json:"command,omitempty"`
	At      protocol.Time `json:"at,omitzero"`
}
