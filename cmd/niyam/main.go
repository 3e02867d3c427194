// Command niyam lets an AI agent pay and act only where a proof shows that its owner's policy allows it.
package main

import (
	"cmp"
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/urfave/cli/v2"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	os.Exit(report(os.Stderr, run(ctx, os.Args)))
}

func run(ctx context.Context, args []string) error {
	app := newApp()
	// The library calls this for help on a command that does not exist, and takes no error back.
	var unknown error
	app.CommandNotFound = func(c *cli.Context, name string) { unknown = unknownCommand(c, name) }
	err := app.RunContext(ctx, args)
	return cmp.Or(err, unknown)
}

// group is a heading of the help, with its commands.
type group struct {
	Title    string
	Commands []*cli.Command
}

func commandGroups() []group {
	return []group{
		{"Start here", []*cli.Command{demoCommand(), devCommand(), intentCommand(), payCommand(), approveCommand(), actionsCommand()}},
		{"More for agents", []*cli.Command{callCommand(), triggerCommand(), delegateCommand(), fetchCommand(), mcpCommand(), shCommand(), agentCommand()}},
		{"More for owners", []*cli.Command{vaultCommand(), blockCommand()}},
		{"Check", []*cli.Command{verifyCommand(), auditCommand(), exportCommand()}},
		{"Run a gate", []*cli.Command{initCommand(), deployCommand(), serveCommand(), workerCommand(), relayCommand(), tokenCommand(), backupCommand(), rotateCommand()}},
		{"The Judge", []*cli.Command{judgeCommand(), modelCommand()}},
		{"This program", []*cli.Command{versionCommand(), completionCommand(), benchCommand()}},
	}
}

func newApp() *cli.App {
	groups := commandGroups()
	app := &cli.App{
		Name: "niyam", Usage: "let an agent pay only on a proof that its owner's policy allows it",
		CustomAppHelpTemplate: appHelp, Metadata: map[string]any{"groups": groups},
		Flags: []cli.Flag{jsonFlag(), versionFlag()}, DisableSliceFlagSeparator: true,
		OnUsageError: usageError, ExitErrHandler: func(*cli.Context, error) {},
		Before: func(c *cli.Context) error {
			if c.Bool("version") && c.Args().Present() {
				return badInput("--version goes with no command")
			}
			return nil
		},
		Action: func(c *cli.Context) error {
			if c.Bool("version") {
				return showVersion(c)
			}
			return runGroup(c)
		},
	}
	for _, group := range groups {
		for _, command := range group.Commands {
			app.Commands = append(app.Commands, prepare(command))
		}
	}
	return app
}
