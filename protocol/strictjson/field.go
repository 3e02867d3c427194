package strictjson

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// maxFieldRunes keeps an error short when the input has long keys at every depth.
const maxFieldRunes = 200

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

// WithLine finds the line of a FieldError that was made after the JSON file was read.
// For a key that is missing, it is the line of the object that lacks it.
func WithLine(data []byte, err error) error {
	fault, ok := errors.AsType[*FieldError](err)
	if !ok || fault.Line > 0 {
		return err
	}
	data = bytes.TrimPrefix(data, byteOrderMark)
	decoder, closest := jsontext.NewDecoder(bytes.NewBuffer(data)), ""
	for {
		if _, readErr := decoder.ReadToken(); readErr != nil {
			return err
		}
		field := fieldAt(decoder.StackPointer())
		if rest, within := strings.CutPrefix(fault.Field, field); within && len(field) > len(closest) && (rest == "" || rest[0] == '.' || rest[0] == '[') {
			closest, fault.Line = field, lineAt(data, decoder.InputOffset())
		}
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
		if _, err := strconv.ParseUint(token, 10, 32); err == nil {
			field = join(field, "["+token+"]")
		} else {
			field = join(field, Key(token))
		}
	}
	return field
}

func locate(data []byte, offset int64, pointer jsontext.Pointer, cause error) error {
	field := fieldAt(pointer)
	located := &FieldError{Field: field, Line: lineAt(data, offset), Err: cause}
	if inner, ok := errors.AsType[*FieldError](cause); ok {
		located.Field, located.Err = join(field, inner.Field), inner.Err
	}
	return located
}

// Key makes a key from the input safe to show: short, with control characters escaped.
func Key(key string) string {
	quoted := fmt.Sprintf("%.64q", key)
	return quoted[1 : len(quoted)-1]
}

func join(outer, inner string) string {
	if outer != "" && inner != "" && inner[0] != '[' {
		outer += "."
	}
	return fmt.Sprintf("%.*s", maxFieldRunes, outer+inner)
}
