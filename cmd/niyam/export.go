package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/internal/export"
	"github.com/niyam-ai/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
)

func exportCommand() *cli.Command {
	return &cli.Command{
		Name: "export", Usage: "write the receipt logs and chosen records, for niyam audit --records",
		Description: "With no flags it discloses every record and the intents. A withheld record shows only its ActionHash and decision.",
		Flags: []cli.Flag{
			&cli.StringSliceFlag{Name: "id", Usage: "disclose only the action with this `ID`; repeat it for more"},
			&cli.StringSliceFlag{Name: "except", Usage: "withhold the action with this `ID`; repeat it for more"},
			onceFlag("from", "disclose only what was issued on or after this `date` (UTC) or time"),
			onceFlag("to", "disclose only what was issued on or before this `date` (UTC) or time"),
			&cli.BoolFlag{Name: "without-intent", Usage: "withhold the intents; the auditor then cannot recompute features and facts"},
			onceFlag("out", "a new `file` to write, in place of standard output"),
			homeFlag(),
		},
		Action: withDatabase(runExport),
	}
}

func runExport(c *cli.Context, db *store.DB) (err error) {
	selection := export.Selection{IDs: c.StringSlice("id"), Except: c.StringSlice("except"), WithoutIntent: c.Bool("without-intent")}
	if selection.From, _, err = period(c, "from"); err != nil {
		return err
	}
	if _, selection.Before, err = period(c, "to"); err != nil {
		return err
	}
	if c.IsSet("to") && selection.From >= selection.Before {
		return badInput("--from is after --to")
	}
	books, summary, err := export.Books(c.Context, db, selection)
	if err != nil {
		return err
	}
	data, err := books.Marshal()
	if err != nil {
		return err
	}
	describe := func(w io.Writer) {
		fmt.Fprintf(w, "Disclosed %d records and withheld %d.\n", summary.Disclosed, summary.Withheld)
		field(w, "withheld for holding a secret", strings.Join(summary.Sensitive, ", "))
	}
	if !c.IsSet("out") {
		describe(c.App.ErrWriter)
		return writeJSON(c, json.RawMessage(data))
	}
	if err := keyfile.WriteNew(c.String("out"), data); err != nil {
		return err
	}
	return show(c, summary, describe)
}

// period reads a flag that is a day or a second, and returns its start and what comes right after it.
func period(c *cli.Context, flag string) (start, after protocol.Time, err error) {
	if !c.IsSet(flag) {
		return 0, 0, nil
	}
	if text := c.String(flag); start.UnmarshalText([]byte(text+"T00:00:00Z")) == nil {
		return start, start.Add(24 * time.Hour), nil
	} else if start.UnmarshalText([]byte(text)) == nil {
		return start, start + 1, nil
	}
	return 0, 0, badInput("--%s: %.40q is not a date such as 2030-04-01, or a time such as 2030-04-01T09:00:00Z", flag, c.String(flag))
}
