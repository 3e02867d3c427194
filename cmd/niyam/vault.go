package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/intentfile"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/owner"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/safetx"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

func vaultCommand() *cli.Command {
	assetFlag := func() cli.Flag {
		return &cli.StringFlag{Name: "asset", Usage: "ETH, a symbol or a token's `address`", DefaultText: "the sessions' asset"}
	}
	return &cli.Command{Name: "vault", Usage: "open, revoke, pause and withdraw; needs no gate", Subcommands: []*cli.Command{
		{Name: "status", Usage: "show the vault and its sessions", Flags: vaultFlags(), Action: runVaultStatus},
		{
			Name: "open", Usage: "open a sealed intent as a session", ArgsUsage: "[FILE]", Action: runVaultOpen,
			Flags: ownerFlags(&cli.StringFlag{Name: "replaces", Usage: "revoke the session with this `IntentHash`, or the agent's \"current\" one, and carry over what it spent"}),
		},
		ownerCommand("revoke", "INTENT_HASH", "end a session and all its delegates, for good", func(c *cli.Context, v *chain.Vault) (chain.Call, string, error) {
			hash, err := parseHash("INTENT_HASH", c.Args().First())
			// A key's transaction is tried before it is sent, so it need not wait for a search of the logs.
			if err == nil && c.IsSet("safe-tx") {
				_, err = owner.FindSession(c.Context, v, "INTENT_HASH", hash)
			}
			return v.Call(chain.VaultABI().PackRevoke(hash)), "Revoke session " + hash.Hex(), err
		}),
		ownerCommand("pause", "", "stop all sessions; the guardian may do this too", func(_ *cli.Context, v *chain.Vault) (chain.Call, string, error) {
			return v.Call(chain.VaultABI().PackPause()), "Pause the vault", nil
		}),
		ownerCommand("resume", "", "end a pause", func(_ *cli.Context, v *chain.Vault) (chain.Call, string, error) {
			return v.Call(chain.VaultABI().PackResume()), "Resume the vault", nil
		}),
		ownerCommand("withdraw", "", "take funds out", withdrawal,
			onceFlag("amount", "the `amount`, or all"), onceFlag("to", "the `address` to send it to; by default the owner's"), assetFlag()),
		ownerCommand("guardian", "ADDRESS", "name who else may pause the vault, or none", func(c *cli.Context, v *chain.Vault) (chain.Call, string, error) {
			if c.Args().First() == "none" {
				return v.Call(chain.VaultABI().PackSetGuardian(common.Address{})), "Remove the guardian", nil
			}
			address, err := protocol.ParseAddress(c.Args().First())
			return v.Call(chain.VaultABI().PackSetGuardian(address)), "Make " + address.Hex() + " the guardian", badinput.Under("ADDRESS", err)
		}),
		ownerCommand("sweep", "INTENT_HASH", "bring what a session's executor holds back to the vault", func(c *cli.Context, v *chain.Vault) (chain.Call, string, error) {
			hash, err := parseHash("INTENT_HASH", c.Args().First())
			if err != nil {
				return chain.Call{}, "", err
			}
			holding, err := owner.FindHolding(c.Context, v, c.String("asset"))
			return v.Call(chain.VaultABI().PackSweep(hash, holding.Address)), fmt.Sprintf("Sweep %s from the executor of %s", holding.Symbol, hash), err
		}, assetFlag()),
		ownerCommand("transfer", "ADDRESS", "offer the vault to a new owner, such as a Safe", func(c *cli.Context, v *chain.Vault) (chain.Call, string, error) {
			address, err := protocol.ParseAddress(c.Args().First())
			return v.Call(chain.VaultABI().PackTransferOwnership(address)), "Offer the vault to " + address.Hex(), badinput.Under("ADDRESS", err)
		}),
		ownerCommand("accept", "", "become the owner, after transfer", func(_ *cli.Context, v *chain.Vault) (chain.Call, string, error) {
			return v.Call(chain.VaultABI().PackAcceptOwnership()), "Accept the vault", nil
		}),
	}}
}

func safeTxFlag() cli.Flag {
	return &cli.StringFlag{Name: "safe-tx", Usage: "sign nothing, and write this new `file` for Safe's Transaction Builder"}
}

func ownerFlags(own ...cli.Flag) []cli.Flag {
	return slices.Concat(own, keystoreFlags("the owner"), []cli.Flag{safeTxFlag()}, vaultFlags())
}

// ownerCommand makes a command that is one call to the vault.
func ownerCommand(name, args, usage string, build func(*cli.Context, *chain.Vault) (chain.Call, string, error), flags ...cli.Flag) *cli.Command {
	return &cli.Command{Name: name, ArgsUsage: args, Usage: usage, Flags: ownerFlags(flags...), Action: func(c *cli.Context) error {
		vault, err := openVault(c, common.Address{})
		if err != nil {
			return err
		}
		call, summary, err := build(c, vault)
		if err != nil {
			return err
		}
		return sendAsOwner(c, vault.Client, call, summary)
	}}
}

// sent is what a command that makes a transaction prints.
type sent struct {
	Summary string      `json:"summary"`
	Tx      common.Hash `json:"tx,omitzero"`
	Gas     uint64      `json:"gas,omitempty"`
	SafeTx  string      `json:"safe_tx,omitempty"`
}

func sendAsOwner(c *cli.Context, node *chain.Client, call chain.Call, summary string) error {
	if err := atMostOne(c, "keystore", "safe-tx"); err != nil {
		return err
	}
	if c.IsSet("safe-tx") {
		return writeSafeTx(c, node.ID, *call.To, call.Data, summary)
	}
	signer, err := readKeystore(c, home.DevOwnerKey)
	if err != nil {
		return err
	}
	receipt, err := node.Transact(c.Context, signer, call)
	if err != nil {
		return err
	}
	return show(c, sent{Summary: summary, Tx: receipt.TxHash, Gas: receipt.GasUsed}, func(w io.Writer) {
		fmt.Fprintf(w, "%s: done.\n", oneLine(summary))
		field(w, "tx", receipt.TxHash)
	})
}

