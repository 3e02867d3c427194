package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/gate/x402"
	"github.com/niyam-ai/niyam/protocol"
)

func fetchCommand() *cli.Command {
	flags := append([]cli.Flag{
		onceFlag("method", "the HTTP `method`; GET by default, or POST with --data"),
		onceFlag("data", "the `text` to send as the body"),
		onceFlag("content-type", "the body's media `type`, such as application/json"),
		onceFlag("ref", "a `reference`; with the same one, the same request is never paid twice"),
		retryFlag(), waitFlag(),
		&cli.DurationFlag{Name: "timeout", Value: x402.DefaultTimeout, Usage: "how long the server has for each reply"},
	}, conversationFlags()...)
	return &cli.Command{
		Name: protocol.ToolFetch, Usage: "make an HTTP request, and pay its x402 offer from the vault", ArgsUsage: "URL",
		Flags: append(flags, guardFlags()...), Action: fetch,
	}
}

func fetch(c *cli.Context) (err error) {
	request := x402.Request{Ref: c.String("ref"), Retry: c.Bool("retry"), Task: c.String("task"), FetchArguments: protocol.FetchArguments{
		URL: c.Args().First(), Method: strings.ToUpper(c.String("method")), Body: c.String("data"), ContentType: c.String("content-type"),
	}}
	if c.IsSet("ref") && request.Ref == "" {
		return badInput("--ref is empty") // or an unset $REF would pay each time
	}
	if c.Duration("timeout") <= 0 || c.Duration("wait") <= 0 {
		return badInput("--timeout and --wait must be more than zero")
	}
	if request.Method == "" && c.IsSet("data") {
		request.Method = http.MethodPost
	}
	if request.Context, err = readContext(c); err != nil {
		return err
	}
	guard, err := openGuard(c)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(c.Context, c.Duration("wait"))
	defer cancel()
	response, err := x402.Fetcher{Guard: guard, Timeout: c.Duration("timeout")}.Fetch(ctx, request)
	if errors.Is(err, x402.ErrOffer) {
		return exit{exitFailed, err}
	}
	if err != nil {
		return err
	}
	if err := showResponse(c, response); err != nil {
		return err
	}
	if response.Status >= http.StatusBadRequest {
		return fmt.Errorf("the server answered with status %d", response.Status)
	}
	return exitFor(&response.Action)
}

// showResponse writes the body to standard output, and what was paid to standard error.
func showResponse(c *cli.Context, response *x402.Response) error {
	if wantsJSON(c) {
		return writeJSON(c, response)
	}
	if response.Payment != nil {
		if err := writeColumns(c.App.ErrWriter, func(w io.Writer) { writeAction(w, response.Payment) }); err != nil {
			return err
		}
	}
	if response.Status == 0 {
		return showAction(c, &response.Action)
	}
	// Tabs and CRLF are layout. Nothing else of a stranger's may drive the terminal.
	_, err := io.WriteString(c.App.Writer, printableWithTabs(strings.ReplaceAll(response.Body, "\r\n", "\n")))
	return err
}
