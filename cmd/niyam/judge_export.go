package main

import (
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/owner"
	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

func judgeExportCommand() *cli.Command {
	return &cli.Command{
		Name: "export", Usage: "write one of the gate's actions as a row to train on", ArgsUsage: "ID",
		Flags: []cli.Flag{onceFlag("labels", "the `labels` that it should have had, with commas between, or none"), homeFlag()},
		Action: withBooks(func(c *cli.Context, books *gate.Books) error {
			if err := requireFlags(c, "labels"); err != nil {
				return err
			}
			labels, err := parseLabels(c.String("labels"))
			if err != nil {
				return badinput.Under("--labels", err)
			}
			row, err := owner.ExportRow(c.Context, books, c.Args().First(), labels)
			if err != nil {
				return err
			}
			return writeJSON(c, row)
		}),
	}
}

func parseLabels(list string) (labels protocol.Labels, err error) {
	if list == "none" {
		return 0, nil
	}
	for name := range strings.SplitSeq(list, ",") {
		label, err := protocol.ParseLabel(strings.TrimSpace(name))
		if err != nil {
			return 0, err
		}
		labels = labels.With(label)
	}
	return labels, nil
}
