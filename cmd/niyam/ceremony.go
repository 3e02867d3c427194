package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/circuits/ceremony"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/owner"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/progress"
)

// ceremonyFlags name one set of keys.
func ceremonyFlags() []cli.Flag {
	return []cli.Flag{&cli.StringFlag{Name: "ceremony", Usage: "the trusted setup's `folder`"}, judgeFileFlag(), sizesFlag()}
}

func ceremonyCommand() *cli.Command {
	return &cli.Command{
		Name: "ceremony", Usage: "make keys for a public chain by a trusted setup",
		Description: "With no step it runs alone to the end. With others, do this for each of the two phases:\n" +
			"--start, then --add for each file from niyam model contribute, then --beacon.",
		Flags: append(ceremonyFlags(),
			&cli.BoolFlag{Name: "start", Usage: "step: open the next phase, and name the file for the next participant"},
			onceFlag("add", "step: check a participant's `file` and enter it"),
			onceFlag("beacon", "step: close the phase with a public random `hash` from after its last contribution"),
			&cli.Uint64Flag{Name: "capacity", Usage: "`constraints` that a new phase 1 holds, to leave room for later models", DefaultText: "what the batch sizes need"},
		),
		Action: runCeremony,
	}
}

func openCeremony(c *cli.Context) (owner.Publication, *ceremony.Ceremony, error) {
	p, err := publication(c)
	if err := cmp.Or(err, requireCeremony(c)); err != nil {
		return p, nil, err
	}
	setup, err := ceremony.Open(p.Ceremony, ceremony.Options{Model: p.Judge, Sizes: p.Sizes, Capacity: c.Uint64("capacity")})
	if err == nil {
		setup.Step = func(what string, work func() error) error { return runStep(c, what, work) }
	}
	return p, setup, err
}

func requireCeremony(c *cli.Context) error {
	if c.String("ceremony") == "" {
		return badInput("--ceremony is missing; see %s --help", c.Command.HelpName)
	}
	return nil
}

// runStep shows the time that has passed. gnark cannot be cancelled, so on Ctrl-C the work is left to end with the process. Each file is written whole or not at all.
func runStep(c *cli.Context, what string, work func() error) error {
	return progress.While(c.App.ErrWriter, what, func() error {
		ended := make(chan error, 1)
		go func() { ended <- work() }()
		select {
		case err := <-ended:
			return err
		case <-c.Done():
			return errors.New("interrupted; the contributions so far are kept, and the same command goes on from them")
		}
	})
}

func runCeremony(c *cli.Context) error {
	if err := cmp.Or(requireCeremony(c), atMostOne(c, "start", "add", "beacon")); err != nil {
		return err
	}
	lock, err := ceremony.Lock(c.Context, c.String("ceremony"), func() { fmt.Fprintln(c.App.ErrWriter, "Waiting for another niyam that is working in this folder...") })
	if err != nil {
		return err
	}
	defer lock.Close()
	_, setup, err := openCeremony(c)
	if err != nil {
		return err
	}
	switch {
	case c.Bool("start"):
		err = setup.Start()
	case c.IsSet("add"):
		err = setup.Add(c.String("add"))
	case c.IsSet("beacon"):
		var beacon common.Hash
		if beacon, err = parseHash("--beacon", c.String("beacon")); err == nil {
			err = setup.Close(beacon)
		}
	default:
		err = setup.RunAlone()
	}
	if err != nil {
		return err
	}
	next, advice := "", "The keys are made. Publish the folder. Next: niyam deploy, with the same --ceremony, --model and --batch-sizes"
	if open := setup.Current(); open != nil && c.IsSet("beacon") {
		advice = "Phase 1 is closed. Next: --start"
	} else if open != nil {
		next = open.Latest()
		advice = fmt.Sprintf("Give %s to the next participant, for niyam model contribute.", oneLine(next))
	}
	return showCeremony(c, setup, map[string]any{"finished": setup.Current() == nil, "next": next}, advice)
}

