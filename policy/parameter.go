package policy

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/holiman/uint256"

	"github.com/niyam-ai/niyam/policy/internal/match"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// parameter is what a key of "args" names in a function: an input, or a field of a tuple.
type parameter struct {
	kind abi.Type // of one value; for an array, of its elements
	path string   // the key with indexes in place of names
	word int      // its place in the calldata, or -1 if that is not fixed
}

// findParameter reads a key such as "receiver", "1", or "params.3" for a tuple's fourth field.
func findParameter(function *protocol.Function, key string) (*parameter, error) {
	p, level := &parameter{}, function
	var path []string
	for name := range strings.SplitSeq(key, ".") {
		i, err := inputIndex(level.Inputs, name)
		if err != nil {
			return nil, fmt.Errorf("%w of %s; use a name from the rule's signature or an index from 0", err, function.Signature)
		}
		p.kind, path = level.Inputs[i].Type, append(path, strconv.Itoa(i))
		if p.word >= 0 {
			p.word += level.HeadWord(i)
		}
		if !inPlace(p.kind) || p.kind.Elem != nil {
			p.word = -1
		}
		p.kind = elementType(p.kind)
		level = &protocol.Function{Inputs: fieldsOf(p.kind)}
	}
	if p.kind.T == abi.TupleTy {
		return nil, fmt.Errorf(`is a tuple; test one of its fields, such as "%s.0"`, key)
	}
	p.path = strings.Join(path, ".")
	return p, nil
}

// fieldsOf returns a tuple's fields as nameless inputs. Other types have none.
func fieldsOf(t abi.Type) (fields abi.Arguments) {
	for _, field := range t.TupleElems {
		fields = append(fields, abi.Argument{Type: *field})
	}
	return fields
}

func inputIndex(inputs abi.Arguments, name string) (int, error) {
	found := -1
	for i, input := range inputs {
		if name == strconv.Itoa(i) || name != "" && name == input.Name {
			if found >= 0 {
				return 0, errors.New("names two parameters")
			}
			found = i
		}
	}
	if found < 0 {
		return 0, errors.New("is not a parameter")
	}
	return found, nil
}

func elementType(t abi.Type) abi.Type {
	for t.Elem != nil {
		t = *t.Elem
	}
	return t
}

// inPlace reports whether a value lies in the head of the calldata, and not behind an offset.
func inPlace(t abi.Type) bool {
	if t.T == abi.ArrayTy {
		return inPlace(*t.Elem)
	}
	return t.T != abi.StringTy && t.T != abi.BytesTy && t.T != abi.SliceTy &&
		!slices.ContainsFunc(t.TupleElems, func(field *abi.Type) bool { return !inPlace(*field) })
}

// isAttribute reports whether the vault reads the parameter as a number that ranges can test.
func (p *parameter) isAttribute() bool {
	return p.word >= 0 && p.word < protocol.ArgCount && slices.Contains([]byte{abi.AddressTy, abi.UintTy, abi.BoolTy}, p.kind.T)
}

// largestWord is the highest attribute that a valid value of the parameter has.
func (p *parameter) largestWord() uint256.Int {
	switch {
	case p.kind.T == abi.BoolTy:
		return largest(1)
	case p.kind.T == abi.AddressTy:
		return largest(8 * common.AddressLength)
	case p.kind.Size < protocol.ArgSaturated.BitLen():
		return largest(p.kind.Size)
	}
	return protocol.ArgSaturated
}

// canonical checks that a condition suits the type, and spells its values as plainValue does.
func (p *parameter) canonical(given protocol.ArgCondition, payees *payeeBook, spend func(int) error) (protocol.ArgCondition, error) {
	if err := p.checkFits(given); err != nil {
		return given, err
	}
	condition := given
	for key, bound := range []*protocol.Decimal{&condition.AtLeast, &condition.AtMost} {
		if *bound != "" {
			text, err := p.spell(string(*bound))
			if err != nil {
				return given, badinput.Under([]string{"at_least", "at_most"}[key], err)
			}
			*bound = protocol.Decimal(text)
		}
	}
	if given.Is != nil {
		condition.Is = protocol.Strings{}
	}
	for i, entry := range given.Is {
		values, err := p.expand(entry, payees)
		if err == nil {
			err = spend(len(values))
		}
		if err != nil {
			return given, badinput.Under("is", underEntry(given.Is, i, err))
		}
		condition.Is = append(condition.Is, values...)
	}
	slices.Sort(condition.Is)
	return condition, nil
}

func (p *parameter) checkFits(condition protocol.ArgCondition) error {
	is := func(types ...byte) bool { return slices.Contains(types, p.kind.T) }
	empty := condition.Is == nil
	for _, part := range []struct {
		key         string
		given, fits bool
	}{
		{"at_least", condition.AtLeast != "", is(abi.UintTy, abi.IntTy)},
		{"at_most", condition.AtMost != "", is(abi.UintTy, abi.IntTy)},
		{"matches", condition.Matches != nil, is(abi.StringTy, abi.BytesTy, abi.FixedBytesTy)},
		{"hosts", condition.Hosts != nil, is(abi.StringTy)},
		{"paths", condition.Paths != nil, is(abi.StringTy)},
	} {
		if part.given && !part.fits {
			return badinput.Errorf(part.key, "cannot test an argument of type %s", p.kind)
		}
		empty = empty && !part.given
	}
	if empty {
		return match.ErrEmpty
	}
	return nil
}

// expand returns the values that an entry of "is" stands for: several, if it is a list of addresses.
func (p *parameter) expand(entry string, payees *payeeBook) (values []string, err error) {
	if p.kind.T != abi.AddressTy || isHex(entry) {
		value, err := p.spell(entry)
		return []string{value}, err
	}
	listed, err := payees.resolve(entry)
	for address := range listed {
		values = append(values, hexutil.Encode(address[:]))
	}
	return values, err
}

// spell packs a value as an agent's would be packed, and reads it back.
func (p *parameter) spell(text string) (string, error) {
	quoted, err := jsontext.AppendQuote(nil, text)
	if err != nil {
		return "", err
	}
	function := protocol.Function{Inputs: abi.Arguments{{Type: p.kind}}}
	_, data, err := protocol.PackCall("f("+p.kind.String()+")", []jsontext.Value{quoted}, &protocol.Directory{})
	if located, ok := errors.AsType[*badinput.Error](err); ok {
		err = located.Err
	}
	if err != nil {
		return "", err
	}
	values, err := function.Inputs.Unpack(data[len(function.Selector):])
	if err != nil {
		return "", err
	}
	return fmt.Sprint(plainValue(p.kind, reflect.ValueOf(values[0]))), nil
}
