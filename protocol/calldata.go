package protocol

import (
	"fmt"
	"math/big"
	"reflect"
	"regexp"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// Pack builds calldata. A value is a JSON string, whole number or boolean, or a list for an array
// or tuple. An address may be a payee's name.
func (f *Function) Pack(args []jsontext.Value, payees *Directory) ([]byte, error) {
	if len(args) != len(f.Inputs) {
		return nil, fmt.Errorf("%s takes %d arguments, not %d", f.Signature, len(f.Inputs), len(args))
	}
	values := make([]any, len(args))
	for i, input := range f.Inputs {
		value, err := abiValue(input.Type, args[i], payees)
		if err != nil {
			return nil, strictjson.Under(fmt.Sprintf("[%d]", i), err)
		}
		values[i] = value.Interface()
	}
	packed, err := f.Inputs.Pack(values...)
	if err != nil {
		return nil, err
	}
	if len(f.Selector)+len(packed) > MaxDataBytes {
		return nil, fmt.Errorf("the calldata has more than the %d bytes that an action may have", MaxDataBytes)
	}
	return append(f.Selector[:], packed...), nil
}

func abiValue(t abi.Type, raw jsontext.Value, payees *Directory) (reflect.Value, error) {
	text := string(raw)
	if raw.Kind() == '"' {
		if err := strictjson.Unmarshal(raw, &text); err != nil {
			return reflect.Value{}, err
		}
	}
	switch t.T {
	case abi.SliceTy, abi.ArrayTy, abi.TupleTy:
		return abiList(t, text, payees)
	case abi.UintTy, abi.IntTy:
		return abiInteger(t, text)
	case abi.AddressTy:
		if raw.Kind() != '"' { // or null would be looked up as a payee's name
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
		if raw.Kind() == '"' {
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

func abiList(t abi.Type, text string, payees *Directory) (reflect.Value, error) {
	var items []jsontext.Value
	if strictjson.Unmarshal([]byte(text), &items) != nil || items == nil {
		return reflect.Value{}, fmt.Errorf("a %s must be a JSON list", t)
	}
	if length := t.Size + len(t.TupleElems); t.T != abi.SliceTy && len(items) != length {
		return reflect.Value{}, fmt.Errorf("a %s has %d values, not %d", t, length, len(items))
	}
	// The values are read first, so that a short input cannot make us allocate a vast declared array.
	values := make([]reflect.Value, len(items))
	for i, item := range items {
		kind := t.Elem
		if t.T == abi.TupleTy {
			kind = t.TupleElems[i]
		}
		var err error
		if values[i], err = abiValue(*kind, item, payees); err != nil {
			return reflect.Value{}, strictjson.Under(fmt.Sprintf("[%d]", i), err)
		}
	}
	list := reflect.New(t.GetType()).Elem()
	for i, value := range values {
		switch t.T {
		case abi.SliceTy:
			list = reflect.Append(list, value)
		case abi.ArrayTy:
			list.Index(i).Set(value)
		default:
			list.Field(i).Set(value)
		}
	}
	return list, nil
}
