package gate

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
)

// NewToken stores a grant, and returns its bearer token. That cannot be shown again.
func NewToken(ctx context.Context, db *store.DB, grant *store.Token) (string, error) {
	if grant.Role == api.Agent {
		grant.Agent = cmp.Or(grant.Agent, DefaultAgent)
	} else if grant.Role != api.Approver && grant.Role != api.Reader {
		return "", api.Invalidf("role", "must be agent, approver or reader")
	}
	const maxNameBytes = 400
	for field, name := range map[string]string{"agent": grant.Agent, "user": grant.User} {
		if err := protocol.CheckLine(name, maxNameBytes); err != nil && name != "" {
			return "", api.Invalidf(field, "%w", err)
		}
	}
	bearer := store.Bearer(randomHash())
	grant.Digest = store.TokenDigest(bearer)
	return bearer, db.Write(ctx, func(tx *store.Tx) error { return tx.AddToken(ctx, grant) })
}

// RevokeToken ends the token with an id.
func RevokeToken(ctx context.Context, db *store.DB, id string) (*store.Token, error) {
	tokens, err := db.Tokens(ctx)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(tokens, func(token *store.Token) bool { return token.ID() == id })
	if i < 0 {
		return nil, api.Invalidf("ID", "no token has it; niyam token list shows them")
	}
	return tokens[i], db.Write(ctx, func(tx *store.Tx) error { return tx.RevokeToken(ctx, tokens[i]) })
}

// SealedIntent returns the intent that an agent's requests are now decided under. A delegate's is its owner's.
func SealedIntent(ctx context.Context, db *store.DB, agent string) (*protocol.Sealed, error) {
	session, err := currentSession(ctx, db.Queries, agent, protocol.Time(time.Now().Unix()))
	if refusal, ok := errors.AsType[*api.Error](err); ok {
		return nil, api.Invalidf("agent", "%s", refusal.Message)
	}
	if err != nil {
		return nil, err
	}
	return db.Intent(ctx, session.Root())
}

// Authenticate returns what a bearer token grants. A delegate's token falls with the one that made it.
func (g *Gate) Authenticate(ctx context.Context, bearer string) (caller *store.Token, err error) {
	for digest := store.TokenDigest(bearer); digest != ""; {
		token, err := g.DB.Token(ctx, digest)
		if err != nil {
			return nil, err
		}
		if token == nil || token.Revoked {
			return nil, api.Errorf(http.StatusUnauthorized, "the bearer token is missing, unknown or revoked")
		}
		if caller == nil {
			caller = token
		}
		digest = token.Parent
	}
	return caller, nil
}

// maySee reports whether a token may see an agent's actions. An agent sees its own;
// approvers and readers see their agent's and its delegates', or everyone's.
func maySee(caller *store.Token, agent string) bool {
	if caller.Role == api.Agent {
		return caller.Agent == agent
	}
	return caller.Agent == "" || caller.Agent == agent || strings.HasPrefix(agent, caller.Agent+store.DelegateMark)
}
