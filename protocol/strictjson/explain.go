package strictjson

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// The slips that people make most, as the text reads from where the decoder stops.
var (
	trailingComma = regexp.MustCompile(`^,\s*[\]}]`)
	comment       = regexp.MustCompile(`^(//|/\*|#)`)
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
		cause := fmt.Errorf("not valid UTF-8 JSON: %w", syntactic.Err)
		switch rest := data[min(int(syntactic.ByteOffset), len(data)):]; {
		case errors.Is(err, jsontext.ErrDuplicateName):
			cause = errors.New("this key is given twice")
		case trailingComma.Match(rest):
			cause = errors.New("JSON has no comma after the last item; remove it")
		case comment.Match(rest):
			cause = errors.New("JSON has no comments; remove this one")
		}
		return locate(data, syntactic.ByteOffset, syntactic.JSONPointer, cause)
	}
	return &FieldError{Err: err}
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
