// Package badinput is the error for input that is wrong, whether a file, a flag or a request. It means that nothing was done.
package badinput

import (
	"errors"
	"fmt"
)

// maxFieldRunes keeps an error short when the input has long keys at every depth.
const maxFieldRunes = 200

// Error is bad input, with the field that holds it.
type Error struct {
	Field string // such as rules[2].at_most; empty for the document as a whole
	Line  int    // from 1; 0 when unknown
	Err   error
}

// Errorf reports bad input in field.
func Errorf(field, format string, args ...any) error {
	return &Error{Field: field, Err: fmt.Errorf(format, args...)}
}

// Under puts err below field: an error in "amount" becomes one in "arguments.amount". Nil stays nil.
func Under(field string, err error) error {
	if err == nil {
		return nil
	}
	inner, ok := errors.AsType[*Error](err)
	if !ok {
		return &Error{Field: field, Err: err}
	}
	return &Error{Field: Join(field, inner.Field), Err: inner.Err}
}

func (e *Error) Error() string {
	text := e.Err.Error()
	if e.Field != "" {
		text = e.Field + ": " + text
	}
	if e.Line > 0 {
		text = fmt.Sprintf("line %d: %s", e.Line, text)
	}
	return text
}

func (e *Error) Unwrap() error { return e.Err }

// Key makes a key from the input safe to show: short, with control characters escaped.
func Key(key string) string {
	quoted := fmt.Sprintf("%.64q", key)
	return quoted[1 : len(quoted)-1]
}

// Join puts the path of one field below another.
func Join(outer, inner string) string {
	if outer != "" && inner != "" && inner[0] != '[' {
		outer += "."
	}
	return fmt.Sprintf("%.*s", maxFieldRunes, outer+inner)
}
