// Package api holds the objects of the gate's HTTP API, which webhooks and the command line share.
package api

import (
	"bytes"
	"encoding/json"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// State is where an action stands.
type State string

// The states. An action leaves none but the first three.
const (
	AwaitingApproval State = "awaiting_approval"
	Queued           State = "queued"
	Submitted        State = "submitted"

	Settled   State = "settled"
	Done      State = "done" // a tool call that may now run
	Denied    State = "denied"
	Rejected  State = "rejected"
	Cancelled State = "cancelled"
	Failed    State = "failed"
	Expired   State = "expired"
)

// States lists all states.
var States = []State{AwaitingApproval, Queued, Submitted, Settled, Done, Denied, Rejected, Cancelled, Failed, Expired}

// IsMoving reports whether the gate is at work on the action.
func (s State) IsMoving() bool { return s == Queued || s == Submitted }

// IsFinal reports whether the action has ended.
func (s State) IsFinal() bool { return !s.IsMoving() && s != AwaitingApproval }

// IsFruitless reports whether the action has ended with nothing done.
func (s State) IsFruitless() bool { return s.IsFinal() && s != Settled && s != Done }

// Role is what a token may do.
type Role string

// The roles.
const (
	Agent    Role = "agent"    // asks, and sees its own actions
	Approver Role = "approver" // sees all, passes on consent, rejects and blocks
	Reader   Role = "reader"   // sees all
)

// Limits on what comes with a request. protocol has those on its arguments.
const (
	MaxTaskBytes    = 64 << 10
	MaxContextBytes = 512 << 10
	MaxContextItems = 1000
	MaxKeyBytes     = 255 // of an Idempotency-Key
)

// Request is a tool call.
type Request struct {
	Tool      string                 `json:"tool"`
	Arguments json.RawMessage        `json:"arguments,omitempty"`
	Task      string                 `json:"task,omitempty"`
	Context   []protocol.Observation `json:"context,omitempty"`
}

// CompactArguments returns the arguments without white space, and otherwise byte for byte: what is proved,
// and what runs. Models' APIs send them as a string that holds JSON, and an empty one when there are none.
func (r *Request) CompactArguments() ([]byte, error) {
	arguments := jsontext.Value(bytes.Clone(r.Arguments))
	if arguments.Kind() == '"' {
		var text string
		if err := strictjson.Unmarshal(arguments, &text); err != nil {
			return nil, badinput.Under("arguments", err)
		}
		arguments = jsontext.Value(text)
	}
	if len(arguments) == 0 {
		return []byte("{}"), nil
	}
	// What cannot be compacted is not JSON, and the reader of the arguments will say why.
	_ = arguments.Compact()
	return arguments, nil
}

// Options change how a request is taken.
type Options struct {
	IdempotencyKey string
	// DryRun decides, and stores and does nothing.
	DryRun bool
	// Retry lets a request use again the reference of an action that ended with nothing done.
	Retry bool
	// Again is the part of Retry that is safe to give a model: it decides anew what failed, expired, was cancelled
	// or met a limit. It takes back no person's no, and answers no doubt that a payment is a repeat.
	Again bool
}

// Action is the object that the gate answers with.
type Action struct {
	ID          string          `json:"id"`
	State       State           `json:"state"`
	Rule        string          `json:"rule"`
	Labels      protocol.Labels `json:"labels"`
	Message     string          `json:"message"`
	Tx          common.Hash     `json:"tx,omitzero"`
	ExplorerURL string          `json:"explorer_url,omitempty"`
	Result      *Result         `json:"result,omitempty"`

	Agent      string           `json:"agent"`
	Tool       string           `json:"tool"`
	Summary    string           `json:"summary"` // such as "pay 12.50 USDC to acme"
	To         protocol.Address `json:"to,omitzero"`
	Payee      string           `json:"payee,omitempty"` // the name, where the address is listed
	Amount     protocol.Decimal `json:"amount,omitempty"`
	Asset      string           `json:"asset,omitempty"`
	Ref        string           `json:"ref,omitempty"`
	Memo       string           `json:"memo,omitempty"`
	Issued     protocol.Time    `json:"issued"`
	Deadline   protocol.Time    `json:"deadline"`
	IntentHash common.Hash      `json:"intent_hash"`
	ActionHash common.Hash      `json:"action_hash,omitzero"`
	// Cursor grows with every change to any action. It is what ?after= takes.
	Cursor int64 `json:"cursor"`
	// Repeated is set when the request was seen before, and this is the first action.
	Repeated bool     `json:"repeated,omitempty"`
	DryRun   bool     `json:"dry_run,omitempty"`
	Details  *Details `json:"details,omitempty"`
	// Authorization is what has become of a settled x402 payment: "open", "collected" or "refunded".
	Authorization string `json:"authorization,omitempty"`
}

// Result is what a delegation or an answer gives back.
type Result struct {
	Agent      string      `json:"agent,omitempty"`
	IntentHash common.Hash `json:"intent_hash,omitzero"`
	Token      string      `json:"token,omitempty"` // shown only to the agent that delegated
	Text       string      `json:"text,omitempty"`
}

// Details are for approvers and readers. An agent would learn from them what the Judge looks for.
type Details struct {
	// Arguments is JSON as text, so that a browser shows large numbers without rounding them.
	Arguments string   `json:"arguments"`
	User      string   `json:"user,omitempty"`
	Reasons   []Reason `json:"reasons"`
}

// Reason is one feature's share in one of the Judge's labels.
type Reason struct {
	Label   string `json:"label"`
	Feature string `json:"feature"`
	Weight  int32  `json:"weight"`
}

// Query selects actions. They come in the order of their last change.
type Query struct {
	State State
	Ref   string
	After int64
}

// Page is part of a list of actions.
type Page struct {
	Actions []Action `json:"actions"`
	// Next is the After that continues the list, or later gives what has changed since.
	Next int64 `json:"next"`
	More bool  `json:"more"`
}

// Session is an agent's session as it stands.
type Session struct {
	Agent      string           `json:"agent"`
	IntentHash common.Hash      `json:"intent_hash"`
	Ancestors  []common.Hash    `json:"ancestors,omitempty"` // a delegate's parent first
	Model      common.Hash      `json:"model"`
	ChainID    uint64           `json:"chain_id"`
	Vault      protocol.Address `json:"vault,omitzero"` // none where the gate only guards tools
	Status     string           `json:"status"`         // "open", or why nothing can be done
	Purpose    string           `json:"purpose"`
	Asset      protocol.Asset   `json:"asset"`
	Approver   protocol.Address `json:"approver,omitzero"`
	Expires    protocol.Time    `json:"expires"`
	Limits     protocol.Limits  `json:"limits"`
	Left       protocol.Limits  `json:"left"` // less what is on its way
	Rules      []string         `json:"rules"`
}

// ConsentRequest is what an approver needs to decide.
type ConsentRequest struct {
	Action    Action              `json:"action"`
	Session   Session             `json:"session"`
	TypedData *protocol.TypedData `json:"typed_data"`
	// Transaction gives the same consent on chain, when the approver sends it. A tool call has none.
	Transaction Transaction `json:"transaction,omitzero"`
	// Warning says what to check first, such as that it may repeat a payment, or that the agent gives a function another name.
	Warning string `json:"warning,omitempty"`
}

// Transaction is a call for someone else to send.
type Transaction struct {
	To   protocol.Address `json:"to"`
	Data hexutil.Bytes    `json:"data"`
}

// Consent is an approver's answer: a signature, or a rejection.
type Consent struct {
	Signature hexutil.Bytes `json:"signature,omitempty"`
	Reject    bool          `json:"reject,omitempty"`
	Reason    string        `json:"reason,omitempty"`
}

// Block is the result of blocking or unblocking an address.
type Block struct {
	Address   protocol.Address `json:"address"`
	Blocked   bool             `json:"blocked"`
	Cancelled []string         `json:"cancelled"`
	// Submitted are the actions to the address that a relayer already holds. Only pausing the vault stops them.
	Submitted []string `json:"submitted"`
}

// Health lists what is wrong with a gate.
type Health struct {
	OK       bool     `json:"ok"`
	Problems []string `json:"problems"`
}

// Event is the body of a webhook.
type Event struct {
	Type      string        `json:"type"` // "action." and the new state
	Timestamp protocol.Time `json:"timestamp"`
	Data      Action        `json:"data"`
	// A settled trigger comes with its receipt, and with what opens its payload commitment.
	Receipt    *protocol.Receipt    `json:"receipt,omitempty"`
	Disclosure *protocol.Disclosure `json:"disclosure,omitempty"`
}
