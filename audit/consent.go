package audit

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/bindings"
	"github.com/niyam-ai/niyam/protocol"
)

// givenConsent is a call of giveConsent.
type givenConsent struct {
	approver common.Address
	digest   common.Hash
}

// noteConsent keeps only an approver's, since anyone can make the call.
func (a *auditor) noteConsent(event *bindings.VaultConsentGiven) {
	for _, s := range a.sessions {
		if s.Terms.Approver == event.Approver {
			a.consents[givenConsent{event.Approver, event.Digest}] = true
			return
		}
	}
}

// checkConsent returns how the approver agreed to an action.
func (a *auditor) checkConsent(ctx context.Context, s *session, action *protocol.Action, hash common.Hash, signature []byte) string {
	approver, consent := s.Terms.Approver, a.report.Domain.Consent(s.Terms.Asset, action, hash)
	if len(signature) == 0 {
		if digest, err := consent.Digest(); err == nil && a.consents[givenConsent{approver, digest}] {
			return "given on chain"
		}
		a.unseen("consent", a.at, "the node's logs lack the transaction in which %s consented to action %s", approver, hash)
		return "not seen"
	}
	if signer, err := consent.Signer(signature); err == nil && signer == approver {
		return "signed"
	}
	code, err := a.vault.CodeAt(ctx, approver, nil)
	if err == nil && len(code) == 0 {
		a.mismatch("consent", a.at, "the consent to action %s is not signed by the approver, %s", hash, approver)
		return "false"
	}
	today := "it no longer does"
	if valid, err := a.vault.IsValidConsent(ctx, approver, consent, signature); err != nil {
		today = "the node did not say whether it does now"
	} else if valid {
		today = "it does now"
	}
	a.unseen("consent", a.at, "only an archive node could show that the contract %s accepted the consent to action %s at the time (ERC-1271); %s", approver, hash, today)
	return "by a contract"
}
