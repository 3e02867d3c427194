package main

import (
	"context"
	"fmt"
	"os"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/circuits/decide"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/intentfile"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/guard"
	"github.com/niyam-ai/niyam/judge"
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
	// Whoever can read the home's agent token can read the guard's token too. Another agent's token stays that agent's.
	if h != nil && !c.IsSet("token-file") && slices.Contains([]string{"", h.TokenPath(api.Agent)}, os.Getenv("NIYAM_TOKEN_FILE")) {
		if err := c.Set("token-file", h.Path(home.ExecutorToken)); err != nil {
			return nil, err
		}
	}
	gate, err := dialGate(c, api.Agent)
	switch {
	case err != nil:
		return nil, err
	case c.String("sealed") != "":
		pin, err := pinToFile(c)
		return guard.New(gate, pin), err
	case h == nil:
		return nil, badInput("--sealed is missing: without the gate's home, proofs are checked against the sealed intent's file. " +
			"Have the gate's user run niyam token pin, and name its output in --sealed or NIYAM_SEALED")
	}
	return guard.New(gate, h.Session), nil
}

// pinToFile reads --sealed again when a proof is for another session, so that a server
// follows the owner's new intent as soon as it is given the new file.
func pinToFile(c *cli.Context) (guard.Pin, error) {
	path := c.String("sealed")
	model, err := readJudgeFlag(c)
	if err != nil {
		return nil, err
	}
	first, err := readPin(path, model)
	return func(ctx context.Context, intentHash common.Hash) (*decide.Pinned, error) {
		if pinned, err := first(ctx, intentHash); err == nil {
			return pinned, nil
		}
		latest, err := readPin(path, model)
		if err != nil {
			return nil, err
		}
		pinned, err := latest(ctx, intentHash)
		if err != nil {
			return nil, fmt.Errorf("%w. If the owner has sealed a new intent, replace %s with the output of niyam token pin", err, path)
		}
		return pinned, nil
	}, err
}

func readPin(path string, model *judge.Model) (guard.Pin, error) {
	sealed, err := intentfile.LoadSealed(path)
	if err != nil {
		return nil, err
	}
	pin, err := guard.PinTo(sealed, model)
	if err != nil {
		return nil, fmt.Errorf("%s: %w. Rules are changed in the intent, which is then sealed again", path, err)
	}
	return pin, nil
}

// secretPaths lists what no tool may read.
func secretPaths(c *cli.Context, more ...string) []string {
	paths := []string{homeDir(c), c.String("token-file"), c.String("sealed"), os.Getenv("NIYAM_TOKEN_FILE"), os.Getenv("NIYAM_PASSWORD_FILE")}
	return slices.DeleteFunc(append(paths, more...), func(path string) bool { return path == "" })
}
