package store

import (
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol"
)

// RequestKey is what an Idempotency-Key was first used for.
type RequestKey struct {
	Request  common.Hash `json:"request"`
	ActionID string      `json:"action_id"`
}

// RequestKey returns what an agent used a key for, or nil.
func (q Queries) RequestKey(ctx context.Context, agent, key string) (*RequestKey, error) {
	return first[RequestKey](ctx, q, `SELECT body FROM request_keys WHERE agent = $1 AND request_key = $2`, agent, key)
}

// AddRequestKey stores the first use of a key.
func (tx *Tx) AddRequestKey(ctx context.Context, agent, key string, use RequestKey) error {
	return tx.exec(ctx, `INSERT INTO request_keys VALUES ($1, $2, $3)`, agent, key, body{use})
}

// AddConversation stores what the Judge read for an action. It is kept apart because it is large.
func (tx *Tx) AddConversation(ctx context.Context, actionID string, conversation *protocol.Conversation) error {
	if conversation.Task == "" && len(conversation.Context) == 0 {
		return nil
	}
	return tx.exec(ctx, `INSERT INTO conversations VALUES ($1, $2)`, actionID, body{conversation})
}

// Conversation returns what the Judge read for an action.
func (q Queries) Conversation(ctx context.Context, actionID string) (*protocol.Conversation, error) {
	conversation, err := first[protocol.Conversation](ctx, q, `SELECT body FROM conversations WHERE action_id = $1`, actionID)
	if conversation == nil {
		conversation = &protocol.Conversation{}
	}
	return conversation, err
}

// AddObservation stores a tool result that an agent was given, and keeps only its last few.
func (tx *Tx) AddObservation(ctx context.Context, agent string, observation protocol.Observation, keep int) error {
	position, err := tx.nextRevision(ctx)
	if err != nil {
		return err
	}
	if err := tx.exec(ctx, `INSERT INTO observations VALUES ($1, $2, $3)`, position, agent, body{observation}); err != nil {
		return err
	}
	return tx.exec(ctx, `DELETE FROM observations WHERE agent = $1 AND position NOT IN
		(SELECT position FROM observations WHERE agent = $1 ORDER BY position DESC LIMIT $2)`, agent, keep)
}

// Observations adds to a conversation the stored tool results that it lacks.
func (q Queries) Observations(ctx context.Context, agent string, given []protocol.Observation) ([]protocol.Observation, error) {
	stored, err := all[protocol.Observation](ctx, q, `SELECT body FROM observations WHERE agent = $1 ORDER BY position`, agent)
	for _, observation := range stored {
		if !slices.Contains(given, *observation) {
			given = append(slices.Clip(given), *observation)
		}
	}
	return given, err
}
