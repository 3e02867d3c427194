package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/client"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/bounded"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

func waitFlag() cli.Flag {
	return &cli.DurationFlag{Name: "wait", Value: 30 * time.Minute, Usage: "how long to wait for the action to end"}
}

func retryFlag() cli.Flag {
	return &cli.BoolFlag{Name: "retry", Usage: "use again a reference that came to nothing, or say that one like a paid one is another"}
}

func assetFlag() cli.Flag {
	return onceFlag("asset", "the asset's `symbol` or address; it is checked if given, and needed if the agent has had several")
}

func conversationFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "task", Usage: "what the agent was asked to do, for the Judge"},
		&cli.StringSliceFlag{Name: "context", Usage: "a `file` that the agent has read, for the Judge; may be repeated"},
	}
}

// requestCommand makes the command for one of the vault's tools.
func requestCommand(tool, usage string, required []string, flags []cli.Flag, arguments func(*cli.Context) (any, error)) *cli.Command {
	flags = append(flags,
		onceFlag("ref", "a `reference`, such as an invoice number; the same one is never carried out twice"),
		&cli.StringFlag{Name: "memo", Usage: "a private `note`"},
		&cli.BoolFlag{Name: "dry-run", Usage: "decide, and do nothing"},
		retryFlag(),
		waitFlag(),
	)
	flags = append(flags, conversationFlags()...)
	return &cli.Command{Name: tool, Usage: usage, Flags: append(flags, gateFlags()...), Action: func(c *cli.Context) error {
		if err := requireFlags(c, required...); err != nil {
			return err
		}
		if c.IsSet("asset") && c.String("asset") == "" {
			return badInput("--asset is empty") // or an unset $ASSET would go unchecked
		}
		given, err := arguments(c)
		if err != nil {
			return err
		}
		request, err := client.Call(tool, given)
		if err != nil {
			return err
		}
		return submit(c, request)
	}}
}

func readContext(c *cli.Context) (read []protocol.Observation, err error) {
	for _, path := range c.StringSlice("context") {
		text, err := readUpTo(path, api.MaxContextBytes)
		if err != nil {
			return nil, err
		}
		read = append(read, protocol.Observation{Tool: filepath.Base(path), Result: string(text)})
	}
	return read, nil
}

func submit(c *cli.Context, request *api.Request) (err error) {
	request.Task = c.String("task")
	if request.Context, err = readContext(c); err != nil {
		return err
	}
	agent, err := dialGate(c, api.Agent)
	if err != nil {
		return err
	}
	// The first wait is short, so that an action's id is known even if the gate then goes away.
	start, options := time.Now(), api.Options{DryRun: c.Bool("dry-run"), Retry: c.Bool("retry")}
	action, err := agent.Submit(c.Context, request, options, max(0, min(c.Duration("wait"), 5*time.Second)))
	if refusal, ok := errors.AsType[*api.Error](err); ok && !refusal.IsRetryable() {
		return err
	}
	if err != nil {
		return fmt.Errorf("%w\nThe gate may have taken the request. Ask again with the same --ref: it is never carried out twice", err)
	}
	return finish(c, agent, action, c.Duration("wait")-time.Since(start))
}

// finish waits for an action, shows it, and exits as it ended.
func finish(c *cli.Context, gate *client.Client, action *api.Action, wait time.Duration) error {
	ctx, cancel := context.WithTimeout(c.Context, wait)
	defer cancel()
	action, err := gate.Wait(ctx, action)
	if err != nil && ctx.Err() == nil {
		return exit{exitError, err}
	}
	return errors.Join(showAction(c, action), exitFor(action))
}

// readUpTo reads a file, or standard input for "-".
func readUpTo(path string, limit int64) (data []byte, err error) {
	if path == "-" {
		data, err = bounded.Read(os.Stdin, path, limit)
	} else {
		data, err = bounded.ReadFile(path, limit)
	}
	if err != nil {
		return nil, exit{exitBadInput, err}
	}
	return data, nil
}

