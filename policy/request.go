package policy

import (
	"bytes"
	"encoding/json"
	"math/big"
	"reflect"
	"strconv"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// request decodes a record's arguments for the facts, once and only if one needs them.
type request struct {
	record *protocol.Record
	payees *protocol.Directory

	object   map[string]any
	calldata []byte
}

// values returns what "args" tests: a call's parameters by index, a trigger's payload, or a tool's arguments.
func (r *request) values(function *protocol.Function) (any, error) {
	if function != nil {
		return r.parameters(function)
	}
	if r.object == nil {
		var raw json.RawMessage
		if err := strictjson.Unmarshal([]byte(r.record.Arguments), &raw); err != nil {
			return nil, err
		}
		decoder := json.NewDecoder(bytes.NewReader(raw))
		decoder.UseNumber()
		if decoder.Decode(&r.object) != nil || r.object == nil {
			return nil, badinput.Errorf("", "must be an object")
		}
	}
	if r.record.Tool == protocol.ToolTrigger {
		return r.object["payload"], nil
	}
	// A memo that is left out is an empty one, or leaving it out would get round a rule on empty memos.
	if r.record.Tool == protocol.ToolPay && r.object["memo"] == nil {
		r.object["memo"] = ""
	}
	return r.object, nil
}

// parameters decodes the calldata as the rule's function, not as the agent's: another signature
// can have the same selector, and the contract sees only the bytes.
func (r *request) parameters(function *protocol.Function) (any, error) {
	if r.calldata == nil {
		var call protocol.CallArguments
		if err := strictjson.Unmarshal([]byte(r.record.Arguments), &call); err != nil {
			return nil, err
		}
		var err error
		if _, r.calldata, err = protocol.PackCall(call.Function, call.Args, r.payees); err != nil {
			return nil, err
		}
	}
	words, isThisFunction := bytes.CutPrefix(r.calldata, function.Selector[:])
	if !isThisFunction {
		return nil, nil
	}
	decoded, err := function.Inputs.Unpack(words)
	if err != nil {
		return nil, badinput.Errorf("function", "has the selector of %s, but not its arguments", function.Signature)
	}
	parameters := map[string]any{}
	for i, value := range decoded {
		parameters[strconv.Itoa(i)] = plainValue(function.Inputs[i].Type, reflect.ValueOf(value))
	}
	return parameters, nil
}

// plainValue gives an ABI value the shape that package match tests. Addresses and bytes are
// lower-case hex, and a tuple is an object whose keys are indexes.
func plainValue(t abi.Type, value reflect.Value) any {
	switch {
	case t.T == abi.AddressTy || t.T == abi.BytesTy || t.T == abi.FixedBytesTy:
		data := make([]byte, value.Len())
		reflect.Copy(reflect.ValueOf(data), value)
		return hexutil.Encode(data)
	case t.T == abi.TupleTy:
		fields := map[string]any{}
		for i, field := range t.TupleElems {
			fields[strconv.Itoa(i)] = plainValue(*field, value.Field(i))
		}
		return fields
	case t.Elem != nil:
		elements := make([]any, value.Len())
		for i := range elements {
			elements[i] = plainValue(*t.Elem, value.Index(i))
		}
		return elements
	case value.CanInt():
		return big.NewInt(value.Int())
	case value.CanUint():
		return new(big.Int).SetUint64(value.Uint())
	}
	return value.Interface()
}
