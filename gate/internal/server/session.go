package server

import (
	"cmp"

	"github.com/niyam-ai/niyam/gate/internal/formats"
	"github.com/niyam-ai/niyam/gate/internal/intake"
	"github.com/niyam-ai/niyam/gate/internal/refusal"
	"github.com/niyam-ai/niyam/gate/internal/secret"
	"github.com/niyam-ai/niyam/protocol"
)

// sessionsOf returns the current sessions of the caller's agent, or of another that it may see.
func (s *Server) sessionsOf(r *request, agent string) ([]intake.Served, protocol.Time, error) {
	agent = cmp.Or(agent, r.caller.Agent, secret.DefaultAgent)
	if !r.caller.MaySee(agent) || protocol.CheckLine(agent, 1000) != nil {
		return nil, 0, refusal.Forbidden.Errorf("this token is not for agent %.64q", agent)
	}
	now, err := s.Follower.Now(r.Context())
	if err != nil {
		return nil, 0, err
	}
	sessions, err := s.Reader.Sessions(r.Context(), agent, now)
	return sessions, now, err
}

func (s *Server) session(r *request) (any, error) {
	p := r.params("agent", "asset")
	if p.err != nil {
		return nil, p.err
	}
	sessions, now, err := s.sessionsOf(r, p.values.Get("agent"))
	if err != nil {
		return nil, err
	}
	chosen := sessions[0]
	if asset := p.values.Get("asset"); asset != "" {
		if chosen, err = intake.InAsset(sessions, asset, "asset"); err != nil {
			return nil, err
		}
	}
	return s.Presenter.Session(r.Context(), chosen.IntentHash, now)
}

func (s *Server) tools(r *request) (any, error) {
	p := r.params("format")
	if p.err != nil {
		return nil, p.err
	}
	sessions, _, err := s.sessionsOf(r, "")
	if err != nil {
		return nil, err
	}
	var scopes []*protocol.Scope
	for _, session := range intake.Spending(sessions) {
		scopes = append(scopes, &session.Decider.Scope)
	}
	tools, err := formats.Describe(formats.ToolsOfAll(scopes), cmp.Or(p.values.Get("format"), "openai"))
	return tools, refusal.Invalid(err)
}
