package api

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/niyam-ai/niyam/protocol"
)

// Payment is an x402 action, and what the seller needs to collect it.
type Payment struct {
	Action Action `json:"action"`
	// Payload is nil until the vault has recorded the payment, and again after its deadline.
	Payload *ExactPayload `json:"payload,omitempty"`
}

// ExactPayload is the payload of x402's scheme "exact" on EVM chains.
type ExactPayload struct {
	Signature     hexutil.Bytes `json:"signature"`
	Authorization Transfer      `json:"authorization"`
}

// Transfer is EIP-3009's TransferWithAuthorization.
type Transfer struct {
	From        protocol.Address `json:"from"`
	To          protocol.Address `json:"to"`
	Value       protocol.Amount  `json:"value"`
	ValidAfter  uint64           `json:"validAfter,string"`
	ValidBefore uint64           `json:"validBefore,string"`
	Nonce       common.Hash      `json:"nonce"`
}
