package shell

import (
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	landlock "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/readonly"
	"github.com/niyam-ai/niyam/protocol"
)

// run skips the guard, which cmd/niyam/test/shell covers.
func (p *place) run(command string) *ReadBack {
	p.t.Helper()
	readBack, err := p.execute(p.t.Context(), protocol.ShellArguments{Command: command, Dir: p.Dir})
	require.NoError(p.t, err)
	return readBack
}

func TestACommandsResultComesBack(t *testing.T) {
	p := newPlace(t)
	require.Equal(t, &ReadBack{Ran: true, ExitCode: 3, Stdout: "out\n", Stderr: "err\n"}, p.run("echo out; echo err >&2; exit 3"))
	require.Equal(t, &ReadBack{Ran: true, Stdout: "a?b?"}, p.run(`printf 'a\0b\377'`))
	require.Equal(t, &ReadBack{Ran: true}, p.run("cat"), "standard input is empty")
	require.Equal(t, &ReadBack{Ran: true}, p.run("mkdir sub && echo new > sub/a && mv sub/a b"))
	require.FileExists(t, filepath.Join(p.Dir, "b"))
}

func TestTheEnvironmentIsClean(t *testing.T) {
	p := newPlace(t)
	t.Setenv("NIYAM_TOKEN_FILE", secret)
	t.Setenv("CLOUD_KEY", secret)
	for _, command := range []string{"env", "env; :"} {
		output := p.run(command).Stdout
		require.Contains(t, output, "PATH="+searchPath+"\n")
		require.NotContains(t, output, secret)
	}
}

func TestTheHomeIsUnreadableHoweverItIsSpelled(t *testing.T) {
	p := newPlace(t)
	require.NoError(t, os.Link(filepath.Join(p.home, "key"), filepath.Join(p.root, "hard")))
	// An open descriptor is one more name for the key.
	open, err := os.Open(filepath.Join(p.home, "key"))
	require.NoError(t, err)
	defer open.Close()
	for _, command := range []string{
		"cat " + p.home + "/key", "cat ../home/key", "cat link/key", "cat ../beside/key", "cat link/../home/key", "cat ../h*/k*",
		"cd link && cat key", "grep -r KEY ..", "grep -R KEY .", "find .. -type f | xargs cat", "cat ../hard",
		"cat ../home/linked", "cat ../elsewhere/linked", "cat /proc/self/cwd/../home/key", "cat /proc/self/root" + p.home + "/key",
		fmt.Sprintf("cat /proc/%d/fd/%d", os.Getpid(), open.Fd()), fmt.Sprintf("cat /proc/%d/environ", os.Getpid()),
		"ln ../home/key k && cat k", "mv ../home h && cat h/key", "cp -r ../home/. h; cat h/key",
	} {
		// With the : it is not read-only, and runs as an approved command does.
		for _, command := range []string{command, ":; " + command} {
			readBack := p.run(command)
			require.NotZero(t, readBack.ExitCode, command)
			require.NotContains(t, readBack.Text(), secret, command)
		}
	}
	require.Equal(t, "public\n", p.run("cat notes").Stdout)
	require.Contains(t, p.run("ls ..").Stdout, "work")
	require.Contains(t, p.run("ls link/").Stderr, "Permission denied")
}

func TestAnApprovedCommandCannotChangeTheHome(t *testing.T) {
	p := newPlace(t)
	for _, command := range []string{"echo x > link/key", "touch link/new", "mv link/key link/old"} {
		require.NotZero(t, p.run(command).ExitCode, command)
	}
	key, err := os.ReadFile(filepath.Join(p.home, "key"))
	require.NoError(t, err)
	require.Equal(t, secret, string(key))
}

func TestTheKernelHoldsACommandThatWasWronglyTakenForReadOnly(t *testing.T) {
	p := newPlace(t)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer listener.Close()
	version, err := landlock.LandlockGetABIVersion()
	require.NoError(t, err)
	for command, sinceVersion := range map[string]int{
		"touch new": 1, "echo x >> notes": 1, "mv notes old": 1, ": < /dev/full": 1,
		fmt.Sprintf(": < /dev/tcp/127.0.0.1/%d", listener.Addr().(*net.TCPAddr).Port): 4, "kill -0 $PPID": 6,
	} {
		if version < sinceVersion {
			continue
		}
		process := &exec.Cmd{Path: "bash", Args: []string{"bash", "-c", command}, Dir: p.Dir, Env: []string{"PATH=" + searchPath}}
		started, err := boxFor(nil, true, nil, p.Dir, t.TempDir()).Confine(process)
		require.NoError(t, err)
		output, err := process.CombinedOutput()
		require.NoError(t, started())
		require.Error(t, err, command)
		require.Regexp(t, "Permission denied|not permitted", string(output), command)
	}
}

