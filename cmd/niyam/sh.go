package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
	"golang.org/x/term"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/guard"
	"github.com/niyam-ai/niyam/guard/shell"
	"github.com/niyam-ai/niyam/internal/readonly"
	"github.com/niyam-ai/niyam/protocol"
)

const (
	// exitBlocked is the only status by which a hook stops Claude Code: after any other the command runs.
	exitBlocked = 2
	// maxHookBytes has room for any file that the agent writes, since the hook sees every tool.
	maxHookBytes = 64 << 20
)

func shCommand() *cli.Command {
	return &cli.Command{
		Name: "sh", Usage: "run a shell command: at once if it is read-only, else after a person's yes", ArgsUsage: "[COMMAND]",
		Flags: slices.Concat([]cli.Flag{
			&cli.BoolFlag{Name: "check", Usage: "only classify: exit 0 if it is read-only, and 4 if not"},
			&cli.BoolFlag{Name: "hook", Usage: "answer as Claude Code's PreToolUse hook; without COMMAND, the event is on standard input"},
			&cli.StringFlag{Name: "task", Usage: "what the agent was asked to do, for the Judge"},
		}, shellFlags(shell.DefaultMaxOutput), guardFlags()),
		Action: runShell,
	}
}

func runShell(c *cli.Context) error {
	if err := atMostOne(c, "check", "hook"); err != nil {
		return err
	}
	switch {
	case c.Bool("hook"):
		if err := answerHook(c); err != nil {
			return exit{exitBlocked, err}
		}
		return nil
	case !c.Args().Present():
		return badInput("COMMAND is missing; usage: %s [flags] COMMAND", c.Command.HelpName)
	case c.Bool("check"):
		return classify(c)
	}
	if err := checkShellFlags(c); err != nil {
		return err
	}
	toolGuard, err := openGuard(c)
	if err != nil {
		return err
	}
	runner := newRunner(c, toolGuard)
	runner.Confirm = confirmOnTTY(c.Context)
	readBack, err := runner.Run(c.Context, c.Args().First(), protocol.Conversation{Task: c.String("task")})
	if err != nil {
		return err
	}
	return showReadBack(c, readBack)
}

func classify(c *cli.Context) error {
	verdict := struct {
		ReadOnly bool   `json:"read_only"`
		Reason   string `json:"reason,omitempty"`
	}{ReadOnly: true}
	line, status := "read-only", error(nil)
	if err := readonly.Check(c.Args().First()); err != nil {
		verdict.ReadOnly, verdict.Reason = false, err.Error()
		line, status = "not read-only: "+oneLine(err.Error()), exit{code: exitWaiting}
	}
	return cmp.Or(show(c, verdict, func(w io.Writer) { fmt.Fprintln(w, line) }), status)
}

func answerHook(c *cli.Context) error {
	command, dir := c.Args().First(), c.String("dir")
	if command == "" {
		event, err := readUpTo("-", maxHookBytes)
		if err != nil {
			return err
		}
		if command, dir, err = shell.ParseHookEvent(event); err != nil {
			return err
		}
		if command == "" {
			return writeJSON(c, shell.NoDecision())
		}
	}
	toolGuard, err := openGuard(c)
	if err != nil {
		return err
	}
	runner := shell.Runner{Guard: toolGuard, Dir: dir, Hidden: secretPaths(c)}
	answer, err := runner.Hook(c.Context, command)
	if err != nil {
		return err
	}
	return writeJSON(c, answer)
}

// showReadBack keeps the command's own exit code out of ours, where 3 and 4 mean that nothing ran.
func showReadBack(c *cli.Context, readBack *shell.ReadBack) (err error) {
	switch {
	case wantsJSON(c):
		err = writeJSON(c, readBack)
	case readBack.Ran:
		err = cmp.Or(writeStream(c.App.Writer, readBack.Stdout), writeStream(c.App.ErrWriter, readBack.Stderr))
	default:
		err = writeColumns(c.App.ErrWriter, func(w io.Writer) { writeAction(w, readBack.Action) })
	}
	if readBack.Truncated {
		fmt.Fprintf(c.App.ErrWriter, "\nniyam: the output is cut at %d bytes\n", c.Int("max-output"))
	}
	switch {
	case err != nil:
		return err
	case !readBack.Ran:
		return exitFor(readBack.Action)
	case readBack.TimedOut:
		return exit{exitFailed, fmt.Errorf("the command was killed after %s", c.Duration("timeout"))}
	case readBack.ExitCode != 0:
		return exit{exitFailed, fmt.Errorf("the command exited with %d", readBack.ExitCode)}
	case !readBack.Succeeded():
		return exit{exitFailed, errors.New("what the command left running in the background was killed; end it with wait to let that finish")}
	}
	return nil
}

// writeStream passes a command's output on, spelling out what could drive a terminal if it goes to one.
func writeStream(w io.Writer, output string) error {
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		output = printableWithTabs(output)
	}
	_, err := io.WriteString(w, output)
	return err
}

func printableWithTabs(text string) string {
	cells := strings.Split(text, "\t")
	for i := range cells {
		cells[i] = printable(cells[i])
	}
	return strings.Join(cells, "\t")
}

// confirmOnTTY asks on /dev/tty, never on standard input, which may be the agent's. It asks only if
// standard error is a terminal too: else a program is running us, and nobody is looking.
func confirmOnTTY(ctx context.Context) guard.Confirm {
	return func(action *api.Action) bool {
		if !term.IsTerminal(int(os.Stderr.Fd())) {
			return false
		}
		tty, err := os.OpenFile("/dev/tty", os.O_RDWR, 0)
		if err != nil {
			return false
		}
		defer tty.Close()
		defer context.AfterFunc(ctx, func() { tty.Close() })()
		fmt.Fprintf(tty, "%s\n\n  %s\n\nIs all of that (%d characters) to run? [y/N] ", oneLine(action.Message), oneLine(action.Summary), len([]rune(action.Summary)))
		answer, err := bufio.NewReader(tty).ReadString('\n')
		return err == nil && slices.Contains([]string{"y", "yes"}, strings.ToLower(strings.TrimSpace(answer)))
	}
}
