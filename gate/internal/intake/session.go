package intake

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/niyam-ai/niyam/circuits/decide"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/gate/internal/refusal"
	"github.com/niyam-ai/niyam/protocol"
)

// Served is a session with its policy.
type Served struct {
	*books.Session
	Decider *decide.Session
}

// Sessions returns an agent's current session for each asset, the one that was opened last first.
func (r *Reader) Sessions(ctx context.Context, agent string, now protocol.Time) ([]Served, error) {
	sessions, err := books.CurrentSessions(ctx, r.Keeper.Store, agent, now)
	served := make([]Served, len(sessions))
	for i, session := range sessions {
		decider, err := r.Deciders.Decider(ctx, session)
		if err != nil {
			return nil, err
		}
		served[i] = Served{session, decider}
	}
	return served, err
}

// Spending leaves out the sessions that only guard tools, unless that is all of them.
func Spending(sessions []Served) []Served {
	spending := slices.DeleteFunc(slices.Clone(sessions), func(s Served) bool { return s.Decider.Intent.OnlyGuardsTools() })
	if len(spending) == 0 {
		return sessions[:1]
	}
	return spending
}

// InAsset picks the session for an asset's symbol or address. With one asset, it need not be named.
func InAsset(sessions []Served, asset, field string) (Served, error) {
	sessions = Spending(sessions)
	var named []Served
	var symbols []string
	for _, s := range sessions {
		if symbols = append(symbols, s.Decider.Asset.Symbol); asset == "" || s.Decider.Asset.IsNamed(asset) {
			named = append(named, s)
		}
	}
	switch choice := strings.Join(symbols, " or "); {
	case len(named) == 1:
		return named[0], nil
	case len(named) == 0:
		return Served{}, refusal.Invalidf(field, "this agent has no session in %.50q, only in %s", asset, choice)
	case asset == "":
		return Served{}, refusal.Invalidf(field, "is missing, and this agent has had sessions in several assets; say %s", choice)
	}
	return Served{}, refusal.Invalidf(field, "more than one of this agent's assets is called %.50q; give its address", asset)
}

// sessionFor picks the session that a call is read in: by its asset if it has an amount, and else the one that was opened last.
func (r *Reader) sessionFor(ctx context.Context, agent, tool string, arguments []byte, now protocol.Time) (*books.Session, *decide.Session, error) {
	sessions, err := r.Sessions(ctx, agent, now)
	if err != nil {
		return nil, nil, err
	}
	chosen := sessions[0]
	if kind := protocol.KindOf(tool); kind.Spends() || kind == protocol.KindDelegate {
		var named struct{ Asset string }
		_ = json.Unmarshal(arguments, &named) // the session's reader is the strict one
		chosen, err = InAsset(sessions, named.Asset, "arguments.asset")
	}
	return chosen.Session, chosen.Decider, err
}
