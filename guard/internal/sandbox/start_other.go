//go:build !linux

package sandbox

import (
	"errors"
	"os/exec"
)

// Check says why no program can be confined here.
func Check() error { return errors.New("the sandbox is Landlock, which only Linux has") }

// Confine fails, as Check does.
func (b *Box) Confine(*exec.Cmd) (started func() error, err error) { return nil, Check() }

// MakeFolders has none to make.
func (b *Box) MakeFolders() (tidy func()) { return func() {} }
