package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/safetx"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

func approveCommand() *cli.Command {
	return &cli.Command{
		Name: "approve", Usage: "sign or reject an action that waits for a person", ArgsUsage: "ID",
		Flags: slices.Concat([]cli.Flag{
			&cli.BoolFlag{Name: "reject", Usage: "say no"},
			&cli.StringFlag{Name: "reason", Usage: "with --reject: what to tell the agent"},
			&cli.BoolFlag{Name: "typed-data", Usage: "only print the EIP-712 message, to sign elsewhere"},
			&cli.StringFlag{Name: "signature-file", Usage: "`file` with a signature made elsewhere, in hex"},
			safeTxFlag(), waitFlag(),
		}, keystoreFlags("the approver"), gateFlags()),
		Action: runApprove,
	}
}

func runApprove(c *cli.Context) error {
	if err := atMostOne(c, "reject", "typed-data", "signature-file", "safe-tx", "keystore"); err != nil {
		return err
	}
	if c.IsSet("reason") && !c.Bool("reject") {
		return badInput("--reason goes with --reject")
	}
	gate, err := dialGate(c, api.Approver)
	if err != nil {
		return err
	}
	id := c.Args().First()
	if c.Bool("reject") {
		action, err := gate.Answer(c.Context, id, api.Consent{Reject: true, Reason: c.String("reason")})
		if err != nil {
			return err
		}
		return showAction(c, action)
	}
	request, err := gate.ConsentRequest(c.Context, id)
	if err != nil {
		return err
	}
	if action := request.Action; action.State.IsFruitless() {
		return badInput("it is too late to approve: the action is %s. %s", action.State, action.Message)
	}
	// A wallet would show what it signs. This shows the same, before the password is asked for.
	signed, err := request.Verified()
	if err != nil {
		return exit{exitMismatch, err}
	}
	_ = writeColumns(c.App.ErrWriter, func(w io.Writer) {
		writeAction(w, &request.Action)
		field(w, "WARNING", request.Warning)
		field(w, "to sign", signed)
	})
	switch {
	case request.Action.State != api.AwaitingApproval && (c.Bool("typed-data") || c.IsSet("safe-tx")):
		return badInput("there is nothing to sign: it is approved already")
	case c.Bool("typed-data"):
		return writeJSON(c, request.TypedData)
	case c.IsSet("safe-tx"):
		return writeSafeConsent(c, request, signed)
	}
	signature, err := consentSignature(c, request)
	if err != nil {
		return err
	}
	action, err := gate.Answer(c.Context, id, api.Consent{Signature: signature})
	if err != nil {
		return err
	}
	return finish(c, gate, action, c.Duration("wait"))
}

// writeSafeConsent checks the gate's transaction first: the Safe may own the vault too, and would execute a withdrawal.
func writeSafeConsent(c *cli.Context, request *api.ConsentRequest, signed string) error {
	if request.Transaction.Data == nil {
		return badInput("a tool call is approved with a key, not on chain")
	}
	call, err := safetx.Consent(request.TypedData)
	if err != nil || *call.To != common.Address(request.Transaction.To) || !bytes.Equal(call.Data, request.Transaction.Data) {
		return exit{exitMismatch, errors.New("the gate asks for a transaction that is not a consent to the action it shows")}
	}
	return writeSafeTx(c, request.Session.ChainID, *call.To, call.Data, "Approve: "+signed)
}

func consentSignature(c *cli.Context, request *api.ConsentRequest) ([]byte, error) {
	if c.IsSet("signature-file") {
		text, err := keyfile.ReadLine(c.String("signature-file"))
		if err != nil {
			return nil, err
		}
		signature, err := hexutil.Decode(strings.TrimSpace(text))
		return signature, badinput.Under("--signature-file", err)
	}
	approver, err := readKeystore(c, home.DevApproverKey)
	if err != nil {
		return nil, err
	}
	if want := common.Address(request.Session.Approver); approver.Address() != want {
		return nil, badInput("the key is %s, and the intent's approver is %s; give its --keystore, or use --safe-tx or --signature-file", approver.Address(), want)
	}
	return request.TypedData.Sign(approver.Key)
}

func blockCommand() *cli.Command {
	return &cli.Command{
		Name: "block", Usage: "make the gate deny an address from now on, and cancel what waits for it", ArgsUsage: "ADDRESS",
		Flags: append([]cli.Flag{&cli.BoolFlag{Name: "undo", Usage: "lift the block"}}, gateFlags()...),
		Action: func(c *cli.Context) error {
			address, err := protocol.ParseAddress(c.Args().First())
			if err != nil {
				return badinput.Under("ADDRESS", err)
			}
			gate, err := dialGate(c, api.Approver)
			if err != nil {
				return err
			}
			block, err := gate.SetBlocked(c.Context, address, !c.Bool("undo"))
			if err != nil {
				return err
			}
			return show(c, block, func(w io.Writer) {
				state := "not blocked"
				if block.Blocked {
					state = "blocked"
				}
				fmt.Fprintf(w, "%s is %s.\n", address, state)
				field(w, "cancelled", strings.Join(block.Cancelled, " "))
				field(w, "already sent; only niyam vault pause can stop", strings.Join(block.Submitted, " "))
			})
		},
	}
}
