package gate

import (
	"cmp"
	"context"
	"net/http"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
)

// DefaultAgent is the agent that intents and tokens are for when none is named.
const DefaultAgent = "agent"

// Session returns the session of the caller's agent, or of another that it may see.
func (g *Gate) Session(ctx context.Context, caller *store.Token, agent string) (*api.Session, error) {
	session, now, err := g.sessionOf(ctx, caller, agent)
	if err != nil {
		return nil, err
	}
	return g.sessionView(ctx, session, now)
}

// Scope returns the intent and terms that the caller's requests are read under.
func (g *Gate) Scope(ctx context.Context, caller *store.Token) (*protocol.Scope, error) {
	session, _, err := g.sessionOf(ctx, caller, "")
	if err != nil {
		return nil, err
	}
	decider, err := g.catalog.decider(ctx, session)
	if err != nil {
		return nil, err
	}
	return &decider.Scope, nil
}

func (g *Gate) sessionOf(ctx context.Context, caller *store.Token, agent string) (*store.Session, protocol.Time, error) {
	agent = cmp.Or(agent, caller.Agent, DefaultAgent)
	if !maySee(caller, agent) || protocol.CheckLine(agent, 1000) != nil {
		return nil, 0, api.Errorf(http.StatusForbidden, "this token is not for agent %.64q", agent)
	}
	now, err := g.follower.now(ctx)
	if err != nil {
		return nil, 0, err
	}
	session, err := currentSession(ctx, g.DB.Queries, agent, now)
	return session, now, err
}

func (g *Gate) sessionView(ctx context.Context, session *store.Session, now protocol.Time) (*api.Session, error) {
	decider, err := g.catalog.decider(ctx, session)
	if err != nil {
		return nil, err
	}
	line, err := loadLineage(ctx, g.DB.Queries, session.IntentHash)
	if err != nil {
		return nil, err
	}
	left, err := line.left(ctx, g.DB.Queries, now)
	if err != nil {
		return nil, err
	}
	view, err := g.DB.ChainView(ctx)
	if err != nil {
		return nil, err
	}
	// No more can be spent today than in all, nor without approval than with it.
	left.PerDay = left.PerDay.Min(left.Total)
	left.PerDayUnapproved = left.PerDayUnapproved.Min(left.PerDay)
	terms, decimals := &session.Terms, decider.Asset.Decimals
	result := &api.Session{
		Agent: session.Agent, IntentHash: session.IntentHash, Ancestors: session.Ancestors, Model: terms.Model,
		ChainID: decider.Domain.ChainID, Vault: protocol.Address(decider.Domain.Vault),
		Status: cmp.Or(line.obstacle(view.Paused, now), "open"), Purpose: decider.Intent.Purpose, Asset: decider.Asset,
		Approver: protocol.Address(terms.Approver), Expires: terms.Expiry,
		Limits: terms.Caps.Limits(decimals), Left: left.Limits(decimals), Rules: []string{},
	}
	for i, rule := range decider.Intent.Rules {
		if terms.MayUse(protocol.RuleID(i + 1)) {
			result.Rules = append(result.Rules, rule.ID)
		}
	}
	return result, nil
}
