//go:build !linux

package mcp

import (
	"os/exec"

	"github.com/niyam-ai/niyam/guard/internal/sandbox"
)

func serverOf(*exec.Cmd) (again *exec.Cmd, code []string, err error) {
	return nil, nil, sandbox.Check()
}
