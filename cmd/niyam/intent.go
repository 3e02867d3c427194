package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strconv"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/intentfile"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/owner"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/payeecsv"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/policy/review"
	"github.com/niyam-ai/niyam/protocol"
)

func intentCommand() *cli.Command {
	return &cli.Command{
		Name: "intent", Usage: "write, check and seal an Intent Contract",
		Subcommands: []*cli.Command{
			{Name: "new", Usage: "write a template to a new file", ArgsUsage: "[FILE]", Action: runIntentNew},
			{
				Name: "import", Usage: "make a list of payees what a spreadsheet's CSV export says, and show what changed", ArgsUsage: "CSV [FILE]",
				Flags: []cli.Flag{
					onceFlag("list", "the list's `name`, unless the intent has just one"),
					&cli.BoolFlag{Name: "keep", Usage: "keep the payees that the CSV lacks"},
					&cli.BoolFlag{Name: "dry-run", Usage: "only show what would change"},
					onceFlag("name-column", "the `title` of the column of names"),
					onceFlag("address-column", "the `title` of the column of addresses"),
					onceFlag("cap-column", "the `title` of the column of caps on each payment"),
					&cli.StringSliceFlag{Name: "ignore-column", Usage: "the `title` of a column that only looks like caps or chains; may be repeated"},
					onceFlag("chain", "take only the rows with this `value` in the column of chains"),
					onceFlag("decimal-mark", "`point` if 1,000 is a thousand, or comma if it is one"),
				},
				Action: runIntentImport,
			},
			{
				Name: "check", Usage: "read an intent or a sealed file back in English, lint it, run its cases, and show what changed since sealing", ArgsUsage: "[FILE]",
				Flags: []cli.Flag{
					onceFlag("cases", "`file` of test cases, in place of x.cases.json beside x.json"),
					onceFlag("decimals", "the `number` of decimals of an asset that is not USDC or ETH, until it is sealed"),
					&cli.StringSliceFlag{Name: "rpc", Usage: "`URL` of a node on which to check a sealed file's vault and model", DefaultText: "$NIYAM_RPC, or the home's"},
					homeFlag(),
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

func runIntentImport(c *cli.Context) error {
	mark := payeecsv.DecimalMark(c.String("decimal-mark"))
	if c.IsSet("decimal-mark") && mark != payeecsv.Point && mark != payeecsv.Comma {
		return badInput("--decimal-mark: %.20q is neither point nor comma", mark)
	}
	imported, err := intentfile.Import(cmp.Or(c.Args().Get(1), defaultIntentFile), c.Args().First(), intentfile.ImportOptions{
		Options: payeecsv.Options{
			NameColumn: c.String("name-column"), AddressColumn: c.String("address-column"), CapColumn: c.String("cap-column"),
			IgnoreColumns: c.StringSlice("ignore-column"), Chain: c.String("chain"), DecimalMark: mark,
		},
		List: c.String("list"), Keep: c.Bool("keep"), DryRun: c.Bool("dry-run"),
	})
	if err != nil {
		return err
	}
	return show(c, imported, func(w io.Writer) { writeImported(w, imported) })
}

func writeImported(w io.Writer, imported *intentfile.Imported) {
	for _, change := range imported.Changes {
		fmt.Fprintln(w, printable(change))
	}
	for _, warning := range imported.Warnings {
		fmt.Fprintln(w, "Warning:", oneLine(warning))
	}
	if len(imported.IgnoredColumns) > 0 {
		fmt.Fprintf(w, "Columns that were not read: %.60q\n", imported.IgnoredColumns)
	}
	switch file := oneLine(imported.File); {
	case imported.Written:
		fmt.Fprintf(w, "Wrote %s. Payees in %q: %d.\nNext: niyam intent check %[1]s\n", file, imported.List, imported.Payees)
	case len(imported.Changes) == 0:
		fmt.Fprintf(w, "Nothing has changed. Payees in %q: %d.\n", imported.List, imported.Payees)
	default:
		fmt.Fprintf(w, "Dry run; %s is left as it is.\n", file)
	}
}

func runIntentCheck(c *cli.Context) error {
	options := intentfile.ReviewOptions{CasesPath: c.String("cases"), Now: protocol.Time(time.Now().Unix())}
	options.Inspect = func(sealed *protocol.Sealed) (review.OnChain, error) { return inspectSealed(c, sealed) }
	if c.IsSet("decimals") {
		decimals, err := strconv.ParseUint(c.String("decimals"), 10, 8)
		if err != nil || decimals > protocol.MaxDecimals {
			return badInput("--decimals: %.20q is not a number from 0 to %d", c.String("decimals"), protocol.MaxDecimals)
		}
		options.Decimals = new(uint8(decimals))
	}
	checked, err := intentfile.Review(cmp.Or(c.Args().First(), defaultIntentFile), options)
	if err != nil {
		return err
	}
	if err := show(c, checked, func(w io.Writer) { fmt.Fprintln(w, printable(checked.String())) }); err != nil {
		return err
	}
	if failed := checked.FailedCases(); failed > 0 {
		return fmt.Errorf("%d of %d cases failed", failed, len(checked.Cases))
	}
	return nil
}

// inspectSealed insists on a node that was named. The usual one is only tried, so that rules can be read with no network.
func inspectSealed(c *cli.Context, sealed *protocol.Sealed) (found review.OnChain, err error) {
	nodes := c.StringSlice("rpc")
	named := len(nodes) > 0
	if !named {
		nodes = usualNodes(c)
	}
	if len(nodes) == 0 {
		return review.OnChain{WhyNot: "give --rpc, the URL of a node"}, nil
	}
	node, err := chain.Dial(c.Context, nodes...)
	if err == nil && node.ID != sealed.Domain.ChainID {
		err = badInput("it was sealed for chain %d, and the node serves chain %d", sealed.Domain.ChainID, node.ID)
	}
	switch {
	case err != nil && named:
		return found, err
	case err != nil:
		return review.OnChain{WhyNot: err.Error()}, nil //nolint:nilerr // the review says that the chain was not checked, and why
	}
	vault, err := node.OpenVault(c.Context, sealed.Domain.Vault)
	switch {
	case err != nil && !named && node.IsDev(): // each run of niyam dev is a new chain with the same id
		return review.OnChain{WhyNot: err.Error()}, nil
	case err != nil:
		return found, err
	}
	return owner.Inspect(c.Context, vault, sealed, homeSymbols(c, vault))
}

func usualNodes(c *cli.Context) []string {
	if url := os.Getenv("NIYAM_RPC"); url != "" {
		return []string{url}
	}
	if h, _ := optionalHome(c); h != nil {
		return h.Config.RPC
	}
	return nil
}
