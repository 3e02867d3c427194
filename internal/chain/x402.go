package chain

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/niyam-ai/niyam/bindings"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// ErrNoEIP3009 means that an asset does not answer as a token with EIP-3009 does.
var ErrNoEIP3009 = errors.New("the session's asset does not take EIP-3009 transfers")

// TokenSeparator returns a token's EIP-712 domain separator. The token must also tell which
// authorizations are used, or none could ever be refunded.
func (c *Client) TokenSeparator(ctx context.Context, token common.Address) (common.Hash, error) {
	separator, err := read(ctx, c, token, ERC20().PackDOMAINSEPARATOR(), ERC20().UnpackDOMAINSEPARATOR)
	if err == nil {
		_, err = read(ctx, c, token, ERC20().PackAuthorizationState(token, common.Hash{}), ERC20().UnpackAuthorizationState)
	}
	_, reverted := errors.AsType[*RevertError](err)
	_, silent := errors.AsType[*badinput.Error](err)
	// geth gives a revert with no data the code of any other failure.
	if refusal, answered := errors.AsType[rpc.Error](err); reverted || silent || answered && refusal.Error() == "execution reverted" {
		return common.Hash{}, ErrNoEIP3009
	}
	return separator, err
}

// Fate is what has become of an authorization.
type Fate string

// The fates.
const (
	Uncollected Fate = "open"
	Collected   Fate = "collected"
	Refunded    Fate = "refunded"
)

// Fate reads an authorization at a block, or at the latest for nil. The vault must have recorded it by then.
func (v *Vault) Fate(ctx context.Context, a *protocol.Authorization, block *big.Int) (Fate, error) {
	session := &a.Lineage[0]
	used, err := readAt(ctx, v.Client, block, session.Asset, ERC20().PackAuthorizationState(v.Address, a.ActionHash), ERC20().UnpackAuthorizationState)
	if err != nil || used {
		return Collected, err
	}
	charged, err := readAt(ctx, v.Client, block, v.Address, VaultABI().PackIsCharged(session.IntentHash(v.Domain()), a.ActionHash, a.Digest), VaultABI().UnpackIsCharged)
	if err != nil || charged {
		return Uncollected, err
	}
	return Refunded, nil
}

func lineageToABI(a *protocol.Authorization) (lineage []bindings.Terms) {
	for i := range a.Lineage {
		lineage = append(lineage, termsToABI(&a.Lineage[i]))
	}
	return lineage
}

// Refund is the call that gives an expired, unused authorization back to the limits.
func (v *Vault) Refund(a *protocol.Authorization) Call {
	return v.Call(VaultABI().PackRefund(lineageToABI(a), a.ActionHash, a.Digest))
}

// SignAuthorization returns the signature that the vault's isValidSignature takes.
func SignAuthorization(a *protocol.Authorization, sessionKey *ecdsa.PrivateKey) ([]byte, error) {
	signature, err := protocol.SignDigest(a.Digest, sessionKey)
	if err != nil {
		return nil, fmt.Errorf("signing the authorization: %w", err)
	}
	signature = slices.Concat(a.ActionHash[:], signature)
	for _, terms := range lineageToABI(a) {
		const selectorBytes = 4 // open takes the terms and nothing else
		signature = append(signature, VaultABI().PackOpen(terms)[selectorBytes:]...)
	}
	return signature, nil
}
