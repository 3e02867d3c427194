package protocol

import (
	"errors"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// ToolShell is the tool that runs a shell command.
const ToolShell = "sh"

// ShellArguments are the arguments of the tool "sh".
type ShellArguments struct {
	Command string `json:"command"`
	Dir     string `json:"dir,omitzero"`
}

// MaxEvidenceAge is how long a read-back counts at most.
const MaxEvidenceAge = 24 * time.Hour

// Evidence is a command that a guard ran for the agent, and that succeeded. The gate puts it
// in the record; an agent has no way to.
type Evidence struct {
	Command string      `json:"command"`
	Age     uint32      `json:"age"`    // in seconds, when the action was issued
	Output  common.Hash `json:"output"` // SHA-256 of the read-back
}

// EvidenceCondition holds when a command that matches has succeeded lately.
type EvidenceCondition struct {
	Matches Strings  `json:"matches"` // RE2 patterns, any of which must match the whole command
	Within  Duration `json:"within"`
}

// Duration is written as "30s" or "24h".
type Duration time.Duration

func (d Duration) String() string { return time.Duration(d).String() }

// MarshalText implements encoding.TextMarshaler.
func (d Duration) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Duration) UnmarshalText(text []byte) error {
	parsed, err := time.ParseDuration(string(text))
	if err != nil || parsed < 0 {
		return errors.New(`must be a duration such as "30s" or "24h"`)
	}
	*d = Duration(parsed)
	return nil
}
