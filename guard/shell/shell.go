// Package shell runs an agent's commands, each only once its proof has verified, and all of them
// where the kernel keeps the gate's secrets out of reach.
package shell

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/niyam-ai/niyam/client"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/guard"
	"github.com/niyam-ai/niyam/guard/internal/sandbox"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

const (
	// DefaultTimeout is how long a command may run.
	DefaultTimeout = time.Minute
	// DefaultMaxOutput is how many bytes are kept of each of its two streams.
	DefaultMaxOutput = 32 << 10
	// MostOutput is the highest such limit: the Judge must be able to read all that the agent will.
	MostOutput = api.MaxResultBytes/2 - 1<<10
)

// Runner runs commands through a guard. Only Guard is required.
type Runner struct {
	Guard *guard.Guard
	// Dir is where commands start; by default the current folder.
	Dir string
	// Hidden are files and folders that no command may read or change, besides ~/.niyam and $NIYAM_HOME.
	Hidden  []string
	Timeout time.Duration
	// MaxOutput caps stdout and stderr, each, in bytes.
	MaxOutput int
	// Confirm may release a command that waits for a person. The Summary that it is given holds the whole
	// command and folder, taken from what will run and not from the gate. It is anyone's text.
	Confirm guard.Confirm
}

// ReadBack is what came of a command.
type ReadBack struct {
	Action *api.Action `json:"action"`
	// Ran is false for a denial or a wait.
	Ran bool `json:"ran"`
	// ExitCode is 128 plus the signal's number for a command that was killed.
	ExitCode  int    `json:"exit_code"`
	Stdout    string `json:"stdout"`
	Stderr    string `json:"stderr"`
	TimedOut  bool   `json:"timed_out"`
	Truncated bool   `json:"truncated"`
	// BackgroundKilled means that the command ended before something that it had started, which was then killed.
	BackgroundKilled bool `json:"background_killed"`
}

// Succeeded reports whether all of the command ran to its end, and well.
func (b *ReadBack) Succeeded() bool { return b.Ran && b.ExitCode == 0 && !b.BackgroundKilled }

// Text is the read-back of a command that ran, as the Judge is given it.
func (b *ReadBack) Text() string {
	text := fmt.Sprintf("exit code: %d\n", b.ExitCode)
	if b.TimedOut {
		text += "killed at the time limit\n"
	}
	if b.BackgroundKilled {
		text += "what it left running in the background was killed\n"
	}
	if b.Truncated {
		text += "the output is cut short\n"
	}
	return text + "stdout:\n" + b.Stdout + "\nstderr:\n" + b.Stderr
}

// Run authorizes a command, runs the very bytes of the permit, and reports the result before returning it.
func (r *Runner) Run(ctx context.Context, command string, conversation protocol.Conversation) (*ReadBack, error) {
	// This comes first, so that no approval is spent on a command that cannot run.
	if err := sandbox.Check(); err != nil {
		return nil, fmt.Errorf("no command is run, as it could not be kept out of the gate's home (niyam sh --check and --hook work here): %w", err)
	}
	permit, proved, err := r.authorize(ctx, command, conversation)
	if err != nil {
		return nil, err
	}
	if !permit.Allowed() {
		return &ReadBack{Action: permit.Action}, nil
	}
	readBack, err := r.execute(ctx, proved)
	if err != nil {
		return nil, fmt.Errorf("the command was allowed, and could not be started: %w", err)
	}
	readBack.Action = permit.Action
	report := api.Report{Result: readBack.Text()}
	if !readBack.BackgroundKilled { // or a check that never finished would count as evidence
		report.ExitCode = &readBack.ExitCode
	}
	if _, err := r.Guard.Report(ctx, permit, report); err != nil {
		// Not wrapped: a refusal by the gate would tell the caller that nothing happened.
		return nil, fmt.Errorf("the command ran and exited with %d; its output is withheld, as the gate did not take it: %s", readBack.ExitCode, err.Error())
	}
	return readBack, nil
}

// authorize returns the permit and, if it allows the command, the arguments that its proof covers.
func (r *Runner) authorize(ctx context.Context, command string, conversation protocol.Conversation) (permit *guard.Permit, proved protocol.ShellArguments, err error) {
	dir, err := filepath.Abs(r.Dir)
	if err != nil {
		return nil, proved, err
	}
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return nil, proved, api.Invalidf("dir", "%q is not a folder", dir)
	}
	// JSON would replace other bytes, and so change the command.
	if strings.TrimSpace(command) == "" || !utf8.ValidString(command+" "+dir) {
		return nil, proved, api.Invalidf("command", "is empty, or it or its folder is not valid UTF-8")
	}
	call, err := client.Call(protocol.ToolShell, protocol.ShellArguments{Command: command, Dir: dir})
	if err != nil {
		return nil, proved, err
	}
	call.Task, call.Context = conversation.Task, conversation.Context
	permit, err = r.Guard.Authorize(ctx, call, func(action *api.Action) bool {
		shown := *action
		shown.Summary = fmt.Sprintf("in %q run: %s", dir, command)
		return r.Confirm != nil && r.Confirm(&shown)
	})
	if err == nil && permit.Allowed() {
		err = strictjson.Unmarshal(permit.Arguments, &proved)
	}
	return permit, proved, err
}

func (r *Runner) timeout() time.Duration { return cmp.Or(max(r.Timeout, 0), DefaultTimeout) }

func (r *Runner) maxOutput() int {
	return min(cmp.Or(max(r.MaxOutput, 0), DefaultMaxOutput), MostOutput)
}