func writeSafeTx(c *cli.Context, chainID uint64, to common.Address, data []byte, summary string) error {
	path := c.String("safe-tx")
	if err := safetx.Write(path, chainID, to, data, summary); err != nil {
		return err
	}
	return show(c, sent{Summary: summary, SafeTx: path}, func(w io.Writer) {
		fmt.Fprintf(w, "%s: written to %s. Nothing happens until the Safe executes it.\n", oneLine(summary), oneLine(path))
	})
}

func withdrawal(c *cli.Context, vault *chain.Vault) (call chain.Call, summary string, err error) {
	if err := requireFlags(c, "amount"); err != nil {
		return call, "", err
	}
	var to common.Address
	if c.IsSet("to") {
		to, err = protocol.ParseAddress(c.String("to"))
		err = badinput.Under("--to", err)
	} else {
		to, err = vault.Owner(c.Context)
	}
	if err != nil {
		return call, "", err
	}
	holding, err := owner.FindHolding(c.Context, vault, c.String("asset"))
	if err != nil {
		return call, "", err
	}
	return owner.Withdraw(vault, holding, c.String("amount"), to)
}

func runVaultOpen(c *cli.Context) error {
	sealed, err := intentfile.LoadSealedFor(cmp.Or(c.Args().First(), defaultIntentFile))
	if err != nil {
		return err
	}
	summary := fmt.Sprintf("Open session %s for up to %s (token %s) until %s",
		sealed.IntentHash, sealed.Asset.Format(sealed.Terms.Caps.Total), sealed.Asset.Address, sealed.Terms.Expiry)
	vault, err := openVault(c, sealed.Domain.Vault)
	if err != nil {
		return err
	}
	opening, err := owner.PrepareOpening(c.Context, vault, sealed, homeSymbols(c, vault))
	if err != nil {
		return err
	}
	h, err := optionalHome(c)
	if err != nil {
		return err
	}
	others, err := owner.FindSiblings(c.Context, vault, h, sealed)
	if err != nil {
		return err
	}
	replaces, err := replacedSession(c, others)
	if err != nil {
		return err
	}
	if c.IsSet("replaces") {
		summary += ", in place of " + replaces.Hex()
	}
	call, err := opening.Call(c.Context, replaces)
	if err != nil {
		return err
	}
	if doubt := opening.DoubtOfModel(); doubt != "" {
		fmt.Fprintln(c.App.ErrWriter, "Warning:", doubt)
	}
	for _, session := range others.Live() {
		if session.IntentHash != replaces {
			fmt.Fprintf(c.App.ErrWriter, "Warning: this agent's session %s stays open, with limits of its own. To end it: niyam vault revoke %[1]s\n", session.IntentHash)
		}
	}
	if others.HaveAnotherAsset() {
		fmt.Fprintln(c.App.ErrWriter, secondAssetNotice)
	}
	return sendAsOwner(c, vault.Client, call, summary)
}

// homeSymbols returns the names that a vault's home gives to tokens, if that home is at hand.
func homeSymbols(c *cli.Context, vault *chain.Vault) map[string]protocol.Address {
	if h, _ := optionalHome(c); h != nil && common.Address(h.Config.Vault) == vault.Address {
		return h.Config.Assets
	}
	return nil
}

// replacedSession reads --replaces. Without the flag it is zero.
func replacedSession(c *cli.Context, others *owner.Siblings) (hash common.Hash, err error) {
	switch {
	case !c.IsSet("replaces"):
		return hash, nil
	case c.String("replaces") == "current":
		hash, err = others.Current()
		return hash, badinput.Under("--replaces", err)
	}
	if hash, err = parseHash("--replaces", c.String("replaces")); err == nil && hash == (common.Hash{}) {
		err = badInput("--replaces: zero is no session's hash")
	}
	return hash, err
}

func runVaultStatus(c *cli.Context) error {
	vault, err := openVault(c, common.Address{})
	if err != nil {
		return err
	}
	status, err := owner.ReadStatus(c.Context, vault)
	if err != nil {
		return err
	}
	return show(c, status, func(w io.Writer) { writeVaultStatus(w, status) })
}

func writeVaultStatus(w io.Writer, status *owner.Status) {
	state := "running"
	if status.Paused {
		state = "PAUSED"
	}
	fmt.Fprintf(w, "Vault %s on chain %d: %s\n", status.Vault, status.ChainID, state)
	field(w, "owner", status.Owner)
	field(w, "guardian", status.Guardian)
	field(w, "actions", fmt.Sprint(status.Actions))
	for _, holding := range status.Holdings {
		field(w, "holds", fmt.Sprint(holding.Balance, " ", holding.Symbol))
	}
	for _, s := range status.Sessions {
		fmt.Fprintf(w, "\nSession %s: %s\n", s.IntentHash, s.Status)
		field(w, "delegated by", s.Parent)
		field(w, "replaces", s.Replaces)
		field(w, "spent", fmt.Sprintf("%s of %s %s", s.Spent.Total, s.Limits.Total, s.Asset))
		field(w, "today", fmt.Sprintf("%s of %s; without approval %s of %s", s.Spent.PerDay, s.Limits.PerDay, s.Spent.PerDayUnapproved, s.Limits.PerDayUnapproved))
		field(w, "expires", s.Expires)
		field(w, "model", s.Model)
		field(w, "executor", s.Executor)
	}
}
