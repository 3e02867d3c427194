package audit

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol"
)

// receiptLog is a session's log as an export gives it, and how much of it the chain has confirmed.
type receiptLog struct {
	records  *Records
	entries  []logged
	lengths  map[common.Hash]int // by the head at that length
	settled  map[common.Hash]bool
	opened   map[common.Hash]*openedRecord
	withheld map[common.Hash]bool

	anchored int // the entries under the furthest head that a settlement published
	// outlastsPeriod is set once the chain confirms an entry that was issued after the period.
	outlastsPeriod bool
	missing        int // settled actions that the log does not have
	later          int // those that need not be in it, since it covers the period without them
}

// openedRecord is what the audit keeps of a record.
type openedRecord struct {
	*Opened
	action protocol.Action // without its data
	nonce  protocol.Nonce
}

func newReceiptLog(records *Records, exported *recordedSession) *receiptLog {
	log := &receiptLog{
		records: records, entries: exported.log, lengths: map[common.Hash]int{},
		settled: map[common.Hash]bool{}, opened: map[common.Hash]*openedRecord{}, withheld: map[common.Hash]bool{},
	}
	head := exported.intentHash
	for i, entry := range log.entries {
		head = protocol.NextLogHead(head, entry.ActionHash, entry.Decision)
		log.lengths[head], log.settled[entry.ActionHash] = i+1, false
	}
	return log
}

// record returns what an action's record says, or nil if there is no log or it did not open one.
func (log *receiptLog) record(action common.Hash) *Opened {
	if log == nil || log.opened[action] == nil {
		return nil
	}
	return log.opened[action].Opened
}

// followLog checks that the head which a batch published is the exported log's, right after that batch's own entries.
func (a *auditor) followLog(b *batch) {
	log := b.session.log
	if log == nil {
		return
	}
	length, reached := log.lengths[b.Statement.LogHead()]
	if _, logged := log.settled[b.hashes[0]]; !logged && !reached {
		for _, entry := range b.Statement.Entries {
			if log.outlastsPeriod && a.report.Period.endsBy(entry.Action.Issued) {
				log.later++
			} else {
				log.missing++
			}
		}
		return
	}
	own := make([]logged, len(b.hashes))
	for i, hash := range b.hashes {
		own[i], log.settled[hash] = logged{ActionHash: hash, Decision: b.Statement.Entries[i].Decision}, true
	}
	same := func(x, y logged) bool { return x.ActionHash == y.ActionHash && x.Decision == y.Decision }
	switch {
	case !reached:
		a.mismatch("receipt log", a.at, "the log of session %s does not lead to the head that this batch published: an entry was altered, added or left out", b.session.IntentHash)
	case !slices.EqualFunc(log.entries[max(0, length-len(own)):length], own, same):
		a.conflict("receipt log", a.at, "the log of session %s has other entries than this batch at the head that it published", b.session.IntentHash)
	default:
		log.anchored = max(log.anchored, length)
		log.outlastsPeriod = log.outlastsPeriod || a.report.Period.endsBy(b.Statement.Entries[0].Action.Issued)
	}
}

// closeReceiptLogs says where the export and the chain do not cover each other, and lists what never settled.
func (a *auditor) closeReceiptLogs() {
	if len(a.options.Records) == 0 {
		return
	}
	for _, listed := range a.report.Sessions {
		s := a.sessions[listed.IntentHash]
		log := s.log
		if log == nil {
			if len(s.next) > 0 && !a.report.Period.endsBy(s.Opened) {
				a.unseen("receipt log", place{}, "the export has no log for session %s, which has settled actions", s.IntentHash)
			}
			continue
		}
		if log.missing > 0 {
			a.unseen("receipt log", place{}, "%d settled actions of session %s are not in the export: it is older or cut short, or they did not go through that gate. Ask for a new export, or name the period that this one is for", log.missing, s.IntentHash)
		}
		if log.later > 0 {
			a.note("receipt log", place{}, "the export covers the period; of what session %s settled after it, it lacks the last %d", s.IntentHash, log.later)
		}
		if loose := len(log.entries) - log.anchored; loose > 0 {
			a.note("receipt log", place{}, "no settlement has published a head over the last %d of the %d decisions of session %s, so they are the gate's word", loose, len(log.entries), s.IntentHash)
		}
		a.listUnsettled(s)
	}
}

func (a *auditor) listUnsettled(s *session) {
	for i, entry := range s.log.entries {
		if s.log.settled[entry.ActionHash] {
			continue
		}
		outcome, opened := "not settled", s.log.opened[entry.ActionHash]
		if entry.Decision.Verdict == protocol.Deny {
			outcome = "denied"
		} else if opened != nil && opened.action.Kind == protocol.KindTool {
			outcome = "off chain"
		}
		if i >= s.log.anchored {
			outcome += " (the gate's word)"
		}
		if row := a.list(s, entry.ActionHash, entry.Decision, outcome); opened != nil {
			row.describe(s, &opened.action, opened.nonce)
		}
	}
}
