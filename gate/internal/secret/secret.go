// Package secret derives all of a gate's keys from one root, so that one file is all there is to
// back up or to copy to another machine, and no key is ever in the database.
package secret

import (
	"crypto/ecdsa"
	"crypto/hmac"
	"crypto/sha256"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
)

// Root is a gate's one secret.
type Root struct {
	key []byte
	// retired are the secrets that it has taken the place of. They make nothing new, and still read what they made.
	retired []*Root
}

// NewRoot takes its entropy from a key, so that a standard keystore file can hold it.
func NewRoot(key *ecdsa.PrivateKey, retired ...*ecdsa.PrivateKey) *Root {
	root := &Root{key: crypto.FromECDSA(key)}
	for _, old := range retired {
		root.retired = append(root.retired, NewRoot(old))
	}
	return root
}

// Generations returns the secret and then those that are retired.
func (r *Root) Generations() []*Root { return append([]*Root{r}, r.retired...) }

func (r *Root) derive(purpose, label string) common.Hash {
	mac := hmac.New(sha256.New, r.key)
	mac.Write([]byte(purpose + "\x00" + label))
	return common.Hash(mac.Sum(nil))
}

// KeyLabel names a session key.
type KeyLabel string

// DefaultAgent is the agent that intents and tokens are for when none is named.
const DefaultAgent = "agent"

// AgentKey is the label of the key for the sessions that an owner opens for an agent.
func AgentKey(agent string) KeyLabel { return KeyLabel(fmt.Sprintf("agent %q", agent)) }

// DelegateKey is the label of the key for one delegation.
func DelegateKey(parent common.Hash, name, ref string) KeyLabel {
	return KeyLabel(fmt.Sprintf("delegate %s %q %q", parent, name, ref))
}

// Key returns a session key.
func (r *Root) Key(label KeyLabel) *ecdsa.PrivateKey {
	// A digest is out of the curve's range once in 2^128 tries.
	return crypto.ToECDSAUnsafe(r.derive("niyam/key/1", string(label)).Bytes())
}

// Address returns the address of a session key.
func (r *Root) Address(label KeyLabel) common.Address {
	return crypto.PubkeyToAddress(r.Key(label).PublicKey)
}

// KeyOf returns the session key with an address, from whichever generation made it, or nil.
func (r *Root) KeyOf(label KeyLabel, address common.Address) *ecdsa.PrivateKey {
	for _, generation := range r.Generations() {
		if key := generation.Key(label); crypto.PubkeyToAddress(key.PublicKey) == address {
			return key
		}
	}
	return nil
}

// RefSalt hides a reference on chain. It is the same in every session, so that a gate
// that has lost its database still knows a reference that it paid.
func (r *Root) RefSalt(foldedRef string) common.Hash { return r.derive("niyam/ref-salt/1", foldedRef) }

// DelegateToken is the secret part of a delegate's token. It can be shown again without being stored.
func (r *Root) DelegateToken(intentHash common.Hash) common.Hash {
	return r.derive("niyam/token/1", intentHash.Hex())
}

// Fingerprint tells roots apart and reveals nothing.
func (r *Root) Fingerprint() common.Hash { return r.derive("niyam/fingerprint/1", "") }
