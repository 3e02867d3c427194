// Package export turns a gate's books into what an auditor is shown.
package export

import (
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/audit"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// Selection says what to disclose. A record must pass all of its parts; the zero value discloses everything.
type Selection struct {
	IDs, Except   []string
	Period        audit.Period
	WithoutIntent bool
}

func (s *Selection) selects(id string, issued protocol.Time) bool {
	return (len(s.IDs) == 0 || slices.Contains(s.IDs, id)) && !slices.Contains(s.Except, id) && s.Period.Contains(issued)
}

// Summary counts what an export holds.
type Summary struct {
	Disclosed int `json:"disclosed"`
	Withheld  int `json:"withheld"`
	// Sensitive lists the selected records that were withheld all the same, because they hold a secret.
	Sensitive []string `json:"sensitive,omitempty"`
}

type exporter struct {
	db        *store.DB
	selection Selection
	domain    protocol.Domain
	summary   Summary
	found     map[string]bool
	policies  map[common.Hash]*policy.Policy
}

// Books exports the receipt log of every session of a vault, with the selected records.
func Books(ctx context.Context, db *store.DB, selection Selection) (*audit.Export, *Summary, error) {
	sessions, err := db.AllSessions(ctx)
	if err != nil {
		return nil, nil, err
	}
	e := &exporter{db: db, selection: selection, found: map[string]bool{}, policies: map[common.Hash]*policy.Policy{}}
	export := &audit.Export{Version: audit.ExportVersion}
	for _, session := range sessions {
		exported, err := e.session(ctx, session)
		if err != nil {
			return nil, nil, fmt.Errorf("session %s: %w", session.IntentHash, err)
		}
		// An intent that was sealed and never used is no part of the history.
		if len(exported.Log) > 0 {
			export.Sessions = append(export.Sessions, exported)
		}
	}
	if export.Domain = e.domain; e.domain == (protocol.Domain{}) {
		return nil, nil, strictjson.Errorf("", "there is nothing to export: this gate has made no decision for a vault")
	}
	// A mistyped exclusion would disclose what it was meant to withhold.
	for _, id := range slices.Concat(selection.IDs, selection.Except) {
		if !e.found[id] {
			return nil, nil, strictjson.Errorf("", "no action with the id %.64q is in a receipt log", id)
		}
	}
	return export, &e.summary, nil
}

func (e *exporter) session(ctx context.Context, session *store.Session) (exported audit.ExportedSession, err error) {
	exported.IntentHash = session.IntentHash
	batches, err := e.db.LoggedBatches(ctx, session.IntentHash)
	if err != nil || len(batches) == 0 {
		return exported, err
	}
	sealed, err := e.db.Intent(ctx, session.Root())
	if err != nil {
		return exported, err
	}
	if e.policies[session.Root()] == nil {
		if e.policies[session.Root()], err = policy.Unseal(sealed); err != nil {
			return exported, err
		}
	}
	if e.domain = sealed.Domain; !e.selection.WithoutIntent && !session.Terms.IsDelegate() {
		exported.Intent = sealed
	}
	for _, batch := range batches {
		proof, err := e.db.Proof(ctx, batch.ID)
		if err != nil {
			return exported, err
		}
		statement := &proof.Statement
		for i, actionHash := range statement.ActionHashes() {
			entry := audit.LogEntry{ActionHash: actionHash, Decision: statement.Entries[i].Decision}
			if entry.Disclosed, err = e.disclose(ctx, e.policies[session.Root()], batch.Actions[i], statement, i); err != nil {
				return exported, err
			}
			if exported.Log = append(exported.Log, entry); entry.Disclosed == nil {
				e.summary.Withheld++
			} else {
				e.summary.Disclosed++
			}
		}
	}
	return exported, nil
}

// ownSecret matches a gate's bearer tokens and webhook secrets, which an agent may have read or repeated.
var ownSecret = regexp.MustCompile(`niyam_[0-9a-f]{64}|whsec_[0-9A-Za-z+/]{32}`)

// disclose returns nil for a record that stays withheld. A record cannot be redacted, since it must open its commitment.
func (e *exporter) disclose(ctx context.Context, rules *policy.Policy, id string, statement *protocol.Statement, index int) (*audit.Disclosed, error) {
	entry := &statement.Entries[index]
	if e.found[id] = true; !e.selection.selects(id, entry.Action.Issued) {
		return nil, nil
	}
	action, err := e.db.Action(ctx, id)
	if err != nil {
		return nil, err
	}
	conversation, err := e.db.Conversation(ctx, id)
	if err != nil {
		return nil, err
	}
	facts, err := rules.Facts(&action.Record)
	if err != nil {
		return nil, err
	}
	disclosed := &audit.Disclosed{
		ID: id, Nonce: statement.Nonce.Plus(index), Action: entry.Action, Conversation: *conversation,
		Disclosure: protocol.Disclosure{Record: action.Record, Facts: facts, Features: action.Features},
	}
	text, err := json.Marshal(disclosed)
	// The Judge can be wrong, so naming a record overrules it.
	if ownSecret.Match(text) || entry.Decision.Labels.Has(protocol.LabelSecret) && !slices.Contains(e.selection.IDs, id) {
		e.summary.Sensitive = append(e.summary.Sensitive, id)
		return nil, err
	}
	return disclosed, err
}