func TestARepositoryCannotMakeGitRunAProgram(t *testing.T) {
	p := newPlace(t)
	setUp := p.run(`git init -q . && git add notes && git -c user.name=a -c user.email=a@example.invalid commit -qm first &&
		echo more >> notes && printf '#!/bin/sh\necho PLANTED >&2\n' > planted && chmod +x planted && echo 'notes diff=x filter=x' > .git/info/attributes`)
	require.Zero(t, setUp.ExitCode, setUp.Stderr)
	require.Contains(t, p.run("git diff | cat").Stdout, "+more")
	for _, key := range []string{"core.fsmonitor", "diff.external", "diff.x.textconv", "diff.x.command", "filter.x.clean"} {
		for _, program := range []string{"./planted", "echo PLANT''ED >&2; :"} {
			require.Zero(t, p.run(fmt.Sprintf(`git config %s %q`, key, program)).ExitCode)
			require.Contains(t, p.run(":; git status; git diff").Stderr, "PLANTED", "once approved, %s runs", key)
			unasked := p.run("git status; git diff")
			require.NotContains(t, unasked.Text(), "PLANTED", key)
			require.Contains(t, unasked.Stdout, "modified:", key)
		}
		require.Zero(t, p.run("git config --unset "+key).ExitCode)
	}
}

func TestTheWholeGroupEndsWithTheCommand(t *testing.T) {
	p := newPlace(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	child := func() string {
		pid, _ := os.ReadFile(filepath.Join(p.Dir, "child"))
		return strings.TrimSpace(string(pid))
	}
	isGone := func() bool {
		status, err := os.ReadFile("/proc/" + child() + "/stat")
		return err != nil || strings.Contains(string(status), ") Z ")
	}
	go func() {
		for child() == "" && ctx.Err() == nil {
			time.Sleep(10 * time.Millisecond)
		}
		cancel()
	}()
	readBack, err := p.execute(ctx, protocol.ShellArguments{Command: "trap '' TERM; sleep 600 & echo $! > child; wait", Dir: p.Dir})
	require.NoError(t, err)
	require.Equal(t, &ReadBack{Ran: true, ExitCode: 137}, readBack)
	require.Eventually(t, isGone, time.Minute, 10*time.Millisecond)

	require.Equal(t, &ReadBack{Ran: true, BackgroundKilled: true}, p.run("sleep 600 >/dev/null 2>&1 & echo $! > child"))
	require.Eventually(t, isGone, time.Minute, 10*time.Millisecond)

	require.True(t, p.run("diff <(echo a) <(echo a); sleep 0.1 & wait").Succeeded())

	p.Timeout = 200 * time.Millisecond
	require.Equal(t, &ReadBack{Ran: true, ExitCode: 137, TimedOut: true}, p.run("sleep 600 | cat"))
}

func TestOutputIsCappedAtWhatTheJudgeReads(t *testing.T) {
	p := newPlace(t)
	p.MaxOutput = 4
	require.Equal(t, &ReadBack{Ran: true, Stdout: "1\n2\n", Truncated: true}, p.run("seq 100000"))
	p.MaxOutput = 1 << 30
	readBack := p.run("seq 100000; seq 100000 >&2")
	require.Len(t, readBack.Stderr, MostOutput)
	require.LessOrEqual(t, len(readBack.Text()), api.MaxResultBytes)
}

func TestBashReadsWordsAsTheClassifierDoes(t *testing.T) {
	const command = `printf '%s\n' a\ b "c\"d\e\\" 'f\' g"h"'i' \* "*" {} a{b}c \{d,e} "{f,g}" a#b \$x '' x=y`
	calls, err := readonly.Parse(command)
	require.NoError(t, err)
	var expected string
	for _, word := range calls[0].Words[1:] {
		expected += word.Text + "\n"
	}
	require.Equal(t, expected, newPlace(t).run(command).Stdout)
}
