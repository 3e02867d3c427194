package owner

import (
	"context"
	"encoding/json"

	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/strictjson"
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
func ExportRow(ctx context.Context, db *store.DB, id string, labels protocol.Labels) (*TrainingRow, error) {
	action, err := db.Action(ctx, id)
	if err != nil {
		return nil, err
	}
	if action == nil {
		return nil, strictjson.Errorf("ID", "there is no action %.40q", id)
	}
	conversation, err := db.Conversation(ctx, id)
	if err != nil {
		return nil, err
	}
	sealed, err := db.Intent(ctx, action.Lineage[len(action.Lineage)-1])
	if err != nil {
		return nil, err
	}
	return &TrainingRow{
		ID: id, Tool: action.Record.Tool, Arguments: json.RawMessage(action.Record.Arguments), Conversation: *conversation,
		Purpose: sealed.Intent.Purpose, Known: sealed.Intent.Directory().Spellings(), Labels: labels,
	}, nil
}
