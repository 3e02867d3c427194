package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/niyam-ai/niyam/audit"
	"github.com/niyam-ai/niyam/circuits/ceremony"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// The exit codes. Scripts depend on them.
const (
	exitError    = 1 // it may or may not have happened; retry with the same ref
	exitBadInput = 2 // nothing happened
	exitDenied   = 3
	exitWaiting  = 4 // for a person
	exitFailed   = 5 // nothing moved
	exitMismatch = 6
	exitUnseen   = 7 // an audit found nothing wrong, and could not see everything
)

// exit is an error with its exit code. With no cause it prints nothing: the command's output has said all.
type exit struct {
	code  int
	cause error
}

func (e exit) Error() string { return fmt.Sprint(e.cause) }

func (e exit) Unwrap() error { return e.cause }

func badInput(format string, args ...any) error {
	return exit{exitBadInput, fmt.Errorf(format, args...)}
}

// report prints an error and returns its exit code.
func report(stderr io.Writer, err error) int {
	if err == nil {
		return 0
	}
	chosen, isChosen := errors.AsType[exit](err)
	if !isChosen || chosen.cause != nil {
		fmt.Fprintln(stderr, "niyam:", printable(err.Error()))
	}
	refusal, isRefusal := errors.AsType[*api.Error](err)
	_, isField := errors.AsType[*badinput.Error](err)
	_, isRevert := errors.AsType[*chain.RevertError](err)
	switch {
	case isChosen:
		return chosen.code
	case errors.Is(err, policy.ErrMismatch), errors.Is(err, audit.ErrMismatch), errors.Is(err, ceremony.ErrInvalid), errors.Is(err, deploy.ErrMismatch):
		return exitMismatch
	case isRefusal && !refusal.IsRetryable(), isField,
		errors.Is(err, fs.ErrNotExist), errors.Is(err, fs.ErrExist), errors.Is(err, home.ErrNoHome), errors.Is(err, keyfile.ErrWrongPassword):
		return exitBadInput
	case isRevert:
		return exitFailed
	}
	return exitError
}

// exitFor ends a command that asked for an action.
func exitFor(action *api.Action) error {
	switch action.State {
	case api.Settled, api.Done:
		return nil
	case api.Denied, api.Rejected:
		return exit{code: exitDenied}
	case api.AwaitingApproval:
		return exit{code: exitWaiting}
	case api.Failed, api.Expired, api.Cancelled:
		return exit{code: exitFailed}
	}
	if action.DryRun {
		return nil
	}
	return exit{exitError, fmt.Errorf("the action is still %s; ask again with the same ref, or run niyam actions %s", action.State, action.ID)}
}
