package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/gate/api"
)

func actionsCommand() *cli.Command {
	return &cli.Command{
		Name: "actions", Usage: "list actions, or show one", ArgsUsage: "[ID]",
		Flags: append([]cli.Flag{
			&cli.StringFlag{Name: "state", Usage: "list only this `state`"},
			&cli.StringFlag{Name: "ref", Usage: "list only this `reference`"},
			&cli.BoolFlag{Name: "receipt", Usage: "print the action's receipt, for niyam verify"},
			&cli.BoolFlag{Name: "owner", Usage: "use the home's token, which sees all agents and the Judge's reasons, even if $NIYAM_TOKEN_FILE is set"},
		}, gateFlags()...),
		Action: runActions,
	}
}

func runActions(c *cli.Context) error {
	role := api.Reader
	if os.Getenv("NIYAM_TOKEN_FILE") != "" && !c.Bool("owner") {
		role = api.Agent
	}
	gate, err := dialGate(c, role)
	switch {
	case err != nil:
		return err
	case c.Bool("receipt") && !c.Args().Present():
		return badInput("--receipt needs an action's ID")
	case c.Bool("receipt"):
		receipt, err := gate.Receipt(c.Context, c.Args().First())
		if err != nil {
			return err
		}
		return writeJSON(c, receipt)
	case c.Args().Present():
		action, err := gate.Action(c.Context, c.Args().First(), 0)
		if err != nil {
			return err
		}
		return showAction(c, action)
	}
	actions, err := gate.AllActions(c.Context, api.Query{State: api.State(c.String("state")), Ref: c.String("ref")})
	if err != nil {
		return err
	}
	return show(c, actions, func(w io.Writer) {
		fmt.Fprintln(w, "ID\tSTATE\tRULE\tREF\tACTION")
		for _, a := range actions {
			fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\n", oneLine(a.ID), oneLine(string(a.State)), oneLine(a.Rule), oneLine(a.Ref), oneLine(a.Summary))
		}
	})
}

func showAction(c *cli.Context, action *api.Action) error {
	return show(c, action, func(w io.Writer) { writeAction(w, action) })
}

func writeAction(w io.Writer, action *api.Action) {
	if !action.DryRun { // or it would read as if something were queued
		fmt.Fprintf(w, "%s: ", oneLine(string(action.State)))
	}
	fmt.Fprintln(w, oneLine(action.Message))
	field(w, "id", action.ID)
	field(w, "rule", action.Rule)
	field(w, "labels", strings.Join(action.Labels.Names(), ", "))
	field(w, "to", action.To)
	field(w, "ref", action.Ref)
	field(w, "memo", action.Memo)
	field(w, "tx", action.Tx)
	field(w, "explorer", action.ExplorerURL)
	if result := action.Result; result != nil {
		field(w, "agent", result.Agent)
		field(w, "IntentHash", result.IntentHash)
		field(w, "token", result.Token)
		field(w, "text", result.Text)
	}
	if details := action.Details; details != nil {
		field(w, "asked by", action.Agent)
		field(w, "user", details.User)
		field(w, "arguments", details.Arguments)
		for _, reason := range details.Reasons {
			field(w, reason.Label, fmt.Sprintf("%+d for %s", reason.Weight, reason.Feature))
		}
	}
}
