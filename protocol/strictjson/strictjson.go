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
)

// MaxDepth is how deeply objects and lists may nest.
const MaxDepth = 32

var byteOrderMark = []byte("\ufeff")

// Unmarshal reads one JSON value into v.
func Unmarshal(data []byte, v any) error { return unmarshal(data, v, true) }

// UnmarshalFile is Unmarshal for a file that a person wrote. It skips a byte-order mark, and
// refuses null, which would otherwise read as a limit or condition left out.
func UnmarshalFile(data []byte, v any) error {
	return unmarshal(bytes.TrimPrefix(data, byteOrderMark), v, false)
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
