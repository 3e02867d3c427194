package store

import (
	"context"
	"database/sql"
	_ "embed" // for the schema
	"errors"
	"time"

	"github.com/ethereum/go-ethereum/common"
	json "github.com/go-json-experiment/json/v1"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

//go:embed migrations/vaults.sql
var vaultsSchema string

// vaultsMigration is migration 3. It gives all rows to the first vault, puts actions and batches in one set of states,
// and counts what is on its way. It has its own statements and structs, so it stays as it is when the store's change.
type vaultsMigration struct {
	queries
	sessions    map[common.Hash]*v2Session
	delegations map[protocol.Terms]string // the action that opened each delegate's session
	own, freed  map[common.Hash]bool      // by ActionHash: sent from these books, and refunded

	hasForeign, hasUnreadable bool

	reserved map[common.Hash]protocol.Caps
	promised map[common.Address]protocol.Amount
	backlog  map[string]int
}

func migrateToVaults(ctx context.Context, tx *sql.Tx) error {
	if _, err := tx.ExecContext(ctx, vaultsSchema); err != nil {
		return err
	}
	prepared := map[string]*sql.Stmt{}
	prepare := func(ctx context.Context, query string) (_ *sql.Stmt, err error) {
		if prepared[query] == nil {
			prepared[query], err = tx.PrepareContext(ctx, query)
		}
		return prepared[query], err
	}
	m := &vaultsMigration{
		queries: queries{FirstVault, prepare}, sessions: map[common.Hash]*v2Session{}, delegations: map[protocol.Terms]string{},
		own: map[common.Hash]bool{}, freed: map[common.Hash]bool{},
		reserved: map[common.Hash]protocol.Caps{}, promised: map[common.Address]protocol.Amount{}, backlog: map[string]int{},
	}
	for _, step := range []func(context.Context) error{m.moveActions, m.moveSessions, m.moveSettlements, m.moveBatches, m.saveVault} {
		if err := step(ctx); err != nil {
			return err
		}
	}
	_, err := tx.ExecContext(ctx, `DROP TABLE old_actions; DROP TABLE old_settlements`)
	return err
}

// oldRow is a row's JSON: the fields that the migration reads, and all of them as they are to be written back.
type oldRow[T any] struct {
	read   T
	fields map[string]json.RawMessage
}

func (r *oldRow[T]) UnmarshalJSON(data []byte) error {
	return errors.Join(json.Unmarshal(data, &r.read), json.Unmarshal(data, &r.fields))
}

func (r *oldRow[T]) with(changes map[string]any) body {
	for key, value := range r.fields {
		if _, changed := changes[key]; !changed {
			changes[key] = value
		}
	}
	return body{changes}
}

// drain visits the rows of an old table in the order of a column. It deletes them as it goes, so that the new rows take their room.
func drain[T any](ctx context.Context, q queries, table, column string, visit func(*oldRow[T]) (position int64, err error)) error {
	for last := int64(-1); ; {
		rows, err := all[oldRow[T]](ctx, q, `SELECT body FROM `+table+` WHERE $1 = 1 AND `+column+` > $2 ORDER BY `+column+` LIMIT 500`, last)
		if err != nil || len(rows) == 0 {
			return err
		}
		after := last
		for _, row := range rows {
			if last, err = visit(row); err != nil {
				return err
			}
		}
		if err := q.exec(ctx, `DELETE FROM `+table+` WHERE $1 = 1 AND `+column+` > $2 AND `+column+` <= $3`, after, last); err != nil {
			return err
		}
	}
}

type v2Action struct {
	ID         string          `json:"id"`
	Revision   int64           `json:"revision"`
	Agent      string          `json:"agent"`
	Lineage    []common.Hash   `json:"lineage"`
	Action     protocol.Action `json:"action"`
	Child      *protocol.Terms `json:"child"`
	Asset      protocol.Asset  `json:"asset"`
	FoldedRef  string          `json:"folded_ref"`
	State      string          `json:"state"`
	Message    string          `json:"message"`
	Batch      common.Hash     `json:"batch"`
	ActionHash common.Hash     `json:"action_hash"`
	Fate       string          `json:"fate"`
	Settlement *struct{}       `json:"settlement"`
}

func (a *v2Action) newState() string {
	switch {
	case a.State == "queued" && a.Batch != common.Hash{}:
		return "batched"
	case a.State == "submitted" && a.Settlement != nil:
		return "mined"
	case a.State == "submitted":
		return "sent"
	case a.State == "settled" && a.Fate == "open":
		return "authorized"
	case a.State == "settled" && a.Fate != "":
		return a.Fate
	}
	return a.State
}

func (m *vaultsMigration) moveActions(ctx context.Context) error {
	return drain(ctx, m.queries, "old_actions", "revision", func(row *oldRow[v2Action]) (int64, error) {
		a := &row.read
		state, work, reference := a.newState(), "", action.Reference("")
		changes := map[string]any{"state": state}
		delete(row.fields, "fate")
		if a.Action.Kind != protocol.KindTool {
			reference = action.ReferenceOf(a.Action.Kind, a.Action.Ref)
			changes["references"] = []action.Reference{reference}
		}
		switch state {
		case "queued", "batched", "sent":
			work = state
			m.reserve(a)
		case "awaiting_approval", "authorized":
			work = state
		case "refunded":
			m.freed[a.ActionHash] = true
		case "settled":
			if a.Child != nil {
				m.delegations[*a.Child] = a.ID
			}
		}
		if a.Batch != (common.Hash{}) {
			m.own[a.ActionHash] = true
		}
		err := m.exec(ctx, `INSERT INTO actions SELECT $1, id, revision, position, agent, intent_hash, state, $3, ref, $4, $5, target, name, spends, deadline, action_hash, $6
			FROM old_actions WHERE id = $2`, a.ID, work, action.LooseRef(a.FoldedRef), string(reference), row.with(changes))
		if err != nil {
			return 0, err
		}
		return a.Revision, m.exec(ctx, `INSERT INTO changes VALUES ($1, $2, $3, $4, 'note', $5, $5, $6)`, a.Revision, a.ID, time.Now().Unix(), state, body{a.Message})
	})
}

func (m *vaultsMigration) reserve(a *v2Action) {
	m.backlog[action.Family(a.Agent)]++
	amount := a.Action.Amount
	if !a.Action.Kind.Spends() || amount.IsZero() {
		return
	}
	m.promised[a.Asset.Address] = m.promised[a.Asset.Address].Plus(amount).Min(protocol.MaxAmount)
	for _, session := range a.Lineage {
		caps := m.reserved[session]
		caps.Total, caps.PerDay = caps.Total.Plus(amount), caps.PerDay.Plus(amount)
		if !a.Action.Consent {
			caps.PerDayUnapproved = caps.PerDayUnapproved.Plus(amount)
		}
		m.reserved[session] = caps
	}
}

type v2Session struct {
	IntentHash common.Hash    `json:"intent_hash"`
	Agent      string         `json:"agent"`
	Terms      protocol.Terms `json:"terms"`
	Meter      chain.Meter    `json:"meter"`
	Ended      bool           `json:"ended"`

	payees   *protocol.Directory
	hasVault bool
}

// openedAt stands in for the order of opening, which was not kept: a session in force was preferred to one that is not.
// With no vault there are no blocks, and a session that is sealed later must not rank lower.
func (s *v2Session) openedAt() int {
	switch {
	case !s.hasVault || s.Meter.Status == chain.NotOpened:
		return 0
	case s.Meter.Status == chain.Open:
		return 1 + flag(!s.Ended)
	}
	return flag(!s.Ended)
}

func (m *vaultsMigration) moveSessions(ctx context.Context) error {
	rows, err := all[oldRow[v2Session]](ctx, m.queries, `SELECT body FROM sessions WHERE vault = $1 ORDER BY position`)
	if err != nil {
		return err
	}
	for _, row := range rows {
		s := &row.read
		if err := m.readIntent(ctx, s); err != nil {
			return err
		}
		m.sessions[s.IntentHash] = s
		err := m.exec(ctx, `UPDATE sessions SET asset = $3, opened = $4, body = $5 WHERE $1 = 1 AND intent_hash = $2`, s.IntentHash.Hex(), s.Terms.Asset.Hex(),
			s.openedAt()+flag(s.Meter.Status != chain.NotOpened), row.with(map[string]any{"opened_at": s.openedAt(), "delegation": m.delegations[s.Terms]}))
		if err != nil {
			return err
		}
	}
	return nil
}

func (m *vaultsMigration) readIntent(ctx context.Context, s *v2Session) error {
	if parent := m.sessions[s.Terms.Parent]; parent != nil {
		s.payees, s.hasVault = parent.payees, true
		return nil
	}
	sealed, err := first[protocol.Sealed](ctx, m.queries, `SELECT body FROM intents WHERE $1 = 1 AND intent_hash = $2`, s.IntentHash.Hex())
	if err != nil {
		return err
	}
	if sealed == nil {
		return trouble(damaged, errors.New("it lacks the intent of session "+s.IntentHash.Hex()))
	}
	s.payees, s.hasVault = sealed.Intent.Directory(), sealed.Domain != protocol.Domain{}
	return nil
}

type v2Settlement struct {
	IntentHash common.Hash      `json:"intent_hash"`
	ActionHash common.Hash      `json:"action_hash"`
	Kind       protocol.Kind    `json:"kind"`
	Target     common.Address   `json:"target"`
	Ref        common.Hash      `json:"ref"`
	Outcome    protocol.Outcome `json:"outcome"`
}

func (m *vaultsMigration) moveSettlements(ctx context.Context) error {
	position := int64(-1)
	return drain(ctx, m.queries, "old_settlements", "position", func(row *oldRow[v2Settlement]) (int64, error) {
		position++
		s := &row.read
		executed, foreign, unreadable := s.Outcome == protocol.OutcomeExecuted, !m.own[s.ActionHash], false
		changes, reference, payee := map[string]any{"foreign": foreign}, action.Reference(""), ""
		// Only a refund's own settlement is freed, where done_ref was cleared for all that had its reference.
		if executed && !m.freed[s.ActionHash] {
			reference = action.ReferenceOf(s.Kind, s.Ref)
		}
		if session := m.sessions[s.IntentHash]; session == nil {
			// Whose key it had was not kept, so it counts as another gate's.
			changes["session_unknown"], changes["intent_unknown"], changes["other_key"] = true, true, common.Address{}
			_, public := protocol.PublicRef(s.Ref)
			unreadable = executed && !public
		} else {
			if s.Kind.Spends() {
				payee = protocol.FoldName(session.payees.Name(s.Target))
			}
			changes["asset"], changes["payee"] = session.Terms.Asset, payee
		}
		m.hasForeign, m.hasUnreadable = m.hasForeign || foreign, m.hasUnreadable || unreadable
		return position, m.exec(ctx, `INSERT INTO settlements SELECT $1, position, lane, sequence, block, $3, $4, $5, $6, $7 FROM old_settlements WHERE position = $2`,
			position, string(reference), s.Target.Hex(), payee, max(flag(foreign), 2*flag(unreadable)), row.with(changes))
	})
}

type v2Batch struct {
	ID         common.Hash `json:"id"`
	IntentHash common.Hash `json:"intent_hash"`
	Stage      string      `json:"stage"`
	Proved     bool        `json:"proved"`
}

func (m *vaultsMigration) moveBatches(ctx context.Context) error {
	rows, err := all[oldRow[v2Batch]](ctx, m.queries, `SELECT body FROM batches WHERE vault = $1 AND (state <> '' OR unproved = 1)`)
	if err != nil {
		return err
	}
	states := map[string]string{"held": "awaiting_approval", "sealed": "batched", "signed": "sent", "consumed": "mined"}
	for _, row := range rows {
		batch, session := &row.read, m.sessions[row.read.IntentHash]
		if session == nil {
			return trouble(damaged, errors.New("it lacks the session "+batch.IntentHash.Hex()))
		}
		state, family := states[batch.Stage], action.Family(session.Agent)
		if !batch.Proved {
			m.backlog[family]++
		}
		err := m.exec(ctx, `UPDATE batches SET state = $3, body = $4 WHERE $1 = 1 AND id = $2`,
			batch.ID.Hex(), state, row.with(map[string]any{"stage": state, "family": family, "prove_by": time.Time{}}))
		if err != nil {
			return err
		}
	}
	return nil
}

func (m *vaultsMigration) saveVault(ctx context.Context) error {
	view, err := vaultColumn[oldRow[struct{}]](ctx, m.queries, "chain")
	if err != nil {
		return err
	}
	// A stale view has its meters read again, and with them the balances, which were not kept.
	return m.exec(ctx, `UPDATE vaults SET chain = $2, counters = $3 WHERE id = $1`,
		view.with(map[string]any{"stale": flag(len(m.sessions) > 0), "has_foreign": m.hasForeign, "has_unreadable": m.hasUnreadable}),
		body{map[string]any{"reserved": m.reserved, "promised": m.promised, "backlog": m.backlog}})
}
