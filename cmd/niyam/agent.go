package main

import (
	"cmp"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/urfave/cli/v2"
	"golang.org/x/term"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/guard/agent"
	"github.com/niyam-ai/niyam/guard/agent/chat"
)

// modelKeyVariable is our own, so that a key meant for one provider is never sent to another unasked.
const modelKeyVariable = "NIYAM_LLM_KEY"

// agentMaxOutput lets all the output of the default number of turns fit what the Judge can be given.
const agentMaxOutput = 12 << 10

func agentCommand() *cli.Command {
	return &cli.Command{
		Name: "agent", Usage: "have a model work on a task, one proved command at a time", ArgsUsage: "TASK",
		Flags: slices.Concat([]cli.Flag{
			&cli.StringFlag{Name: "endpoint", Usage: "base `URL` of an OpenAI-compatible API", EnvVars: []string{"NIYAM_LLM_URL"}},
			&cli.StringFlag{Name: "llm", Usage: "the language model's `name` at that endpoint", EnvVars: []string{"NIYAM_LLM"}},
			&cli.StringFlag{Name: "key-file", Usage: "`file` whose first line is the API key", DefaultText: "$" + modelKeyVariable + ", or no key"},
			&cli.DurationFlag{Name: "wait", Usage: "how long to wait for niyam approve, in place of asking at the terminal"},
			&cli.DurationFlag{Name: "stall", Value: 2 * time.Minute, Usage: "how long the model may write nothing"},
			&cli.IntFlag{Name: "max-turns", Value: 20, Usage: "how many turns the model gets"},
			&cli.IntFlag{Name: "max-refusals", Value: 3, Usage: "how many refused turns in a row it may write again"},
			&cli.IntFlag{Name: "max-turn-bytes", Value: 32 << 10, Usage: "how many `bytes` a turn may have"},
		}, shellFlags(agentMaxOutput), guardFlags()),
		Action: runAgent,
	}
}

func runAgent(c *cli.Context) error {
	if err := cmp.Or(requireFlags(c, "endpoint", "llm"), checkAgentInput(c), checkShellFlags(c)); err != nil {
		return err
	}
	model, err := dialModel(c)
	if err != nil {
		return err
	}
	toolGuard, err := openGuard(c)
	if err != nil {
		return err
	}
	// A gate that is down, or a bad token, is found out before the model is paid for a turn.
	if _, err := toolGuard.Gate.Session(c.Context); err != nil {
		return err
	}
	loop := agent.Agent{
		Model: model, Progress: c.App.ErrWriter, Shell: newRunner(c, toolGuard, c.String("key-file")),
		Limits: agent.Limits{Turns: c.Int("max-turns"), TurnBytes: c.Int("max-turn-bytes"), Refusals: c.Int("max-refusals"), Approval: c.Duration("wait")},
	}
	if !c.IsSet("wait") && term.IsTerminal(int(os.Stderr.Fd())) {
		loop.Shell.Confirm = confirmOnTTY(c.Context)
	}
	outcome, err := loop.Run(c.Context, c.Args().First())
	switch {
	case errors.Is(err, agent.ErrGaveUp):
		return exit{exitFailed, err}
	case err != nil:
		return exit{exitError, err} // never "nothing happened": earlier commands may have run
	case wantsJSON(c):
		err = writeJSON(c, outcome)
	case outcome.Answer != "":
		err = writeStream(c.App.Writer, outcome.Answer+"\n")
	default:
		err = writeColumns(c.App.ErrWriter, func(w io.Writer) { writeAction(w, outcome.Action) })
	}
	return cmp.Or(err, exitFor(outcome.Action))
}

func checkAgentInput(c *cli.Context) error {
	if task := c.Args().First(); len(task) > api.MaxTaskBytes || !utf8.ValidString(task) {
		return badInput("TASK must be UTF-8 text of at most %d bytes", api.MaxTaskBytes)
	}
	switch {
	case c.Duration("stall") <= 0:
		return badInput("--stall: must be more than zero")
	case c.Int("max-turns") < 1 || c.Int("max-turn-bytes") < 1:
		return badInput("--max-turns and --max-turn-bytes must be more than zero")
	case c.Int("max-refusals") < 0 || c.Duration("wait") < 0:
		return badInput("--max-refusals and --wait cannot be negative")
	}
	return nil
}

func dialModel(c *cli.Context) (model *chat.Client, err error) {
	key := os.Getenv(modelKeyVariable)
	if c.IsSet("key-file") {
		key, err = keyfile.ReadToken(c.String("key-file"))
		if errors.Is(err, keyfile.ErrNotAToken) {
			return nil, badInput("--key-file: %w", err)
		}
		if err != nil { // it would repeat a key that was given by mistake in place of its file
			return nil, badInput("--key-file: the file cannot be read")
		}
	}
	if model, err = chat.New(c.String("endpoint"), c.String("llm"), strings.TrimSpace(key), c.Duration("stall")); err != nil {
		return nil, badInput("--endpoint: %w", err)
	}
	return model, nil
}
