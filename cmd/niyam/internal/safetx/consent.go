package safetx

import (
	"errors"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/math"

	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// Consent returns the call by which a Safe gives on chain the consent that a key would sign.
func Consent(consent *protocol.TypedData) (chain.Call, error) {
	message := consent.Message
	amount, amountOK := math.ParseBig256(message["amount"])
	deadline, deadlineOK := math.ParseBig256(message["deadline"])
	if !amountOK || !deadlineOK {
		return chain.Call{}, errors.New("the consent's amount or deadline is not a number")
	}
	return chain.Call{To: &consent.Domain.VerifyingContract, Data: chain.VaultABI().PackGiveConsent(message["action"],
		common.HexToAddress(message["to"]), common.HexToAddress(message["asset"]), amount, deadline, common.HexToHash(message["actionHash"]))}, nil
}
