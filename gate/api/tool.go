package api

import (
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/niyam-ai/niyam/protocol"
)

// ClaimRequest asks for the one right to run a tool call.
type ClaimRequest struct {
	// AtTerminal says that a person has said yes to a shell command at a guard's terminal.
	AtTerminal bool `json:"at_terminal,omitempty"`
}

// Claim is all that a guard needs to check a call for itself.
type Claim struct {
	Action       Action                `json:"action"`
	Receipt      protocol.Receipt      `json:"receipt"`
	Record       protocol.Record       `json:"record"`
	Conversation protocol.Conversation `json:"conversation"`
	Consent      hexutil.Bytes         `json:"consent,omitempty"`
	// Features are given to a delegate that was judged with its ancestors' results, which Conversation leaves out.
	Features *protocol.Features `json:"features,omitempty"`
}

// MaxResultBytes is the size of the largest result of a tool.
const MaxResultBytes = 128 << 10

// Report is what a tool call gave back.
type Report struct {
	Result string `json:"result"`
	// ExitCode is a shell command's. Zero, from a guard's token, makes the command evidence.
	ExitCode *int `json:"exit_code,omitempty"`
}
