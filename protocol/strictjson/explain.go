package strictjson

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/niyam-ai/niyam/protocol/badinput"
)

// The slips that people make most, as the text reads from where the decoder stops.
var (
	trailingComma = regexp.MustCompile(`^,\s*[\]}]`)
	comment       = regexp.MustCompile(`^(//|/\*|#)`)
	groupedNumber = regexp.MustCompile(`^\d,\d`) // from two bytes earlier
)

// explain puts the decoder's error in words for whoever wrote the input.
func explain(data []byte, err error) error {
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok {
		cause := semantic.Err
		switch {
		case errors.Is(cause, json.ErrUnknownName):
			cause = fmt.Errorf("unknown key; the keys here are %s", keysOf(semantic.GoType))
		case errors.Is(cause, strconv.ErrRange):
			cause = errors.New("this number is out of range")
		case cause == nil || errors.Is(cause, strconv.ErrSyntax):
			cause = fmt.Errorf("must be %s", describe(semantic.GoType))
		}
		return locate(data, semantic.ByteOffset, semantic.JSONPointer, cause)
	}
	if syntactic, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return locate(data, syntactic.ByteOffset, syntactic.JSONPointer, slipAt(data, min(int(syntactic.ByteOffset), len(data)), syntactic.Err))
	}
	return &badinput.Error{Err: err}
}

func slipAt(data []byte, offset int, err error) error {
	switch character, size := utf8.DecodeRune(data[offset:]); {
	case errors.Is(err, jsontext.ErrDuplicateName):
		return errors.New("this key is given twice")
	case character == utf8.RuneError && size == 1:
		return errors.New("is not UTF-8; save or send the JSON as UTF-8")
	case trailingComma.Match(data[offset:]):
		return errors.New("JSON has no comma after the last item; remove it")
	case comment.Match(data[offset:]):
		return errors.New("JSON has no comments; remove this one")
	case groupedNumber.Match(data[max(0, offset-2):]):
		return errors.New(`a number has no comma in it; write an amount in quotes, such as "1250.50"`)
	}
	return fmt.Errorf("not valid JSON: %w", err)
}

func keysOf(t reflect.Type) string {
	var keys []string
	for _, field := range reflect.VisibleFields(t) {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" && key != "-" {
			keys = append(keys, key)
		}
	}
	return strings.Join(keys, ", ")
}

func describe(t reflect.Type) string {
	if t == nil {
		return "another kind of value"
	}
	if _, isText := reflect.PointerTo(t).MethodByName("UnmarshalText"); isText {
		return "a string"
	}
	switch t.Kind() {
	case reflect.String:
		return "a string"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice, reflect.Array:
		return "a list"
	case reflect.Struct, reflect.Map:
		return "an object"
	case reflect.Uint, reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		return "a whole number, not below zero"
	default:
		return "a whole number"
	}
}
