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
	old, err := FindSession(ctx, vault, "--replaces", replaces)
	if err != nil {
		return chain.Call{}, err
	}
	return vault.Replace(old, &sealed.Terms), nil
}

// FindSession returns the terms of a session that someone named in a field. A Safe's owners
// would otherwise learn of a mistyped hash only after they had all signed.
func FindSession(ctx context.Context, vault *chain.Vault, field string, intentHash common.Hash) (*protocol.Terms, error) {
	openings, err := vault.Openings(ctx, intentHash)
	if err != nil {
		return nil, err
	}
	if len(openings) == 0 {
		return nil, strictjson.Errorf(field, "this vault has no session %s; niyam vault status lists them", intentHash)
	}
	return &openings[0].Terms, nil
}

// OpenBeside returns the open sessions of the same session key. Opening another leaves them in force, with limits of their own.
func OpenBeside(ctx context.Context, vault *chain.Vault, sealed *protocol.Sealed) (beside []common.Hash, err error) {
	status, err := ReadStatus(ctx, vault)
	if err != nil {
		return nil, err
	}
	for _, session := range status.Sessions {
		if session.Status == "open" && common.Address(session.SessionKey) == sealed.Terms.SessionKey && session.IntentHash != sealed.IntentHash {
			beside = append(beside, session.IntentHash)
		}
	}
	return beside, nil
}
