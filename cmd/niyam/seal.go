package main

import (
	"cmp"
	"fmt"
	"io"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/intentfile"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/owner"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/service"
	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/internal/jsonfile"
	"github.com/niyam-ai/niyam/protocol"
)

const defaultIntentFile = "intent.json"

func sealCommand() *cli.Command {
	return &cli.Command{
		Name: "seal", Usage: "add the cryptography, in a second file, for niyam vault open", ArgsUsage: "[FILE]",
		Flags:  []cli.Flag{&cli.StringFlag{Name: "agent", Value: gate.DefaultAgent, Usage: "the `name` of the agent that it is for"}, homeFlag(), passwordFlag()},
		Action: runSeal,
	}
}

func runSeal(c *cli.Context) error {
	path := cmp.Or(c.Args().First(), defaultIntentFile)
	intent, err := intentfile.Load(path)
	if err != nil {
		return err
	}
	h, err := openHome(c)
	if err != nil {
		return err
	}
	password, err := homePassword(c, h)
	if err != nil {
		return err
	}
	sealed, err := owner.Seal(c.Context, h, password, intent, c.String("agent"))
	if err != nil {
		return intentfile.Locate(path, err)
	}
	result := struct {
		File       string         `json:"file"`
		IntentHash common.Hash    `json:"intent_hash"`
		Terms      protocol.Terms `json:"terms"`
	}{intentfile.SealedPath(path), sealed.IntentHash, sealed.Terms}
	// This may replace an earlier one, which the gate's database keeps.
	if err := jsonfile.Write(result.File, sealed); err != nil {
		return err
	}
	return show(c, result, func(w io.Writer) {
		fmt.Fprintf(w, "Sealed to %s. Keep that file out of git: its salt is what hides the rules.\n", oneLine(result.File))
		field(w, "IntentHash", sealed.IntentHash)
		field(w, "policy root", sealed.Terms.PolicyRoot)
		field(w, "model", sealed.Terms.Model)
		field(w, "approver", sealed.Terms.Approver)
		fmt.Fprintln(w, afterSealing(c, h, sealed, oneLine(result.File)))
	})
}

// afterSealing names the next step. Opening without --replaces would leave the old rules in force, and double the limits.
func afterSealing(c *cli.Context, h *home.Home, sealed *protocol.Sealed, file string) string {
	if !h.HasChain() {
		return "The gate has no chain, so this is now the agent's session."
	}
	next := "Next, as the owner: niyam vault open " + file
	// This is only advice, and niyam vault open looks again.
	vault, err := service.OpenVault(c.Context, h.Config.RPC, sealed.Domain.Vault)
	if err != nil {
		return next
	}
	others, err := owner.FindSiblings(c.Context, vault, h, sealed)
	if err != nil {
		return next
	}
	if old := others.Replaceable(); len(old) > 0 {
		next = fmt.Sprintf("Next, as the owner: niyam vault open --replaces %s %s\nThat ends the agent's open session, and cancels what waits in it for approval.", old[len(old)-1].IntentHash, file)
	}
	if others.HaveAnotherAsset() {
		next += "\n" + secondAssetNotice
	}
	return next
}

const secondAssetNotice = "The agent has had a session of another asset. Once this one is open, its requests must name the asset, as in niyam pay --asset."
