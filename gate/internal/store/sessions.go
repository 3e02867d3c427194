package store

import (
	"context"
	"database/sql"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/protocol"
)

func (q queries) Session(ctx context.Context, intentHash common.Hash) (*books.Session, error) {
	return first[books.Session](ctx, q, `SELECT body FROM sessions WHERE vault = $1 AND intent_hash = $2`, intentHash.Hex())
}

// SessionsOf steps through the index from one asset to the next, since an agent may have had thousands of sessions.
func (q queries) SessionsOf(ctx context.Context, agent string) ([]*books.Session, error) {
	const its = ` FROM sessions WHERE vault = $1 AND agent = $2`
	return all[books.Session](ctx, q, `WITH RECURSIVE assets (token) AS (
			SELECT min(asset)`+its+` UNION ALL SELECT (SELECT min(asset)`+its+` AND asset > token) FROM assets WHERE token IS NOT NULL
		), found (hash) AS (
			SELECT (SELECT intent_hash`+its+` AND asset = token ORDER BY opened DESC, position DESC LIMIT 1) FROM assets WHERE token IS NOT NULL
			UNION SELECT intent_hash`+its+` AND live = 1
		)
		SELECT (SELECT body FROM sessions WHERE intent_hash = hash) FROM found ORDER BY (SELECT position FROM sessions WHERE intent_hash = hash)`, agent)
}

func (q queries) LiveSessions(ctx context.Context) ([]*books.Session, error) {
	return all[books.Session](ctx, q, `SELECT body FROM sessions WHERE vault = $1 AND live = 1 ORDER BY position`)
}

func (q queries) AllSessions(ctx context.Context) ([]*books.Session, error) {
	return all[books.Session](ctx, q, `SELECT body FROM sessions WHERE vault = $1 ORDER BY position`)
}

// Agents returns the agents that an owner has sealed an intent for.
func (q queries) Agents(ctx context.Context) (agents []string, err error) {
	err = q.each(ctx, func(rows *sql.Rows) error {
		agents = append(agents, "")
		return rows.Scan(&agents[len(agents)-1])
	}, `SELECT DISTINCT agent FROM sessions JOIN intents USING (vault, intent_hash) WHERE vault = $1`)
	return agents, err
}

// AddSession implements books.Tx.
func (tx *Tx) AddSession(ctx context.Context, s *books.Session) error {
	position, err := tx.nextRevision(ctx)
	if err != nil {
		return err
	}
	return tx.exec(ctx, `INSERT INTO sessions (vault, intent_hash, position, agent, asset, opened, live, body) VALUES ($1, $2, $3, $4, $5, $6, 1, $7) ON CONFLICT DO NOTHING`,
		s.IntentHash.Hex(), position, s.Agent, s.Terms.Asset.Hex(), int64(s.Rank()), body{s})
}

// SaveSession implements books.Tx.
func (tx *Tx) SaveSession(ctx context.Context, s *books.Session) error {
	return tx.exec(ctx, `UPDATE sessions SET opened = $3, live = $4, body = $5 WHERE vault = $1 AND intent_hash = $2`,
		s.IntentHash.Hex(), int64(s.Rank()), flag(!s.Ended), body{s})
}

// AddIntent stores a sealed intent and its session. Gates serve it once its owner has opened it.
func (tx *Tx) AddIntent(ctx context.Context, sealed *protocol.Sealed) error {
	added, err := tx.change(ctx, `INSERT INTO intents (vault, intent_hash, body) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, sealed.IntentHash.Hex(), body{sealed})
	if err != nil || added == 0 {
		return err
	}
	return books.AddOwnersSession(ctx, tx, sealed)
}

func (q queries) Intent(ctx context.Context, intentHash common.Hash) (*protocol.Sealed, error) {
	return first[protocol.Sealed](ctx, q, `SELECT body FROM intents WHERE vault = $1 AND intent_hash = $2`, intentHash.Hex())
}
