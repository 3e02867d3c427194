package audit

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/circuits/decide"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// maxNameRunes is more than a gate allows an id, a tool, a user or a reference.
const maxNameRunes = 512

// checkExports refuses exports that cannot go together into an audit of a vault.
func checkExports(exports []*Records, domain protocol.Domain) error {
	seen := map[common.Hash]bool{}
	for _, records := range exports {
		if records.domain != domain {
			return fmt.Errorf("%w: the records are of vault %s on chain %d", ErrMismatch, records.domain.Vault, records.domain.ChainID)
		}
		for _, exported := range records.sessions {
			if seen[exported.intentHash] {
				return badinput.Errorf("", "two exports have session %s; give one export from each home", exported.intentHash)
			}
			seen[exported.intentHash] = true
		}
	}
	return nil
}

// checkRecords opens the exports' intents and records. The replay then holds their logs against the chain.
func (a *auditor) checkRecords(ctx context.Context) error {
	for _, records := range a.options.Records {
		for _, exported := range records.sessions {
			if err := a.attachLog(records, exported); err != nil {
				return err
			}
		}
	}
	for _, listed := range a.report.Sessions { // a parent comes before its delegates
		s := a.sessions[listed.IntentHash]
		if s.parent != nil && s.parent.intent != nil {
			s.intent = s.parent.intent.For(&s.Terms)
		}
		if s.nameRules(); s.log == nil {
			continue
		}
		if err := a.openRecords(ctx, s); err != nil {
			return err
		}
	}
	return nil
}

func (a *auditor) attachLog(records *Records, exported *recordedSession) error {
	s := a.sessions[exported.intentHash]
	if s == nil {
		a.unseen("records", place{}, "the chain shows no session %s, so its %d decisions were not checked", exported.intentHash, len(exported.log))
		return nil
	}
	if s.log = newReceiptLog(records, exported); !exported.intent.isSet() {
		return nil
	}
	var sealed protocol.Sealed
	if err := records.load(exported.intent, &sealed); err != nil {
		return err
	}
	a.openIntent(s, &sealed)
	return nil
}

// openIntent compiles the document again, which must give the very terms that the owner opened.
func (a *auditor) openIntent(s *session, sealed *protocol.Sealed) {
	intent, err := decide.NewSession(sealed, a.judgeOf(s), nil)
	switch {
	case err != nil:
		a.mismatch("intent", place{}, "session %s: %v", s.IntentHash, err)
	case sealed.IntentHash != s.IntentHash:
		a.mismatch("intent", place{}, "the intent given for session %s is that of %s", s.IntentHash, sealed.IntentHash)
	case sealed.Asset.Decimals != s.Asset.Decimals:
		a.mismatch("intent", place{}, "the intent of session %s counts in %d decimals, and its asset has %d", s.IntentHash, sealed.Asset.Decimals, s.Asset.Decimals)
	default:
		s.intent = intent
	}
}

// judgeOf returns the Judge that a session committed to, or nil if the auditor does not have it.
func (a *auditor) judgeOf(s *session) *judge.Model {
	manifest := a.models[s.Terms.Model].manifest
	for _, model := range []*judge.Model{a.options.Judge, judge.Default()} {
		if manifest != nil && model != nil && manifest.Weights == model.WeightsHash() && manifest.Featurizer == model.FeaturizerHash() {
			return model
		}
	}
	return nil
}

func (s *session) nameRules() {
	if s.intent == nil {
		return
	}
	s.Purpose = s.intent.Intent.Purpose
	for i, rule := range s.intent.Intent.Rules {
		if s.Terms.MayUse(protocol.RuleID(i + 1)) {
			s.Rules = append(s.Rules, rule.ID)
		}
	}
}

