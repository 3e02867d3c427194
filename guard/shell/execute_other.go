//go:build !linux

package shell

import (
	"context"

	"github.com/niyam-ai/niyam/guard/internal/sandbox"
	"github.com/niyam-ai/niyam/protocol"
)

func (r *Runner) execute(context.Context, protocol.ShellArguments) (*ReadBack, error) {
	return nil, sandbox.Check()
}
