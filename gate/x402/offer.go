package x402

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol"
)

// The headers of x402 version 2. Each holds JSON in base64.
const (
	offerHeader   = "PAYMENT-REQUIRED"
	paymentHeader = "PAYMENT-SIGNATURE"
	version       = 2
)

// maxDomainBytes bounds the seller's text that goes before an approver.
const maxDomainBytes = 64

// challenge is what a 402 says. Unknown keys are let through, as the protocol grows; repeated ones are not.
type challenge struct {
	Version  int              `json:"x402Version"`
	Error    string           `json:"error"`
	Resource jsontext.Value   `json:"resource"`
	Accepts  []jsontext.Value `json:"accepts"`
}

// offer is a way to pay that the vault can use.
type offer struct {
	payee                   common.Address
	amount                  protocol.Amount
	tokenName, tokenVersion string
	// The seller wants these back as it wrote them.
	accepted, resource jsontext.Value
}

func readChallenge(header string) (*challenge, error) {
	if header == "" {
		return nil, fmt.Errorf("the 402 has no %s header, so it is not x402 version %d", offerHeader, version)
	}
	var c challenge
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(header, "="))
	if err != nil || json.Unmarshal(data, &c) != nil || c.Version != version {
		return nil, fmt.Errorf("its %s header is not x402 version %d", offerHeader, version)
	}
	return &c, nil
}

// chooseOffer returns the first offer in a header that is for this network and asset.
// Its errors repeat nothing that the seller wrote.
func chooseOffer(header, network string, asset common.Address) (*offer, error) {
	c, err := readChallenge(header)
	if err != nil {
		return nil, err
	}
	var firstFault error
	for _, raw := range c.Accepts {
		found, err := readOffer(raw, network, asset)
		if err == nil {
			found.resource = c.Resource
			return found, nil
		}
		firstFault = cmp.Or(firstFault, err)
	}
	return nil, cmp.Or(firstFault, errors.New("it lists no way to pay"))
}

// offeredAssets returns the first few tokens that a header names on a network.
func offeredAssets(header, network string) (assets []common.Address) {
	const most = 8
	c, err := readChallenge(header)
	if err != nil {
		return nil
	}
	for _, raw := range c.Accepts {
		var terms struct {
			Network string         `json:"network"`
			Asset   common.Address `json:"asset"`
		}
		if json.Unmarshal(raw, &terms) == nil && terms.Network == network && len(assets) < most {
			assets = append(assets, terms.Asset)
		}
	}
	return assets
}

func readOffer(raw jsontext.Value, network string, asset common.Address) (*offer, error) {
	var terms struct {
		Scheme  string          `json:"scheme"`
		Network string          `json:"network"`
		Asset   string          `json:"asset"`
		PayTo   string          `json:"payTo"`
		Amount  protocol.Amount `json:"amount"`
		Extra   struct {
			Name     string `json:"name"`
			Version  string `json:"version"`
			Transfer string `json:"assetTransferMethod"`
		} `json:"extra"`
	}
	if json.Unmarshal(raw, &terms) != nil {
		return nil, errors.New("it is malformed")
	}
	payee, payeeErr := protocol.ParseAddress(terms.PayTo)
	switch {
	case terms.Scheme != "exact" || terms.Extra.Transfer != "" && terms.Extra.Transfer != "eip3009":
		return nil, errors.New(`its scheme is not "exact" by EIP-3009`)
	case terms.Network != network:
		return nil, fmt.Errorf("its network is not the vault's, %s", network)
	case !strings.EqualFold(terms.Asset, asset.Hex()):
		return nil, fmt.Errorf("its asset is not the session's, %s", asset)
	case payeeErr != nil || terms.Amount.IsZero():
		return nil, errors.New("it lacks a valid payee or amount")
	case protocol.CheckLine(terms.Extra.Name, maxDomainBytes) != nil || protocol.CheckLine(terms.Extra.Version, maxDomainBytes) != nil:
		return nil, errors.New("it does not name the token's domain")
	}
	return &offer{payee: payee, amount: terms.Amount, tokenName: terms.Extra.Name, tokenVersion: terms.Extra.Version, accepted: raw}, nil
}

// header is the value of paymentHeader that takes up the offer.
func (o *offer) header(payload *api.ExactPayload) (string, error) {
	data, err := json.Marshal(struct {
		Version  int               `json:"x402Version"`
		Resource jsontext.Value    `json:"resource,omitempty"`
		Accepted jsontext.Value    `json:"accepted"`
		Payload  *api.ExactPayload `json:"payload"`
	}{version, o.resource, o.accepted, payload})
	return base64.StdEncoding.EncodeToString(data), err
}
