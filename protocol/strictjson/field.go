package strictjson

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"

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

func locate(data []byte, offset int64, pointer jsontext.Pointer, cause error) error {
	field := ""
	for token := range pointer.Tokens() {
		if _, err := strconv.ParseUint(token, 10, 32); err == nil {
			field = join(field, "["+token+"]")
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
	if outer != "" && inner != "" && inner[0] != '[' {
		outer += "."
	}
	return fmt.Sprintf("%.*s", maxFieldRunes, outer+inner)
}
