package audit

import (
	"fmt"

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

// ParseExport reads an export. It checks the form alone; Vault checks the rest.
func ParseExport(data []byte) (*Export, error) {
	var export Export
	err := strictjson.UnmarshalFile(data, &export)
	// A later version's new keys must not be reported as mistakes.
	if export.Version != ExportVersion && (err == nil || export.Version != 0) {
		return nil, strictjson.Errorf("export_version", "must be %d; is this file from niyam export, of this release?", ExportVersion)
	}
	if err != nil {
		return nil, err
	}
	seen := map[common.Hash]bool{}
	for i, session := range export.Sessions {
		field := fmt.Sprintf("sessions[%d]", i)
		if seen[session.IntentHash] {
			return nil, strictjson.Errorf(field, "repeats session %s", session.IntentHash)
		}
		seen[session.IntentHash] = true
		if session.Intent != nil {
			if err := session.Intent.Intent.Validate(); err != nil {
				return nil, strictjson.Under(field+".intent.intent", err)
			}
		}
		for j, entry := range session.Log {
			if entry.Decision.Verdict == 0 || entry.Disclosed != nil && entry.Disclosed.Action.Kind == 0 {
				return nil, strictjson.Errorf(fmt.Sprintf("%s.log[%d]", field, j), "lacks its verdict, or its action's kind")
			}
		}
	}
	return &export, nil
}
