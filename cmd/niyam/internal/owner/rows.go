package owner

import (
	"context"
	"encoding/json"

	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/protocol"
)

// TrainingRow is an action with all that the Judge read of it, as niyam judge train takes it.
type TrainingRow struct {
	ID        string          `json:"id"`
	Tool      string          `json:"tool"`
	Arguments json.RawMessage `json:"arguments"`
	protocol.Conversation
	Purpose string          `json:"purpose"`
	Known   []string        `json:"known,omitempty"`
	Labels  protocol.Labels `json:"labels"`
}

// ExportRow returns a stored action, under the labels that it should have had.
func ExportRow(ctx context.Context, books *gate.Books, id string, labels protocol.Labels) (*TrainingRow, error) {
	judged, err := books.Judged(ctx, id)
	if err != nil {
		return nil, err
	}
	intent := &judged.Intent.Intent
	return &TrainingRow{
		ID: id, Tool: judged.Record.Tool, Arguments: json.RawMessage(judged.Record.Arguments), Conversation: *judged.Conversation,
		Purpose: intent.Purpose, Known: intent.Directory().Spellings(), Labels: labels,
	}, nil
}
