package main

import (
	"path/filepath"

	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/circuits/verify"
	"github.com/niyam-ai/niyam/internal/jsonfile"
	"github.com/niyam-ai/niyam/protocol"
)

func snarkjsFlag() cli.Flag {
	return &cli.StringFlag{Name: "snarkjs", Usage: "also write the key, public inputs and proof to this `folder`, for snarkjs groth16 verify"}
}

func exportSnarkjs(c *cli.Context, receipt *protocol.Receipt) error {
	if !c.IsSet("snarkjs") {
		return nil
	}
	files, err := verify.Snarkjs(receipt)
	if err != nil {
		return err
	}
	for name, value := range files {
		if err := jsonfile.Write(filepath.Join(c.String("snarkjs"), name), value); err != nil {
			return err
		}
	}
	return nil
}
