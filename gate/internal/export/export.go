// Package export turns a gate's books into what an auditor is shown.
package export

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/audit"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/gate/internal/store"
	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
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

// Export is the receipt log of every session of a vault as it stood at Prepare, with the selected records.
type Export struct {
	db        *store.Vault
	selection Selection
	domain    protocol.Domain
	sessions  []session
	summary   Summary
}

type session struct {
	*books.Session
	intent
	batches []*books.Batch
}

// intent is shared by a session and its delegates.
type intent struct {
	sealed *protocol.Sealed
	rules  *policy.Policy
}

// errDamaged is for a row that another row names, and the database lacks.
var errDamaged = errors.New("the database lacks a part of its log; restore it from a backup")

// Prepare finds every mistake in a selection, so that nothing is written before it is known to be right.
func Prepare(ctx context.Context, db *store.Vault, selection Selection) (*Export, error) {
	sessions, err := db.AllSessions(ctx)
	if err != nil {
		return nil, err
	}
	logs, err := db.LoggedBatches(ctx)
	if err != nil {
		return nil, err
	}
	e := &Export{db: db, selection: selection}
	intents, found := map[common.Hash]intent{}, map[string]bool{}
	for _, stored := range sessions {
		batches := logs[stored.IntentHash]
		// An intent that was sealed and never used is no part of the history.
		if len(batches) == 0 {
			continue
		}
		root := stored.Root()
		if intents[root].sealed == nil {
			if intents[root], err = loadIntent(ctx, db, root); err != nil {
				return nil, fmt.Errorf("session %s: %w", root, err)
			}
		}
		e.domain, e.sessions = intents[root].sealed.Domain, append(e.sessions, session{stored, intents[root], batches})
		for _, batch := range batches {
			for _, id := range batch.Actions {
				found[id] = true
			}
		}
	}
	if e.domain == (protocol.Domain{}) {
		return nil, badinput.Errorf("", "there is nothing to export: this gate has made no decision for a vault")
	}
	// A mistyped exclusion would disclose what it was meant to withhold.
	for _, id := range slices.Concat(selection.IDs, selection.Except) {
		if !found[id] {
			return nil, badinput.Errorf("", "no action with the id %.64q is in a receipt log", id)
		}
	}
	return e, nil
}

func loadIntent(ctx context.Context, db *store.Vault, root common.Hash) (intent, error) {
	sealed, err := db.Intent(ctx, root)
	if sealed == nil || err != nil {
		return intent{}, cmp.Or(err, errDamaged)
	}
	rules, err := policy.Unseal(sealed)
	return intent{sealed, rules}, err
}

func (e *Export) writeLog(ctx context.Context, s session, add func(any) error) error {
	for _, batch := range s.batches {
		proof, err := e.db.Proof(ctx, batch.ID)
		if proof == nil || err != nil {
			return cmp.Or(err, errDamaged)
		}
		statement := &proof.Statement
		for i, actionHash := range statement.ActionHashes() {
			entry := audit.LogEntry{ActionHash: actionHash, Decision: statement.Entries[i].Decision}
			if entry.Disclosed, err = e.disclose(ctx, s.rules, batch.Actions[i], statement, i); err != nil {
				return err
			}
			if entry.Disclosed == nil {
				e.summary.Withheld++
			} else {
				e.summary.Disclosed++
			}
			if err := add(&entry); err != nil {
				return err
			}
		}
	}
	return nil
}

// ownSecrets match a gate's bearer tokens and webhook secrets, which an agent may have read or repeated.
// They are apart because a pattern that starts with fixed text is searched for much faster.
var ownSecrets = []*regexp.Regexp{regexp.MustCompile(`niyam_[0-9a-f]{64}`), regexp.MustCompile(`whsec_[0-9A-Za-z+/]{32}`)}

// disclose returns nil for a record that stays withheld. A record cannot be redacted, since it must open its commitment.
func (e *Export) disclose(ctx context.Context, rules *policy.Policy, id string, statement *protocol.Statement, index int) (*audit.Disclosed, error) {
	entry := &statement.Entries[index]
	if !e.selection.selects(id, entry.Action.Issued) {
		return nil, nil
	}
	action, err := e.db.Action(ctx, id)
	if action == nil || err != nil {
		return nil, cmp.Or(err, errDamaged)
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
	holdsOwn := slices.ContainsFunc(ownSecrets, func(secret *regexp.Regexp) bool { return secret.Match(text) })
	// The Judge can be wrong, so naming a record overrules it.
	if holdsOwn || entry.Decision.Labels.Has(protocol.LabelSecret) && !slices.Contains(e.selection.IDs, id) {
		e.summary.Sensitive = append(e.summary.Sensitive, id)
		return nil, err
	}
	return disclosed, err
}
