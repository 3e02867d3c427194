package action

import (
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/niyam-ai/niyam/protocol"
)

// Action is a request, its decision and its progress.
type Action struct {
	ID          string        `json:"id"`
	Revision    int64         `json:"revision"` // of its last change
	Position    int64         `json:"position"` // its first revision
	Received    time.Time     `json:"received"`
	Agent       string        `json:"agent"`
	TokenDigest string        `json:"token_digest"`
	Lineage     []common.Hash `json:"lineage"` // its session, then that one's ancestors
	Model       common.Hash   `json:"model"`

	protocol.Entry
	Record   protocol.Record   `json:"record"`
	Features protocol.Features `json:"features"`
	Child    *protocol.Terms   `json:"child,omitempty"` // what a delegation opens
	// References are all the keys under which the chain may show its reference, its own first.
	References []Reference `json:"references,omitempty"`
	// Inherited is how many results at the end of its conversation were read by its agent's ancestors.
	Inherited int `json:"inherited,omitempty"`

	// What people call its parts.
	Asset     protocol.Asset `json:"asset"`
	Name      string         `json:"name,omitempty"`
	Ref       string         `json:"ref,omitempty"`
	FoldedRef string         `json:"folded_ref,omitempty"`
	Memo      string         `json:"memo,omitempty"`
	Summary   string         `json:"summary"`
	RuleName  string         `json:"rule_name"`
	// RuleIsHidden is set when a delegate is denied by a rule that it was not given.
	RuleIsHidden bool `json:"rule_is_hidden,omitempty"`
	// ShownArguments stand in for the agent's own text, where that could mislead a person.
	ShownArguments string `json:"shown_arguments,omitempty"`
	Warning        string `json:"warning,omitempty"` // for its approver
	// OnlyDoubted is set when it waits for no other cause than that it may repeat a payment.
	OnlyDoubted bool `json:"only_doubted,omitempty"`

	State   State  `json:"state"`
	Message string `json:"message"`
	// HoldsRef makes a request with the same target and reference a repeat of this one.
	HoldsRef   bool          `json:"holds_ref"`
	Batch      common.Hash   `json:"batch,omitzero"`
	ActionHash common.Hash   `json:"action_hash,omitzero"`
	Signature  hexutil.Bytes `json:"signature,omitempty"` // the approver's
	Tx         common.Hash   `json:"tx,omitzero"`
	Holdup     string        `json:"refusal,omitempty"`  // what keeps it from the chain
	Claimed    bool          `json:"claimed,omitempty"`  // whether a tool call has been taken to be run
	Purchase   common.Hash   `json:"purchase,omitzero"`  // tells an x402 request that is made again
	Reported   bool          `json:"reported,omitempty"` // whether a tool call has been given its result, or an x402 payment its reply
	Settlement *Settlement   `json:"settlement,omitempty"`
	// Resumes is set on an action that stands for another's settlement, and is itself to be sent if a reorg undoes that.
	Resumes bool `json:"resumes,omitempty"`
}

// Apply moves the action by events, all or none, and returns a change for each.
func (a *Action) Apply(events ...Event) ([]Change, error) {
	state, changes := a.State, make([]Change, len(events))
	for i, event := range events {
		var err error
		if changes[i], err = state.After(event); err != nil {
			return nil, err
		}
		state = changes[i].To
	}
	a.State = state
	return changes, nil
}

// IntentHash names the action's session.
func (a *Action) IntentHash() common.Hash { return a.Lineage[0] }

// Kind is what the action does.
func (a *Action) Kind() protocol.Kind { return a.Action.Kind }

// Spends returns what the action takes from the vault.
func (a *Action) Spends() protocol.Amount {
	if !a.Kind().Spends() {
		return protocol.Amount{}
	}
	return a.Action.Amount
}

// Payee is the folded name of a listed payee, or "".
func (a *Action) Payee() string {
	if !a.Kind().Spends() {
		return ""
	}
	return protocol.FoldName(a.Name)
}

// HasBatch reports whether the action has been given a nonce. One that the gate learned of from the chain has none.
func (a *Action) HasBatch() bool { return a.Batch != common.Hash{} }

// Transfer returns the x402 payment that the vault has recorded for the action, in a block that may not be final.
func (a *Action) Transfer() (transfer protocol.Action, recorded bool) {
	if a.Kind() != protocol.KindX402 || a.Settlement == nil || !a.Settlement.IsExecuted() {
		return transfer, false
	}
	if transfer = a.Action; a.HasBatch() {
		return transfer, true
	}
	transfer.Target, transfer.Deadline = a.Settlement.Target, a.Settlement.Deadline
	return transfer, a.Settlement.Deadline != 0 && !a.Settlement.SessionUnknown
}

// DelegateMark joins an agent's name to that of its delegate.
const DelegateMark = ">"

// Family returns the owner's agent that an agent is, or descends from. Quotas are a family's.
func Family(agent string) string {
	family, _, _ := strings.Cut(agent, DelegateMark)
	return family
}

// Target is where the action went, or is to go. They differ when its payee has moved since it was paid.
func (a *Action) Target() common.Address {
	if a.Settlement != nil {
		return a.Settlement.Target
	}
	return a.Action.Target
}
