package owner

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// Status is a vault as the chain alone shows it.
type Status struct {
	Vault    protocol.Address `json:"vault"`
	ChainID  uint64           `json:"chain_id"`
	Owner    protocol.Address `json:"owner"`
	Guardian protocol.Address `json:"guardian,omitzero"`
	Paused   bool             `json:"paused"`
	Actions  uint64           `json:"actions"`
	Holdings []Holding        `json:"holdings"`
	Sessions []SessionStatus  `json:"sessions"`
}

// Holding is the vault's balance of one asset.
type Holding struct {
	protocol.Asset
	Balance protocol.Decimal `json:"balance"`
	units   *big.Int
}

// SessionStatus is one session of a vault.
type SessionStatus struct {
	IntentHash common.Hash      `json:"intent_hash"`
	Status     string           `json:"status"` // open, revoked, expired or not started
	Parent     common.Hash      `json:"parent,omitzero"`
	Replaces   common.Hash      `json:"replaces,omitzero"`
	Asset      string           `json:"asset"`
	Expires    protocol.Time    `json:"expires"`
	Limits     protocol.Limits  `json:"limits"`
	Spent      protocol.Limits  `json:"spent"`
	Model      common.Hash      `json:"model"`
	SessionKey protocol.Address `json:"session_key"`
	Executor   protocol.Address `json:"executor"`

	terms *protocol.Terms
}

// ReadStatus reads a vault, with every session that it has opened.
func ReadStatus(ctx context.Context, vault *chain.Vault) (*Status, error) {
	openings, err := vault.Openings(ctx)
	if err != nil {
		return nil, err
	}
	hashes := make([]common.Hash, len(openings))
	for i, opening := range openings {
		hashes[i] = opening.IntentHash
	}
	state, err := vault.LatestState(ctx, hashes...)
	if err != nil {
		return nil, err
	}
	owner, err := vault.Owner(ctx)
	if err != nil {
		return nil, err
	}
	guardian, err := vault.Guardian(ctx)
	if err != nil {
		return nil, err
	}
	now, err := vault.Now(ctx)
	if err != nil {
		return nil, err
	}
	status := &Status{
		Vault: protocol.Address(vault.Address), ChainID: vault.ID, Owner: protocol.Address(owner), Guardian: protocol.Address(guardian),
		Paused: state.Paused, Actions: state.ActionCount, Sessions: []SessionStatus{},
	}
	if _, err := status.holding(ctx, vault, common.Address{}); err != nil {
		return nil, err
	}
	revoked := map[common.Hash]bool{}
	for _, opening := range openings {
		terms, meter := &opening.Terms, state.Meters[opening.IntentHash]
		asset, err := status.holding(ctx, vault, terms.Asset)
		if err != nil {
			return nil, err
		}
		executor, err := vault.Executor(ctx, opening.IntentHash)
		if err != nil {
			return nil, err
		}
		revoked[opening.IntentHash] = meter.Status == chain.Revoked || revoked[terms.Parent]
		status.Sessions = append(status.Sessions, SessionStatus{
			IntentHash: opening.IntentHash, Status: sessionStatus(terms, revoked[opening.IntentHash], now),
			Parent: terms.Parent, Replaces: opening.Replaces, Asset: asset.Symbol, Expires: terms.Expiry, Executor: protocol.Address(executor),
			SessionKey: protocol.Address(terms.SessionKey), Model: terms.Model, terms: terms,
			Limits: terms.Caps.Limits(asset.Decimals), Spent: meter.SpentAt(now, terms.UTCOffset).Limits(asset.Decimals),
		})
	}
	return status, nil
}

const (
	statusOpen       = "open"
	statusNotStarted = "not started"
)

func sessionStatus(terms *protocol.Terms, revoked bool, now protocol.Time) string {
	switch {
	case revoked:
		return "revoked"
	case now > terms.Expiry:
		return "expired"
	case now < terms.Start:
		return statusNotStarted
	}
	return statusOpen
}

// holding adds an asset to the holdings, unless it is among them.
func (s *Status) holding(ctx context.Context, vault *chain.Vault, address common.Address) (Holding, error) {
	for _, holding := range s.Holdings {
		if holding.Address == address {
			return holding, nil
		}
	}
	holding, err := readHolding(ctx, vault, address)
	s.Holdings = append(s.Holdings, holding)
	return holding, err
}

func readHolding(ctx context.Context, vault *chain.Vault, address common.Address) (holding Holding, err error) {
	if holding.Asset, err = vault.Asset(ctx, address); err != nil {
		return holding, err
	}
	if holding.units, err = vault.Balance(ctx, address, vault.Address); err != nil {
		return holding, err
	}
	holding.Balance = protocol.FormatUnits(holding.units, holding.Decimals)
	return holding, nil
}
