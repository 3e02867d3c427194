package api

import (
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol"
)

// Verified checks that the typed data is a consent to the action that is shown beside it, and puts
// it in words. Without that, a key would sign whatever a gate sent: a token's permit, for one.
func (r *ConsentRequest) Verified() (string, error) {
	mismatch := errors.New("the gate asks for a signature that is not a consent to the action it shows")
	if r.TypedData == nil {
		return "", mismatch
	}
	action := protocol.Action{Kind: protocol.KindOf(r.Action.Tool), Target: common.Address(r.Action.To), Deadline: r.Action.Deadline}
	if !action.Kind.Spends() {
		action.Target = common.HexToAddress(r.TypedData.Message["to"]) // a name's hash or a delegate's key, which are not shown
	}
	if r.Action.Amount != "" {
		var err error
		if action.Amount, err = r.Action.Amount.Amount(r.Session.Asset.Decimals); err != nil {
			return "", mismatch
		}
	}
	domain := protocol.Domain{ChainID: r.Session.ChainID, Vault: common.Address(r.Session.Vault)}
	want, wantErr := domain.Consent(r.Session.Asset.Address, &action, r.Action.ActionHash).Digest()
	got, gotErr := r.TypedData.Digest()
	if wantErr != nil || gotErr != nil || got != want {
		return "", mismatch
	}
	return fmt.Sprintf("%s, to %s, %s base units of %s, from vault %s on chain %d",
		action.Kind, action.Target, action.Amount.Big(), r.Session.Asset.Address, domain.Vault, domain.ChainID), nil
}
