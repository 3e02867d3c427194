// Package strictjson reads JSON that money depends on. It repairs nothing: unknown, repeated and
// miscased keys, trailing data, invalid UTF-8 and NUL are refused, and each error names the field.
package strictjson

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// MaxDepth is how deeply objects and lists may nest.
const MaxDepth = 32

// FieldError is bad input, with the field that holds it.
type FieldError struct {
	Field string // such as rules[2].at_most; empty for the document as a whole
	Line  int    // from 1; 0 when unknown
	Err   error
}

// Errorf reports bad input in field.
func Errorf(field, format string, args ...any) error {
	return &FieldError{Field: field, Err: fmt.Errorf(format, args...)}
}

// Under puts err below field: an error in "amount" becomes one in "arguments.amount". Nil stays nil.
func Under(field string, err error) error {
	if err == nil {
		return nil
	}
	inner, ok := errors.AsType[*FieldError](err)
	if !ok {
		return &FieldError{Field: field, Err: err}
	}
	return &FieldError{Field: join(field, inner.Field), Err: inner.Err}
}

func (e *FieldError) Error() string {
	text := e.Err.Error()
	if e.Field != "" {
		text = e.Field + ": " + text
	}
	if e.Line > 0 {
		text = fmt.Sprintf("line %d: %s", e.Line, text)
	}
	return text
}

func (e *FieldError) Unwrap() error { return e.Err }

// Unmarshal reads one JSON value into v.
func Unmarshal(data []byte, v any) error { return unmarshal(data, v, true) }

// UnmarshalFile is Unmarshal for a file that a person wrote. It skips a byte-order mark, and
// refuses null, which would otherwise read as a limit or condition left out.
func UnmarshalFile(data []byte, v any) error {
	return unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), v, false)
}

func unmarshal(data []byte, v any, allowNull bool) error {
	if err := scan(data, allowNull); err != nil {
		return err
	}
	if err := json.Unmarshal(data, v, json.RejectUnknownMembers(true)); err != nil {
		return explain(data, err)
	}
	return nil
}

// scan checks what the decoder does not: depth, NUL and null, also inside values kept raw.
func scan(data []byte, allowNull bool) error {
	if len(bytes.TrimSpace(data)) == 0 {
		return Errorf("", "it is empty; JSON is expected")
	}
	decoder := jsontext.NewDecoder(bytes.NewBuffer(data))
	for {
		token, err := decoder.ReadToken()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return explain(data, err)
		}
		switch {
		case decoder.StackDepth() > MaxDepth:
			err = fmt.Errorf("nested more than %d deep", MaxDepth)
		case token.Kind() == 'n' && !allowNull:
			err = errors.New("null is not a value here; give one or leave the key out")
		case token.Kind() == '"' && strings.ContainsRune(token.String(), 0):
			err = errors.New("contains a NUL character")
		default:
			continue
		}
		return locate(data, decoder.InputOffset(), decoder.StackPointer(), err)
	}
}

func explain(data []byte, err error) error {
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok {
		cause := semantic.Err
		if errors.Is(cause, json.ErrUnknownName) {
			cause = fmt.Errorf("unknown key; the keys here are %s", keysOf(semantic.GoType))
		} else if cause == nil {
			cause = fmt.Errorf("must be %s", describe(semantic.GoType))
		}
		return locate(data, semantic.ByteOffset, semantic.JSONPointer, cause)
	}
	if syntactic, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		cause := fmt.Errorf("not valid UTF-8 JSON: %w", syntactic.Err)
		if errors.Is(err, jsontext.ErrDuplicateName) {
			cause = errors.New("this key is given twice")
		}
		return locate(data, syntactic.ByteOffset, syntactic.JSONPointer, cause)
	}
	return &FieldError{Err: err}
}

func locate(data []byte, offset int64, pointer jsontext.Pointer, cause error) error {
	field := ""
	for token := range pointer.Tokens() {
		if _, err := strconv.ParseUint(token, 10, 32); err == nil {
			field += "[" + token + "]"
		} else {
			field = join(field, Key(token))
		}
	}
	located := &FieldError{Field: field, Err: cause}
	if inner, ok := errors.AsType[*FieldError](cause); ok {
		located.Field, located.Err = join(field, inner.Field), inner.Err
	}
	if bytes.ContainsRune(bytes.TrimSpace(data), '\n') {
		located.Line = 1 + bytes.Count(data[:min(int(offset), len(data))], []byte("\n"))
	}
	return located
}

// Key makes a key from the input safe to show: short, with control characters escaped.
func Key(key string) string {
	quoted := fmt.Sprintf("%.64q", key)
	return quoted[1 : len(quoted)-1]
}

func join(outer, inner string) string {
	if outer == "" || inner == "" || inner[0] == '[' {
		return outer + inner
	}
	return outer + "." + inner
}

func keysOf(t reflect.Type) string {
	var keys []string
	for field := range t.Fields() {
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
	default:
		return "a whole number"
	}
}
