package store

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/protocol"
)

// workOf is an action's state while the gate has work to do on it, and "" after, which keeps that index's live part small.
func workOf(state action.State) string {
	if state.IsPending() || state == action.Authorized {
		return string(state)
	}
	return ""
}

const anyPending = `work IN ('awaiting_approval', 'queued', 'batched', 'sent')`

func ownReference(a *action.Action) string {
	if len(a.References) == 0 {
		return ""
	}
	return string(a.References[0])
}

// SaveAction implements books.Tx.
func (tx *Tx) SaveAction(ctx context.Context, a *action.Action, changes []action.Change) (err error) {
	for _, change := range changes {
		if a.Revision, err = tx.nextRevision(ctx); err != nil {
			return err
		}
		if err := tx.logChange(ctx, a, change); err != nil {
			return err
		}
	}
	if a.Position != 0 {
		return tx.exec(ctx, `UPDATE actions SET revision = $3, state = $4, work = $5, action_hash = $6, body = $7 WHERE vault = $1 AND id = $2`,
			a.ID, a.Revision, string(a.State.Shown()), workOf(a.State), a.ActionHash.Hex(), body{a})
	}
	a.Position = a.Revision
	return tx.insertAction(ctx, a)
}

func (tx *Tx) insertAction(ctx context.Context, a *action.Action) error {
	return tx.exec(ctx, `INSERT INTO actions (vault, id, revision, position, agent, intent_hash, state, work, ref, loose_ref, reference,
			target, name, spends, deadline, action_hash, body) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17)`,
		a.ID, a.Revision, a.Position, a.Agent, a.IntentHash().Hex(), string(a.State.Shown()), workOf(a.State), a.FoldedRef, action.LooseRef(a.FoldedRef), ownReference(a),
		a.Action.Target.Hex(), protocol.FoldName(a.Name), a.Spends().Big().String(), int64(a.Action.Deadline), a.ActionHash.Hex(), body{a})
}

func (q queries) actions(ctx context.Context, condition string, args ...any) ([]*action.Action, error) {
	return all[action.Action](ctx, q, `SELECT body FROM actions WHERE vault = $1 AND `+condition, args...)
}

func (q queries) Action(ctx context.Context, id string) (*action.Action, error) {
	return first[action.Action](ctx, q, `SELECT body FROM actions WHERE vault = $1 AND id = $2`, id)
}

func (q queries) ActionsByHash(ctx context.Context, hash common.Hash) ([]*action.Action, error) {
	return q.actions(ctx, `action_hash = $2 ORDER BY position`, hash.Hex())
}

func (q queries) ActionsByReference(ctx context.Context, reference action.Reference, target common.Address) ([]*action.Action, error) {
	return q.actions(ctx, `reference = $2 AND target = $3 ORDER BY position`, string(reference), target.Hex())
}

func (q queries) ActionsLike(ctx context.Context, a *action.Action) ([]*action.Action, error) {
	return all[action.Action](ctx, q, union("actions", `loose_ref = $2 AND target = $3`, `loose_ref = $2 AND name = $4 AND target <> $3`),
		action.LooseRef(a.FoldedRef), a.Action.Target.Hex(), nameOrNull(a.Payee()))
}

func (q queries) PaidElsewhere(ctx context.Context, a *action.Action, listedIn common.Hash) ([]*action.Action, error) {
	// Three ranges of an index, which step around the session's listed payees: a payroll may have thousands.
	const alike = `ref = $2 AND spends = $3 AND target <> $5 AND `
	others, err := all[action.Action](ctx, q, union("actions", alike+`intent_hash < $4`, alike+`intent_hash > $4`, alike+`intent_hash = $4 AND name = ''`),
		a.FoldedRef, a.Spends().Big().String(), listedIn.Hex(), a.Action.Target.Hex())
	return slices.DeleteFunc(others, func(other *action.Action) bool { return other.Kind() != protocol.KindPay || other.State.IsFruitless() }), err
}

func (q queries) ActionsIn(ctx context.Context, state action.State, session common.Hash, limit int) ([]*action.Action, error) {
	return q.actions(ctx, `work = $2 AND intent_hash = $3 ORDER BY position LIMIT $4`, string(state), session.Hex(), limit)
}

func (q queries) PendingTo(ctx context.Context, target common.Address) ([]*action.Action, error) {
	return q.actions(ctx, anyPending+` AND target = $2 ORDER BY position`, target.Hex())
}

func (q queries) Authorized(ctx context.Context) ([]*action.Action, error) {
	return q.actions(ctx, `work = 'authorized' ORDER BY position`)
}

func (q queries) Workloads(ctx context.Context) (loads []books.Workload, err error) {
	err = q.each(ctx, func(rows *sql.Rows) error {
		var load books.Workload
		var session string
		err := rows.Scan(&session, &load.State, &load.Count, &load.Deadline)
		load.Session = common.HexToHash(session)
		loads = append(loads, load)
		return err
	}, `SELECT intent_hash, work, count(*), min(deadline) FROM actions WHERE vault = $1 AND `+anyPending+` GROUP BY work, intent_hash`)
	return loads, err
}

// ActionFilter selects actions. An empty field selects all.
type ActionFilter struct {
	Agent     string
	Delegates bool // also the actions of the agent's delegates
	State     api.State
	FoldedRef string
	After     int64
	Limit     int
}

// Actions returns actions in the order of their last change.
func (q queries) Actions(ctx context.Context, filter ActionFilter) ([]*action.Action, error) {
	query, args := `SELECT body FROM actions WHERE vault = $1 AND revision > $2`, []any{filter.After, filter.Limit}
	next := func(value any) string {
		args = append(args, value)
		return fmt.Sprintf("$%d", len(args)+1)
	}
	if prefix := filter.Agent + action.DelegateMark; filter.Agent != "" && filter.Delegates {
		query += fmt.Sprintf(` AND (agent = %s OR substr(agent, 1, %s) = %s)`, next(filter.Agent), next(utf8.RuneCountInString(prefix)), next(prefix))
	} else if filter.Agent != "" {
		query += ` AND agent = ` + next(filter.Agent)
	}
	if filter.State != "" {
		query += ` AND state = ` + next(string(filter.State))
	}
	if filter.FoldedRef != "" {
		// Left to itself, SQLite would walk all of an agent's actions in order.
		query = `WITH found AS MATERIALIZED (SELECT * FROM actions WHERE vault = $1 AND ref = ` + next(filter.FoldedRef) + `) ` + strings.Replace(query, "actions", "found", 1)
	}
	return all[action.Action](ctx, q, query+` ORDER BY revision LIMIT $3`, args...)
}
