package server

import (
	"time"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/refusal"
	"github.com/niyam-ai/niyam/gate/internal/settle"
	"github.com/niyam-ai/niyam/protocol"
)

// claim hands a tool call over to be run, with all that it takes to check the call without trusting the gate.
func (s *Server) claim(r *request) (any, error) {
	var asked api.ClaimRequest
	if err := r.decode(&asked); err != nil {
		return nil, err
	}
	a, err := s.visible(r, r.PathValue("id"))
	if err == nil {
		err = s.Runs.CheckClaim(r.caller, a, asked)
	}
	if err != nil {
		return nil, err
	}
	receipt, err := s.receipt(r, time.Minute)
	if err != nil {
		return nil, err
	}
	conversation, err := s.Store.Conversation(r.Context(), a.ID)
	if err != nil {
		return nil, err
	}
	if a, err = s.Runs.Claim(r.Context(), a.ID, asked, s.Follower.LastSeen()); err != nil {
		return nil, err
	}
	claim := &api.Claim{Action: *s.Presenter.ActionFor(r.caller, a), Receipt: *receipt, Record: a.Record, Conversation: *conversation, Consent: a.Signature}
	if a.Inherited > 0 {
		// What its ancestors have read is theirs.
		claim.Conversation.Context, claim.Features = conversation.Context[:len(conversation.Context)-a.Inherited], &a.Features
	}
	return claim, nil
}

func (s *Server) result(r *request) (any, error) {
	var report api.Report
	if err := r.decode(&report); err != nil {
		return nil, err
	}
	a, err := s.visible(r, r.PathValue("id"))
	if err == nil {
		err = s.Runs.Report(r.Context(), r.caller, a, report)
	}
	if err != nil {
		return nil, err
	}
	return s.action(r, 0)
}

// payment returns what a seller needs to collect an x402 payment, once that is mined.
// It need not be final: after a reorg the vault refuses the signature.
func (s *Server) payment(r *request, wait time.Duration) (*api.Payment, error) {
	a, err := s.await(r, r.PathValue("id"), wait, func(a *action.Action) (bool, error) {
		if r.caller.Role != api.Agent || a.Kind() != protocol.KindX402 || r.caller.User != a.Record.User {
			return false, refusal.Forbidden.Errorf("only the agent that asked for an x402 payment can take it")
		}
		_, recorded := a.Transfer()
		return recorded || !a.State.Shown().IsMoving(), nil
	})
	if err != nil {
		return nil, err
	}
	payment := &api.Payment{Action: *s.Presenter.ActionFor(r.caller, a)}
	transfer, recorded := a.Transfer()
	if !recorded || s.Follower.LastSeen() > transfer.Deadline {
		return payment, nil
	}
	if blocked, err := s.Keeper.IsBlocked(r.Context(), s.Store, transfer.Target); err != nil {
		return nil, err
	} else if blocked {
		return nil, refusal.Conflict.Errorf("the owner has since blocked the payee")
	}
	payment.Payload = &api.ExactPayload{Authorization: api.Transfer{
		From: protocol.Address(s.Keeper.Domain.Vault), To: protocol.Address(transfer.Target), Value: transfer.Amount,
		ValidBefore: transfer.ValidBefore(), Nonce: a.ActionHash,
	}}
	payment.Payload.Signature, err = settle.SessionSigner{Keeper: s.Keeper}.SignTransfer(r.Context(), a)
	return payment, err
}

func (s *Server) delivered(r *request) (any, error) {
	payment, err := s.payment(r, 0)
	if err != nil {
		return nil, err
	}
	return &payment.Action, s.Runs.Delivered(r.Context(), payment.Action.ID)
}
