package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/owner"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/service"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

func judgeFileFlag() cli.Flag {
	return &cli.StringFlag{Name: "model", Usage: "the Judge's `file`, from niyam judge train", DefaultText: "the built-in Judge"}
}

// publication reads the flags that say what to publish.
func publication(c *cli.Context) (p owner.Publication, err error) {
	p.Progress, p.Ceremony, p.Source, p.DryRun = c.App.ErrWriter, c.String("ceremony"), c.String("source"), c.Bool("dry-run")
	if p.Explorer, err = chooseExplorer(c); err != nil {
		return p, err
	}
	if p.Sizes, err = batchSizes(c); err == nil {
		p.Judge, err = readJudgeFlag(c)
	}
	return p, err
}

func publishFlags(whose string) []cli.Flag {
	dryRun := &cli.BoolFlag{Name: "dry-run", Usage: "print the cost, and send nothing"}
	return slices.Concat(ceremonyFlags(), []cli.Flag{sourceFlag(), dryRun, homeFlag()}, keystoreFlags(whose), explorerFlags())
}

func sourceFlag() cli.Flag {
	return &cli.StringFlag{Name: "source", Usage: "a clone of Niyam in which make tools has run, to take solc and the sources from that `folder`", DefaultText: "solc on PATH"}
}

// dialForHome prefers --rpc, whose chain must be the one that the home will serve.
func dialForHome(c *cli.Context, h *home.Home) (*chain.Client, error) {
	if !h.HasChain() {
		return nil, badInput("%s was made with --no-chain", h.Dir)
	}
	own, err := chain.Dial(c.Context, h.Config.RPC...)
	if err != nil || !c.IsSet("rpc") {
		return own, err
	}
	node, err := chain.Dial(c.Context, c.StringSlice("rpc")...)
	if err == nil && node.ID != own.ID {
		err = badInput("--rpc serves chain %d, and the home's node chain %d", node.ID, own.ID)
	}
	return node, err
}

func deployCommand() *cli.Command {
	return &cli.Command{
		Name: "deploy", Usage: "deploy a registry, the Judge's verifiers and a vault; run it again to resume",
		Flags:  append(publishFlags("the account that pays"), rpcFlag(), &cli.StringFlag{Name: "owner", Usage: "the vault's owner's `address`", DefaultText: "the keystore's"}),
		Action: runDeploy,
	}
}

func runDeploy(c *cli.Context) error {
	h, err := openHome(c)
	if err != nil {
		return err
	}
	model, err := publication(c)
	if err != nil {
		return err
	}
	if model.Publisher, err = readKeystore(c, home.DevOwnerKey); err != nil {
		return err
	}
	vaultOwner := model.Publisher.Address()
	if c.IsSet("owner") {
		if vaultOwner, err = protocol.ParseAddress(c.String("owner")); err != nil {
			return badinput.Under("--owner", err)
		}
	}
	node, err := dialForHome(c, h)
	if err != nil {
		return err
	}
	outcome, err := owner.Deploy(c.Context, h, node, model, vaultOwner)
	if err != nil {
		return err
	}
	if model.DryRun {
		return show(c, outcome.Cost, outcome.Cost.Print)
	}
	link := ""
	if h.Config.Explorer != "" {
		link = strings.TrimSuffix(h.Config.Explorer, "/") + "/address/" + h.Config.Vault.String()
	}
	return show(c, map[string]any{"vault": h.Config.Vault, "model": h.Config.Model, "owner": vaultOwner.Hex(), "file": outcome.File}, func(w io.Writer) {
		fmt.Fprintln(w, "Deployed. Fund the vault, and then: niyam intent new")
		field(w, "vault", h.Config.Vault)
		field(w, "owner", vaultOwner)
		field(w, "model", h.Config.Model)
		field(w, "record", outcome.File)
		field(w, "explorer", link)
	})
}

func modelCommand() *cli.Command {
	return &cli.Command{Name: "model", Usage: "make keys for a Judge, publish it, check it, retire it", Subcommands: []*cli.Command{
		{
			Name: "setup", Usage: "make and cache development keys", Flags: []cli.Flag{judgeFileFlag(), sizesFlag()},
			Action: func(c *cli.Context) error {
				model, err := publication(c)
				if err != nil {
					return err
				}
				keyring, err := model.Keys()
				if err != nil {
					return err
				}
				return show(c, map[string]string{"keys": keyring.Dir()}, func(w io.Writer) { fmt.Fprintf(w, "The keys are in %s.\n", oneLine(keyring.Dir())) })
			},
		},
		ceremonyCommand(), contributeCommand(), modelVerifyCommand(),
		{Name: "publish", Usage: "deploy its verifiers and register it; intents sealed afterwards use it", Flags: publishFlags("the publisher"), Action: runModelPublish},
		ownerCommand("retire", "COMMITMENT", "stop new sessions from using a model; open ones go on", func(c *cli.Context, v *chain.Vault) (chain.Call, string, error) {
			model, err := parseHash("COMMITMENT", c.Args().First())
			return v.Registry.Retire(model), "Retire model " + model.Hex(), err
		}),
	}}
}

func runModelPublish(c *cli.Context) error {
	h, err := openHome(c)
	if err != nil {
		return err
	}
	model, err := publication(c)
	if err != nil {
		return err
	}
	var outcome *owner.Outcome
	switch {
	case h.HasChain():
		outcome, err = publishOnChain(c, h, model)
	case model.DryRun || model.Explorer != nil:
		err = badInput("--dry-run and --verify need a home with a chain")
	default:
		err = owner.Install(h, model)
	}
	if err != nil {
		return err
	}
	if model.DryRun {
		return show(c, outcome.Cost, outcome.Cost.Print)
	}
	return show(c, map[string]any{"model": h.Config.Model, "version": model.Judge.Version}, func(w io.Writer) {
		fmt.Fprintf(w, "Published version %d as %s.\nNext: niyam intent seal, and niyam vault open --replaces\n", model.Judge.Version, h.Config.Model)
	})
}

func publishOnChain(c *cli.Context, h *home.Home, model owner.Publication) (_ *owner.Outcome, err error) {
	if model.Publisher, err = readKeystore(c, home.DevOwnerKey); err != nil {
		return nil, err
	}
	vault, err := service.OpenVault(c.Context, h.Config.RPC, common.Address(h.Config.Vault))
	if err != nil {
		return nil, err
	}
	return owner.Publish(c.Context, h, vault, model)
}
