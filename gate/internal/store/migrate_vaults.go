package store

import (
	"context"
	"database/sql"
	_ "embed" // for the schema
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

//go:embed migrations/vaults.sql
var vaultsSchema string

// vaultsMigration is migration 3. It gives all rows to the first vault, puts actions and batches in one set of states,
// and counts what is on its way. It writes through the store's own statements, so a later change to those must keep its test passing.
type vaultsMigration struct {
	*Tx
	usage    books.Usage
	view     *books.View
	sessions map[common.Hash]*books.Session
	payees   map[common.Hash]*protocol.Directory // by the owner's session
}

func migrateToVaults(ctx context.Context, sqlTx *sql.Tx) (err error) {
	if _, err := sqlTx.ExecContext(ctx, vaultsSchema); err != nil {
		return err
	}
	prepared := map[string]*sql.Stmt{}
	prepare := func(ctx context.Context, query string) (statement *sql.Stmt, err error) {
		if prepared[query] == nil {
			prepared[query], err = sqlTx.PrepareContext(ctx, query)
		}
		return prepared[query], err
	}
	m := &vaultsMigration{Tx: &Tx{queries: queries{FirstVault, prepare}, SQL: sqlTx}, sessions: map[common.Hash]*books.Session{}, payees: map[common.Hash]*protocol.Directory{}}
	if m.view, err = m.View(ctx); err != nil {
		return err
	}
	for _, step := range []func(context.Context) error{m.moveSessions, m.moveActions, m.moveSettlements, m.moveBatches, m.finish} {
		if err := step(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (m *vaultsMigration) moveSessions(ctx context.Context) error {
	sessions, err := m.AllSessions(ctx)
	if err != nil {
		return err
	}
	for _, s := range sessions {
		// The order of opening was not kept. A session that is open was preferred to one that is not.
		if s.Meter.Status == chain.Open {
			s.OpenedAt = 1 + uint64(flag(!s.Ended))
		} else if s.Meter.Status == chain.Revoked && !s.Ended {
			s.OpenedAt = 1
		}
		m.sessions[s.IntentHash] = s
		if err := m.exec(ctx, `UPDATE sessions SET asset = $3 WHERE vault = $1 AND intent_hash = $2`, s.IntentHash.Hex(), s.Terms.Asset.Hex()); err != nil {
			return err
		}
	}
	return nil
}

// pages visits the rows of an old table, given a query for those whose position is above $2 - 1.
func pages[T any](ctx context.Context, q queries, query string, visit func(*T) (position int64, err error)) error {
	for from := int64(0); ; {
		rows, err := all[T](ctx, q, query, from)
		if err != nil || len(rows) == 0 {
			return err
		}
		for _, row := range rows {
			position, err := visit(row)
			if err != nil {
				return err
			}
			from = position + 1
		}
	}
}

type oldAction struct {
	action.Action
	Fate chain.Fate `json:"fate"`
}

func (old *oldAction) state() action.State {
	switch {
	case old.State == "queued" && old.HasBatch():
		return action.Batched
	case old.State == "submitted" && old.Settlement != nil:
		return action.Mined
	case old.State == "submitted":
		return action.Sent
	case old.State == action.Settled && old.Fate != "":
		return map[chain.Fate]action.State{chain.Uncollected: action.Authorized, chain.Collected: action.Collected, chain.Refunded: action.Refunded}[old.Fate]
	}
	return old.State
}

func (m *vaultsMigration) moveActions(ctx context.Context) error {
	if _, err := m.SQL.ExecContext(ctx, `CREATE INDEX old_actions_by_revision ON old_actions (revision)`); err != nil {
		return err
	}
	return pages(ctx, m.queries, `SELECT body FROM old_actions WHERE $1 = 1 AND revision >= $2 ORDER BY revision LIMIT 500`, func(old *oldAction) (int64, error) {
		a := &old.Action
		if a.State = old.state(); a.Kind() != protocol.KindTool {
			a.References = []action.Reference{action.ReferenceOf(a.Kind(), a.Action.Ref)}
		}
		if a.State.Reserves() {
			m.usage.Reserve(a)
		}
		if a.Child != nil && a.State == action.Settled {
			m.noteDelegation(a)
		}
		if err := m.insertAction(ctx, a); err != nil {
			return 0, err
		}
		return a.Revision, m.logChange(ctx, a, action.Change{Event: action.Note, From: a.State, To: a.State})
	})
}

func (m *vaultsMigration) noteDelegation(a *action.Action) {
	for _, s := range m.sessions {
		if s.Terms == *a.Child {
			s.Delegation = a.ID
		}
	}
}

func (m *vaultsMigration) moveSettlements(ctx context.Context) error {
	position := int64(-1)
	err := pages(ctx, m.queries, `SELECT body FROM old_settlements WHERE $1 = 1 AND position >= $2 ORDER BY position LIMIT 500`, func(s *action.Settlement) (int64, error) {
		position++
		if err := m.describe(ctx, s); err != nil {
			return 0, err
		}
		m.view.HasForeign, m.view.HasUnreadable = m.view.HasForeign || s.Foreign, m.view.HasUnreadable || s.IsUnreadable()
		return position, m.AddSettlement(ctx, uint64(position), s)
	})
	if err != nil {
		return err
	}
	// Only a refund's own settlement is freed. It used to free all that had its reference.
	settled, err := m.actions(ctx, `reference LIKE 'x402%'`)
	for _, a := range settled {
		if a.State == action.Refunded && err == nil {
			err = m.FreeReference(ctx, a.Settlement)
		}
	}
	return err
}

func (m *vaultsMigration) describe(ctx context.Context, s *action.Settlement) error {
	owners, err := m.ActionsByHash(ctx, s.ActionHash)
	if err != nil {
		return err
	}
	s.Foreign = len(owners) == 0 || !owners[0].HasBatch()
	session := m.sessions[s.IntentHash]
	if session == nil {
		// Whose key it had was not kept, so it counts as another gate's.
		s.SessionUnknown, s.IntentUnknown, s.OtherKey = true, true, &common.Address{}
		return nil
	}
	if m.payees[session.Root()] == nil {
		sealed, err := m.Intent(ctx, session.Root())
		if err != nil {
			return err
		}
		m.payees[session.Root()] = sealed.Intent.Directory()
	}
	if s.Asset = &session.Terms.Asset; s.Kind.Spends() {
		s.Payee = protocol.FoldName(m.payees[session.Root()].Name(s.Target))
	}
	return nil
}

func (m *vaultsMigration) moveBatches(ctx context.Context) error {
	batches, err := all[books.Batch](ctx, m.queries, `SELECT body FROM batches WHERE vault = $1 AND (state <> '' OR unproved = 1)`)
	if err != nil {
		return err
	}
	states := map[action.State]action.State{"held": action.Waiting, "sealed": action.Batched, "signed": action.Sent, "consumed": action.Mined}
	for _, batch := range batches {
		batch.State, batch.Family, batch.ProveBy = states[batch.State], action.Family(m.sessions[batch.IntentHash].Agent), time.Time{}
		if !batch.Proved {
			m.usage.AddBacklog(batch.Family, 1)
		}
		if err := m.SaveBatch(ctx, batch); err != nil {
			return err
		}
	}
	return nil
}

func (m *vaultsMigration) finish(ctx context.Context) error {
	for _, s := range m.sessions {
		if err := m.SaveSession(ctx, s); err != nil {
			return err
		}
	}
	m.view.Stale += flag(len(m.sessions) > 0) // the balances have yet to be read
	if err := m.SaveView(ctx, m.view); err != nil {
		return err
	}
	if err := m.SaveUsage(ctx, &m.usage); err != nil {
		return err
	}
	_, err := m.SQL.ExecContext(ctx, `DROP TABLE old_actions; DROP TABLE old_settlements`)
	return err
}
