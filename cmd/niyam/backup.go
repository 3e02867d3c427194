package main

import (
	"fmt"
	"io"

	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/internal/store"
)

func backupCommand() *cli.Command {
	return &cli.Command{
		Name: "backup", Usage: "copy the SQLite database to a new file, also while the gate runs", ArgsUsage: "FILE", Flags: []cli.Flag{homeFlag()},
		Action: withDatabase(func(c *cli.Context, db *store.DB) error {
			path := c.Args().First()
			if err := db.Backup(c.Context, path); err != nil {
				return err
			}
			return show(c, map[string]string{"file": path}, func(w io.Writer) { fmt.Fprintf(w, "Wrote %s.\n", oneLine(path)) })
		}),
	}
}
