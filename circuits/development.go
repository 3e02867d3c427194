package circuits

import (
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// CheckFor refuses development keys for a public chain, wherever their files came from.
func (k *Keyring) CheckFor(chainID uint64, sizes []int) error {
	if protocol.IsDevChain(chainID) {
		return nil
	}
	for _, size := range sizes {
		key, err := k.Key(size)
		if err != nil {
			return err
		}
		if key.IsDevelopment() {
			return RequireDevChain(chainID)
		}
	}
	return nil
}

// RequireDevChain keeps development keys, whose maker could forge proofs, away from real money.
func RequireDevChain(chainID uint64) error {
	if !protocol.IsDevChain(chainID) {
		return badinput.Errorf("rpc", "chain %d is not a dev chain (1337 or 31337), and development keys are refused on it", chainID)
	}
	return nil
}
