package chain

import (
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/ethclient"

	"github.com/niyam-ai/niyam/bindings"
)

// RevertError is a contract's refusal.
type RevertError struct {
	Name   string // of the custom error, where it is one of ours
	Reason string
}

func (e *RevertError) Error() string { return "the contract refuses: " + e.Reason }

func asRevert(err error) error {
	if data, reverted := ethclient.RevertErrorData(err); reverted {
		return DecodeRevert(data)
	}
	return err
}

// The test token brings the standard errors of ERC-20.
var knownErrors = []*bind.MetaData{&bindings.VaultMetaData, &bindings.ModelRegistryMetaData, &bindings.TestUSDCMetaData}

// DecodeRevert reads revert data. Text from the contract comes back quoted, so it is safe to print.
func DecodeRevert(data []byte) *RevertError {
	if len(data) < 4 {
		return &RevertError{Reason: "no reason given (it may have run out of gas)"}
	}
	if text, err := abi.UnpackRevert(data); err == nil {
		return &RevertError{Reason: fmt.Sprintf("%q", text)}
	}
	for _, metadata := range knownErrors {
		if parsed, err := metadata.ParseABI(); err == nil {
			if known, err := parsed.ErrorByID([4]byte(data)); err == nil {
				if values, err := known.Inputs.Unpack(data[4:]); err == nil {
					return &RevertError{Name: known.Name, Reason: known.Name + "(" + showValues(values) + ")"}
				}
			}
		}
	}
	reason := "custom error " + hexutil.Encode(data[:4])
	if len(data) > 4 {
		reason += " with data " + hexutil.Encode(data[4:])
	}
	return &RevertError{Reason: reason}
}

func showValues(values []any) string {
	shown := make([]string, len(values))
	for i, value := range values {
		switch value := value.(type) {
		case [32]byte:
			shown[i] = hexutil.Encode(value[:])
		case string:
			shown[i] = fmt.Sprintf("%q", value)
		default:
			shown[i] = fmt.Sprint(value)
		}
	}
	return strings.Join(shown, ", ")
}
