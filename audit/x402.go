package audit

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/niyam-ai/niyam/bindings"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

var authorizationUsedTopic = chain.Topic(&bindings.TestUSDCMetaData, bindings.TestUSDCAuthorizationUsedEventName)

// authorization is an x402 payment that has been charged to the limits, and neither collected nor refunded.
type authorization struct {
	session *session
	action  protocol.Action
	charged protocol.Time
	row     *Action
}

func (a *auditor) authorize(s *session, action *protocol.Action, hash, digest common.Hash, row *Action) {
	if digest == (common.Hash{}) {
		a.hole(a.at, "the node's logs lack the authorization of action %s", hash)
	} else if digest != a.report.Domain.Authorization([]protocol.Terms{s.Terms}, action, hash).Digest {
		a.mismatch("x402", a.at, "action %s authorized another transfer than was proved", hash)
	}
	row.Outcome = "authorized"
	a.authorizations[hash] = &authorization{session: s, action: *action, charged: a.now, row: row}
}

// collect takes a token's AuthorizationUsed. The transfer beside it is then owed like any payment.
func (a *auditor) collect(l *ledger, log *types.Log) error {
	return on(log, chain.ERC20().UnpackAuthorizationUsedEvent, func(event *bindings.TestUSDCAuthorizationUsed) {
		hash := common.Hash(event.Nonce)
		open := a.authorizations[hash]
		if open == nil || open.session.Terms.Asset != l.Address {
			a.conflict("x402", a.at, "the token used authorization %s, which the vault did not have open", hash)
			return
		}
		if a.now > open.action.Deadline || a.paused || open.session.statusAt(a.now) != statusOpen {
			a.conflict("x402", a.at, "action %s was collected after its deadline, or while its session could not pay", hash)
		}
		l.spend(open.action.Target, open.action.Amount.Big())
		a.addDeed(open.session, &open.action, hash)
		open.row.Outcome = "collected"
		delete(a.authorizations, hash)
	})
}

// refund gives an amount back to the limits. It frees room only on the day that was charged.
func (a *auditor) refund(event *bindings.VaultRefunded) {
	hash := common.Hash(event.ActionHash)
	open := a.authorizations[hash]
	if open == nil || open.session.IntentHash != event.IntentHash || open.action.Amount.Big().Cmp(event.Amount) != 0 || a.now <= open.action.Deadline {
		a.conflict("x402", a.at, "the refund of action %s matches no authorization that expired unused", hash)
		return
	}
	amount, unapproved := open.action.Amount, open.action.Amount
	if open.action.Consent {
		unapproved = protocol.Amount{}
	}
	for member := range open.session.lineage() {
		back := protocol.Caps{Total: amount}
		if member.meter.Day == member.Terms.UTCOffset.Day(open.charged) {
			back.PerDay, back.PerDayUnapproved = amount, unapproved
		}
		member.meter.Spent = member.meter.Spent.Minus(back)
		if i := slices.IndexFunc(member.Days, func(day Day) bool { return day.Date == member.dateAt(open.charged) }); i >= 0 {
			day := &member.Days[i]
			day.Spent, day.Unapproved = day.Spent.Minus(amount), day.Unapproved.Minus(unapproved)
		}
		a.chart(member)
	}
	open.row.Outcome = "refunded"
	delete(a.authorizations, hash)
}

func (a *auditor) noteAuthorizations(l *ledger) {
	var sum protocol.Amount
	for _, open := range a.authorizations {
		if open.session.Terms.Asset == l.Address {
			sum = sum.Plus(open.action.Amount)
		}
	}
	if !sum.IsZero() {
		a.note("x402", place{}, "%s is charged to the limits and still in the vault: authorized, and neither collected nor refunded", l.Format(sum))
	}
}
