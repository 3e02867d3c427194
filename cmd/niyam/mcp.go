package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"os/exec"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/guard/mcp"
	"github.com/niyam-ai/niyam/guard/shell"
	"github.com/niyam-ai/niyam/internal/webserver"
)

const minBearerBytes = 20

func mcpCommand() *cli.Command {
	return &cli.Command{
		Name: "mcp", Usage: "offer the gate's tools over MCP, or guard another MCP server", ArgsUsage: "[-- UPSTREAM...]",
		Flags: slices.Concat([]cli.Flag{
			&cli.StringFlag{Name: "listen", Usage: "serve Streamable HTTP at this `address`; \":8404\" is on loopback", DefaultText: "stdio"},
			&cli.StringFlag{Name: "bearer-file", Usage: "`file` with the token that HTTP clients must send; it is made if it is missing"},
			&cli.StringSliceFlag{Name: "host", Usage: "a `name` that it answers to, besides localhost and IP addresses"},
			&cli.StringSliceFlag{Name: "may-read", Usage: "a `path` that the upstream must read, besides its code and a call's own"},
			&cli.StringSliceFlag{Name: "may-write", Usage: "a `path` that the upstream must read and write, such as its log's folder"},
			&cli.BoolFlag{Name: "unconfined", Usage: "trust the upstream to keep to the paths that rules name, with no sandbox"},
		}, shellFlags(shell.DefaultMaxOutput), guardFlags()),
		Action: runMCP,
	}
}

func runMCP(c *cli.Context) error {
	if err := checkShellFlags(c); err != nil {
		return err
	}
	if c.Args().Present() && (c.IsSet("timeout") || c.IsSet("max-output")) {
		return badInput("--timeout and --max-output are for the tool sh, which is not offered with an UPSTREAM")
	}
	if err := checkConfinementFlags(c); err != nil {
		return err
	}
	g, err := openGuard(c)
	if errors.Is(err, errNoGate) {
		return fmt.Errorf(`%w. An MCP client does not pass on its own variables: list them under "env" in its settings`, err)
	}
	if err != nil {
		return err
	}
	serve, runner := serveStdio, newRunner(c, g, c.String("bearer-file"))
	if c.IsSet("listen") || c.IsSet("bearer-file") || c.IsSet("host") {
		if serve, err = listenForMCP(c); err != nil {
			return err
		}
	}
	if !c.Args().Present() {
		server, err := mcp.Offer(c.Context, runner)
		if err != nil {
			return err
		}
		return serve(c.Context, server)
	}

	command := exec.Command(c.Args().First(), c.Args().Tail()...)
	if command.Dir, command.Stderr = c.String("dir"), c.App.ErrWriter; command.Err != nil {
		return badInput("UPSTREAM: %w", command.Err)
	}
	upstream, err := mcp.StartUpstream(c.Context, command)
	if err != nil {
		return err
	}
	defer upstream.Close()
	confinement := mcp.Confinement{Hidden: runner.Hidden, MayRead: c.StringSlice("may-read"), MayWrite: c.StringSlice("may-write"), Off: c.Bool("unconfined")}
	server, err := mcp.Guard(c.Context, g, upstream, confinement, serviceLog(c))
	if err != nil {
		return err
	}
	defer server.Close()
	// A client restarts a server that has ended, and not one that fails every call.
	ctx, stop := context.WithCancelCause(c.Context)
	defer stop(nil)
	go func() { stop(errors.Join(errors.New("the upstream has ended"), upstream.Wait())) }()
	if err := serve(ctx, server); err != nil || c.Err() != nil {
		return err
	}
	return context.Cause(ctx)
}

func checkConfinementFlags(c *cli.Context) error {
	for _, flag := range []string{"may-read", "may-write", "unconfined"} {
		if c.IsSet(flag) && !c.Args().Present() {
			return badInput("--%s is for an UPSTREAM, and none is given", flag)
		}
	}
	for _, flag := range []string{"may-read", "may-write"} {
		for _, path := range c.StringSlice(flag) {
			if _, err := os.Stat(path); err != nil {
				return badInput("--%s: %w", flag, err)
			}
		}
	}
	return nil
}

func serveStdio(ctx context.Context, server *mcp.Server) error {
	return server.ServeStdio(ctx, os.Stdin, os.Stdout)
}

// listenForMCP wants a token of its own: whoever reaches the port would otherwise spend with the agent's.
func listenForMCP(c *cli.Context) (serve func(context.Context, *mcp.Server) error, err error) {
	if err := requireFlags(c, "listen", "bearer-file"); err != nil {
		return nil, err
	}
	host, port, err := net.SplitHostPort(c.String("listen"))
	if err != nil {
		return nil, badInput("--listen: %w", err)
	}
	if err := keyfile.WriteNew(c.String("bearer-file"), []byte(rand.Text()+"\n")); err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, badInput("--bearer-file: %w", err)
	}
	bearer, err := keyfile.ReadToken(c.String("bearer-file"))
	if err != nil || len(bearer) < minBearerBytes {
		return nil, badInput("--bearer-file: %w", cmp.Or(err, fmt.Errorf("the token must have at least %d characters", minBearerBytes)))
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port))
	return func(ctx context.Context, server *mcp.Server) error {
		serviceLog(c).InfoContext(ctx, "serving MCP", "url", "http://"+listener.Addr().String()+"/mcp")
		return webserver.Serve(ctx, listener, server.Handler(bearer, c.StringSlice("host")))
	}, err
}
