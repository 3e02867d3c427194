package protocol

import (
	"bytes"
	"errors"

	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// The tools that the vault executes. Any other name is a tool that the gate only guards.
const (
	ToolPay      = "pay"
	ToolCall     = "call"
	ToolTrigger  = "trigger"
	ToolDelegate = "delegate"
)

// Rule decides the actions that meet all of its conditions. The first rule that matches wins.
type Rule struct {
	ID   string `json:"id"`
	Tool string `json:"tool"` // a tool's name, or "*" for every tool

	To       Strings                 `json:"to,omitzero"` // lists, payee names and addresses
	AtLeast  Decimal                 `json:"at_least,omitzero"`
	Above    Decimal                 `json:"above,omitzero"`
	AtMost   Decimal                 `json:"at_most,omitzero"`
	Below    Decimal                 `json:"below,omitzero"`
	Hours    Strings                 `json:"hours,omitzero"`    // such as "09:00-17:00"
	Weekdays Strings                 `json:"weekdays,omitzero"` // such as "mon" or "mon-fri"
	Users    Strings                 `json:"users,omitzero"`
	Function Strings                 `json:"function,omitzero"` // a call's signature
	Name     Strings                 `json:"name,omitzero"`     // a trigger's name
	Args     map[string]ArgCondition `json:"args,omitzero"`
	Evidence *EvidenceCondition      `json:"evidence,omitzero"`
	Labels   *Labels                 `json:"labels,omitzero"` // matches when the Judge sets any of them

	Then Verdict `json:"then"`
	// Despite lists labels that do not stop this rule from allowing.
	Despite Labels `json:"despite,omitzero"`
}

// needsVault reports whether the rule is for one of the vault's tools, or speaks of x402 payments.
func (r Rule) needsVault() bool {
	return KindOf(r.Tool) != KindTool || r.Tool == ToolFetch && (r.To != nil || r.AtLeast+r.Above+r.AtMost+r.Below != "")
}

// ArgCondition tests one argument of a call, a trigger or a tool. All of its parts must hold.
type ArgCondition struct {
	Is      Strings `json:"is,omitzero"` // any of these values; for an address, also lists and payee names
	AtLeast Decimal `json:"at_least,omitzero"`
	AtMost  Decimal `json:"at_most,omitzero"`
	Matches Strings `json:"matches,omitzero"` // RE2 patterns, any of which must match the whole text
	Hosts   Strings `json:"hosts,omitzero"`
	Paths   Strings `json:"paths,omitzero"`
}

// Strings is one string or a list of them, meaning any of these. It is never empty once read:
// a condition with nothing in it would look as if it had been left out, and match everything.
type Strings []string

// UnmarshalJSON reads either form.
func (s *Strings) UnmarshalJSON(data []byte) error {
	if bytes.HasPrefix(data, []byte(`"`)) {
		*s = make(Strings, 1)
		return strictjson.Unmarshal(data, &(*s)[0])
	}
	if strictjson.Unmarshal(data, (*[]string)(s)) != nil || len(*s) == 0 {
		return errors.New("must be a string, or a list of at least one string")
	}
	return nil
}
