package gate

import (
	"crypto/ecdsa"

	"github.com/niyam-ai/niyam/gate/internal/secret"
	"github.com/niyam-ai/niyam/protocol"
)

// DefaultAgent is the agent that intents and tokens are for when none is named.
const DefaultAgent = secret.DefaultAgent

// Secret is what a gate derives its session keys, its delegates' tokens and the salts of references from.
type Secret struct{ root *secret.Root }

// NewSecret takes its entropy from a key, such as a home's gate.key. Retired keys make nothing new.
// They let the gate know the references that were paid under them, and sign for the sessions that they made.
func NewSecret(key *ecdsa.PrivateKey, retired ...*ecdsa.PrivateKey) *Secret {
	return &Secret{secret.NewRoot(key, retired...)}
}

// SessionKey returns the key that an agent's intents are sealed with.
func (s *Secret) SessionKey(agent string) *ecdsa.PrivateKey {
	return s.root.Key(secret.AgentKey(agent))
}

// Serves reports whether an intent was sealed with this secret, or with one that it has retired.
func (s *Secret) Serves(sealed *protocol.Sealed) bool {
	return s.root.KeyOf(secret.AgentKey(sealed.Agent), sealed.Terms.SessionKey) != nil
}