func payCommand() *cli.Command {
	flags := []cli.Flag{onceFlag("to", "a payee's `name` from the intent, or an address"), onceFlag("amount", "the `amount` in the asset's own units, such as 12.50"), assetFlag()}
	return requestCommand(protocol.ToolPay, "pay from the vault", []string{"to", "amount", "ref"}, flags, func(c *cli.Context) (any, error) {
		return protocol.PayArguments{
			To: c.String("to"), Amount: protocol.Decimal(c.String("amount")), Asset: c.String("asset"), Ref: c.String("ref"), Memo: c.String("memo"),
		}, nil
	})
}

func callCommand() *cli.Command {
	flags := []cli.Flag{
		onceFlag("to", "the contract's `name` from the intent, or its address"),
		onceFlag("function", "its `signature`, such as 'deposit(uint256,address)'"),
		&cli.StringSliceFlag{Name: "arg", KeepSpace: true, Usage: "one argument's `value`; repeat it for each. Numbers are in base units, arrays and tuples are JSON lists"},
		onceFlag("amount", "the `amount` of the session's asset that the contract may take"), assetFlag(),
		&cli.Uint64Flag{Name: "gas", Usage: "the most gas that the call may use", DefaultText: "2000000"},
	}
	return requestCommand(protocol.ToolCall, "call a contract through the session's executor", []string{"to", "function", "ref"}, flags, func(c *cli.Context) (any, error) {
		arguments := protocol.CallArguments{
			To: c.String("to"), Function: c.String("function"), Amount: protocol.Decimal(c.String("amount")), Asset: c.String("asset"),
			Gas: uint32(min(c.Uint64("gas"), protocol.MaxActionGas+1)), Ref: c.String("ref"), Memo: c.String("memo"),
		}
		for _, arg := range c.StringSlice("arg") {
			quoted, err := json.Marshal(arg)
			if err != nil {
				return nil, err
			}
			arguments.Args = append(arguments.Args, quoted)
		}
		return arguments, nil
	})
}

func triggerCommand() *cli.Command {
	flags := []cli.Flag{onceFlag("name", "the trigger's `name`"), onceFlag("payload", "a `JSON` object for the integration; it stays off the chain")}
	return requestCommand(protocol.ToolTrigger, "fire an integration, with a proof on chain", []string{"name", "ref"}, flags, func(c *cli.Context) (any, error) {
		arguments := protocol.TriggerArguments{Name: c.String("name"), Ref: c.String("ref"), Memo: c.String("memo")}
		if !c.IsSet("payload") {
			return arguments, nil
		}
		var payload jsontext.Value
		err := strictjson.Unmarshal([]byte(c.String("payload")), &payload)
		arguments.Payload = payload
		return arguments, badinput.Under("--payload", err)
	})
}

func delegateCommand() *cli.Command {
	flags := []cli.Flag{
		onceFlag("name", "the other agent's `name`"),
		onceFlag("rules", "the `ids` of the rules that it gets, with commas between"),
		onceFlag("total", "the `amount` that it may spend in all"),
		onceFlag("per-day", "the `amount` that it may spend in a day"),
		onceFlag("per-day-unapproved", "the `amount` that it may spend in a day without approval"),
		onceFlag("expires", "when it ends, as an RFC 3339 `time`; by default when this session does"),
		assetFlag(),
	}
	return requestCommand(protocol.ToolDelegate, "give another agent a part of this session, and print its token", []string{"name", "rules", "total"}, flags, func(c *cli.Context) (any, error) {
		arguments := protocol.DelegateArguments{
			Name: c.String("name"), Rules: strings.Split(strings.ReplaceAll(c.String("rules"), " ", ""), ","),
			Asset: c.String("asset"), Ref: c.String("ref"), Memo: c.String("memo"),
			Limits: protocol.Limits{
				Total: protocol.Decimal(c.String("total")), PerDay: protocol.Decimal(c.String("per-day")),
				PerDayUnapproved: protocol.Decimal(c.String("per-day-unapproved")),
			},
		}
		if !c.IsSet("expires") {
			return arguments, nil
		}
		err := arguments.Expires.UnmarshalText([]byte(c.String("expires")))
		return arguments, badinput.Under("--expires", err)
	})
}
