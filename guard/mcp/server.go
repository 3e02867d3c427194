// Package mcp serves the gate's tools to an MCP client, or stands between a client and another MCP server.
// It is a server and a client of its own, and relays no message: an upstream gets only calls that were proved.
package mcp

import (
	"context"
	"fmt"
	"runtime/debug"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol/badinput"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// Server offers a fixed set of tools, and nothing else of MCP.
type Server struct {
	sdk   *sdk.Server
	close func()
}

// Close ends the processes that the server started for its calls.
func (s *Server) Close() { s.close() }

// tool is one tool on offer. Its arguments are a compact JSON object that can be read in only one way.
type tool struct {
	*sdk.Tool
	run func(ctx context.Context, arguments []byte) (*sdk.CallToolResult, error)
}

func implementation() *sdk.Implementation {
	self := &sdk.Implementation{Name: "niyam", Version: "unknown"}
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		self.Version = build.Main.Version
	}
	return self
}

func newServer(tools []tool) *Server {
	server := sdk.NewServer(implementation(), &sdk.ServerOptions{Capabilities: &sdk.ServerCapabilities{Tools: &sdk.ToolCapabilities{}}})
	for _, tool := range tools {
		server.AddTool(tool.Tool, func(ctx context.Context, request *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
			result, err := tool.call(ctx, request.Params.Arguments)
			if err != nil {
				// Clients hide a protocol error from the model, which could mend its call if it saw the cause.
				return textResult(err.Error(), true), nil //nolint:nilerr // as said
			}
			return result, nil
		})
	}
	return &Server{sdk: server, close: func() {}}
}

func (t tool) call(ctx context.Context, given []byte) (*sdk.CallToolResult, error) {
	if string(given) == "null" {
		given = nil
	}
	arguments, err := (&api.Request{Arguments: given}).CompactArguments()
	if err != nil {
		return nil, err
	}
	if err := strictjson.CheckObject(arguments); err != nil {
		return nil, badinput.Under("arguments", err)
	}
	return t.run(ctx, arguments)
}

func textResult(text string, isError bool) *sdk.CallToolResult {
	return &sdk.CallToolResult{Content: []sdk.Content{&sdk.TextContent{Text: text}}, IsError: isError}
}

// notRun tells a model why a guarded tool did not run, and what to do next.
func notRun(action *api.Action) *sdk.CallToolResult {
	text := fmt.Sprintf("Not run (%s, %s). %s", action.State, action.ID, action.Message)
	if action.State == api.AwaitingApproval {
		text += " Once it is approved, make the very same call again; it then runs once."
	}
	return textResult(text, true)
}
