package main

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/internal/intentfile"
	"github.com/niyam-ai/niyam/protocol"
)

func intentCommand() *cli.Command {
	return &cli.Command{
		Name: "intent", Usage: "write, check and seal an Intent Contract",
		Subcommands: []*cli.Command{
			{Name: "new", Usage: "write a template to a new file", ArgsUsage: "[FILE]", Action: runIntentNew},
			{
				Name: "check", Usage: "read an intent or a sealed file back in English, lint it, run its cases, and show what changed since sealing", ArgsUsage: "[FILE]",
				Flags: []cli.Flag{
					onceFlag("cases", "`file` of test cases, in place of x.cases.json beside x.json"),
					onceFlag("decimals", "the `number` of decimals of an asset that is not USDC or ETH, until it is sealed"),
				},
				Action: runIntentCheck,
			},
			sealCommand(),
		},
	}
}

func runIntentNew(c *cli.Context) error {
	path := cmp.Or(c.Args().First(), defaultIntentFile)
	if err := intentfile.Create(path, time.Now()); err != nil {
		return err
	}
	return show(c, map[string]string{"file": path}, func(w io.Writer) {
		fmt.Fprintf(w, "Wrote %s. Put in your own payees, limits and approver.\nNext: niyam intent check %[1]s\n", oneLine(path))
	})
}

func runIntentCheck(c *cli.Context) error {
	options := intentfile.ReviewOptions{CasesPath: c.String("cases"), Now: protocol.Time(time.Now().Unix())}
	if c.IsSet("decimals") {
		decimals, err := strconv.ParseUint(c.String("decimals"), 10, 8)
		if err != nil || decimals > protocol.MaxDecimals {
			return badInput("--decimals: %.20q is not a number from 0 to %d", c.String("decimals"), protocol.MaxDecimals)
		}
		options.Decimals = new(uint8(decimals))
	}
	review, err := intentfile.Review(cmp.Or(c.Args().First(), defaultIntentFile), options)
	if err != nil {
		return err
	}
	if err := show(c, review, func(w io.Writer) { fmt.Fprintln(w, printable(review.String())) }); err != nil {
		return err
	}
	if failed := review.FailedCases(); failed > 0 {
		return fmt.Errorf("%d of %d cases failed", failed, len(review.Cases))
	}
	return nil
}
