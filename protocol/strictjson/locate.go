package strictjson

import (
	"bytes"
	"errors"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/niyam-ai/niyam/protocol/badinput"
)

// WithLine finds the line of a badinput.Error that was made after the JSON file was read.
// For a key that is missing, it is the line of the object that lacks it.
func WithLine(data []byte, err error) error {
	fault, ok := errors.AsType[*badinput.Error](err)
	if !ok || fault.Line > 0 || fault.Field == "" {
		return err
	}
	data = bytes.TrimPrefix(data, byteOrderMark)
	search := fieldSearch{decoder: jsontext.NewDecoder(bytes.NewBuffer(data)), wanted: fault.Field}
	_ = search.value("") // what was found before a fault in the text will do
	if search.closest != "" {
		fault.Line = lineAt(data, search.offset)
	}
	return err
}

// fieldSearch reads JSON once, and enters only the values on the way to a field.
type fieldSearch struct {
	decoder         *jsontext.Decoder
	wanted, closest string
	offset          int64 // of the closest
}

// value reads the value of a field that is the wanted one, or holds it.
func (s *fieldSearch) value(field string) error {
	first, err := s.decoder.ReadToken()
	if err != nil {
		return err
	}
	kind := first.Kind()
	s.reach(field)
	if kind != '{' && kind != '[' {
		return nil
	}
	for i := 0; s.decoder.PeekKind() != '}' && s.decoder.PeekKind() != ']'; i++ {
		key := strconv.Itoa(i)
		if kind == '{' {
			name, err := s.decoder.ReadToken()
			if err != nil {
				return err
			}
			key = name.String()
		}
		inner := below(field, key)
		if rest, within := strings.CutPrefix(s.wanted, inner); within && key != "" && len(inner) > len(field) && (rest == "" || rest[0] == '.' || rest[0] == '[') {
			if kind == '{' {
				s.reach(inner)
			}
			err = s.value(inner)
		} else {
			err = s.decoder.SkipValue()
		}
		if err != nil {
			return err
		}
	}
	_, err = s.decoder.ReadToken()
	return err
}

func (s *fieldSearch) reach(field string) {
	if len(field) > len(s.closest) {
		s.closest, s.offset = field, s.decoder.InputOffset()
	}
}

// ItemLines returns the line on which each item of a file's valid JSON list starts.
func ItemLines(data []byte) (lines []int) {
	data = bytes.TrimPrefix(data, byteOrderMark)
	decoder, line, counted := jsontext.NewDecoder(bytes.NewBuffer(data)), 1, 0
	for _, err := decoder.ReadToken(); err == nil; {
		var item jsontext.Value
		if item, err = decoder.ReadValue(); err == nil {
			start := int(decoder.InputOffset()) - len(item)
			line, counted = line+bytes.Count(data[counted:start], []byte("\n")), start
			lines = append(lines, line)
		}
	}
	return lines
}

// lineAt is 0 where all is on one line.
func lineAt(data []byte, offset int64) int {
	if !bytes.ContainsRune(bytes.TrimSpace(data), '\n') {
		return 0
	}
	return 1 + bytes.Count(data[:min(int(offset), len(data))], []byte("\n"))
}

func fieldAt(pointer jsontext.Pointer) (field string) {
	for token := range pointer.Tokens() {
		field = below(field, token)
	}
	return field
}

// below names what a field has under a key or an index.
func below(field, key string) string {
	if _, err := strconv.ParseUint(key, 10, 32); err == nil {
		return badinput.Join(field, "["+key+"]")
	}
	return badinput.Join(field, badinput.Key(key))
}

func locate(data []byte, offset int64, pointer jsontext.Pointer, cause error) error {
	field := fieldAt(pointer)
	located := &badinput.Error{Field: field, Line: lineAt(data, offset), Err: cause}
	if inner, ok := errors.AsType[*badinput.Error](cause); ok {
		located.Field, located.Err = badinput.Join(field, inner.Field), inner.Err
	}
	return located
}
