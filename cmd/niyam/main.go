// Command niyam lets an AI agent pay and act only where a proof shows that its owner's policy allows it.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/urfave/cli/v2"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	os.Exit(report(os.Stderr, newApp().RunContext(ctx, os.Args)))
}

func newApp() *cli.App {
	app := &cli.App{
		Name: "niyam", Usage: "let an agent pay only on a proof that its owner's policy allows it",
		Description: "Start with: niyam demo\nThen:       niyam dev -- niyam pay --to acme --amount 12.50 --ref INV-1",
		Flags:       []cli.Flag{jsonFlag()}, EnableBashCompletion: true, DisableSliceFlagSeparator: true,
		Action: unknownCommand, OnUsageError: usageError, ExitErrHandler: func(*cli.Context, error) {},
	}
	// Help lists the groups in alphabetical order, hence the numbers.
	for category, commands := range map[string][]*cli.Command{
		"1. Try it":     {demoCommand(), devCommand()},
		"2. As agent":   {payCommand(), callCommand(), triggerCommand(), delegateCommand(), fetchCommand(), mcpCommand(), shCommand(), agentCommand(), actionsCommand()},
		"3. As owner":   {intentCommand(), vaultCommand(), approveCommand(), blockCommand()},
		"4. Check":      {verifyCommand(), auditCommand(), exportCommand(), benchCommand()},
		"5. Run a gate": {initCommand(), deployCommand(), serveCommand(), workerCommand(), relayCommand(), tokenCommand(), backupCommand()},
		"6. The Judge":  {judgeCommand(), modelCommand()},
	} {
		for _, command := range commands {
			command.Category = category
			app.Commands = append(app.Commands, prepare(command))
		}
	}
	return app
}
