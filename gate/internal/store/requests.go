package store

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/protocol"
)

func (q queries) RequestKey(ctx context.Context, agent, key string) (*books.RequestKey, error) {
	return first[books.RequestKey](ctx, q, `SELECT body FROM request_keys WHERE vault = $1 AND agent = $2 AND request_key = $3`, agent, key)
}

// AddRequestKey implements books.Tx.
func (tx *Tx) AddRequestKey(ctx context.Context, agent, key string, use books.RequestKey) error {
	return tx.exec(ctx, `INSERT INTO request_keys VALUES ($1, $2, $3, $4)`, agent, key, body{use})
}

func (q queries) Purchase(ctx context.Context, request common.Hash) (*action.Action, error) {
	return first[action.Action](ctx, q, `SELECT body FROM actions WHERE vault = $1 AND id = (SELECT action_id FROM purchases WHERE vault = $1 AND request = $2)`, request.Hex())
}

// SavePurchase implements books.Tx.
func (tx *Tx) SavePurchase(ctx context.Context, request common.Hash, actionID string) error {
	return tx.exec(ctx, `INSERT INTO purchases VALUES ($1, $2, $3) ON CONFLICT (vault, request) DO UPDATE SET action_id = $3`, request.Hex(), actionID)
}

// An agent sends the same tool results with request after request, so each is stored once, by its digest.
type storedConversation struct {
	Task    string        `json:"task"`
	Context []common.Hash `json:"context"`
}

// AddConversation implements books.Tx.
func (tx *Tx) AddConversation(ctx context.Context, actionID string, conversation *protocol.Conversation) (newBytes int, err error) {
	if conversation.Task == "" && len(conversation.Context) == 0 {
		return 0, nil
	}
	const digestBytes = 70 // as JSON
	stored, newBytes := storedConversation{Task: conversation.Task}, books.StoredSize(conversation.Task)+digestBytes*len(conversation.Context)
	for _, observation := range conversation.Context {
		digest := common.Hash(sha256.Sum256(fmt.Appendf(nil, "%q%s", observation.Tool, observation.Result)))
		stored.Context = append(stored.Context, digest)
		known, err := tx.number(ctx, `SELECT count(*) FROM texts WHERE vault = $1 AND digest = $2`, digest.Hex())
		if err == nil && known == 0 {
			newBytes += 2*digestBytes + books.StoredSize(observation.Tool) + books.StoredSize(observation.Result)
			err = tx.exec(ctx, `INSERT INTO texts VALUES ($1, $2, $3)`, digest.Hex(), body{observation})
		}
		if err != nil {
			return 0, err
		}
	}
	return newBytes, tx.exec(ctx, `INSERT INTO conversations (vault, action_id, body) VALUES ($1, $2, $3)`, actionID, body{stored})
}

func (q queries) Conversation(ctx context.Context, actionID string) (*protocol.Conversation, error) {
	stored, err := first[storedConversation](ctx, q, `SELECT body FROM conversations WHERE vault = $1 AND action_id = $2`, actionID)
	if stored == nil {
		return &protocol.Conversation{}, err
	}
	conversation := &protocol.Conversation{Task: stored.Task}
	for _, digest := range stored.Context {
		observation, err := first[protocol.Observation](ctx, q, `SELECT body FROM texts WHERE vault = $1 AND digest = $2`, digest.Hex())
		if err != nil {
			return nil, err
		}
		if observation == nil {
			return nil, trouble(damaged, errors.New("it lacks a text of "+actionID))
		}
		conversation.Context = append(conversation.Context, *observation)
	}
	return conversation, nil
}

// AddObservation implements books.Tx.
func (tx *Tx) AddObservation(ctx context.Context, agent string, seen books.Seen, maxCount, maxBytes int) error {
	position, err := tx.nextRevision(ctx)
	if err != nil {
		return err
	}
	if err := tx.exec(ctx, `INSERT INTO observations VALUES ($1, $2, $3, $4, $5)`, agent, position, len(seen.Result)+len(seen.Command), body{seen}); err != nil {
		return err
	}
	return tx.exec(ctx, `DELETE FROM observations WHERE vault = $1 AND agent = $2 AND position IN (SELECT position FROM (
		SELECT position, count(*) OVER newer AS n, sum(size) OVER newer AS total FROM observations WHERE vault = $1 AND agent = $2
		WINDOW newer AS (ORDER BY position DESC)) AS ranked WHERE n > 1 AND (n > $3 OR total > $4))`, agent, maxCount, maxBytes)
}

func (q queries) Observations(ctx context.Context, agent string) ([]*books.Seen, error) {
	return all[books.Seen](ctx, q, `SELECT body FROM observations WHERE vault = $1 AND agent = $2 ORDER BY position`, agent)
}
