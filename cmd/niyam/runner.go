package main

import (
	"cmp"
	"os"

	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/gate/guard"
	"github.com/niyam-ai/niyam/guard/shell"
)

// shellFlags are for the commands that run a shell: sh, mcp and agent.
func shellFlags(defaultMaxOutput int) []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "dir", Usage: "the `folder` to run commands in", DefaultText: "the current one"},
		&cli.DurationFlag{Name: "timeout", Value: shell.DefaultTimeout, Usage: "how long a command may run"},
		&cli.IntFlag{Name: "max-output", Value: defaultMaxOutput, Usage: "how many `bytes` to keep of each of a command's output streams"},
	}
}

func checkShellFlags(c *cli.Context) error {
	if info, err := os.Stat(cmp.Or(c.String("dir"), ".")); err != nil || !info.IsDir() {
		return badInput("--dir: %q is not a folder that this user can reach", cmp.Or(c.String("dir"), "."))
	}
	if c.Duration("timeout") <= 0 {
		return badInput("--timeout: must be more than zero")
	}
	if c.Int("max-output") < 1 || c.Int("max-output") > shell.MostOutput {
		return badInput("--max-output: must be from 1 to %d", shell.MostOutput)
	}
	return nil
}

func newRunner(c *cli.Context, g *guard.Guard, alsoHidden ...string) *shell.Runner {
	return &shell.Runner{
		Guard: g, Dir: c.String("dir"), Hidden: secretPaths(c, alsoHidden...),
		Timeout: c.Duration("timeout"), MaxOutput: c.Int("max-output"),
	}
}
