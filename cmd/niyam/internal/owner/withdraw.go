package owner

import (
	"context"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// FindHolding reads an asset's address, "ETH", or the symbol of one that the vault's sessions have used.
// With no name, it takes the sessions' one asset.
func FindHolding(ctx context.Context, vault *chain.Vault, name string) (Holding, error) {
	if name == protocol.Ether.Symbol || name == (common.Address{}).Hex() {
		return readHolding(ctx, vault, common.Address{})
	}
	if address, err := protocol.ParseAddress(name); err == nil {
		return readHolding(ctx, vault, address)
	}
	openings, err := vault.Openings(ctx)
	if err != nil {
		return Holding{}, err
	}
	var seen []common.Address
	var matches []Holding
	for _, opening := range openings {
		if asset := opening.Terms.Asset; !slices.Contains(seen, asset) {
			seen = append(seen, asset)
			holding, err := readHolding(ctx, vault, asset)
			if err != nil {
				return Holding{}, err
			}
			if name == "" || holding.Symbol == name {
				matches = append(matches, holding)
			}
		}
	}
	if len(matches) != 1 {
		return Holding{}, badinput.Errorf("--asset", "%.50q fits %d of the assets of this vault's sessions; give ETH or a token's address", name, len(matches))
	}
	return matches[0], nil
}

// Withdraw returns the call that sends an amount, or "all", out of the vault, and says what it does.
func Withdraw(vault *chain.Vault, holding Holding, amount string, to common.Address) (call chain.Call, summary string, err error) {
	if to == vault.Address || to == holding.Address {
		return call, "", badinput.Errorf("--to", "%s is the vault or the token itself", to)
	}
	units := holding.units
	if amount != "all" {
		parsed, err := protocol.Decimal(amount).Amount(holding.Decimals)
		if err != nil {
			return call, "", badinput.Under("--amount", err)
		}
		if units = parsed.Big(); units.Cmp(holding.units) > 0 {
			return call, "", badinput.Errorf("--amount", "the vault holds only %s %s", holding.Balance, holding.Symbol)
		}
	}
	if units.Sign() == 0 {
		return call, "", badinput.Errorf("--amount", "must be more than zero; the vault holds %s %s", holding.Balance, holding.Symbol)
	}
	summary = fmt.Sprintf("Withdraw %s %s to %s", protocol.FormatUnits(units, holding.Decimals), holding.Symbol, to)
	return vault.Call(chain.VaultABI().PackWithdraw(holding.Address, to, units)), summary, nil
}
