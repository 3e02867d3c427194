package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/owner"
	"github.com/niyam-ai/niyam/gate"
)

func rotateCommand() *cli.Command {
	return &cli.Command{
		Name: "rotate", Usage: "give a stopped gate new keys and tokens, and keep its books",
		Description: "The old keys go to retired/ in the home, so that the references which were paid stay known.",
		Flags: []cli.Flag{
			onceFlag("import", "only add the gate.key `file` of an earlier home of this vault to the retired keys"),
			onceFlag("import-password-file", "`file` with its password, if that is not this home's"),
			homeFlag(), passwordFlag(),
		},
		Action: withBooks(runRotate),
	}
}

func runRotate(c *cli.Context, books *gate.Books) error {
	if c.IsSet("import-password-file") && !c.IsSet("import") {
		return badInput("--import-password-file goes with --import")
	}
	h, err := openHome(c)
	if err != nil {
		return err
	}
	password, err := homePassword(c, h)
	if err != nil {
		return err
	}
	if _, err := h.Secret(password); err != nil {
		return err
	}
	if c.IsSet("import") {
		return importKey(c, h, password)
	}
	if running, err := books.IsInUse(c.Context); err != nil {
		return err
	} else if running {
		return badInput("a gate is running on this home's database, or was until seconds ago; stop it, and run this again")
	}
	kept, err := h.Rotate(c.Context, books, password)
	if err != nil {
		return err
	}
	result := map[string]any{"home": h.Dir, "kept_tokens": kept}
	if h.Has(home.RelayerKey) {
		relayer, err := keyfile.Address(h.Path(home.RelayerKey))
		if err != nil {
			return err
		}
		result["relayer"] = relayer.Hex()
		if err := owner.MoveGas(c.Context, h, password, relayer); err != nil {
			fmt.Fprintf(c.App.ErrWriter, "The old relayer's ETH was not moved: %s. Send ETH to %s; the old key is in retired/.\n", oneLine(err.Error()), relayer)
		}
	}
	return show(c, result, func(w io.Writer) {
		fmt.Fprintf(w, "%s has new keys and token files, and all delegates' tokens are revoked. Back up the home again.\n", oneLine(h.Dir))
		if relayer, made := result["relayer"].(string); made {
			field(w, "relayer", relayer)
		}
		if len(kept) > 0 {
			fmt.Fprintf(w, "These tokens were not in the home, and still work until niyam token revoke: %s.\n", strings.Join(kept, ", "))
		}
		if h.Config.Relayer.Signer != "" || len(h.Config.Relays) > 0 {
			fmt.Fprintln(w, "The gas keys of an external signer and of other relayers are unchanged.")
		}
		if len(h.Config.Webhooks) > 0 {
			fmt.Fprintln(w, "The webhooks' secrets are unchanged, since their receivers share them. Change those too.")
		}
		next := "niyam intent seal"
		if h.HasChain() {
			next += ", and niyam vault open --replaces current"
		}
		fmt.Fprintln(w, "Open sessions still have the old key. Next, for each agent:", next)
	})
}

func importKey(c *cli.Context, h *home.Home, password string) (err error) {
	oldPassword := password
	if c.IsSet("import-password-file") {
		if oldPassword, err = keyfile.ReadLine(c.String("import-password-file")); err != nil {
			return err
		}
	}
	key, err := keyfile.Read(c.String("import"), oldPassword)
	if err == nil {
		err = h.Retire(home.GateKey, key, password)
	}
	if err != nil {
		return err
	}
	return show(c, map[string]string{"home": h.Dir}, func(w io.Writer) {
		fmt.Fprintln(w, "Added it to the retired keys. From its next start, the gate knows the references that were paid under it.")
	})
}
