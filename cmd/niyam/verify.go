package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/audit"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

const maxReceiptBytes = 2 << 20

func verifyCommand() *cli.Command {
	return &cli.Command{
		Name: "verify", Usage: "check a receipt's proof; needs no gate", ArgsUsage: "RECEIPT",
		Description: "RECEIPT is a file from niyam actions --receipt ID, or - for standard input.",
		Flags:       []cli.Flag{&cli.StringFlag{Name: "intent-hash", Usage: "the `hash` of the session that it must be for"}, rpcFlag(), snarkjsFlag()},
		Action:      runVerify,
	}
}

func runVerify(c *cli.Context) error {
	data, err := readUpTo(c.Args().First(), maxReceiptBytes)
	if err != nil {
		return err
	}
	receipt, err := protocol.ParseReceipt(data)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Args().First(), err)
	}
	var pinned common.Hash
	if c.IsSet("intent-hash") {
		if pinned, err = parseHash("--intent-hash", c.String("intent-hash")); err != nil {
			return err
		}
	}
	var node *ethclient.Client
	if c.IsSet("rpc") {
		dialed, err := chain.Dial(c.Context, c.StringSlice("rpc")...)
		if err != nil {
			return err
		}
		node = dialed.Client
	}
	checked, err := audit.CheckReceipt(c.Context, receipt, pinned, node)
	if err != nil {
		return err
	}
	if err := exportSnarkjs(c, receipt); err != nil {
		return err
	}
	return show(c, checked, func(w io.Writer) {
		decision := checked.Decision
		fmt.Fprintf(w, "Valid: the session's policy and Judge say %s.\n", decision.Verdict)
		field(w, "action", fmt.Sprintf("%s, target %s, %s base units", checked.Action.Kind, checked.Action.Target, checked.Action.Amount.Big()))
		field(w, "rule number", fmt.Sprint(decision.Rule))
		field(w, "labels", strings.Join(decision.Labels.Names(), ", "))
		field(w, "vault", fmt.Sprintf("%s on chain %d", checked.Domain.Vault, checked.Domain.ChainID))
		field(w, "IntentHash", checked.IntentHash)
		field(w, "ActionHash", checked.ActionHash)
		field(w, "model", checked.Model)
		field(w, "on chain", checked.OnChain)
		field(w, "tx", checked.Tx)
		if node == nil && decision.Verdict != protocol.Deny {
			fmt.Fprintln(w, "That is the decision alone. Pass --rpc to see whether the vault carried it out.")
		}
		if !c.IsSet("intent-hash") {
			fmt.Fprintln(w, "Anyone can make up a session and a vault: compare these with yours, or pass --intent-hash.")
		}
	})
}
