package owner

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// Open returns the call that opens a sealed intent, in place of another session if replaces is not zero.
// It trusts nothing in the file: what the owner signs is recomputed from the document and checked against the chain.
func Open(ctx context.Context, vault *chain.Vault, sealed *protocol.Sealed, replaces common.Hash) (chain.Call, error) {
	if _, err := policy.Unseal(sealed); err != nil {
		return chain.Call{}, err
	}
	if sealed.Domain != vault.Domain() {
		return chain.Call{}, strictjson.Errorf("domain", "it was sealed for vault %s on chain %d, not %s on chain %d",
			sealed.Domain.Vault, sealed.Domain.ChainID, vault.Address, vault.ID)
	}
	asset, err := vault.Asset(ctx, sealed.Asset.Address)
	if err != nil {
		return chain.Call{}, err
	}
	if asset.Decimals != sealed.Asset.Decimals {
		return chain.Call{}, fmt.Errorf("%w: it counts in %d decimals, and the asset has %d", policy.ErrMismatch, sealed.Asset.Decimals, asset.Decimals)
	}
	if replaces == (common.Hash{}) {
		return vault.Open(&sealed.Terms), nil
	}
	old, err := vault.Openings(ctx, replaces)
	if err != nil {
		return chain.Call{}, err
	}
	if len(old) == 0 {
		return chain.Call{}, strictjson.Errorf("--replaces", "this vault has no session %s; niyam vault status lists them", replaces)
	}
	return vault.Replace(&old[0].Terms, &sealed.Terms), nil
}
