package gate

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/secret"
	"github.com/niyam-ai/niyam/internal/store"
)

// delegateAgent names a delegate. The hash keeps two of one name apart.
func delegateAgent(action *store.Action, child common.Hash) string {
	return fmt.Sprintf("%s%s%s#%x", action.Agent, store.DelegateMark, action.Name, child[:8])
}

// openDelegate starts serving the session that a delegation has opened.
func (g *Gate) openDelegate(ctx context.Context, b *books, action *store.Action) error {
	if action.Child == nil {
		return nil
	}
	hash := action.Child.IntentHash(g.domain)
	session := &store.Session{
		IntentHash: hash, Ancestors: action.Lineage, Agent: delegateAgent(action, hash), Terms: *action.Child,
		Key: secret.DelegateKey(action.IntentHash(), action.Name, action.FoldedRef), Meter: chain.Meter{Status: chain.Open},
	}
	if err := b.AddSession(ctx, session); err != nil {
		return err
	}
	token := store.TokenDigest(store.Bearer(g.config.Secret.DelegateToken(hash)))
	return b.AddToken(ctx, &store.Token{Digest: token, Agent: session.Agent, Role: api.Agent, User: action.Record.User, Parent: action.TokenDigest})
}
