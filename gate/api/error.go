package api

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/niyam-ai/niyam/protocol/badinput"
)

// Error is a request that the gate did not take. Nothing was stored or done.
type Error struct {
	Status  int    `json:"-"`
	Message string `json:"error"`
	Field   string `json:"field,omitempty"`
}

func (e *Error) Error() string { return e.Message }

// Errorf returns an error with an HTTP status.
func Errorf(status int, format string, args ...any) *Error {
	return &Error{Status: status, Message: fmt.Sprintf(format, args...)}
}

// Invalid marks err as the caller's mistake. Nil stays nil.
func Invalid(err error) error {
	if err == nil {
		return nil
	}
	invalid := &Error{Status: http.StatusBadRequest, Message: err.Error()}
	if located, ok := errors.AsType[*badinput.Error](err); ok {
		invalid.Field = located.Field
	}
	return invalid
}

// Invalidf reports a mistake in one field.
func Invalidf(field, format string, args ...any) error {
	return Invalid(badinput.Errorf(field, format, args...))
}

// IsRetryable reports whether the same request may succeed later.
func (e *Error) IsRetryable() bool { return e.Status >= 500 || e.Status == http.StatusTooManyRequests }
