// Package refusal is the error by which the gate declines a request, with nothing stored or done.
package refusal

import (
	"errors"
	"fmt"

	"github.com/niyam-ai/niyam/protocol/badinput"
)

// Kind is why a request is declined.
type Kind int

// The kinds.
const (
	BadInput Kind = iota
	Unauthenticated
	Forbidden
	NotFound
	Conflict    // with what has happened before
	OverQuota   // the same request may succeed later
	Unavailable // likewise
)

// Error is a refusal. Its text may be shown to the caller.
type Error struct {
	Kind  Kind
	cause error
}

func (e *Error) Error() string { return e.cause.Error() }

func (e *Error) Unwrap() error { return e.cause }

// Errorf returns a refusal of this kind.
func (k Kind) Errorf(format string, args ...any) error {
	return &Error{Kind: k, cause: fmt.Errorf(format, args...)}
}

// Is reports whether err is a refusal of this kind.
func (k Kind) Is(err error) bool {
	refused, ok := errors.AsType[*Error](err)
	return ok && refused.Kind == k
}

// Invalid marks err as the caller's mistake. Nil stays nil.
func Invalid(err error) error {
	if err == nil {
		return nil
	}
	return &Error{Kind: BadInput, cause: err}
}

// Invalidf reports a mistake in one field.
func Invalidf(field, format string, args ...any) error {
	return Invalid(badinput.Errorf(field, format, args...))
}
