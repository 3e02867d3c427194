package books

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/refusal"
	"github.com/niyam-ai/niyam/gate/internal/secret"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// Session is an owner's session or a delegate's.
type Session struct {
	IntentHash common.Hash     `json:"intent_hash"`
	Ancestors  []common.Hash   `json:"ancestors,omitempty"` // the parent first
	Agent      string          `json:"agent"`
	Key        secret.KeyLabel `json:"key"`
	Terms      protocol.Terms  `json:"terms"`
	Delegation string          `json:"delegation,omitempty"` // the action that made a delegate

	LogHead       common.Hash `json:"log_head"`
	OffChainCount uint64      `json:"off_chain_count"`

	Meter chain.Meter `json:"meter"`
	// OpenedAt and RevokedAt are the blocks at which it was first seen so.
	OpenedAt  uint64 `json:"opened_at,omitempty"`
	RevokedAt uint64 `json:"revoked_at,omitempty"`
	// Ended is set once it is revoked or expired beyond any reorg. Its meter is then no longer read.
	Ended bool `json:"ended,omitempty"`
}

// Lineage returns the session's hash and then its ancestors'.
func (s *Session) Lineage() []common.Hash { return append([]common.Hash{s.IntentHash}, s.Ancestors...) }

// Root returns the owner's session that this one is or comes from.
func (s *Session) Root() common.Hash { return s.Lineage()[len(s.Ancestors)] }

// Rank orders an agent's sessions by when they were opened. It is zero for one that was not.
func (s *Session) Rank() uint64 {
	if s.Meter.Status == chain.NotOpened {
		return 0
	}
	return s.OpenedAt + 1
}

// Obstacle says why the vault would run nothing of the session itself now, or returns "".
func (s *Session) Obstacle(now protocol.Time) string {
	switch {
	case s.Meter.Status == chain.Revoked:
		return "the owner has revoked the session"
	case now > s.Terms.Expiry:
		return fmt.Sprintf("the session expired at %s", s.Terms.Expiry)
	case s.Meter.Status == chain.NotOpened:
		return "the owner has not opened the session"
	case now < s.Terms.Start:
		return fmt.Sprintf("the session starts at %s", s.Terms.Start)
	}
	return ""
}

// ErrNoSession is the error for an agent that no intent was sealed for.
var ErrNoSession = errors.New("has no session yet; its owner must run niyam intent seal and niyam vault open")

// CurrentSessions returns an agent's session for each asset, the one that was opened last first.
// A session that has ended stays the current one: its end must not hand the agent an older one's rules or another asset.
// With none opened, it returns the one that was sealed last.
func CurrentSessions(ctx context.Context, r SessionReader, agent string, now protocol.Time) (current []*Session, err error) {
	sessions, err := r.SessionsOf(ctx, agent)
	if err != nil {
		return nil, err
	}
	if len(sessions) == 0 {
		return nil, refusal.Unavailable.Errorf("agent %q %w", agent, ErrNoSession)
	}
	slices.Reverse(sessions)
	slices.SortStableFunc(sessions, func(a, b *Session) int { return cmp.Compare(b.Rank(), a.Rank()) })
	for _, session := range sessions {
		sameAsset := func(other *Session) bool { return other.Terms.Asset == session.Terms.Asset }
		if session.Rank() > 0 && now >= session.Terms.Start && !slices.ContainsFunc(current, sameAsset) {
			current = append(current, session)
		}
	}
	if len(current) == 0 {
		return sessions[:1], nil
	}
	return current, nil
}

// Lineage is a session and then its ancestors.
type Lineage []*Session

// LoadLineage reads a session and its ancestors.
func LoadLineage(ctx context.Context, r SessionReader, intentHash common.Hash) (line Lineage, err error) {
	for intentHash != (common.Hash{}) {
		session, err := r.Session(ctx, intentHash)
		if err != nil {
			return nil, err
		}
		if session == nil {
			return nil, fmt.Errorf("session %s is not in the database", intentHash)
		}
		line, intentHash = append(line, session), session.Terms.Parent
	}
	return line, nil
}

