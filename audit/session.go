package audit

import (
	"context"
	"fmt"
	"iter"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/niyam-ai/niyam/circuits/decide"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// session is a Session with what the vault would have stored of it, at the point that the replay has reached.
type session struct {
	*Session
	parent   *session
	openedIn uint64
	meter    chain.Meter
	next     map[protocol.Lane]uint64

	// These come from an export.
	intent *decide.Session
	log    *receiptLog
}

// lineage yields the session and then its ancestors.
func (s *session) lineage() iter.Seq[*session] {
	return func(yield func(*session) bool) {
		for member := s; member != nil && yield(member); {
			member = member.parent
		}
	}
}

func (a *auditor) addSession(ctx context.Context, log *types.Log) error {
	if chain.VaultEventName(log) == "" {
		return nil // the replay reports it
	}
	event, err := chain.VaultABI().UnpackSessionOpenedEvent(log)
	if err != nil {
		return fmt.Errorf("a session's opening in block %d: %w", log.BlockNumber, err)
	}
	opening, at := chain.OpeningOf(event), place{log.BlockNumber, log.TxHash}
	terms := &opening.Terms
	switch {
	case terms.IntentHash(a.report.Domain) != opening.IntentHash:
		a.mismatch("session", at, "the terms of session %s do not hash to it", opening.IntentHash)
	case a.sessions[opening.IntentHash] != nil:
		a.mismatch("session", at, "session %s was opened twice", opening.IntentHash)
	case terms.IsDelegate() && a.sessions[terms.Parent] == nil:
		a.hole(at, "the opening of session %s, the parent of %s, is not in the node's logs", terms.Parent, opening.IntentHash)
	default:
		l, err := a.ledgerOf(ctx, terms.Asset)
		if err != nil {
			return err
		}
		listed := &Session{IntentHash: opening.IntentHash, Replaces: opening.Replaces, Terms: *terms, Asset: l.Asset, Days: []Day{}}
		a.report.Sessions = append(a.report.Sessions, listed)
		a.sessions[listed.IntentHash] = &session{Session: listed, parent: a.sessions[terms.Parent], openedIn: log.BlockNumber, next: map[protocol.Lane]uint64{}}
	}
	return nil
}

// session returns a session that an event names, or nil.
func (a *auditor) session(intentHash common.Hash) *session {
	s := a.sessions[intentHash]
	if s == nil {
		a.hole(a.at, "the node's logs show no valid opening of session %s", intentHash)
	}
	return s
}

func (a *auditor) open(s *session) {
	s.Opened, s.meter = a.now, chain.Meter{Status: chain.Open, Day: s.Terms.UTCOffset.Day(a.now)}
	if s.Terms.IsDelegate() {
		if a.batch == nil || a.batch.child != nil {
			a.conflict("delegation", a.at, "no action granted delegate %s", s.IntentHash)
			return
		}
		a.batch.child = s
	}
	if s.Replaces == (common.Hash{}) {
		return
	}
	if old := a.session(s.Replaces); old != nil {
		s.meter.Spent = old.meter.SpentAt(a.now, old.Terms.UTCOffset)
		a.chart(s)
	}
}

// statusAt says why a session can settle nothing at a time, or that it is open.
func (s *session) statusAt(now protocol.Time) string {
	for member := range s.lineage() {
		switch {
		case member.meter.Status == chain.NotOpened:
			return "not seen open"
		case member.meter.Status == chain.Revoked:
			return "revoked"
		case now < member.Terms.Start:
			return "not started"
		case now > member.Terms.Expiry:
			return "expired"
		}
	}
	return statusOpen
}

const statusOpen = "open"

// outcomeUnderLimits is the limit that stops an amount, in the order that the vault tests them, or else OutcomeExecuted.
func (s *session) outcomeUnderLimits(amount protocol.Amount, approved bool, now protocol.Time) protocol.Outcome {
	room := s.Terms.Caps
	for member := range s.lineage() {
		room = room.Min(member.Terms.Caps.Minus(member.meter.SpentAt(now, member.Terms.UTCOffset)))
	}
	switch {
	case amount.Exceeds(room.Total):
		return protocol.OutcomeOverTotal
	case amount.Exceeds(room.PerDay):
		return protocol.OutcomeOverDay
	case amount.Exceeds(room.PerDayUnapproved) && !approved:
		return protocol.OutcomeOverUnapproved
	}
	return protocol.OutcomeExecuted
}

// charge counts an amount against a session and its ancestors.
func (a *auditor) charge(s *session, amount protocol.Amount, approved bool) {
	for member := range s.lineage() {
		offset := member.Terms.UTCOffset
		spent := member.meter.SpentAt(a.now, offset)
		spent.Total, spent.PerDay = spent.Total.Plus(amount), spent.PerDay.Plus(amount)
		if !approved {
			spent.PerDayUnapproved = spent.PerDayUnapproved.Plus(amount)
		}
		member.meter.Spent, member.meter.Day = spent, offset.Day(a.now)
		a.chart(member)
	}
}

func (s *session) dateAt(t protocol.Time) string {
	return time.Unix(int64(t)+int64(s.Terms.UTCOffset), 0).UTC().Format(time.DateOnly)
}

// chart enters the session's meter, as it now is, in its days and its curve.
func (a *auditor) chart(s *session) {
	spent := s.meter.SpentAt(a.now, s.Terms.UTCOffset)
	today := Day{Date: s.dateAt(a.now), Spent: spent.PerDay, Unapproved: spent.PerDayUnapproved}
	if last := len(s.Days) - 1; last >= 0 && s.Days[last].Date == today.Date {
		s.Days = s.Days[:last]
	}
	if !today.Spent.IsZero() {
		s.Days = append(s.Days, today)
	}
	if last := len(s.Curve) - 1; last >= 0 && s.Curve[last].Time == a.now {
		s.Curve = s.Curve[:last]
	}
	if a.listing {
		s.Curve = append(s.Curve, Point{a.now, spent.Total})
	}
}

// compareMeters checks that the replay ends where the vault's storage is.
func (a *auditor) compareMeters() {
	if a.paused != a.stored.Paused {
		a.hole(place{}, "the node's logs lack the vault's last pause or resumption")
	}
	for _, listed := range a.report.Sessions {
		s, stored := a.sessions[listed.IntentHash], a.stored.Meters[listed.IntentHash]
		if stored.Status != s.meter.Status {
			a.hole(place{}, "the node's logs lack the opening or revocation of session %s", s.IntentHash)
		}
		want, got := s.meter.SpentAt(a.report.Time, s.Terms.UTCOffset), stored.SpentAt(a.report.Time, s.Terms.UTCOffset)
		if want != got {
			a.conflict("limits", place{}, "by its events session %s has spent %s; the vault has stored %s", s.IntentHash, s.describe(want), s.describe(got))
		}
	}
}

func (s *session) describe(spent protocol.Caps) string {
	return fmt.Sprintf("%s (today %s, unapproved %s)", s.Asset.Format(spent.Total), s.Asset.Format(spent.PerDay), s.Asset.Format(spent.PerDayUnapproved))
}
