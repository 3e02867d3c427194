package sandbox

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"syscall"
)

// Go cannot run code between fork and exec. So this very program is started again under this
// name, confines itself, and becomes the command.
const (
	asConfined   = "niyam-confined"
	complaintsFD = 3
)

// ExitCannotRun is the status of a program that could not be confined.
const ExitCannotRun = 126

// init runs on the main thread alone, which is the one that is confined and then calls exec.
func init() {
	if len(os.Args) > 3 && os.Args[0] == asConfined {
		syscall.CloseOnExec(complaintsFD)
		fmt.Fprint(os.NewFile(complaintsFD, "complaints"), become(os.Args[1], os.Args[2], os.Args[3:]))
		os.Exit(ExitCannotRun)
	}
}

// become returns only if it fails.
func become(encoded, program string, arguments []string) error {
	var box Box
	if err := json.Unmarshal([]byte(encoded), &box); err != nil {
		return err
	}
	program, err := exec.LookPath(program)
	if err != nil {
		return err
	}
	if err := box.enter(); err != nil {
		return fmt.Errorf("the kernel did not confine it: %w", err)
	}
	return fmt.Errorf("%s: %w", program, syscall.Exec(program, arguments, os.Environ()))
}

// Confine changes a command so that it starts in the box. Its Path is looked for on its own PATH.
// started must be called once, after the attempt to start it, and tells whether the program itself came to run.
func (b *Box) Confine(command *exec.Cmd) (started func() error, err error) {
	encoded, err := json.Marshal(b)
	if err != nil {
		return nil, err
	}
	complaints, complain, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	command.Args = append([]string{asConfined, string(encoded), command.Path}, command.Args...)
	command.Path, command.ExtraFiles = "/proc/self/exe", []*os.File{complain}
	return func() error {
		defer complaints.Close()
		complain.Close()
		complaint, err := io.ReadAll(complaints)
		if len(complaint) > 0 {
			return errors.New(string(complaint))
		}
		return err
	}, nil
}