// Obstacle says why the vault would run nothing of the session now, or returns "".
func (line Lineage) Obstacle(paused bool, now protocol.Time) string {
	for _, session := range line {
		if obstacle := session.Obstacle(now); obstacle != "" {
			return obstacle
		}
	}
	if paused {
		return "the vault is paused"
	}
	return ""
}

// Left returns what the session can still spend: the least that any of its line has, less what is on its way.
func (line Lineage) Left(usage *Usage, now protocol.Time) protocol.Caps {
	left := line[0].Terms.Caps
	for _, session := range line {
		spent := session.Meter.SpentAt(now, session.Terms.UTCOffset)
		left = left.Min(session.Terms.Caps.Minus(spent).Minus(usage.Reserved[session.IntentHash]))
	}
	return left
}

// Authorization returns the EIP-3009 transfer that the vault recorded for an x402 action of this session.
func (line Lineage) Authorization(domain protocol.Domain, a *action.Action) *protocol.Authorization {
	terms := make([]protocol.Terms, len(line))
	for i, session := range line {
		terms[i] = session.Terms
	}
	transfer, _ := a.Transfer()
	return domain.Authorization(terms, &transfer, a.ActionHash)
}

// DelegateAgent names the delegate that a delegation makes. The hash keeps two of one name apart.
func DelegateAgent(delegation *action.Action, child common.Hash) string {
	return fmt.Sprintf("%s%s%s#%x", delegation.Agent, action.DelegateMark, delegation.Name, child[:8])
}

// openDelegate starts serving the session that a delegation has opened.
func (l *Ledger) openDelegate(ctx context.Context, a *action.Action) error {
	hash := a.Child.IntentHash(l.keeper.Domain)
	session := &Session{
		IntentHash: hash, Ancestors: a.Lineage, Agent: DelegateAgent(a, hash), Terms: *a.Child, Delegation: a.ID, LogHead: hash,
		Key: secret.DelegateKey(a.IntentHash(), a.Name, a.FoldedRef), Meter: chain.Meter{Status: chain.Open},
	}
	if err := follow(ctx, l, session); err != nil {
		return err
	}
	digest := TokenDigest(Bearer(l.keeper.Secret.DelegateToken(hash)))
	return l.AddToken(ctx, &Token{Digest: digest, Agent: session.Agent, Role: api.Agent, User: a.Record.User, Parent: a.TokenDigest})
}

// follow adds a session, and has its meter read with no wait for the next block.
func follow(ctx context.Context, tx Tx, session *Session) error {
	view, err := tx.View(ctx)
	if err != nil {
		return err
	}
	view.Version, view.Stale = view.Version+1, view.Stale+1
	return errors.Join(tx.AddSession(ctx, session), tx.SaveView(ctx, view))
}

// AddOwnersSession starts to follow the session of a sealed intent.
// With no vault there is no owner to open it, so it takes the place of the agent's others at once.
func AddOwnersSession(ctx context.Context, tx Tx, sealed *protocol.Sealed) error {
	session := &Session{IntentHash: sealed.IntentHash, Agent: sealed.Agent, Key: secret.AgentKey(sealed.Agent), Terms: sealed.Terms, LogHead: sealed.IntentHash}
	if sealed.Domain != (protocol.Domain{}) {
		return follow(ctx, tx, session)
	}
	older, err := tx.SessionsOf(ctx, session.Agent)
	if err != nil {
		return err
	}
	for _, replaced := range older {
		replaced.Meter.Status, replaced.Ended = chain.Revoked, true
		if err := tx.SaveSession(ctx, replaced); err != nil {
			return err
		}
	}
	session.Meter.Status = chain.Open
	return tx.AddSession(ctx, session)
}