func showCeremony(c *cli.Context, setup *ceremony.Ceremony, data map[string]any, conclusion string) error {
	phases := slices.DeleteFunc([]*ceremony.Transcript{setup.Phase1, setup.Phase2}, func(t *ceremony.Transcript) bool { return len(t.Contributions) == 0 })
	data["phases"] = phases
	return show(c, data, func(w io.Writer) {
		for _, phase := range phases {
			fmt.Fprintf(w, "Phase %d\n", phase.Phase)
			for _, entry := range phase.Contributions {
				field(w, oneLine(entry.Name), entry.Hash)
			}
			field(w, "(beacon)", phase.Beacon)
			if phase.IsClosed() && len(phase.Contributions) == 1 {
				fmt.Fprintln(w, "It had one participant, who could forge proofs if they kept their randomness.")
			}
		}
		fmt.Fprintln(w, conclusion)
	})
}

func contributeCommand() *cli.Command {
	return &cli.Command{
		Name: "contribute", Usage: "take your turn in someone's ceremony", ArgsUsage: "FILE",
		Flags: []cli.Flag{onceFlag("name", "your `name` in the transcript"), onceFlag("out", "the new `file` to send back")},
		Action: func(c *cli.Context) error {
			if err := requireFlags(c, "name", "out"); err != nil {
				return err
			}
			var entry ceremony.Entry
			if err := runStep(c, "Contributing", func() (err error) {
				entry, err = ceremony.Contribute(c.Args().First(), c.String("out"), c.String("name"))
				return err
			}); err != nil {
				return err
			}
			return show(c, entry, func(w io.Writer) {
				fmt.Fprintf(w, "Send %s back. Keep its hash, and look for it in what niyam model verify prints:\n%s\n", oneLine(c.String("out")), entry.Hash)
			})
		},
	}
}

func modelVerifyCommand() *cli.Command {
	return &cli.Command{
		Name: "verify", Usage: "rebuild the circuits from the weights, and check a ceremony against the deployed verifiers", ArgsUsage: "[COMMITMENT]",
		Description: "COMMITMENT is a session's model, as niyam audit and niyam verify show it. The default is the home's.",
		Flags: slices.Concat(ceremonyFlags(), vaultFlags(),
			[]cli.Flag{sourceFlag(), &cli.BoolFlag{Name: "no-chain", Usage: "check only the transcript, as before deploying"}}),
		Action: runModelVerify,
	}
}

func runModelVerify(c *cli.Context) error {
	p, setup, err := openCeremony(c)
	if err != nil {
		return err
	}
	if c.Bool("no-chain") {
		if c.Args().Present() {
			return badInput("COMMITMENT and --no-chain do not go together")
		}
		if _, err := setup.Verify(); err != nil {
			return err
		}
		return showCeremony(c, setup, map[string]any{}, "The transcript holds. No deployed verifier was looked at.")
	}
	// All that can fail quickly comes before the minutes that the transcript takes.
	commitment, err := modelArgument(c)
	if err != nil {
		return err
	}
	vault, err := openVault(c, common.Address{})
	if err != nil {
		return err
	}
	published, findErr := deploy.FindPublished(c.Context, vault, commitment)
	compiler, compilerErr := p.Compiler(vault.Client)
	if err := cmp.Or(findErr, compilerErr); err != nil {
		return err
	}
	keys, err := setup.Verify()
	if err != nil {
		return err
	}
	if err := published.Check(c.Context, compiler, p.Judge, p.Sizes, keys); err != nil {
		return err
	}
	return showCeremony(c, setup, map[string]any{"model": commitment}, fmt.Sprintf("Model %s is this Judge, and its verifiers hold this ceremony's keys.", commitment))
}

func modelArgument(c *cli.Context) (common.Hash, error) {
	if c.Args().Present() {
		return parseHash("COMMITMENT", c.Args().First())
	}
	h, err := optionalHome(c)
	if err != nil || h == nil || h.Config.Model == (common.Hash{}) {
		return common.Hash{}, cmp.Or(err, badInput("COMMITMENT is missing, and there is no home with a model"))
	}
	return h.Config.Model, nil
}
