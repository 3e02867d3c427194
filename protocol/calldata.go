package protocol

import (
	"fmt"
	"math/big"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/niyam-ai/niyam/protocol/badinput"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

var errDataTooLong = fmt.Errorf("the calldata has more than the %d bytes that an action may have", MaxDataBytes)

// PackCall returns a call's canonical signature and its calldata. A value is a JSON string, whole number or
// boolean, or a list for an array or tuple. An address may be a payee's name.
//
// The ABI package packs only the plain values. For arrays and tuples it would make Go types, which
// are never freed, so an agent could fill the gate's memory with ever new signatures.
func PackCall(function string, args []jsontext.Value, payees *Directory) (signature string, data []byte, err error) {
	signature, parameters, err := parseSignature(function)
	if err != nil {
		return "", nil, badinput.Under("function", err)
	}
	if len(args) != len(parameters) {
		return "", nil, badinput.Errorf("args", "%s takes %d arguments, not %d", signature, len(parameters), len(args))
	}
	selector := selectorOf(signature)
	packed, err := packSequence(parameters, args, payees)
	if err != nil {
		return "", nil, badinput.Under("args", err)
	}
	return signature, append(selector[:], packed.data...), nil
}

// encoding is a packed value. A dynamic one goes behind its neighbours, and leaves its offset among them.
type encoding struct {
	data    []byte
	dynamic bool
}

func packSequence(kinds []abi.ArgumentMarshaling, values []jsontext.Value, payees *Directory) (sequence encoding, err error) {
	const selectorBytes = 4
	items, headBytes, tailBytes := make([]encoding, len(values)), 0, 0
	for i, value := range values {
		if items[i], err = packValue(kinds[i], value, payees); err != nil {
			return sequence, badinput.Under(fmt.Sprintf("[%d]", i), err)
		}
		if items[i].dynamic {
			headBytes, tailBytes = headBytes+common.HashLength, tailBytes+len(items[i].data)
		} else {
			headBytes += len(items[i].data)
		}
		if selectorBytes+headBytes+tailBytes > MaxDataBytes {
			return sequence, errDataTooLong
		}
	}
	var head, tail []byte
	for _, item := range items {
		if item.dynamic {
			head, tail = append(head, uintWord(uint64(headBytes+len(tail))).Bytes()...), append(tail, item.data...)
		} else {
			head = append(head, item.data...)
		}
	}
	return encoding{append(head, tail...), tailBytes > 0}, nil
}

func packValue(kind abi.ArgumentMarshaling, raw jsontext.Value, payees *Directory) (encoding, error) {
	text := string(raw)
	if raw.Kind() == '"' {
		if err := strictjson.Unmarshal(raw, &text); err != nil {
			return encoding{}, err
		}
	}
	if kind.Type == tupleType || strings.HasSuffix(kind.Type, "]") {
		return packList(kind, text, payees)
	}
	plain, err := abi.NewType(kind.Type, "", nil)
	if err != nil {
		return encoding{}, err
	}
	value, err := plainValue(plain, text, raw.Kind() == '"', payees)
	if err != nil {
		return encoding{}, err
	}
	data, err := abi.Arguments{{Type: plain}}.Pack(value.Interface())
	if err == nil && isDynamic(plain) {
		return encoding{data[common.HashLength:], true}, nil // without the offset
	}
	return encoding{data, false}, err
}

func packList(kind abi.ArgumentMarshaling, text string, payees *Directory) (encoding, error) {
	var values []jsontext.Value
	if strictjson.Unmarshal([]byte(text), &values) != nil || values == nil {
		return encoding{}, fmt.Errorf("a %s must be a JSON list", typeName(kind))
	}
	if len(values) > MaxDataBytes/common.HashLength {
		return encoding{}, errDataTooLong
	}
	kinds, isSlice := kind.Components, strings.HasSuffix(kind.Type, "[]")
	if bracket := strings.LastIndexByte(kind.Type, '['); bracket >= 0 {
		length := len(values)
		if !isSlice {
			length, _ = strconv.Atoi(strings.Trim(kind.Type[bracket:], "[]")) // parameterForm has checked it
		}
		kinds = slices.Repeat([]abi.ArgumentMarshaling{{Type: kind.Type[:bracket], Components: kind.Components}}, length)
	}
	if len(values) != len(kinds) {
		return encoding{}, fmt.Errorf("a %s has %d values, not %d", typeName(kind), len(kinds), len(values))
	}
	list, err := packSequence(kinds, values, payees)
	if isSlice {
		list = encoding{append(uintWord(uint64(len(values))).Bytes(), list.data...), true}
	}
	return list, err
}

func plainValue(t abi.Type, text string, isQuoted bool, payees *Directory) (reflect.Value, error) {
	switch t.T {
	case abi.UintTy, abi.IntTy:
		return abiInteger(t, text)
	case abi.AddressTy:
		if !isQuoted { // or null would be looked up as a payee's name
			break
		}
		if text == (common.Address{}).Hex() { // a common argument, though never a payee
			return reflect.ValueOf(common.Address{}), nil
		}
		address, err := payees.Resolve(text)
		return reflect.ValueOf(address), err
	case abi.BoolTy:
		if text == "true" || text == "false" {
			return reflect.ValueOf(text == "true"), nil
		}
	case abi.StringTy:
		if isQuoted {
			return reflect.ValueOf(text), nil
		}
	case abi.BytesTy, abi.FixedBytesTy:
		if data, err := hexutil.Decode(text); err == nil && (t.T == abi.BytesTy || len(data) == t.Size) {
			return reflect.ValueOf(data).Convert(t.GetType()), nil
		}
	}
	return reflect.Value{}, fmt.Errorf("%.40q is not a value of type %s", text, t)
}

var integerForm = regexp.MustCompile(`^-?[0-9]{1,78}$`)

func abiInteger(t abi.Type, text string) (reflect.Value, error) {
	if !integerForm.MatchString(text) {
		return reflect.Value{}, fmt.Errorf("%.40q is not a whole number; a %s is given in base units", text, t)
	}
	n, _ := new(big.Int).SetString(text, 10)
	fits := n.Sign() >= 0 && n.BitLen() <= t.Size
	if t.T == abi.IntTy {
		fits = n.Sign() >= 0 && n.BitLen() < t.Size || n.Sign() < 0 && new(big.Int).Not(n).BitLen() < t.Size
	}
	switch {
	case !fits:
		return reflect.Value{}, fmt.Errorf("%s does not fit a %s", n, t)
	case t.GetType() == reflect.TypeFor[*big.Int]():
		return reflect.ValueOf(n), nil
	case t.T == abi.IntTy:
		return reflect.ValueOf(n.Int64()).Convert(t.GetType()), nil
	}
	return reflect.ValueOf(n.Uint64()).Convert(t.GetType()), nil
}
