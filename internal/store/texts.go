package store

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol"
)

// An agent sends the same tool results with request after request, so each is stored once, by its digest.
type storedConversation struct {
	Task    string        `json:"task"`
	Context []common.Hash `json:"context"`
}

// AddConversation stores what the Judge read for an action.
func (tx *Tx) AddConversation(ctx context.Context, actionID string, conversation *protocol.Conversation) error {
	if conversation.Task == "" && len(conversation.Context) == 0 {
		return nil
	}
	stored := storedConversation{Task: conversation.Task}
	for _, observation := range conversation.Context {
		digest := common.Hash(sha256.Sum256(fmt.Appendf(nil, "%q%s", observation.Tool, observation.Result)))
		stored.Context = append(stored.Context, digest)
		known, err := tx.number(ctx, `SELECT count(*) FROM texts WHERE digest = $1`, digest.Hex())
		if err == nil && known == 0 {
			err = tx.exec(ctx, `INSERT INTO texts VALUES ($1, $2)`, digest.Hex(), body{observation})
		}
		if err != nil {
			return err
		}
	}
	return tx.exec(ctx, `INSERT INTO conversations VALUES ($1, $2)`, actionID, body{stored})
}

// Conversation returns what the Judge read for an action.
func (q Queries) Conversation(ctx context.Context, actionID string) (*protocol.Conversation, error) {
	stored, err := first[storedConversation](ctx, q, `SELECT body FROM conversations WHERE action_id = $1`, actionID)
	if stored == nil {
		return &protocol.Conversation{}, err
	}
	conversation := &protocol.Conversation{Task: stored.Task}
	for _, digest := range stored.Context {
		observation, err := first[protocol.Observation](ctx, q, `SELECT body FROM texts WHERE digest = $1`, digest.Hex())
		if err != nil {
			return nil, err
		}
		conversation.Context = append(conversation.Context, *observation)
	}
	return conversation, nil
}

// Seen is a tool result that an agent was given.
type Seen struct {
	protocol.Observation
	// Command is set when the result is evidence, of a command that was issued At.
	Command string        `json:"command,omitempty"`
	At      protocol.Time `json:"at,omitzero"`
}

// AddObservation stores a result, and forgets the agent's oldest beyond a count or a total size.
func (tx *Tx) AddObservation(ctx context.Context, agent string, seen Seen, maxCount, maxBytes int) error {
	position, err := tx.nextRevision(ctx)
	if err != nil {
		return err
	}
	if err := tx.exec(ctx, `INSERT INTO observations VALUES ($1, $2, $3, $4)`, position, agent, len(seen.Result)+len(seen.Command), body{seen}); err != nil {
		return err
	}
	return tx.exec(ctx, `DELETE FROM observations WHERE position IN (SELECT position FROM (
		SELECT position, count(*) OVER newer AS n, sum(size) OVER newer AS total FROM observations WHERE agent = $1
		WINDOW newer AS (ORDER BY position DESC)) AS ranked WHERE n > 1 AND (n > $2 OR total > $3))`, agent, maxCount, maxBytes)
}

// Observations returns the results that an agent was last given, oldest first.
func (q Queries) Observations(ctx context.Context, agent string) ([]*Seen, error) {
	return all[Seen](ctx, q, `SELECT body FROM observations WHERE agent = $1 ORDER BY position`, agent)
}
