package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/internal/wholefile"
)

func exportCommand() *cli.Command {
	return &cli.Command{
		Name: "export", Usage: "write the receipt logs and chosen records, for niyam audit --records",
		Description: "With no flags it discloses every record and the intents. A withheld record shows only its ActionHash and decision.",
		Flags: append(periodFlags("disclose"),
			&cli.StringSliceFlag{Name: "id", Usage: "disclose only the action with this `ID`; repeat it for more"},
			&cli.StringSliceFlag{Name: "except", Usage: "withhold the action with this `ID`; repeat it for more"},
			&cli.BoolFlag{Name: "without-intent", Usage: "withhold the intents; the auditor then cannot recompute features and facts"},
			onceFlag("out", "a new `file` to write, in place of standard output"),
			homeFlag(),
		),
		Action: func(c *cli.Context) error {
			h, err := openHome(c)
			if err == nil {
				err = h.Database().CheckExists()
			}
			if err != nil {
				return err
			}
			return withBooks(runExport)(c)
		},
	}
}

func runExport(c *cli.Context, books *gate.Books) (err error) {
	selection := gate.Selection{IDs: c.StringSlice("id"), Except: c.StringSlice("except"), WithoutIntent: c.Bool("without-intent")}
	if selection.Period, err = readPeriod(c); err != nil {
		return err
	}
	var summary *gate.ExportSummary
	describe := func(w io.Writer) {
		fmt.Fprintf(w, "Disclosed %d records and withheld %d.\n", summary.Disclosed, summary.Withheld)
		field(w, "withheld for holding a secret", strings.Join(summary.Sensitive, ", "))
	}
	if !c.IsSet("out") {
		if summary, err = books.Export(c.Context, visibleJSON{c.App.Writer}, selection); err == nil {
			describe(c.App.ErrWriter)
		}
		return err
	}
	if err := wholefile.Create(c.String("out"), func(file *os.File) (err error) {
		summary, err = books.Export(c.Context, file, selection, jsontext.WithIndent("  "))
		return err
	}); err != nil {
		return err
	}
	return show(c, summary, describe)
}
