package shell

import (
	"debug/elf"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"

	"mvdan.cc/sh/v3/syntax"

	"github.com/niyam-ai/niyam/guard/internal/sandbox"
)

// asGit is the name under which this very program stands in for git in a read-only command.
const asGit = "niyam-confined-git"

// init runs on the main thread alone, which is the one that is confined and then calls exec.
func init() {
	if len(os.Args) > 0 && os.Args[0] == asGit {
		fmt.Fprintln(os.Stderr, "git:", becomeGit(os.Args[1:]))
		os.Exit(sandbox.ExitCannotRun)
	}
}

// gitStandIn returns the variable that gives bash a function to run in place of git.
func gitStandIn() (string, error) {
	self, err := os.Executable()
	if err == nil {
		self, err = syntax.Quote(self, syntax.LangBash)
	}
	return fmt.Sprintf(`BASH_FUNC_git%%%%=() { (exec -a %s %s "$@"); }`, asGit, self), err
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
	if err := sandbox.ExecuteOnly(programs); err != nil {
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
