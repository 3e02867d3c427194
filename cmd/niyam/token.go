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
	"github.com/niyam-ai/niyam/internal/store"
)

// listedToken is what is shown of a token.
type listedToken struct {
	ID       string   `json:"id"`
	Role     api.Role `json:"role"`
	Agent    string   `json:"agent,omitempty"`
	User     string   `json:"user,omitempty"`
	Executor bool     `json:"executor,omitempty"`
	Revoked  bool     `json:"revoked,omitempty"`
	Token    string   `json:"token,omitempty"`
}

func listToken(token *store.Token) listedToken {
	return listedToken{ID: token.ID(), Role: token.Role, Agent: token.Agent, User: token.User, Executor: token.Executor, Revoked: token.Revoked}
}

func tokenCommand() *cli.Command {
	return &cli.Command{Name: "token", Usage: "make, list and revoke bearer tokens", Subcommands: []*cli.Command{
		{
			Name: "new", Usage: "make a token and print it, this once", Action: withDatabase(runTokenNew),
			Flags: []cli.Flag{
				&cli.StringFlag{Name: "role", Usage: "agent, approver or reader"},
				&cli.StringFlag{Name: "agent", Usage: "the agent's `name`", DefaultText: "agent; for approvers and readers, all"},
				&cli.StringFlag{Name: "user", Usage: "the user `id` that rules see on this agent's requests"},
				&cli.BoolFlag{Name: "executor", Usage: "for niyam sh, mcp and agent: an agent's token that may also report evidence and a yes from its terminal"},
				homeFlag(),
			},
		},
		{
			Name: "pin", Usage: "print an agent's sealed intent, which its side checks proofs against; it holds no key", Action: withDatabase(runTokenPin),
			Flags: []cli.Flag{&cli.StringFlag{Name: "agent", Value: gate.DefaultAgent, Usage: "the agent's `name`"}, homeFlag()},
		},
		{Name: "list", Usage: "list the tokens", Flags: []cli.Flag{homeFlag()}, Action: withDatabase(runTokenList)},
		{
			Name: "revoke", Usage: "end a token, and those of the delegates that it made", ArgsUsage: "ID", Flags: []cli.Flag{homeFlag()},
			Action: withDatabase(func(c *cli.Context, db *store.DB) error {
				token, err := gate.RevokeToken(c.Context, db, c.Args().First())
				if err != nil {
					return err
				}
				return show(c, listToken(token), func(w io.Writer) { fmt.Fprintf(w, "Token %s is revoked.\n", token.ID()) })
			}),
		},
	}}
}

func runTokenNew(c *cli.Context, db *store.DB) error {
	grant := &store.Token{Role: api.Role(c.String("role")), Agent: c.String("agent"), User: c.String("user"), Executor: c.Bool("executor")}
	bearer, err := gate.NewToken(c.Context, db, grant)
	if err != nil {
		return err
	}
	made := listToken(grant)
	made.Token = bearer
	fmt.Fprintf(c.App.ErrWriter, "Made token %s. It cannot be shown again.\n", made.ID)
	return show(c, made, func(w io.Writer) { fmt.Fprintln(w, bearer) })
}

func runTokenPin(c *cli.Context, db *store.DB) error {
	sealed, err := gate.SealedIntent(c.Context, db, c.String("agent"))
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

func runTokenList(c *cli.Context, db *store.DB) error {
	tokens, err := db.Tokens(c.Context)
	if err != nil {
		return err
	}
	listed := make([]listedToken, len(tokens))
	for i, token := range tokens {
		listed[i] = listToken(token)
	}
	return show(c, listed, func(w io.Writer) {
		fmt.Fprintln(w, "ID\tROLE\tAGENT\tUSER\tEXECUTOR\tREVOKED")
		for _, t := range listed {
			fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%t\t%t\n", t.ID, t.Role, cmp.Or(t.Agent, "(all)"), t.User, t.Executor, t.Revoked)
		}
	})
}
