package gate

import (
	"context"
	"fmt"
	"net/http"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
)

// lineage is a session and then its ancestors.
type lineage []*store.Session

func loadLineage(ctx context.Context, q store.Queries, intentHash common.Hash) (line lineage, err error) {
	for intentHash != (common.Hash{}) {
		session, err := q.Session(ctx, intentHash)
		if err != nil {
			return nil, err
		}
		line, intentHash = append(line, session), session.Terms.Parent
	}
	return line, nil
}

// currentSession returns the agent's newest session that is in force, or else its newest.
func currentSession(ctx context.Context, q store.Queries, agent string, now protocol.Time) (*store.Session, error) {
	sessions, err := q.SessionsOf(ctx, agent)
	if err != nil {
		return nil, err
	}
	if len(sessions) == 0 {
		return nil, api.Errorf(http.StatusServiceUnavailable, "agent %q has no session yet; its owner must run niyam intent seal and niyam vault open", agent)
	}
	for _, session := range sessions {
		if (lineage{session}).obstacle(false, now) == "" {
			return session, nil
		}
	}
	return sessions[0], nil
}

// obstacle says why the vault would run nothing of the session now, or returns "".
func (l lineage) obstacle(paused bool, now protocol.Time) string {
	for _, session := range l {
		switch {
		case session.Meter.Status == chain.Revoked:
			return "the owner has revoked the session"
		case now > session.Terms.Expiry:
			return fmt.Sprintf("the session expired at %s", session.Terms.Expiry)
		case session.Meter.Status == chain.NotOpened:
			return "the owner has not opened the session"
		case now < session.Terms.Start:
			return fmt.Sprintf("the session starts at %s", session.Terms.Start)
		}
	}
	if paused {
		return "the vault is paused"
	}
	return ""
}

// left returns what the session can still spend: the least that any of its line has, less what is on its way.
func (l lineage) left(ctx context.Context, q store.Queries, now protocol.Time) (protocol.Caps, error) {
	reserved, err := q.Reserved(ctx, l[0].Lineage())
	if err != nil {
		return protocol.Caps{}, err
	}
	left := l[0].Terms.Caps
	for i, session := range l {
		left = left.Min(session.Terms.Caps.Minus(session.Meter.SpentAt(now, session.Terms.UTCOffset)).Minus(reserved[i]))
	}
	return left, nil
}

// standing is what the books say of an action that the policy would not deny.
func (l lineage) standing(ctx context.Context, q store.Queries, entry *protocol.Entry, now protocol.Time) (standing protocol.Standing, left protocol.Caps, err error) {
	if !l[0].Terms.MayUse(entry.Decision.Rule) {
		standing |= protocol.NotDelegated
	}
	if !entry.Action.Kind.Spends() {
		return standing, left, nil
	}
	blocked, err := q.IsBlocked(ctx, entry.Action.Target)
	if err != nil {
		return 0, left, err
	}
	if left, err = l.left(ctx, q, now); err != nil {
		return 0, left, err
	}
	if blocked {
		standing |= protocol.Blocked
	}
	return standing | left.Standing(entry.Action.Amount), left, nil
}
