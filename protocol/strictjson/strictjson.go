// Package strictjson reads JSON that money depends on. It repairs nothing: unknown, repeated and
// miscased keys, trailing data, invalid UTF-8 and NUL are refused, and each error names the field.
package strictjson

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/niyam-ai/niyam/protocol/badinput"
)

// MaxDepth is how deeply objects and lists may nest.
const MaxDepth = 32

var byteOrderMark = []byte("\ufeff")

// MaxObjects is how many objects a policy's file may hold. An empty one takes two bytes there, and hundreds in memory.
const MaxObjects = 100_000

// rules are what a kind of input may not have, beside what none may.
type rules struct {
	noNull     bool
	maxObjects int // 0 for any number
}

// Unmarshal reads one JSON value into v.
func Unmarshal(data []byte, v any) error { return unmarshal(data, v, rules{}) }

// UnmarshalFile is Unmarshal for a file that a person wrote. It skips a byte-order mark, and
// refuses null, which would otherwise read as a limit or condition left out.
func UnmarshalFile(data []byte, v any) error {
	return unmarshal(bytes.TrimPrefix(data, byteOrderMark), v, rules{noNull: true})
}

// UnmarshalPolicy is UnmarshalFile for an intent or its cases, with at most MaxObjects.
func UnmarshalPolicy(data []byte, v any) error {
	return unmarshal(bytes.TrimPrefix(data, byteOrderMark), v, rules{noNull: true, maxObjects: MaxObjects})
}

func unmarshal(data []byte, v any, r rules) error {
	if err := scan(data, r); err != nil {
		return err
	}
	if err := json.Unmarshal(data, v, json.RejectUnknownMembers(true)); err != nil {
		return explain(data, err)
	}
	return nil
}

// scan checks what the decoder does not: depth, size, NUL and null, also inside values kept raw.
func scan(data []byte, r rules) error {
	if len(bytes.TrimSpace(data)) == 0 {
		return badinput.Errorf("", "it is empty; JSON is expected")
	}
	decoder := jsontext.NewDecoder(bytes.NewBuffer(data))
	for objects := 0; ; {
		token, err := decoder.ReadToken()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return explain(data, err)
		}
		if token.Kind() == '{' {
			objects++
		}
		switch {
		case decoder.StackDepth() > MaxDepth:
			err = fmt.Errorf("nested more than %d deep", MaxDepth)
		case r.maxObjects > 0 && objects > r.maxObjects:
			err = fmt.Errorf("the file has more than %d objects", r.maxObjects)
		case token.Kind() == 'n' && r.noNull:
			err = errors.New("null is not a value here; give one or leave the key out")
		case token.Kind() == '"' && strings.ContainsRune(token.String(), 0):
			err = errors.New("contains a NUL character")
		default:
			continue
		}
		return locate(data, decoder.InputOffset(), decoder.StackPointer(), err)
	}
}