func (a *auditor) openRecords(ctx context.Context, s *session) error {
	for _, entry := range s.log.entries {
		if !entry.disclosed.isSet() {
			a.report.Withheld = append(a.report.Withheld, entry.ActionHash)
			s.log.withheld[entry.ActionHash] = true
			continue
		}
		whole := LogEntry{Disclosed: &Disclosed{}}
		if err := cmp.Or(ctx.Err(), s.log.records.load(entry.disclosed, &whole)); err != nil {
			return err
		}
		d := whole.Disclosed
		opened, err := s.openRecord(entry, d)
		if err != nil {
			a.mismatch("records", place{}, "record %.64q, of action %s: %v", d.ID, entry.ActionHash, err)
			continue
		}
		d.Action.Data = nil
		s.log.opened[entry.ActionHash] = &openedRecord{a.abridge(opened), d.Action, d.Nonce}
	}
	count := len(s.log.opened)
	switch a.report.Disclosed += count; {
	case count == 0:
	case s.intent == nil:
		a.unseen("records", place{}, "without the intent of session %s, the fields, facts and features of its %d records were not recomputed", s.IntentHash, count)
	case s.intent.Judge == nil:
		a.unseen("records", place{}, "without the Judge of session %s, the features of its %d records were not recomputed; pass its file as --model", s.IntentHash, count)
	}
	return nil
}

// abridge keeps what the audit holds of each record small, unless the report is to show it.
func (a *auditor) abridge(opened *Opened) *Opened {
	for _, name := range []*string{&opened.ID, &opened.Tool, &opened.User, &opened.Ref} {
		*name = fmt.Sprintf("%.*s", maxNameRunes, *name)
	}
	if !a.options.ListActions {
		opened.Arguments, opened.Task, opened.Memo = "", "", ""
	}
	return opened
}

func (s *session) openRecord(entry logged, d *Disclosed) (*Opened, error) {
	switch {
	case d.Action.Hash(s.IntentHash, d.Nonce) != entry.ActionHash:
		return nil, errors.New("its action does not hash to the log's entry")
	case !d.Opens(&d.Action):
		return nil, errors.New("it is not the record, facts and features that the action committed to")
	case d.Conversation.Digest() != d.Record.Conversation:
		return nil, errors.New("its conversation is not the one that the record committed to")
	}
	opened := &Opened{ID: d.ID, Tool: d.Record.Tool, Arguments: d.Record.Arguments, User: d.Record.User, Task: d.Conversation.Task}
	if s.intent == nil {
		var said struct{ Ref, Memo string }
		_ = json.Unmarshal([]byte(d.Record.Arguments), &said) // a tool's arguments need not have these
		opened.Ref, opened.Memo = said.Ref, said.Memo
		return opened, nil
	}
	order, err := recompute(*s.intent, d, entry.Decision)
	if err != nil {
		return nil, err
	}
	opened.Name, opened.Ref, opened.Memo = order.Name, order.Ref, order.Memo
	opened.Reason = s.intent.Policy.Explain(s.Asset, order, &d.Action, &d.Record, entry.Decision)
	return opened, nil
}

// recompute derives from the record all that the proof takes on the gate's word, and then the decision.
func recompute(intent decide.Session, d *Disclosed, decision protocol.Decision) (*protocol.Order, error) {
	action := &d.Action
	// A delegate's key is the gate's choice, and no part of the request.
	intent.DelegateKey = func(common.Hash, string, string) common.Address { return action.Target }
	order, err := intent.Read(d.Record.Tool, []byte(d.Record.Arguments))
	if err != nil {
		return nil, fmt.Errorf("it is no request that the session takes: %w", err)
	}
	asked := order.Action(intent.Intent, d.Record.RefSalt)
	if asked.Kind != action.Kind || asked.Target != action.Target || asked.Amount != action.Amount || asked.Ref != action.Ref || !bytes.Equal(asked.Data, action.Data) {
		return nil, errors.New("the action is not what the record asks for")
	}
	if facts, err := intent.Policy.Facts(&d.Record); err != nil || facts != d.Facts {
		return nil, errors.New("the facts that were proved are not the record's")
	}
	if intent.Judge == nil {
		return order, nil
	}
	if intent.Features(&d.Record, &d.Conversation) != d.Features {
		return nil, errors.New("the features that were proved are not the record's: the Judge was shown something else")
	}
	// A denial's proof is on no chain, so this is what checks it.
	again, err := intent.Decide(order, &d.Record, d.Features, action.Issued)
	if err == nil && again.Decision != decision {
		err = fmt.Errorf("the policy and Judge say %s by rule %d, and not what the log has", again.Decision.Verdict, again.Decision.Rule)
	}
	return order, err
}
