package owner

import (
	"cmp"
	"context"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/policy/review"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// Opening is a sealed intent that has been found fit to sign.
type Opening struct {
	review.OnChain
	vault  *chain.Vault
	sealed *protocol.Sealed
}

// PrepareOpening trusts nothing in the file: what the owner signs is recomputed from the document and checked against the chain.
// Symbols are the owner's own names for tokens.
func PrepareOpening(ctx context.Context, vault *chain.Vault, sealed *protocol.Sealed, symbols map[string]protocol.Address) (*Opening, error) {
	if _, err := policy.Unseal(sealed); err != nil {
		return nil, err
	}
	if err := cmp.Or(policy.CheckApprover(sealed), policy.RefusePlaceholders(&sealed.Intent, sealed.Domain)); err != nil {
		return nil, err
	}
	found, err := Inspect(ctx, vault, sealed, symbols)
	if err != nil {
		return nil, err
	}
	return &Opening{found, vault, sealed}, nil
}

// Call opens the session, in place of another if replaces is not zero.
func (o *Opening) Call(ctx context.Context, replaces common.Hash) (chain.Call, error) {
	vault, sealed := o.vault, o.sealed
	call := vault.Open(&sealed.Terms)
	if replaces != (common.Hash{}) {
		old, err := FindSession(ctx, vault, "--replaces", replaces)
		if err != nil {
			return chain.Call{}, err
		}
		if err := checkReplaceable(ctx, vault, old, sealed); err != nil {
			return chain.Call{}, err
		}
		call = vault.Replace(old, &sealed.Terms)
	}
	// A Safe's owners would otherwise learn of a refusal only after they had all signed.
	_, err := vault.Estimate(ctx, ethereum.CallMsg{From: o.Owner, To: call.To, Data: call.Data})
	return call, err
}

// checkReplaceable puts the vault's NotReplaceable in words.
func checkReplaceable(ctx context.Context, vault *chain.Vault, old *protocol.Terms, sealed *protocol.Sealed) error {
	if old.IsDelegate() {
		return badinput.Errorf("--replaces", "that session is a delegate of %s; only one that the owner opened can be replaced", old.Parent)
	}
	if old.Asset == sealed.Terms.Asset {
		return nil
	}
	asset, err := vault.Asset(ctx, old.Asset)
	if err != nil {
		return err
	}
	return badinput.Under("--replaces", otherAsset(old.IntentHash(vault.Domain()), asset.Symbol, sealed))
}

// FindSession returns the terms of a session that someone named in a field. A Safe's owners
// would otherwise learn of a mistyped hash only after they had all signed.
func FindSession(ctx context.Context, vault *chain.Vault, field string, intentHash common.Hash) (*protocol.Terms, error) {
	openings, err := vault.Openings(ctx, intentHash)
	if err != nil {
		return nil, err
	}
	if len(openings) == 0 {
		return nil, badinput.Errorf(field, "this vault has no session %s; niyam vault status lists them", intentHash)
	}
	return &openings[0].Terms, nil
}
