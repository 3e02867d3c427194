package main

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/demo"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/intentfile"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/gate/api"
)

func devNodeFlag() cli.Flag {
	return &cli.StringFlag{Name: "rpc", Usage: "`URL` of a dev node, such as anvil", DefaultText: "an embedded geth"}
}

func demoCommand() *cli.Command {
	return &cli.Command{
		Name: "demo", Usage: "watch one payment settle and seven attacks fail, with real proofs", Flags: []cli.Flag{devNodeFlag()},
		Action: func(c *cli.Context) error {
			narration := c.App.Writer
			if wantsJSON(c) {
				narration = c.App.ErrWriter
			}
			report, err := demo.Run(c.Context, c.String("rpc"), narration, c.App.ErrWriter)
			if err != nil {
				return err
			}
			return show(c, report, func(io.Writer) {})
		},
	}
}

func devCommand() *cli.Command {
	return &cli.Command{
		Name: "dev", Usage: "start a chain, a funded vault and a gate, with play money", ArgsUsage: "[-- COMMAND...]",
		Description: "With COMMAND, runs it once all is ready, cleans up, and exits with its status.",
		Flags: []cli.Flag{
			devNodeFlag(), sizesFlag(),
			&cli.StringFlag{Name: "intent", Usage: "the Intent Contract's `file`", DefaultText: "the template of niyam intent new"},
			&cli.BoolFlag{Name: "no-chain", Usage: "only guard tools, as an intent with no asset does by itself"},
			&cli.DurationFlag{Name: "batch-window", Usage: "how long an action waits for others to share its proof"},
		},
		Action: runDev,
	}
}

func runDev(c *cli.Context) (err error) {
	options := dev.Options{
		RPC: c.String("rpc"), Progress: c.App.ErrWriter, Config: home.Config{BatchWindow: new(home.Duration(c.Duration("batch-window")))},
		Log: slog.New(slog.NewTextHandler(c.App.ErrWriter, &slog.HandlerOptions{Level: slog.LevelWarn})),
	}
	if options.Sizes, err = batchSizes(c); err != nil {
		return err
	}
	if c.IsSet("intent") {
		options.Intent, err = intentfile.Load(c.String("intent"))
	} else {
		options.Intent, err = intentfile.Trial(time.Now(), !c.Bool("no-chain"))
	}
	if err != nil {
		return err
	}
	if c.Bool("no-chain") && !options.Intent.OnlyGuardsTools() {
		return badInput("--no-chain: the intent has an asset; one that only guards tools has no asset and no limits")
	}
	stack, err := dev.Start(c.Context, options)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, stack.Close()) }()
	if !c.Args().Present() {
		return announceAndWait(c, stack)
	}
	status, err := stack.RunCommand(c.Context, c.Args().Slice())
	if err != nil {
		return exit{exitBadInput, err}
	}
	if status != 0 {
		return exit{code: status}
	}
	return nil
}

func announceAndWait(c *cli.Context, stack *dev.Stack) error {
	token, err := keyfile.ReadLine(stack.Home.TokenPath(api.Approver))
	if err != nil {
		return err
	}
	env := stack.Env()
	err = show(c, env, func(w io.Writer) {
		for _, name := range slices.Sorted(maps.Keys(env)) {
			fmt.Fprintf(w, "export %s='%s'\n", name, strings.ReplaceAll(env[name], "'", `'\''`))
		}
	})
	if err != nil {
		return err
	}
	fmt.Fprintf(c.App.ErrWriter, "\nReady. Paste those lines into another shell. Approvals: %s/approve#token=%s\nCtrl-C stops and forgets everything.\n", stack.URL, token)
	<-c.Done()
	return nil
}
