package shell

import (
	"debug/elf"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"

	"mvdan.cc/sh/v3/syntax"
)

// Go cannot run code between fork and exec. So this very program is started again under one of these
// names, confines itself, and becomes the command.
const (
	asShell = "niyam-confined-shell"
	asGit   = "niyam-confined-git"

	complaintsFD  = 3
	exitCannotRun = 126
)

// init runs on the main thread alone, which is the one that is confined and then calls exec.
func init() {
	switch {
	case len(os.Args) == 3 && os.Args[0] == asShell:
		syscall.CloseOnExec(complaintsFD)
		fmt.Fprint(os.NewFile(complaintsFD, "complaints"), becomeShell(os.Args[1], os.Args[2]))
		os.Exit(exitCannotRun)
	case len(os.Args) > 0 && os.Args[0] == asGit:
		fmt.Fprintln(os.Stderr, "git:", becomeGit(os.Args[1:]))
		os.Exit(exitCannotRun)
	}
}

// arguments are those with which this program runs a command in the sandbox.
func (s sandbox) arguments(command string) ([]string, error) {
	encoded, err := json.Marshal(s)
	return []string{asShell, string(encoded), command}, err
}

// becomeShell returns only if it fails.
func becomeShell(encoded, command string) error {
	var box sandbox
	if err := json.Unmarshal([]byte(encoded), &box); err != nil {
		return err
	}
	bash, err := exec.LookPath("bash")
	if err != nil {
		return err
	}
	variables := os.Environ()
	if box.ReadOnly {
		self, err := os.Executable()
		if err != nil {
			return err
		}
		if self, err = syntax.Quote(self, syntax.LangBash); err != nil {
			return err
		}
		variables = append(variables, fmt.Sprintf(`BASH_FUNC_git%%%%=() { (exec -a %s %s "$@"); }`, asGit, self))
	}
	if err := box.enter(); err != nil {
		return fmt.Errorf("the kernel did not confine it: %w", err)
	}
	return syscall.Exec(bash, []string{"bash", "--noprofile", "--norc", "-c", "--", command}, variables)
}

// becomeGit runs a git that can start no program but git. A repository names its textconv, diff and
// filter programs under keys of its own choosing, so no list of overrides could switch them all off.
func becomeGit(arguments []string) error {
	git, err := exec.LookPath("git")
	if err != nil {
		return err
	}
	loader, err := loaderOf(git)
	if err != nil {
		return err
	}
	// For a submodule git starts the copy of itself that lies among its helpers.
	programs := []string{git, loader, "/usr/lib/git-core/git", "/usr/libexec/git-core/git", "/usr/local/libexec/git-core/git"}
	if err := executeOnly(programs); err != nil {
		return err
	}
	return syscall.Exec(git, slices.Concat([]string{"git"}, arguments), os.Environ())
}

// loaderOf returns the dynamic loader that the kernel starts for a program, or nothing for a static one.
func loaderOf(program string) (string, error) {
	file, err := elf.Open(program)
	if err != nil {
		return "", fmt.Errorf("%s cannot be confined: %w", program, err)
	}
	defer file.Close()
	for _, segment := range file.Progs {
		if segment.Type == elf.PT_INTERP {
			path, err := io.ReadAll(segment.Open())
			return strings.TrimRight(string(path), "\x00"), err
		}
	}
	return "", nil
}
