package protocol

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json/jsontext"
)

// Limits on a request's arguments.
const (
	MaxArgumentsBytes = 256 << 10
	MaxMemoBytes      = 4096
)

// MaxRefBytes is the length of the longest reference. A public one must fit a word.
func (in *Intent) MaxRefBytes() int {
	if in.PublicRefs {
		return common.HashLength
	}
	return 128
}

// PayArguments are the arguments of the tool "pay".
type PayArguments struct {
	To     string  `json:"to"`
	Amount Decimal `json:"amount"`
	Asset  string  `json:"asset,omitzero"` // its symbol or address; needed only by an agent that has several
	Ref    string  `json:"ref"`
	Memo   string  `json:"memo,omitzero"`
}

// CallArguments are the arguments of the tool "call".
type CallArguments struct {
	To       string           `json:"to"`
	Function string           `json:"function"`
	Args     []jsontext.Value `json:"args,omitempty"`
	Amount   Decimal          `json:"amount,omitzero"`
	Asset    string           `json:"asset,omitzero"`
	Gas      uint32           `json:"gas,omitzero"`
	Ref      string           `json:"ref"`
	Memo     string           `json:"memo,omitzero"`
}

// TriggerArguments are the arguments of the tool "trigger".
type TriggerArguments struct {
	Name    string         `json:"name"`
	Payload jsontext.Value `json:"payload,omitzero"` // an object; it stays off the chain
	Ref     string         `json:"ref"`
	Memo    string         `json:"memo,omitzero"`
}

// DelegateArguments are the arguments of the tool "delegate". What is left out is inherited.
type DelegateArguments struct {
	Name    string   `json:"name"`
	Rules   []string `json:"rules"`
	Limits  Limits   `json:"limits"`
	Asset   string   `json:"asset,omitzero"`
	Expires Time     `json:"expires,omitzero"`
	Ref     string   `json:"ref,omitzero"`
	Memo    string   `json:"memo,omitzero"`
}
