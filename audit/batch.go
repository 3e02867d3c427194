package audit

import (
	"bytes"
	"context"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/bindings"
	"github.com/niyam-ai/niyam/circuits/verify"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// batch is a settlement that is being rebuilt from its events.
type batch struct {
	protocol.Batch
	session *session
	hashes  []common.Hash
	// unreadable is set when an action could not be rebuilt, so that the proof cannot be tried.
	unreadable bool
	pending
}

// pending is what the vault emits of an action before its ActionSettled.
type pending struct {
	data, consent *[]byte
	revert        string
	child         *session
	authorized    common.Hash // the digest of an x402 transfer
}

func (a *auditor) attachments() *pending {
	if a.batch == nil {
		return &pending{} // the action's own event will have the finding
	}
	return &a.batch.pending
}

func (a *auditor) startBatch(event *bindings.VaultBatchSettled) {
	a.endBatch()
	s := a.session(event.IntentHash)
	if s == nil {
		return
	}
	if status := s.statusAt(a.now); status != statusOpen {
		a.conflict("session", a.at, "session %s settled a batch while it was %s", s.IntentHash, status)
	}
	if a.paused {
		a.conflict("session", a.at, "a batch settled while the vault was paused")
	}
	a.batch = &batch{session: s, Batch: protocol.Batch{
		Proof: event.Proof, Submitter: event.Submitter, Signature: event.Signature,
		Statement: protocol.Statement{Domain: a.report.Domain, Terms: s.Terms, Size: int(event.Size.Int64()), LogAfter: (*common.Hash)(&event.LogHead)},
	}}
}

// endBatch hands the batch to a core that is free, and waits if there is none.
func (a *auditor) endBatch() {
	b, at := a.batch, a.at
	if a.batch = nil; b == nil || b.unreadable {
		return
	}
	if len(b.hashes) == 0 {
		a.hole(at, "the node's logs show a batch without its actions")
		return
	}
	if b.child != nil {
		a.conflict("delegation", at, "no action granted delegate %s", b.child.IntentHash)
	}
	a.followLog(b)
	key := a.models[b.Statement.Terms.Model].keys[b.Statement.Size]
	if key == nil {
		a.unseen("proof", at, "the proof was not verified, for want of its model's key for %d slots", b.Statement.Size)
		return
	}
	a.verifiers.Go(func() error {
		if signer, err := b.SigningData().Signer(b.Signature); err != nil || signer != b.Statement.Terms.SessionKey {
			a.conflict("signature", at, "the batch is not signed by its session's key")
		}
		if err := key.Verify(&b.Statement, b.Proof); err != nil {
			a.conflict("proof", at, "%v", err)
		} else {
			a.verified.Add(1)
		}
		return nil
	})
}

// knownKinds are those whose effects the audit can follow.
var knownKinds = []protocol.Kind{protocol.KindPay, protocol.KindCall, protocol.KindTrigger, protocol.KindDelegate, protocol.KindX402}

func (a *auditor) settle(ctx context.Context, event *bindings.VaultActionSettled) {
	a.report.ActionCount++
	b, hash := a.batch, common.Hash(event.ActionHash)
	if b == nil || b.session.IntentHash != event.IntentHash {
		a.hole(a.at, "the node's logs show action %s without its batch", hash)
		return
	}
	attached, s := b.pending, b.session
	b.pending = pending{}
	entry, nonce, outcome := chain.EntryOf(event, nil), protocol.NonceFromBig(event.Nonce), protocol.Outcome(event.Outcome)
	action := &entry.Action
	if len(b.hashes) == 0 {
		b.Statement.Nonce = nonce
	}
	if nonce.Lane >= protocol.OffChainLane || nonce.Sequence != s.next[nonce.Lane] || nonce != b.Statement.Nonce.Plus(len(b.hashes)) {
		a.conflict("nonce", a.at, "action %s has nonce %s, out of its lane's order", hash, nonce)
	}
	s.next[nonce.Lane] = nonce.Sequence + 1
	if attached.data != nil {
		action.Data = *attached.data
	}
	b.hashes, b.Statement.Entries = append(b.hashes, hash), append(b.Statement.Entries, entry)

	switch {
	case !slices.Contains(knownKinds, action.Kind) || outcome > protocol.OutcomeReverted:
		b.unreadable = true
		a.hole(a.at, "action %s is of a kind (%s) or has an outcome (%s) that this audit does not know", hash, action.Kind, outcome)
		return
	case action.Kind != protocol.KindPay && attached.data == nil, action.Consent && attached.consent == nil:
		b.unreadable = true
		a.hole(a.at, "the node's logs lack the data or the consent of action %s", hash)
		return
	case action.Hash(s.IntentHash, nonce) != hash:
		a.mismatch("hash", a.at, "the fields of action %s do not hash to it", hash)
	case event.Model != s.Terms.Model || event.Rule.Cmp(big.NewInt(int64(entry.Decision.Rule))) != 0:
		a.mismatch("hash", a.at, "action %s shows another model or rule than was proved", hash)
	}
	a.checkAdmission(s, &entry, hash)
	a.checkOutcome(s, action, hash, outcome)
	var consent string
	if action.Consent && outcome != protocol.OutcomeExpired {
		consent = a.checkConsent(ctx, s, action, hash, *attached.consent)
	}
	row := &Action{}
	if a.listing {
		row = a.list(s, hash, entry.Decision, outcome.String())
		row.describe(s, action, nonce)
		row.Time, row.Block, row.Tx, row.Consent, row.Revert = a.now, a.at.block, a.at.tx, consent, attached.revert
	}
	if outcome == protocol.OutcomeExecuted {
		a.execute(s, action, hash, attached, row)
	} else if attached.child != nil {
		a.mismatch("delegation", a.at, "action %s did not run, yet opened session %s", hash, attached.child.IntentHash)
	}
}

// checkAdmission checks what the vault would have refused the whole batch for.
func (a *auditor) checkAdmission(s *session, entry *protocol.Entry, hash common.Hash) {
	action, decision, lifetime := &entry.Action, entry.Decision, protocol.MaxLifetime
	if action.Consent {
		lifetime = protocol.MaxConsentLifetime
	}
	if decision.Verdict != protocol.Allow && (decision.Verdict != protocol.Ask || !action.Consent) {
		a.mismatch("consent", a.at, "action %s settled with the verdict %s and no consent that allows it", hash, decision.Verdict)
	}
	if !s.Terms.MayUse(decision.Rule) {
		a.mismatch("delegation", a.at, "action %s uses rule %d, which was not delegated", hash, decision.Rule)
	}
	if action.Issued > a.now || action.Deadline < action.Issued || action.Deadline > action.Issued.Add(lifetime) {
		a.mismatch("time", a.at, "action %s was issued after it settled, or lives too long", hash)
	}
}

// checkOutcome works out how the action had to end. Only whether it reverted is taken from the vault.
func (a *auditor) checkOutcome(s *session, action *protocol.Action, hash common.Hash, outcome protocol.Outcome) {
	want := protocol.OutcomeExecuted
	if a.now > action.Deadline {
		want = protocol.OutcomeExpired
	} else if action.Kind.Spends() {
		want = s.outcomeUnderLimits(action.Amount, action.Consent, a.now)
	}
	if outcome != want && (outcome != protocol.OutcomeReverted || want != protocol.OutcomeExecuted) {
		a.conflict("limits", a.at, "action %s ended as %q, and by its deadline and limits should have ended as %q", hash, outcome, want)
	}
}

func (a *auditor) execute(s *session, action *protocol.Action, hash common.Hash, attached pending, row *Action) {
	if action.Kind.Spends() && !action.Amount.IsZero() {
		a.charge(s, action.Amount, action.Consent)
	}
	if action.Kind != protocol.KindX402 && action.Kind != protocol.KindDelegate {
		a.addDeed(s, action, hash)
	}
	switch l := a.ledgers[s.Terms.Asset]; action.Kind {
	case protocol.KindPay:
		l.spend(action.Target, action.Amount.Big())
	case protocol.KindCall:
		l.spend(executorOf(a.vault.Address, s.IntentHash), action.Amount.Big())
	case protocol.KindX402:
		a.authorize(s, action, hash, attached.authorized, row)
	case protocol.KindDelegate:
		a.checkGrant(s, action, hash, attached.child)
		return
	}
	if attached.child != nil {
		a.conflict("delegation", a.at, "no action granted delegate %s", attached.child.IntentHash)
	}
}

func (a *auditor) checkGrant(parent *session, action *protocol.Action, hash common.Hash, child *session) {
	if child == nil {
		a.hole(a.at, "the node's logs lack the session that action %s opened", hash)
		return
	}
	terms := &child.Terms
	grant := protocol.Grant{SessionKey: terms.SessionKey, Caps: terms.Caps, Expiry: terms.Expiry, Rules: terms.RuleMask}
	if terms.SessionKey != action.Target || terms.Caps.Total != action.Amount || !bytes.HasPrefix(action.Data, grant.Data()) {
		a.mismatch("delegation", a.at, "delegate %s has other terms than action %s granted", child.IntentHash, hash)
	}
	if !verify.CouldGrant(a.report.Domain, &parent.Terms, terms) || len(slices.Collect(child.lineage())) > protocol.MaxLineage {
		a.mismatch("delegation", a.at, "delegate %s is wider or deeper than its parent could make it", child.IntentHash)
	}
}

// list adds a decision to the report, with what an export says of it.
func (a *auditor) list(s *session, hash common.Hash, decision protocol.Decision, outcome string) *Action {
	row := &Action{IntentHash: s.IntentHash, ActionHash: hash, Decision: decision, Outcome: outcome}
	if s.intent != nil {
		row.RuleName = s.intent.Intent.RuleName(decision.Rule)
	}
	if s.log != nil {
		row.Record, row.Withheld = s.log.record(hash), s.log.withheld[hash]
	}
	a.report.Actions = append(a.report.Actions, row)
	return row
}

func (row *Action) describe(s *session, action *protocol.Action, nonce protocol.Nonce) {
	row.Time, row.Issued, row.Nonce, row.Kind, row.Target = action.Issued, action.Issued, nonce.String(), action.Kind, action.Target
	if !action.Amount.IsZero() {
		row.Amount, row.Asset = action.Amount.Decimal(s.Asset.Decimals), s.Asset.Symbol
	}
}
