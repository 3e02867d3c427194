package protocol

import (
	"crypto/ecdsa"
	"errors"
	"slices"
	"strconv"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"
)

// TypedData is an EIP-712 message in the form that eth_signTypedData_v4 takes.
type TypedData struct {
	Types       apitypes.Types    `json:"types"`
	PrimaryType string            `json:"primaryType"`
	Domain      TypedDomain       `json:"domain"`
	Message     map[string]string `json:"message"`
}

// TypedDomain is the vault's EIP-712 domain. Wallets refuse the empty salt that go-ethereum's type would write.
type TypedDomain struct {
	Name              string         `json:"name"`
	Version           string         `json:"version"`
	ChainID           uint64         `json:"chainId"`
	VerifyingContract common.Address `json:"verifyingContract"`
}

type typedField struct{ kind, name, value string }

func (d Domain) typedData(primaryType string, fields ...typedField) *TypedData {
	data := &TypedData{
		Types: apitypes.Types{"EIP712Domain": {
			{Type: "string", Name: "name"}, {Type: "string", Name: "version"},
			{Type: "uint256", Name: "chainId"}, {Type: "address", Name: "verifyingContract"},
		}},
		PrimaryType: primaryType,
		Domain:      TypedDomain{Name: "Niyam", Version: "1", ChainID: d.ChainID, VerifyingContract: d.Vault},
		Message:     map[string]string{},
	}
	for _, field := range fields {
		data.Types[primaryType] = append(data.Types[primaryType], apitypes.Type{Type: field.kind, Name: field.name})
		data.Message[field.name] = field.value
	}
	return data
}

// ConsentData is what an approver signs. The ActionHash binds it; the other fields are for the
// person at the wallet, and the vault fills them from the action that it executes.
func ConsentData(domain Domain, terms *Terms, action *Action, nonce Nonce) *TypedData {
	return domain.Consent(terms.Asset, action, action.Hash(terms.IntentHash(domain), nonce))
}

// Consent is ConsentData for someone who has been given the ActionHash, and not all that it covers.
func (d Domain) Consent(asset common.Address, action *Action, actionHash common.Hash) *TypedData {
	return d.typedData("Consent",
		typedField{"string", "action", action.Kind.String()},
		typedField{"address", "to", action.Target.Hex()},
		typedField{"address", "asset", asset.Hex()},
		typedField{"uint256", "amount", action.Amount.Big().String()},
		typedField{"uint256", "deadline", strconv.FormatUint(uint64(action.Deadline), 10)},
		typedField{"bytes32", "actionHash", actionHash.Hex()})
}

// SigningData is what the session key signs.
func (b *Batch) SigningData() *TypedData {
	return b.Statement.Domain.typedData("Batch",
		typedField{"bytes32", "statement", b.Statement.Digest().Hex()},
		typedField{"address", "submitter", b.Submitter.Hex()})
}

// Digest is the hash that gets signed.
func (t *TypedData) Digest() (common.Hash, error) {
	message := apitypes.TypedDataMessage{}
	for name, value := range t.Message {
		message[name] = value
	}
	digest, _, err := apitypes.TypedDataAndHash(apitypes.TypedData{
		Types: t.Types, PrimaryType: t.PrimaryType, Message: message,
		Domain: apitypes.TypedDataDomain{
			Name: t.Domain.Name, Version: t.Domain.Version,
			ChainId:           (*math.HexOrDecimal256)(uintWord(t.Domain.ChainID).Big()),
			VerifyingContract: t.Domain.VerifyingContract.Hex(),
		},
	})
	return common.BytesToHash(digest), err
}

// recoveryOffset is what Ethereum adds to the recovery id in a signature's last byte.
const recoveryOffset = 27

// Sign returns r, s and v.
func (t *TypedData) Sign(key *ecdsa.PrivateKey) ([]byte, error) {
	digest, err := t.Digest()
	if err != nil {
		return nil, err
	}
	return SignDigest(digest, key)
}

// SignDigest returns r, s and v for a digest.
func SignDigest(digest common.Hash, key *ecdsa.PrivateKey) ([]byte, error) {
	signature, err := crypto.Sign(digest[:], key)
	if err != nil {
		return nil, err
	}
	signature[crypto.RecoveryIDOffset] += recoveryOffset
	return signature, nil
}

// Signer recovers the account that made a signature. Like the vault, it refuses a high s.
func (t *TypedData) Signer(signature []byte) (common.Address, error) {
	digest, err := t.Digest()
	if err != nil {
		return common.Address{}, err
	}
	if len(signature) != crypto.SignatureLength {
		return common.Address{}, errors.New("a signature has 65 bytes")
	}
	signature = slices.Clone(signature)
	signature[crypto.RecoveryIDOffset] -= recoveryOffset
	r, s := word(signature[:32]).Big(), word(signature[32:64]).Big()
	if !crypto.ValidateSignatureValues(signature[crypto.RecoveryIDOffset], r, s, true) {
		return common.Address{}, errors.New("the signature is malformed")
	}
	key, err := crypto.SigToPub(digest[:], signature)
	if err != nil {
		return common.Address{}, err
	}
	return crypto.PubkeyToAddress(*key), nil
}
