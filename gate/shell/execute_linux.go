package shell

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"syscall"
	"time"

	"github.com/niyam-ai/niyam/gate/shell/readonly"
	"github.com/niyam-ai/niyam/protocol"
)

// searchPath is fixed, so that a program's name means what the classifier takes it to mean.
const searchPath = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin:/snap/bin"

// execute runs a command that has been proved, in its own session: with no terminal, and as one process group.
func (r *Runner) execute(ctx context.Context, proved protocol.ShellArguments) (*ReadBack, error) {
	hidden, err := r.findSecrets()
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "niyam-sh-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	ctx, cancel := context.WithTimeout(ctx, r.timeout())
	defer cancel()
	calls, notReadOnly := readonly.Parse(proved.Command)
	box := sandbox{
		Hidden: hidden, Scratch: scratch, ReadOnly: notReadOnly == nil,
		Unlisted: hidden.areNamed(calls, proved.Dir),
		Online:   slices.ContainsFunc(calls, func(call readonly.Call) bool { return call.Program == "kubectl" || call.Program == "docker" }),
	}
	arguments, err := box.arguments(proved.Command)
	if err != nil {
		return nil, err
	}
	complaints, complain, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer complaints.Close()

	stdout, stderr := &capped{limit: r.maxOutput()}, &capped{limit: r.maxOutput()}
	process := exec.CommandContext(ctx, "/proc/self/exe")
	process.Args, process.Dir, process.Env = arguments, proved.Dir, environment(box)
	process.Stdout, process.Stderr, process.ExtraFiles = stdout, stderr, []*os.File{complain}
	process.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	killGroup := func() error { return syscall.Kill(-process.Process.Pid, syscall.SIGKILL) }
	// The delay is for children that outlive the shell and keep its output open.
	process.Cancel, process.WaitDelay = killGroup, 2*time.Second
	err = process.Start()
	complain.Close()
	if err != nil {
		return nil, err
	}
	if err := process.Wait(); process.ProcessState == nil {
		return nil, err
	}
	_ = killGroup() // most often none of it is left
	if complaint, _ := io.ReadAll(complaints); len(complaint) > 0 {
		return nil, errors.New(string(complaint))
	}

	readBack := &ReadBack{Ran: true, ExitCode: process.ProcessState.ExitCode(), Stdout: stdout.text(), Stderr: stderr.text()}
	readBack.Truncated = stdout.truncated || stderr.truncated
	if status := process.ProcessState.Sys().(syscall.WaitStatus); status.Signaled() {
		readBack.ExitCode, readBack.TimedOut = 128+int(status.Signal()), errors.Is(ctx.Err(), context.DeadlineExceeded)
	}
	return readBack, nil
}

// gitSettings override a repository's own, where those would write or run a program. The sandbox
// would stop that anyway, but git would then fail instead of doing without.
var gitSettings = [][2]string{
	{"core.fsmonitor", "false"}, {"core.hooksPath", "/dev/null"}, {"diff.autoRefreshIndex", "false"},
	{"log.showSignature", "false"}, {"protocol.allow", "never"}, {"safe.bareRepository", "explicit"},
}

// environment takes nothing from ours but the user's folder, where git and kubectl find their settings.
func environment(box sandbox) []string {
	variables := []string{"PATH=" + searchPath, "TMPDIR=" + box.Scratch, "LANG=C.UTF-8", "TERM=dumb", "PAGER=cat", "GIT_PAGER=cat"}
	if userHome, err := os.UserHomeDir(); err == nil {
		variables = append(variables, "HOME="+userHome)
	}
	if !box.ReadOnly {
		return variables
	}
	variables = append(variables, "GIT_OPTIONAL_LOCKS=0", "GIT_NO_LAZY_FETCH=1", "GIT_CONFIG_COUNT="+strconv.Itoa(len(gitSettings)))
	for i, setting := range gitSettings {
		variables = append(variables, "GIT_CONFIG_KEY_"+strconv.Itoa(i)+"="+setting[0], "GIT_CONFIG_VALUE_"+strconv.Itoa(i)+"="+setting[1])
	}
	return variables
}
