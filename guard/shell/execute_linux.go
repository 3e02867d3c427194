package shell

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"syscall"
	"time"

	"github.com/prometheus/procfs"

	"github.com/niyam-ai/niyam/guard/internal/sandbox"
	"github.com/niyam-ai/niyam/internal/readonly"
	"github.com/niyam-ai/niyam/protocol"
)

// searchPath is fixed, so that a program's name means what the classifier takes it to mean.
const searchPath = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin:/snap/bin"

// execute runs a command that has been proved, in its own session: with no terminal, and as one process group.
func (r *Runner) execute(ctx context.Context, proved protocol.ShellArguments) (*ReadBack, error) {
	hidden, err := sandbox.FindSecrets(r.Hidden)
	if err != nil {
		return nil, err
	}
	scratch, err := sandbox.Scratch()
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	ctx, cancel := context.WithTimeout(ctx, r.timeout())
	defer cancel()
	calls, notReadOnly := readonly.Parse(proved.Command)
	variables, err := environment(scratch, notReadOnly == nil)
	if err != nil {
		return nil, err
	}

	stdout, stderr := &capped{limit: r.maxOutput()}, &capped{limit: r.maxOutput()}
	process := exec.CommandContext(ctx, "bash", "--noprofile", "--norc", "-c", "--", proved.Command)
	process.Path, process.Err = "bash", nil // it is looked for on the command's PATH, not on ours
	process.Dir, process.Env, process.Stdout, process.Stderr = proved.Dir, variables, stdout, stderr
	process.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	killGroup := func() error { return syscall.Kill(-process.Process.Pid, syscall.SIGKILL) }
	// The delay is for children that outlive the shell and keep its output open.
	process.Cancel, process.WaitDelay = killGroup, 2*time.Second
	started, err := boxFor(calls, notReadOnly == nil, hidden, proved.Dir, scratch).Confine(process)
	if err != nil {
		return nil, err
	}
	if err := process.Start(); err != nil {
		return nil, errors.Join(err, started())
	}
	notStarted := started()
	if err := process.Wait(); process.ProcessState == nil {
		return nil, err
	}
	leftRunning := hasMembers(process.Process.Pid)
	_ = killGroup() // most often none of it is left
	if notStarted != nil {
		return nil, notStarted
	}

	readBack := &ReadBack{Ran: true, ExitCode: process.ProcessState.ExitCode(), Stdout: stdout.text(), Stderr: stderr.text()}
	readBack.Truncated = stdout.truncated || stderr.truncated
	if status := process.ProcessState.Sys().(syscall.WaitStatus); status.Signaled() {
		readBack.ExitCode, readBack.TimedOut = 128+int(status.Signal()), errors.Is(ctx.Err(), context.DeadlineExceeded)
	} else {
		readBack.BackgroundKilled = leftRunning
	}
	return readBack, nil
}

// boxFor returns what the kernel lets a command do. For a read-only one that is the second line behind the classifier.
func boxFor(calls []readonly.Call, readOnly bool, hidden sandbox.Paths, dir, scratch string) *sandbox.Box {
	online := slices.ContainsFunc(calls, func(call readonly.Call) bool { return call.Program == "kubectl" || call.Program == "docker" })
	access := sandbox.All
	if readOnly {
		access = sandbox.List | sandbox.Read
	}
	// Even a read-only command may write its scratch folder, as sort does.
	grants := []sandbox.Grant{{Path: "/", Access: access}, {Path: "/dev/shm", Access: access}, {Path: scratch, Access: sandbox.All}}
	// Landlock can hide the names in a folder only with those in all folders above it.
	if !(secrets{hidden}).areNamed(calls, dir) {
		grants = append(grants, sandbox.Grant{Path: "/", Access: sandbox.List})
	}
	return &sandbox.Box{Grants: grants, Hidden: hidden, NoSignals: readOnly, NoTCP: readOnly && !online}
}

// hasMembers reports whether a process of a group is still at work.
func hasMembers(group int) bool {
	if syscall.Kill(-group, 0) != nil {
		return false
	}
	processes, _ := procfs.AllProcs()
	return slices.ContainsFunc(processes, func(process procfs.Proc) bool {
		stat, err := process.Stat()
		return err == nil && stat.PGRP == group && stat.State != "Z"
	})
}

// gitSettings override a repository's own, where those would write or run a program. The sandbox
// would stop that anyway, but git would then fail instead of doing without.
var gitSettings = [][2]string{
	{"core.fsmonitor", "false"}, {"core.hooksPath", "/dev/null"}, {"diff.autoRefreshIndex", "false"},
	{"log.showSignature", "false"}, {"protocol.allow", "never"}, {"safe.bareRepository", "explicit"},
}

// environment takes nothing from ours but the user's folder, where git and kubectl find their settings.
func environment(scratch string, readOnly bool) ([]string, error) {
	variables := []string{"PATH=" + searchPath, "TMPDIR=" + scratch, "LANG=C.UTF-8", "TERM=dumb", "PAGER=cat", "GIT_PAGER=cat"}
	if userHome, err := os.UserHomeDir(); err == nil {
		variables = append(variables, "HOME="+userHome)
	}
	if !readOnly {
		return variables, nil
	}
	variables = append(variables, "GIT_OPTIONAL_LOCKS=0", "GIT_NO_LAZY_FETCH=1", "GIT_CONFIG_COUNT="+strconv.Itoa(len(gitSettings)))
	for i, setting := range gitSettings {
		variables = append(variables, "GIT_CONFIG_KEY_"+strconv.Itoa(i)+"="+setting[0], "GIT_CONFIG_VALUE_"+strconv.Itoa(i)+"="+setting[1])
	}
	git, err := gitStandIn()
	return append(variables, git), err
}
