package main

import (
	"fmt"
	"io"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/internal/home"
	"github.com/niyam-ai/niyam/internal/owner"
	"github.com/niyam-ai/niyam/internal/service"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

func judgeFileFlag() cli.Flag {
	return &cli.StringFlag{Name: "model", Usage: "the Judge's `file`, from niyam judge train", DefaultText: "the built-in Judge"}
}

// publication reads the flags that say what to publish.
func publication(c *cli.Context) (p owner.Publication, err error) {
	p.Progress = c.App.ErrWriter
	if p.Sizes, err = batchSizes(c); err == nil {
		p.Judge, err = readJudgeFlag(c)
	}
	return p, err
}

func publishFlags(whose string) []cli.Flag {
	return slices.Concat([]cli.Flag{judgeFileFlag(), sizesFlag(), homeFlag()}, keystoreFlags(whose))
}

func deployCommand() *cli.Command {
	return &cli.Command{
		Name: "deploy", Usage: "deploy a registry, the Judge's verifiers and a vault on the home's dev chain",
		Flags:  append(publishFlags("the account that pays"), &cli.StringFlag{Name: "owner", Usage: "the vault's owner's `address`", DefaultText: "the keystore's"}),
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
			return strictjson.Under("--owner", err)
		}
	}
	if err := owner.Deploy(c.Context, h, model, vaultOwner); err != nil {
		return err
	}
	return show(c, map[string]any{"vault": h.Config.Vault, "model": h.Config.Model, "owner": vaultOwner.Hex()}, func(w io.Writer) {
		fmt.Fprintln(w, "Deployed. Fund the vault, and then: niyam intent new")
		field(w, "vault", h.Config.Vault)
		field(w, "owner", vaultOwner)
		field(w, "model", h.Config.Model)
	})
}

func modelCommand() *cli.Command {
	return &cli.Command{Name: "model", Usage: "make keys for a Judge, publish it, retire it", Subcommands: []*cli.Command{
		{
			Name: "setup", Usage: "make and cache development keys", Flags: []cli.Flag{judgeFileFlag(), sizesFlag()},
			Action: func(c *cli.Context) error {
				model, err := publication(c)
				if err != nil {
					return err
				}
				keyring, err := deploy.DevKeys(model.Progress, model.Judge, model.Sizes)
				if err != nil {
					return err
				}
				return show(c, map[string]string{"keys": keyring.Dir()}, func(w io.Writer) { fmt.Fprintf(w, "The keys are in %s.\n", oneLine(keyring.Dir())) })
			},
		},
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
	if h.HasChain() {
		err = publishOnChain(c, h, model)
	} else {
		err = owner.Install(h, model)
	}
	if err != nil {
		return err
	}
	return show(c, map[string]any{"model": h.Config.Model, "version": model.Judge.Version}, func(w io.Writer) {
		fmt.Fprintf(w, "Published version %d as %s.\nNext: niyam intent seal, and niyam vault open --replaces\n", model.Judge.Version, h.Config.Model)
	})
}

func publishOnChain(c *cli.Context, h *home.Home, model owner.Publication) (err error) {
	if model.Publisher, err = readKeystore(c, home.DevOwnerKey); err != nil {
		return err
	}
	vault, err := service.OpenVault(c.Context, h.Config.RPC, common.Address(h.Config.Vault))
	if err != nil {
		return err
	}
	return owner.Publish(c.Context, h, vault.Client, vault.Registry, model)
}
