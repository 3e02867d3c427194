package protocol

import (
	"errors"
	"fmt"
	"net/url"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/niyam-ai/niyam/protocol/badinput"
)

// One rule for ToolFetch decides both an HTTP request, which is a guarded tool, and ToolX402, its payment.
const (
	ToolFetch = "fetch"
	ToolX402  = "x402"
)

const (
	x402Gas     = 400_000 // one new slot, and reading the token's domain
	maxURLBytes = 4096
)

// RuleTool returns the name by which rules know a tool.
func RuleTool(tool string) string {
	if tool == ToolX402 {
		return ToolFetch
	}
	return tool
}

// FetchArguments are the arguments of the tool "fetch".
type FetchArguments struct {
	URL         string `json:"url"`
	Method      string `json:"method,omitzero"`
	Body        string `json:"body,omitzero"`
	ContentType string `json:"content_type,omitzero"`
}

// CheckURL accepts an http or https URL that can be shown on one line and holds no password.
func CheckURL(text string) error {
	if err := CheckLine(text, maxURLBytes); err != nil {
		return err
	}
	parsed, err := url.Parse(text)
	if err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" || parsed.Hostname() == "" || parsed.User != nil {
		return errors.New("must be an http or https URL with no user name")
	}
	return nil
}

// X402Arguments are the arguments of the tool "x402": a request, and the offer that it met with.
type X402Arguments struct {
	FetchArguments
	To      string  `json:"to"`
	Amount  Decimal `json:"amount"`
	Network string  `json:"network,omitzero"` // the session's, if left out
	Asset   Address `json:"asset,omitzero"`   // likewise
	// TokenName and TokenVersion are the offer's word for the token's EIP-712 domain.
	TokenName    string `json:"token_name,omitzero"`
	TokenVersion string `json:"token_version,omitzero"`
	Ref          string `json:"ref,omitzero"`
}

// Network names the chain as x402 does.
func (d Domain) Network() string { return fmt.Sprintf("eip155:%d", d.ChainID) }

func (s *Scope) readX402(args *X402Arguments, order *Order) error {
	if err := CheckURL(args.URL); err != nil {
		return badinput.Under("url", err)
	}
	if args.Network != "" && args.Network != s.Domain.Network() {
		return badinput.Errorf("network", "is not the vault's, %s", s.Domain.Network())
	}
	if args.Asset != (Address{}) && common.Address(args.Asset) != s.Asset.Address {
		return badinput.Errorf("asset", "is not the session's, %s", s.Asset.Address)
	}
	err := s.readPay(&PayArguments{To: args.To, Amount: args.Amount, Ref: args.Ref}, order)
	order.Gas, order.Request = x402Gas, &args.FetchArguments
	order.Data = slices.Concat(crypto.Keccak256([]byte(args.TokenName)), crypto.Keccak256([]byte(args.TokenVersion)))
	return err
}

// unreferenced reports whether the order is an x402 payment with no reference, which only those may lack.
func (o *Order) unreferenced() bool { return o.Kind == KindX402 && o.Ref == "" }

var (
	domainType   = crypto.Keccak256([]byte("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)"))
	transferType = crypto.Keccak256([]byte("TransferWithAuthorization(address from,address to,uint256 value,uint256 validAfter,uint256 validBefore,bytes32 nonce)"))
)

// TokenSeparator is the EIP-712 domain separator that an x402 action's data claims for a token.
func (d Domain) TokenSeparator(token common.Address, data []byte) common.Hash {
	return crypto.Keccak256Hash(domainType, data, uintWord(d.ChainID).Bytes(), addressWord(token).Bytes())
}

// ValidBefore is the end of an x402 action's EIP-3009 transfer. Unlike a deadline, it is exclusive.
func (a *Action) ValidBefore() uint64 { return uint64(a.Deadline) + 1 }

// Authorization names the EIP-3009 transfer that the vault recorded for an x402 action.
type Authorization struct {
	Lineage    []Terms     `json:"lineage"`     // the session's terms, then its ancestors'
	ActionHash common.Hash `json:"action_hash"` // also the transfer's nonce
	Digest     common.Hash `json:"digest"`
}

// Authorization computes the digest as the vault does.
func (d Domain) Authorization(lineage []Terms, action *Action, actionHash common.Hash) *Authorization {
	transfer := crypto.Keccak256(transferType, addressWord(d.Vault).Bytes(), addressWord(action.Target).Bytes(),
		amountWord(action.Amount).Bytes(), uintWord(0).Bytes(), uintWord(action.ValidBefore()).Bytes(), actionHash[:])
	digest := crypto.Keccak256Hash([]byte("\x19\x01"), d.TokenSeparator(lineage[0].Asset, action.Data).Bytes(), transfer)
	return &Authorization{Lineage: lineage, ActionHash: actionHash, Digest: digest}
}
