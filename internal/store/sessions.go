package store

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/secret"
	"github.com/niyam-ai/niyam/protocol"
)

// Session is an owner's session or a delegate's.
type Session struct {
	IntentHash common.Hash     `json:"intent_hash"`
	Ancestors  []common.Hash   `json:"ancestors,omitempty"` // the parent first
	Agent      string          `json:"agent"`
	Key        secret.KeyLabel `json:"key"`
	Terms      protocol.Terms  `json:"terms"`

	LogHead       common.Hash `json:"log_head"`
	OffChainCount uint64      `json:"off_chain_count"`

	Meter chain.Meter `json:"meter"`
	// RevokedAt is the block at which it was first seen revoked.
	RevokedAt uint64 `json:"revoked_at,omitempty"`
	// Ended is set once it is revoked or expired beyond any reorg. Its meter is then no longer read.
	Ended bool `json:"ended,omitempty"`
}

// Lineage returns the session's hash and then its ancestors'.
func (s *Session) Lineage() []common.Hash { return append([]common.Hash{s.IntentHash}, s.Ancestors...) }

// Root returns the owner's session that this one is or comes from.
func (s *Session) Root() common.Hash { return s.Lineage()[len(s.Ancestors)] }

// Session returns a session, or nil.
func (q Queries) Session(ctx context.Context, intentHash common.Hash) (*Session, error) {
	return first[Session](ctx, q, `SELECT body FROM sessions WHERE intent_hash = $1`, intentHash.Hex())
}

// SessionsOf returns an agent's sessions that have not ended, and its newest, newest first.
func (q Queries) SessionsOf(ctx context.Context, agent string) ([]*Session, error) {
	return all[Session](ctx, q, `SELECT body FROM sessions WHERE agent = $1
		AND (watched = 1 OR position = (SELECT max(position) FROM sessions WHERE agent = $1)) ORDER BY position DESC`, agent)
}

// WatchedSessions returns the sessions that have not ended, oldest first.
func (q Queries) WatchedSessions(ctx context.Context) ([]*Session, error) {
	return all[Session](ctx, q, `SELECT body FROM sessions WHERE watched = 1 ORDER BY position`)
}

// AllSessions returns every session, oldest first.
func (q Queries) AllSessions(ctx context.Context) ([]*Session, error) {
	return all[Session](ctx, q, `SELECT body FROM sessions ORDER BY position`)
}

// AddSession stores a session, unless it is there already.
func (tx *Tx) AddSession(ctx context.Context, s *Session) error {
	position, err := tx.nextRevision(ctx)
	if err != nil {
		return err
	}
	s.LogHead = s.IntentHash
	return tx.exec(ctx, `INSERT INTO sessions VALUES ($1, $2, $3, 1, $4) ON CONFLICT DO NOTHING`, s.IntentHash.Hex(), position, s.Agent, body{s})
}

// SaveSession updates a session.
func (tx *Tx) SaveSession(ctx context.Context, s *Session) error {
	return tx.exec(ctx, `UPDATE sessions SET watched = $2, body = $3 WHERE intent_hash = $1`, s.IntentHash.Hex(), flag(!s.Ended), body{s})
}

// AddIntent stores a sealed intent and its session. Gates serve it once its owner has opened it.
func (tx *Tx) AddIntent(ctx context.Context, sealed *protocol.Sealed) error {
	if err := tx.exec(ctx, `INSERT INTO intents VALUES ($1, $2) ON CONFLICT DO NOTHING`, sealed.IntentHash.Hex(), body{sealed}); err != nil {
		return err
	}
	session := &Session{IntentHash: sealed.IntentHash, Agent: sealed.Agent, Key: secret.AgentKey(sealed.Agent), Terms: sealed.Terms}
	if sealed.Domain == (protocol.Domain{}) {
		return tx.openWithoutChain(ctx, session)
	}
	if err := tx.AddSession(ctx, session); err != nil {
		return err
	}
	view, err := tx.ChainView(ctx)
	if err != nil {
		return err
	}
	view.Stale++
	return tx.SaveChainView(ctx, view)
}

// openWithoutChain stands in for the owner's open: with no vault, sealing replaces the agent's session.
func (tx *Tx) openWithoutChain(ctx context.Context, session *Session) error {
	older, err := tx.SessionsOf(ctx, session.Agent)
	if err != nil {
		return err
	}
	if known, err := tx.Session(ctx, session.IntentHash); err != nil || known != nil {
		return err
	}
	for _, replaced := range older {
		replaced.Meter.Status, replaced.Ended = chain.Revoked, true
		if err := tx.SaveSession(ctx, replaced); err != nil {
			return err
		}
	}
	session.Meter.Status = chain.Open
	return tx.AddSession(ctx, session)
}

// Intent returns the sealed intent of an owner's session, or nil.
func (q Queries) Intent(ctx context.Context, intentHash common.Hash) (*protocol.Sealed, error) {
	return first[protocol.Sealed](ctx, q, `SELECT body FROM intents WHERE intent_hash = $1`, intentHash.Hex())
}
