package main

import (
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/guard"
	"github.com/niyam-ai/niyam/internal/home"
	"github.com/niyam-ai/niyam/internal/intentfile"
)

// guardFlags are for the commands that run tools.
func guardFlags() []cli.Flag {
	return append([]cli.Flag{
		&cli.StringFlag{Name: "sealed", Usage: "the sealed intent's `file`, to check proofs against", EnvVars: []string{"NIYAM_SEALED"}, DefaultText: "the home's intents"},
		judgeFileFlag(),
	}, gateFlags()...)
}

// openGuard pins what it trusts to a local file or the home, never to what the gate says.
func openGuard(c *cli.Context) (*guard.Guard, error) {
	h, err := optionalHome(c)
	if err != nil {
		return nil, err
	}
	// Whoever can read the home's agent token can read its executor token too. Another agent's token stays that agent's.
	if h != nil && !c.IsSet("token-file") && slices.Contains([]string{"", h.TokenPath(api.Agent)}, os.Getenv("NIYAM_TOKEN_FILE")) {
		if err := c.Set("token-file", h.Path(home.ExecutorToken)); err != nil {
			return nil, err
		}
	}
	gate, err := dialGate(c, api.Agent)
	switch {
	case err != nil:
		return nil, err
	case !c.IsSet("sealed") && h == nil:
		return nil, badInput("--sealed is missing: without the gate's home, proofs are checked against the sealed intent's file")
	case !c.IsSet("sealed"):
		return guard.New(gate, h.Session), nil
	}
	sealed, err := intentfile.LoadSealed(c.String("sealed"))
	if err != nil {
		return nil, err
	}
	model, err := readJudgeFlag(c)
	return guard.New(gate, guard.PinTo(sealed, model)), err
}

// secretPaths lists what no tool may read.
func secretPaths(c *cli.Context) []string {
	paths := []string{homeDir(c), c.String("token-file"), c.String("sealed"), os.Getenv("NIYAM_TOKEN_FILE"), os.Getenv("NIYAM_PASSWORD_FILE")}
	return slices.DeleteFunc(paths, func(path string) bool { return path == "" })
}
