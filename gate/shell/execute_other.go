//go:build !linux

package shell

import (
	"context"
	"errors"

	"github.com/niyam-ai/niyam/protocol"
)

func checkKernel() error {
	return errors.New("commands are run only on Linux, whose Landlock keeps them out of the gate's home; niyam sh --check and --hook work here")
}

func (r *Runner) execute(context.Context, protocol.ShellArguments) (*ReadBack, error) {
	return nil, checkKernel()
}
