package main

import (
	"cmp"
	"fmt"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/gate/api"
)

func tokenCommand() *cli.Command {
	return &cli.Command{Name: "token", Usage: "make, list and revoke bearer tokens", Subcommands: []*cli.Command{
		{
			Name: "new", Usage: "make a token and print it, this once", Action: withBooks(runTokenNew),
			Flags: []cli.Flag{
				&cli.StringFlag{Name: "role", Usage: "agent, approver or reader"},
				&cli.StringFlag{Name: "agent", Usage: "the agent's `name`", DefaultText: "agent; for approvers and readers, all"},
				&cli.StringFlag{Name: "user", Usage: "the user `id` that rules see on this agent's requests"},
				&cli.BoolFlag{Name: "executor", Usage: "a guard's token, for niyam sh, mcp and agent: an agent's that may also report evidence and a yes from its terminal"},
				homeFlag(),
			},
		},
		{
			Name: "pin", Usage: "print an agent's sealed intent, which its side checks proofs against; it holds no key", Action: withBooks(runTokenPin),
			Flags: []cli.Flag{&cli.StringFlag{Name: "agent", Value: gate.DefaultAgent, Usage: "the agent's `name`"}, homeFlag()},
		},
		{Name: "list", Usage: "list the tokens", Flags: []cli.Flag{homeFlag()}, Action: withBooks(runTokenList)},
		{
			Name: "revoke", Usage: "end a token, and those of the delegates that it made", ArgsUsage: "ID", Flags: []cli.Flag{homeFlag()},
			Action: func(c *cli.Context) error {
				h, err := openHome(c)
				if err != nil {
					return err
				}
				token, err := h.RevokeToken(c.Context, c.Args().First())
				if err != nil {
					return err
				}
				return show(c, token, func(w io.Writer) { fmt.Fprintf(w, "Token %s is revoked.\n", token.ID) })
			},
		},
	}}
}

func runTokenNew(c *cli.Context, books *gate.Books) error {
	made, err := books.NewToken(c.Context, gate.Token{Role: api.Role(c.String("role")), Agent: c.String("agent"), User: c.String("user"), Executor: c.Bool("executor")})
	if err != nil {
		return err
	}
	fmt.Fprintf(c.App.ErrWriter, "Made token %s. It cannot be shown again.\n", made.ID)
	return show(c, made, func(w io.Writer) { fmt.Fprintln(w, made.Bearer) })
}

func runTokenPin(c *cli.Context, books *gate.Books) error {
	sealed, err := books.CurrentIntent(c.Context, c.String("agent"))
	if err != nil {
		return err
	}
	data, err := json.Marshal(sealed, json.Deterministic(true)) // as sealed files are written
	if err != nil {
		return err
	}
	fmt.Fprintf(c.App.ErrWriter, "This pins session %s. Whoever has it can read the rules.\n", sealed.IntentHash)
	return writeJSON(c, jsontext.Value(data))
}

func runTokenList(c *cli.Context, books *gate.Books) error {
	listed, err := books.Tokens(c.Context)
	if err != nil {
		return err
	}
	return show(c, listed, func(w io.Writer) {
		fmt.Fprintln(w, "ID\tROLE\tAGENT\tUSER\tEXECUTOR\tREVOKED")
		for _, t := range listed {
			fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%t\t%t\n", t.ID, t.Role, cmp.Or(t.Agent, "(all)"), t.User, t.Executor, t.Revoked)
		}
	})
}
