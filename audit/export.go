package audit

import (
	"bytes"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// ExportVersion is the version of the export's format.
const ExportVersion = 1

// Export is what an owner shows an auditor: every receipt log in full, and some of the records behind it.
type Export struct {
	Version  int               `json:"export_version"`
	Domain   protocol.Domain   `json:"domain"`
	Sessions []ExportedSession `json:"sessions"`
}

// ExportedSession is one session's receipt log, from its start.
type ExportedSession struct {
	IntentHash common.Hash `json:"intent_hash"`
	// Intent is only on a session that the owner opened, and only if the owner discloses it.
	Intent *protocol.Sealed `json:"intent,omitzero"`
	Log    []LogEntry       `json:"log"`
}

// LogEntry is one decision. Without its record it gives away no more than the decision.
type LogEntry struct {
	ActionHash common.Hash       `json:"action_hash"`
	Decision   protocol.Decision `json:"decision"`
	Disclosed  *Disclosed        `json:"disclosed,omitzero"`
}

// Disclosed is all that an ActionHash covers.
type Disclosed struct {
	// ID is the gate's name for the request. No hash covers it.
	ID     string          `json:"id"`
	Nonce  protocol.Nonce  `json:"nonce"`
	Action protocol.Action `json:"action"`
	protocol.Disclosure
	Conversation protocol.Conversation `json:"conversation"`
}

// Marshal writes the export.
func (e *Export) Marshal() ([]byte, error) {
	data, err := json.Marshal(e, jsontext.WithIndent("  "), json.Deterministic(true))
	return append(data, '\n'), err
}

// ParseExport reads a whole export into memory, for a program that wants to look at it. It checks the form alone.
func ParseExport(data []byte) (*Export, error) {
	if _, err := ReadRecords(bytes.NewReader(data)); err != nil {
		return nil, err
	}
	var export Export
	if err := strictjson.UnmarshalFile(data, &export); err != nil {
		return nil, err
	}
	return &export, nil
}
