package main

import (
	"fmt"
	"io"

	"github.com/urfave/cli/v2"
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
	if err := h.Database().Backup(c.Context, path); err != nil {
		return err
	}
	return show(c, map[string]string{"file": path}, func(w io.Writer) { fmt.Fprintf(w, "Wrote %s.\n", oneLine(path)) })
}
