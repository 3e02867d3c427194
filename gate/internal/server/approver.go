package server

import (
	"net/http"
	"time"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/intake"
	"github.com/niyam-ai/niyam/gate/internal/refusal"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

func (s *Server) forApprover(r *request) (*action.Action, error) {
	if r.caller.Role != api.Approver {
		return nil, refusal.Forbidden.Errorf("only an approver's token can see or answer a request for consent")
	}
	return s.visible(r, r.PathValue("id"))
}

// consentRequest returns what an approver needs to decide on an action.
func (s *Server) consentRequest(r *request) (any, error) {
	a, err := s.forApprover(r)
	if err != nil {
		return nil, err
	}
	statement, err := s.Approvals.Statement(r.Context(), a)
	if err != nil {
		return nil, err
	}
	session, err := s.Presenter.Session(r.Context(), a.IntentHash(), s.Follower.LastSeen())
	if err != nil {
		return nil, err
	}
	asked := &api.ConsentRequest{Action: *s.Presenter.ActionFor(r.caller, a), Session: *session, TypedData: intake.ConsentData(statement)}
	if statement.Nonce.Lane != protocol.OffChainLane {
		onChain := chain.GiveConsent(statement.Domain, &statement.Terms, &statement.Entries[0].Action, statement.Nonce)
		asked.Transaction = api.Transaction{To: protocol.Address(*onChain.To), Data: onChain.Data}
	}
	asked.Warning, err = s.Approvals.Warning(r.Context(), r.caller, a)
	return asked, err
}

func (s *Server) consent(r *request, wait time.Duration) (*api.Action, error) {
	var answer api.Consent
	if err := r.decode(&answer); err != nil {
		return nil, err
	}
	a, err := s.forApprover(r)
	if err == nil {
		err = s.Approvals.Answer(r.Context(), a, &answer)
	}
	if err != nil {
		return nil, err
	}
	return s.action(r, wait)
}

func (s *Server) block(r *request) (any, error) {
	address, err := protocol.ParseAddress(r.PathValue("address"))
	if err != nil {
		return nil, refusal.Invalidf("address", "%w", err)
	}
	if r.caller.Role != api.Approver || r.caller.Agent != "" {
		return nil, refusal.Forbidden.Errorf("only the token of an approver for all agents can block or unblock an address")
	}
	return s.Desk.SetBlocked(r.Context(), address, r.Method == http.MethodPut)
}
