package protocol

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/crypto"
)

const (
	maxSignatureBytes = 1000
	tupleType         = "tuple"
)

// Function is a contract's function, read from a signature such as "deposit(uint256 assets, address receiver)".
type Function struct {
	Signature string // canonical: no names, no spaces
	Selector  [4]byte
	Inputs    abi.Arguments // a Name is empty where the signature gave none
}

var (
	signatureForm = regexp.MustCompile(`^([A-Za-z_$][\w$]*)\s*\((.*)\)$`)
	// A parameter is a tuple or a plain type, array suffixes, and perhaps a location and a name.
	parameterForm = regexp.MustCompile(`^(?:\((.*)\)|([a-z]+\d*))((?:\[(?:[1-9]\d?)?\]){0,2})(?:\s+(?:memory|calldata|payable))?(?:\s+([A-Za-z_$][\w$]*))?$`)
	// The ABI package takes widths such as uint7, which no contract has.
	plainTypeForm = regexp.MustCompile(`^(address|bool|string|bytes([1-9]|[12]\d|3[0-2])?|u?int(8|16|24|32|40|48|56|64|72|80|88|96|104|112|120|128|136|144|152|160|168|176|184|192|200|208|216|224|232|240|248|256))$`)
)

// ParseFunction reads a signature as Solidity source or cast writes it. It is for an owner's signatures:
// the ABI package makes a Go type for each tuple, which is never freed. An agent's go to PackCall.
func ParseFunction(signature string) (*Function, error) {
	canonical, parameters, err := parseSignature(signature)
	if err != nil {
		return nil, err
	}
	var inputs abi.Arguments
	for _, parameter := range parameters {
		kind, err := abi.NewType(parameter.Type, "", parameter.Components)
		if err != nil {
			return nil, err
		}
		if headWords(kind) > MaxDataBytes/32 {
			return nil, fmt.Errorf("%s needs more than the %d bytes of calldata that an action may have", kind, MaxDataBytes)
		}
		inputs = append(inputs, abi.Argument{Name: parameter.Name, Type: kind})
	}
	return &Function{Signature: canonical, Selector: selectorOf(canonical), Inputs: inputs}, nil
}

func selectorOf(canonical string) [4]byte { return [4]byte(crypto.Keccak256([]byte(canonical))) }

func parseSignature(signature string) (canonical string, parameters []abi.ArgumentMarshaling, err error) {
	if err := CheckLine(signature, maxSignatureBytes); err != nil {
		return "", nil, err
	}
	parts := signatureForm.FindStringSubmatch(strings.TrimSpace(signature))
	if parts == nil {
		return "", nil, fmt.Errorf(`%.60q is not a signature such as "deposit(uint256,address)"`, signature)
	}
	if parameters, err = parseParameters(parts[2], 0); err != nil {
		return "", nil, err
	}
	return parts[1] + typeName(abi.ArgumentMarshaling{Type: tupleType, Components: parameters}), parameters, nil
}

// typeName writes a parameter's type as a canonical signature has it.
func typeName(parameter abi.ArgumentMarshaling) string {
	arraySuffixes, isTuple := strings.CutPrefix(parameter.Type, tupleType)
	if !isTuple {
		return parameter.Type
	}
	fields := make([]string, len(parameter.Components))
	for i, field := range parameter.Components {
		fields[i] = typeName(field)
	}
	return "(" + strings.Join(fields, ",") + ")" + arraySuffixes
}

func parseParameters(list string, depth int) (parameters []abi.ArgumentMarshaling, err error) {
	const maxTupleDepth = 2
	if depth > maxTupleDepth {
		return nil, fmt.Errorf("tuples are nested more than %d deep", maxTupleDepth)
	}
	if depth == 0 && strings.TrimSpace(list) == "" {
		return nil, nil
	}
	for i, text := range splitOutsideParentheses(list) {
		parts := parameterForm.FindStringSubmatch(strings.TrimSpace(text))
		if parts == nil {
			return nil, fmt.Errorf("%.40q is not a parameter", text)
		}
		parameter := abi.ArgumentMarshaling{Type: parts[2], Name: parts[4]}
		if depth > 0 {
			parameter.Name = "f" + strconv.Itoa(i) // the ABI package wants a Go name for each field of a tuple
		}
		switch {
		case parameter.Type == "":
			parameter.Type = tupleType
			if parameter.Components, err = parseParameters(parts[1], depth+1); err != nil {
				return nil, err
			}
		case parameter.Type == "uint" || parameter.Type == "int":
			parameter.Type += "256"
		case !plainTypeForm.MatchString(parameter.Type):
			return nil, fmt.Errorf("%.40q is not an ABI type", parameter.Type)
		}
		parameter.Type += parts[3]
		parameters = append(parameters, parameter)
	}
	return parameters, nil
}

func splitOutsideParentheses(list string) (items []string) {
	depth, start := 0, 0
	for i, c := range list {
		switch {
		case c == '(':
			depth++
		case c == ')':
			depth--
		case c == ',' && depth == 0:
			items, start = append(items, list[start:i]), i+1
		}
	}
	return append(items, list[start:])
}

// HeadWord returns the word of calldata, after the selector, at which input i starts.
// HeadWord(len(f.Inputs)) is the number of words that any valid calldata has at least.
func (f *Function) HeadWord(i int) (index int) {
	for _, input := range f.Inputs[:i] {
		index += headWords(input.Type)
	}
	return index
}

func headWords(t abi.Type) int {
	switch {
	case isDynamic(t):
		return 1
	case t.T == abi.ArrayTy:
		return t.Size * headWords(*t.Elem)
	case t.T == abi.TupleTy:
		words := 0
		for _, field := range t.TupleElems {
			words += headWords(*field)
		}
		return words
	}
	return 1
}

func isDynamic(t abi.Type) bool {
	for _, field := range t.TupleElems {
		if isDynamic(*field) {
			return true
		}
	}
	return t.T == abi.StringTy || t.T == abi.BytesTy || t.T == abi.SliceTy || t.T == abi.ArrayTy && isDynamic(*t.Elem)
}
