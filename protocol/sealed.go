package protocol

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol/badinput"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// SealedVersion is the version of the sealed intent's format, and of how its rules compile.
const SealedVersion = 1

// Sealed is an Intent Contract with its cryptography added. It holds no key, but its salt is
// what keeps the rules private. policy.Unseal checks that its parts belong together.
type Sealed struct {
	Version    int         `json:"sealed_version"`
	IntentHash common.Hash `json:"intent_hash"`
	Domain     Domain      `json:"domain"`
	Agent      string      `json:"agent"`
	Asset      Asset       `json:"asset"`
	Salt       common.Hash `json:"salt"`
	Terms      Terms       `json:"terms"`
	Intent     Intent      `json:"intent"`
}

// IsDevChain reports whether a chain has the id of geth --dev, or of anvil and Hardhat.
func IsDevChain(id uint64) bool { return id == 1337 || id == 31337 }

// HasChain reports whether there is a vault. A gate that only guards tools may have none.
func (d Domain) HasChain() bool { return d != Domain{} }

// IsPublic reports whether the vault may hold real money.
func (d Domain) IsPublic() bool { return d.HasChain() && !IsDevChain(d.ChainID) }

// ParseSealed reads a sealed intent.
func ParseSealed(data []byte) (*Sealed, error) {
	var sealed Sealed
	if err := strictjson.UnmarshalPolicy(data, &sealed); err != nil {
		return nil, err
	}
	if sealed.Version != SealedVersion {
		return nil, badinput.Errorf("sealed_version", "must be %d; is this file a sealed intent?", SealedVersion)
	}
	if err := CheckIdentifier(sealed.Agent); err != nil {
		return nil, badinput.Under("agent", err)
	}
	if err := CheckLine(sealed.Asset.Symbol, maxNameBytes); err != nil {
		return nil, badinput.Under("asset.symbol", err)
	}
	return &sealed, badinput.Under("intent", sealed.Intent.Validate())
}

// DocumentHash commits to an intent's text, and to the decimals that give its amounts their meaning.
func DocumentHash(salt common.Hash, intent *Intent, decimals uint8) (common.Hash, error) {
	canonical, err := intent.Canonical()
	if err != nil {
		return common.Hash{}, err
	}
	return hashWords("niyam/document/1", salt, uintWord(uint64(decimals)), digestWord(canonical)), nil
}
