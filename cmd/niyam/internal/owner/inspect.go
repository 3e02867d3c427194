package owner

import (
	"context"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/audit"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/policy/review"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// Inspect checks the parts of a sealed file that its document leaves open, and that the gate which sealed it
// was therefore free to choose. Symbols are the owner's own names for tokens.
func Inspect(ctx context.Context, vault *chain.Vault, sealed *protocol.Sealed, symbols map[string]protocol.Address) (found review.OnChain, err error) {
	if sealed.Domain != vault.Domain() {
		return found, badinput.Errorf("domain", "it was sealed for vault %s on chain %d, not %s on chain %d",
			sealed.Domain.Vault, sealed.Domain.ChainID, vault.Address, vault.ID)
	}
	if err := audit.CheckCode(ctx, vault.Client.Client, vault.Address, sealed.Terms.Model); err != nil {
		return found, err
	}
	if err := inspectAsset(ctx, vault.Client, sealed.Asset, symbols); err != nil {
		return found, err
	}
	if err := inspectStart(ctx, vault.Client, sealed); err != nil {
		return found, err
	}
	if found.Owner, err = vault.Owner(ctx); err != nil {
		return found, err
	}
	found.Publisher, err = vault.Publisher(ctx, sealed.Terms.Model)
	found.CodeChecked = err == nil
	return found, err
}

// inspectAsset keeps a file from showing amounts of one token, and spending another.
func inspectAsset(ctx context.Context, node *chain.Client, claimed protocol.Asset, symbols map[string]protocol.Address) error {
	asset, err := node.Asset(ctx, claimed.Address)
	switch named, isNamed := symbols[claimed.Symbol]; {
	case err != nil:
		return err
	case asset.Decimals != claimed.Decimals:
		return fmt.Errorf("%w: it counts in %d decimals, and the asset has %d", policy.ErrMismatch, claimed.Decimals, asset.Decimals)
	case isNamed && common.Address(named) == claimed.Address, strings.EqualFold(asset.Symbol, claimed.Symbol):
		return nil
	}
	return fmt.Errorf("%w: it would spend %s as %q, and that token calls itself %q; if it is the right one, make its address the intent's asset",
		policy.ErrMismatch, claimed.Address, claimed.Symbol, asset.Symbol)
}

// inspectStart requires that an intent with no start begins when it was sealed, give or take a node that lags.
func inspectStart(ctx context.Context, node *chain.Client, sealed *protocol.Sealed) error {
	now, err := node.Now(ctx)
	if err == nil && sealed.Intent.Starts == 0 && sealed.Terms.Start > now+protocol.Time(protocol.MaxLifetime.Seconds()) {
		err = fmt.Errorf("%w: terms.start is %s, but the intent names no start, and the chain's time is %s", policy.ErrMismatch, sealed.Terms.Start, now)
	}
	return err
}
