package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/protocol"
)

// LoggedChange is a row of the log of actions, which is only ever appended to.
type LoggedChange struct {
	action.Change
	Revision int64
	ActionID string
	At       protocol.Time
	Message  string
}

func (tx *Tx) logChange(ctx context.Context, a *action.Action, change action.Change) error {
	return tx.exec(ctx, `INSERT INTO changes VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
		a.Revision, a.ID, time.Now().Unix(), string(change.Event), string(change.From), string(change.To), body{a.Message})
}

// Changes returns the first changes after a revision.
func (q queries) Changes(ctx context.Context, after int64, limit int) (changes []LoggedChange, err error) {
	err = q.each(ctx, func(rows *sql.Rows) error {
		var c LoggedChange
		var message []byte
		if err := rows.Scan(&c.Revision, &c.ActionID, &c.At, &c.Event, &c.From, &c.To, &message); err != nil {
			return err
		}
		err := decode(message, &c.Message)
		changes = append(changes, c)
		return err
	}, `SELECT revision, action_id, made, event, from_state, to_state, message FROM changes WHERE vault = $1 AND revision > $2 ORDER BY revision LIMIT $3`, after, limit)
	return changes, err
}

// Announced returns the revision up to which changes have been queued for webhooks. It is negative while none are configured.
func (q queries) Announced(ctx context.Context) (int64, error) {
	return q.number(ctx, `SELECT announced FROM vaults WHERE id = $1`)
}

// SaveAnnounced moves Announced on.
func (tx *Tx) SaveAnnounced(ctx context.Context, revision int64) error {
	return tx.exec(ctx, `UPDATE vaults SET announced = $2 WHERE id = $1`, revision)
}

// SetAnnouncing starts or stops announcing. What happened while it was stopped is not made up for.
func (tx *Tx) SetAnnouncing(ctx context.Context, on bool) error {
	if on {
		return tx.exec(ctx, `UPDATE vaults SET announced = revision WHERE id = $1 AND announced < 0`)
	}
	return tx.exec(ctx, `UPDATE vaults SET announced = -1 WHERE id = $1 AND announced >= 0`)
}
