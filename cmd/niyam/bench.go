package main

import (
	"fmt"
	"io"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/bench"
)

func benchCommand() *cli.Command {
	return &cli.Command{
		Name: "bench", Usage: "measure proving, verifying and gas on this machine",
		Flags: []cli.Flag{
			devNodeFlag(), sizesFlag(),
			&cli.IntFlag{Name: "runs", Value: 200, Usage: "proofs of one action to time; larger batches get fewer"},
			&cli.IntFlag{Name: "payees", Value: 100, Usage: "payees in the policy, each with its own cap; every timed payment goes to a random one"},
		},
		Action: runBench,
	}
}

func runBench(c *cli.Context) error {
	sizes, err := batchSizes(c)
	if err != nil {
		return err
	}
	if c.Int("runs") < 1 {
		return badInput("--runs must be at least 1")
	}
	if payees := c.Int("payees"); payees < slices.Max(sizes) || payees > bench.MaxPayees {
		return badInput("--payees must be from %d, the largest batch, to %d", slices.Max(sizes), bench.MaxPayees)
	}
	report, err := bench.Run(c.Context, bench.Options{
		Sizes: sizes, Runs: c.Int("runs"), Payees: c.Int("payees"), RPC: c.String("rpc"), Progress: c.App.ErrWriter,
	})
	if err != nil {
		return err
	}
	return show(c, report, func(w io.Writer) { writeBench(w, report) })
}

func writeBench(w io.Writer, report *bench.Report) {
	fmt.Fprintln(w, "actions\tconstraints\tprove\tp99\tper action\tprove/stock\taction/MSM\tverify\tproof\tgas per payment")
	for _, b := range report.Batches {
		fmt.Fprintf(w, "%d\t%d\t%.1f ms\t%.1f ms\t%.1f ms\t%.2f\t%.2f\t%.2f ms\t%d B\t%d\n",
			b.Size, b.Constraints, b.ProveMs, b.ProveP99Ms, b.ProveMs/float64(b.Size),
			b.ProveOverStock, b.ActionOverMSM, b.VerifyMs, b.ProofBytes, b.GasPerPayment)
	}
	fmt.Fprintf(w, `
Medians on %d cores, with %d payees. "prove" is from the requests to a verified proof.
"stock" is the same with gnark's groth16.Prove.
MSM is gnark-crypto's, of 8,192 points, and took %.1f ms. A plain ERC-20 transfer takes %d gas.
`, report.Cores, report.Payees, report.Batches[0].MSMMs, report.TransferGas)
}
