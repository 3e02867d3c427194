package main

import (
	"fmt"
	"io"
	"log/slog"
	"os"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/intentfile"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/owner"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/service"
	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

func serviceLog(c *cli.Context) *slog.Logger {
	return slog.New(slog.NewJSONHandler(c.App.ErrWriter, nil))
}

func initCommand() *cli.Command {
	return &cli.Command{
		Name: "init", Usage: "make a gate's home: configuration, encrypted keys, database and tokens",
		Flags:  []cli.Flag{rpcFlag(), &cli.BoolFlag{Name: "no-chain", Usage: "make a gate that only guards tools"}, homeFlag(), passwordFlag()},
		Action: runInit,
	}
}

func runInit(c *cli.Context) error {
	if c.IsSet("rpc") == c.Bool("no-chain") {
		return badInput("give either --rpc or --no-chain")
	}
	password, err := newPassword(c)
	if err != nil {
		return err
	}
	// The home remembers its database, so that no later command opens an empty SQLite file by mistake.
	config := home.Config{RPC: c.StringSlice("rpc"), Database: os.Getenv("NIYAM_DATABASE_URL")}
	h, err := home.Create(c.Context, homeDir(c), config, password, keyfile.Standard)
	if err != nil {
		return err
	}
	if !h.HasChain() {
		if err := owner.Install(h, owner.Publication{Judge: judge.Default(), Progress: c.App.ErrWriter}); err != nil {
			return err
		}
		return show(c, map[string]string{"home": h.Dir}, func(w io.Writer) { fmt.Fprintf(w, "Made %s. Next: niyam intent seal\n", oneLine(h.Dir)) })
	}
	relayer, err := keyfile.Address(h.Path(home.RelayerKey))
	if err != nil {
		return err
	}
	return show(c, map[string]string{"home": h.Dir, "relayer": relayer.Hex()}, func(w io.Writer) {
		fmt.Fprintf(w, "Made %s. Back up its %s and the password.\nSend ETH for gas to the relayer, %s. Next: niyam deploy\n", oneLine(h.Dir), home.GateKey, relayer)
	})
}

func newPassword(c *cli.Context) (string, error) {
	password, err := readPassword(c, "password-file", "New password for the gate's keys")
	if err != nil {
		return "", err
	}
	if password == "" {
		return "", badInput("the password is empty")
	}
	if c.String("password-file") != "" {
		return password, nil
	}
	again, err := readPassword(c, "password-file", "The same again")
	if err == nil && again != password {
		err = badInput("the two passwords differ")
	}
	return password, err
}

func serveCommand() *cli.Command {
	return &cli.Command{
		Name: "serve", Usage: "run the gate, with a prover and a relayer",
		Flags: []cli.Flag{
			homeFlag(), passwordFlag(),
			&cli.StringFlag{Name: "listen", Usage: "`address` and port", DefaultText: home.DefaultListen},
			&cli.DurationFlag{Name: "batch-window", Usage: "how long an action waits for others to share its proof", DefaultText: "2s"},
			&cli.StringSliceFlag{Name: "intent", Usage: "a sealed intent's `file` to add, such as one sealed after the database was backed up"},
			&cli.BoolFlag{Name: "no-prove", Usage: "leave proving to niyam worker"},
		},
		Action: runServe,
	}
}

func runServe(c *cli.Context) error {
	h, err := openHome(c)
	if err != nil {
		return err
	}
	if c.IsSet("listen") {
		h.Config.Listen = c.String("listen")
	}
	if c.IsSet("batch-window") {
		h.Config.BatchWindow = new(home.Duration(c.Duration("batch-window")))
	}
	if err := h.Config.Validate(); err != nil {
		return err
	}
	options := service.Options{LeaveProving: c.Bool("no-prove"), Log: serviceLog(c)}
	if options.Password, err = homePassword(c, h); err != nil {
		return err
	}
	for _, path := range c.StringSlice("intent") {
		sealed, err := intentfile.LoadSealed(path)
		if err == nil {
			err = owner.Restore(c.Context, h, options.Password, sealed)
		}
		if err != nil {
			return err
		}
	}
	served, err := service.Open(c.Context, h, options)
	if err != nil {
		return err
	}
	options.Log.InfoContext(c.Context, "serving", "url", served.URL, "vault", h.Config.Vault)
	return served.Run(c.Context)
}

func workerCommand() *cli.Command {
	return &cli.Command{
		Name: "worker", Usage: "run a prover for the gates that share a database; needs no key", Flags: []cli.Flag{homeFlag()},
		Action: func(c *cli.Context) error {
			h, err := openHome(c)
			if err != nil {
				return err
			}
			return service.Work(c.Context, h, serviceLog(c))
		},
	}
}

func relayCommand() *cli.Command {
	return &cli.Command{
		Name: "relay", Usage: "run a relayer by itself; its only secret is its gas key",
		Flags: slices.Concat(keystoreFlags("the account that pays for gas"), vaultFlags(), []cli.Flag{
			&cli.StringFlag{Name: "signer", Usage: "`URL` of Clef or another signer, in place of --keystore"},
			&cli.StringFlag{Name: "account", Usage: "the signer's `address`"},
			&cli.StringFlag{Name: "listen", Value: "127.0.0.1:8403", Usage: "`address` and port"},
			&cli.StringSliceFlag{Name: "host", Usage: "a `name` that it answers to, besides localhost and IP addresses"},
			&cli.StringFlag{Name: "max-fee-gwei", Usage: "the most to pay per gas", DefaultText: "200"},
			&cli.DurationFlag{Name: "bump-after", Usage: "how long a transaction waits before its fees rise", Value: 30 * time.Second},
			&cli.Uint64Flag{Name: "session-gas-per-day", Usage: "the most gas for one session", DefaultText: "100000000"},
		}),
		Action: runRelay,
	}
}

func runRelay(c *cli.Context) (err error) {
	config := home.Relayer{
		Signer: c.String("signer"), MaxFeeGwei: protocol.Decimal(c.String("max-fee-gwei")),
		BumpAfter: home.Duration(max(0, c.Duration("bump-after"))), SessionGasPerDay: c.Uint64("session-gas-per-day"),
	}
	if err := atMostOne(c, "signer", "keystore"); err != nil {
		return err
	}
	var password string
	if c.IsSet("signer") {
		err = badinput.Under("--account", config.Account.UnmarshalText([]byte(c.String("account"))))
	} else if err = requireFlags(c, "keystore"); err == nil {
		password, err = readPassword(c, "keystore-password-file", "Password of "+c.String("keystore"))
	}
	if err != nil {
		return err
	}
	vault, err := openVault(c, common.Address{})
	if err != nil {
		return err
	}
	relayer, err := service.NewRelayer(c.Context, vault, config, c.String("keystore"), password)
	if err != nil {
		return err
	}
	return service.Relay(c.Context, relayer, c.String("listen"), c.StringSlice("host"), serviceLog(c))
}

// withBooks makes the action of a command that works on the home's books, with or without a running gate.
func withBooks(action func(*cli.Context, *gate.Books) error) cli.ActionFunc {
	return func(c *cli.Context) error {
		h, err := openHome(c)
		if err != nil {
			return err
		}
		books, err := h.OpenBooks(c.Context)
		if err != nil {
			return err
		}
		defer books.Close()
		return action(c, books)
	}
}
