package store

import (
	"context"
	"database/sql"
	"fmt"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// Action is a request, its decision and its progress.
type Action struct {
	ID          string        `json:"id"`
	Revision    int64         `json:"revision"` // of its last change
	Position    int64         `json:"position"` // its first revision
	Received    time.Time     `json:"received"`
	Agent       string        `json:"agent"`
	TokenDigest string        `json:"token_digest"`
	Lineage     []common.Hash `json:"lineage"` // its session, then that one's ancestors
	Model       common.Hash   `json:"model"`

	protocol.Entry
	Record   protocol.Record   `json:"record"`
	Features protocol.Features `json:"features"`
	Child    *protocol.Terms   `json:"child,omitempty"` // what a delegation opens

	// What people call its parts.
	Asset     protocol.Asset `json:"asset"`
	Name      string         `json:"name,omitempty"`
	Ref       string         `json:"ref,omitempty"`
	FoldedRef string         `json:"folded_ref,omitempty"`
	Memo      string         `json:"memo,omitempty"`
	Summary   string         `json:"summary"`
	RuleName  string         `json:"rule_name"`

	State   api.State `json:"state"`
	Message string    `json:"message"`
	// HoldsRef makes a request with the same target and reference a repeat of this one.
	HoldsRef   bool              `json:"holds_ref"`
	Batch      common.Hash       `json:"batch,omitzero"`
	ActionHash common.Hash       `json:"action_hash,omitzero"`
	Signature  hexutil.Bytes     `json:"signature,omitempty"` // the approver's
	Tx         common.Hash       `json:"tx,omitzero"`
	Refusal    string            `json:"refusal,omitempty"`  // why its relayer last would not send it
	Claimed    bool              `json:"claimed,omitempty"`  // whether an executor has taken a tool call to run it
	Reported   bool              `json:"reported,omitempty"` // whether a tool call has been given its result, or an x402 payment its reply
	Fate       chain.Fate        `json:"fate,omitempty"`     // of a settled x402 payment
	Settlement *chain.Settlement `json:"settlement,omitempty"`
}

// IntentHash names the action's session.
func (a *Action) IntentHash() common.Hash { return a.Lineage[0] }

// Stage is an action's state as the gate's work sees it.
type Stage string

// The stages. An action that is mined or final has none.
const (
	Waiting   Stage = "waiting"   // for a person
	Unbatched Stage = "unbatched" // for a place in a batch
	Batched   Stage = "batched"   // for its proof and a relayer
	Released  Stage = "released"  // signed and handed to a relayer, so it can no longer be taken back
)

// Stage derives the stage.
func (a *Action) Stage() Stage {
	switch {
	case a.State.IsFinal() || a.Settlement != nil:
		return ""
	case a.State == api.AwaitingApproval:
		return Waiting
	case a.State == api.Submitted:
		return Released
	case a.Batch == common.Hash{}:
		return Unbatched
	}
	return Batched
}

// SaveAction stores an action under a new revision.
func (tx *Tx) SaveAction(ctx context.Context, a *Action) (err error) {
	if a.Revision, err = tx.nextRevision(ctx); err != nil {
		return err
	}
	if a.Position == 0 {
		a.Position = a.Revision
	}
	var spends protocol.Amount
	if a.Action.Kind.Spends() {
		spends = a.Action.Amount
	}
	return tx.exec(ctx, `INSERT INTO actions VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)
		ON CONFLICT (id) DO UPDATE SET revision = $2, state = $7, stage = $8, action_hash = $15, body = $16`,
		a.ID, a.Revision, a.Position, a.Agent, a.IntentHash().Hex(), fmt.Sprint(a.Lineage), string(a.State), string(a.Stage()),
		a.FoldedRef, a.Action.Target.Hex(), protocol.FoldName(a.Name), spends.Big().String(), flag(a.Action.Consent), int64(a.Action.Deadline),
		a.ActionHash.Hex(), body{a})
}

// Action returns an action, or nil.
func (q Queries) Action(ctx context.Context, id string) (*Action, error) {
	return first[Action](ctx, q, `SELECT body FROM actions WHERE id = $1`, id)
}

// ActionByHash returns the action that now has this ActionHash, or nil.
func (q Queries) ActionByHash(ctx context.Context, hash common.Hash) (*Action, error) {
	return first[Action](ctx, q, `SELECT body FROM actions WHERE action_hash = $1`, hash.Hex())
}

// ActionsLike returns the actions that have an action's reference and its target, oldest first.
// A payee's name counts as well as its address, so that a vendor that moves is not paid twice.
func (q Queries) ActionsLike(ctx context.Context, a *Action) ([]*Action, error) {
	name := ""
	if a.Action.Kind.Spends() {
		name = protocol.FoldName(a.Name)
	}
	return all[Action](ctx, q, `SELECT body FROM actions WHERE ref = $1 AND target = $2 OR ref = $1 AND name = $3 AND name <> ''
		ORDER BY position`, a.FoldedRef, a.Action.Target.Hex(), name)
}

const anyStage = `stage IN ('waiting', 'unbatched', 'batched', 'released')`

// ActionsAt returns the first actions of a session at a stage.
func (q Queries) ActionsAt(ctx context.Context, stage Stage, session common.Hash, limit int) ([]*Action, error) {
	return all[Action](ctx, q, `SELECT body FROM actions WHERE stage = $1 AND intent_hash = $2 ORDER BY position LIMIT $3`,
		string(stage), session.Hex(), limit)
}

// OpenActionsTo returns the actions with a target that are neither mined nor final.
func (q Queries) OpenActionsTo(ctx context.Context, target common.Address) ([]*Action, error) {
	return all[Action](ctx, q, `SELECT body FROM actions WHERE `+anyStage+` AND target = $1`, target.Hex())
}

// Workload counts the actions of one session at one stage.
type Workload struct {
	Session  common.Hash
	Stage    Stage
	Count    int
	Deadline protocol.Time // the earliest
}

// Workloads sums up all actions that are neither mined nor final.
func (q Queries) Workloads(ctx context.Context) (loads []Workload, err error) {
	query := `SELECT intent_hash, stage, count(*), min(deadline) FROM actions WHERE ` + anyStage + ` GROUP BY stage, intent_hash`
	err = each(ctx, q, query, nil, func(rows *sql.Rows) error {
		var load Workload
		var session string
		err := rows.Scan(&session, &load.Stage, &load.Count, &load.Deadline)
		load.Session = common.HexToHash(session)
		loads = append(loads, load)
		return err
	})
	return loads, err
}

// Backlog is the work that has been accepted and not done: actions on their way, and proofs owed.
func (q Queries) Backlog(ctx context.Context) (int64, error) {
	return q.number(ctx, `SELECT (SELECT count(*) FROM actions WHERE stage IN ('unbatched', 'batched', 'released'))
		+ (SELECT count(*) FROM batches WHERE unproved = 1)`)
}

// SessionBacklog is one session's part of Backlog.
func (q Queries) SessionBacklog(ctx context.Context, session common.Hash) (int64, error) {
	return q.number(ctx, `SELECT (SELECT count(*) FROM actions WHERE stage IN ('unbatched', 'batched', 'released') AND intent_hash = $1)
		+ (SELECT count(*) FROM batches WHERE unproved = 1 AND lane LIKE $2)`, session.Hex(), session.Hex()+"/%")
}

// Reserved returns, for each of some sessions, what it and its delegates have on the way to the vault.
// An action that waits for a person reserves nothing, so that it holds up nothing.
func (q Queries) Reserved(ctx context.Context, sessions []common.Hash) ([]protocol.Caps, error) {
	reserved := make([]protocol.Caps, len(sessions))
	query := `SELECT lineage, spends, consent FROM actions WHERE stage IN ('unbatched', 'batched', 'released')`
	err := each(ctx, q, query, nil, func(rows *sql.Rows) error {
		var lineage string
		var units []byte
		var consent int
		var amount protocol.Amount
		if err := rows.Scan(&lineage, &units, &consent); err != nil {
			return err
		}
		if err := amount.UnmarshalText(units); err != nil {
			return err
		}
		for i, session := range sessions {
			if r := &reserved[i]; strings.Contains(lineage, session.Hex()) {
				r.Total, r.PerDay = r.Total.Plus(amount), r.PerDay.Plus(amount)
				if consent == 0 {
					r.PerDayUnapproved = r.PerDayUnapproved.Plus(amount)
				}
			}
		}
		return nil
	})
	return reserved, err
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

// DelegateMark joins an agent's name to that of its delegate.
const DelegateMark = ">"

// Actions returns actions in the order of their last change.
func (q Queries) Actions(ctx context.Context, filter ActionFilter) ([]*Action, error) {
	query, args := `SELECT body FROM actions WHERE revision > $1`, []any{filter.After, filter.Limit}
	where := func(value, condition string) {
		if value != "" {
			args = append(args, value)
			query += " AND " + strings.ReplaceAll(condition, "?", fmt.Sprintf("$%d", len(args)))
		}
	}
	if filter.Delegates {
		prefix := fmt.Sprintf(`substr(agent, 1, %d)`, len(filter.Agent+DelegateMark))
		where(filter.Agent, `(agent = ? OR `+prefix+` = ? || '`+DelegateMark+`')`)
	} else {
		where(filter.Agent, `agent = ?`)
	}
	where(string(filter.State), `state = ?`)
	if filter.FoldedRef != "" {
		// Left to itself, SQLite would walk all of an agent's actions in order.
		args = append(args, filter.FoldedRef)
		query = fmt.Sprintf(`WITH found AS MATERIALIZED (SELECT * FROM actions WHERE ref = $%d) `, len(args)) + strings.Replace(query, "actions", "found", 1)
	}
	return all[Action](ctx, q, query+` ORDER BY revision LIMIT $2`, args...)
}
