package audit

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol"
)

// Result is what an audit comes to.
type Result string

// The results. A mismatch outranks what was not seen.
const (
	Verified   Result = "verified"
	Incomplete Result = "incomplete"
	Mismatch   Result = "mismatch"
)

// Severity says what a finding means for the result.
type Severity string

// The severities.
const (
	False  Severity = "mismatch" // checked, and not so
	Unseen Severity = "unseen"   // could not be checked
	Note   Severity = "note"     // worth knowing, and no fault
)

// Report is all that an audit found, as of one block.
type Report struct {
	Result    Result          `json:"result"`
	Domain    protocol.Domain `json:"domain"`
	Owner     common.Address  `json:"owner"`
	FromBlock uint64          `json:"from_block"`
	Block     uint64          `json:"block"`
	Time      protocol.Time   `json:"time"`
	// Period is what Withheld and Actions are narrowed to.
	Period Period `json:"period,omitzero"`

	ActionCount uint64 `json:"action_count"`
	Proofs      int64  `json:"proofs_verified"`
	Disclosed   int    `json:"records_opened"`

	Findings []Finding  `json:"findings"`
	Assets   []*Account `json:"assets"`
	Sessions []*Session `json:"sessions"`
	// Withheld lists the decisions of the receipt logs whose records the export leaves out.
	Withheld []common.Hash `json:"withheld,omitempty"`
	// WithheldOutside counts those that are not listed, because they lie outside the period.
	WithheldOutside int `json:"withheld_outside_period,omitzero"`
	// Actions is filled only with Options.ListActions: first what the vault settled, then what only the receipt logs have.
	Actions []*Action `json:"actions,omitempty"`
}

// Finding is one thing that an auditor must know.
type Finding struct {
	Severity Severity    `json:"severity"`
	Check    string      `json:"check"`
	Text     string      `json:"text"`
	Block    uint64      `json:"block,omitempty"`
	Tx       common.Hash `json:"tx,omitzero"`

	// inferred marks a mismatch that a missing log would also explain.
	inferred bool
}

// Account is the vault's books for one asset, in the asset's own units.
type Account struct {
	protocol.Asset
	// Received is empty for ETH, whose deposits leave no log, and Balance when it could not be read.
	Received  protocol.Decimal `json:"received,omitempty"`
	Spent     protocol.Decimal `json:"spent"`
	Withdrawn protocol.Decimal `json:"withdrawn"`
	Balance   protocol.Decimal `json:"balance,omitempty"`
}

// Session is one session's terms and spending.
type Session struct {
	IntentHash common.Hash    `json:"intent_hash"`
	Replaces   common.Hash    `json:"replaces,omitzero"`
	Terms      protocol.Terms `json:"terms"`
	Asset      protocol.Asset `json:"asset"`
	Status     string         `json:"status"`
	Opened     protocol.Time  `json:"opened"`
	// Spent includes its delegates' spending, and what it took over from the session that it replaced.
	Spent protocol.Amount `json:"spent"`
	Days  []Day           `json:"days"`
	// Purpose and Rules come from a disclosed intent. Rules lists those that the session may use.
	Purpose string   `json:"purpose,omitempty"`
	Rules   []string `json:"rules,omitempty"`
	// Curve is Spent over time, filled only with Options.ListActions.
	Curve []Point `json:"-"`
}

// Day is what counted against the daily limits on one day of the session's clock.
type Day struct {
	Date       string          `json:"date"`
	Spent      protocol.Amount `json:"spent"`
	Unapproved protocol.Amount `json:"unapproved"`
}

// Point is a session's total spending at a time.
type Point struct {
	Time  protocol.Time
	Spent protocol.Amount
}

// Action is one decision. One that only a receipt log has, and whose record is withheld, has no more than its hashes and decision.
type Action struct {
	IntentHash common.Hash `json:"intent_hash"`
	ActionHash common.Hash `json:"action_hash"`
	protocol.Decision
	RuleName string `json:"rule_name,omitempty"`
	Outcome  string `json:"outcome"`

	// Time is when it settled, or else when it was issued.
	Time   protocol.Time    `json:"time,omitzero"`
	Issued protocol.Time    `json:"issued,omitzero"`
	Nonce  string           `json:"nonce,omitempty"`
	Kind   protocol.Kind    `json:"kind,omitzero"`
	Target common.Address   `json:"target,omitzero"`
	Amount protocol.Decimal `json:"amount,omitempty"`
	Asset  string           `json:"asset,omitempty"`
	// Consent says how the approver agreed, where that was needed.
	Consent string      `json:"consent,omitempty"`
	Revert  string      `json:"revert,omitempty"`
	Block   uint64      `json:"block,omitempty"`
	Tx      common.Hash `json:"tx,omitzero"`

	// Repeats is the earlier action that had already paid this reference.
	Repeats common.Hash `json:"repeats,omitzero"`

	// Record is there when an export's record opened the action's commitment.
	Record *Opened `json:"record,omitempty"`
	// Withheld is set when an export's log has the action without its record.
	Withheld bool `json:"withheld,omitzero"`
}

// Opened is what a disclosed record says. Its text is the agent's own.
type Opened struct {
	ID        string `json:"id"`
	Tool      string `json:"tool"`
	Arguments string `json:"arguments"`
	User      string `json:"user,omitempty"`
	Task      string `json:"task,omitempty"`
	Ref       string `json:"ref,omitempty"`
	Memo      string `json:"memo,omitempty"`
	// These need the intent.
	Name   string `json:"name,omitempty"`
	Reason string `json:"reason,omitempty"`
}
