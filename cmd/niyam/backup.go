package main

import (
	"fmt"
	"io"

	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/internal/store"
)

func backupCommand() *cli.Command {
	return &cli.Command{
		Name: "backup", Usage: "check the SQLite database and copy it to a new file, also while the gate runs", ArgsUsage: "FILE", Flags: []cli.Flag{homeFlag()},
		Action: runBackup,
	}
}

func runBackup(c *cli.Context) error {
	h, err := openHome(c)
	if err != nil {
		return err
	}
	path := c.Args().First()
	if err := store.Backup(c.Context, h.Database(), path); err != nil {
		return err
	}
	return show(c, map[string]string{"file": path}, func(w io.Writer) { fmt.Fprintf(w, "Wrote %s.\n", oneLine(path)) })
}
