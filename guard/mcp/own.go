package mcp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/niyam-ai/niyam/client"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/x402"
	"github.com/niyam-ai/niyam/guard/shell"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// settleWait is below the minute after which clients commonly give a call up.
const settleWait = 45 * time.Second

// Offer returns a server of the gate's own tools: status, and those that some rule could allow.
func Offer(ctx context.Context, runner *shell.Runner) (*Server, error) {
	gate := runner.Guard.Gate
	tools, err := vaultTools(ctx, gate)
	if err != nil {
		return nil, err
	}
	rules, err := readRulebook(ctx, runner.Guard)
	if err != nil {
		return nil, err
	}
	// The tools that run in this process.
	for _, local := range []tool{shellTool(runner), fetchTool(x402.Fetcher{Guard: runner.Guard})} {
		if rules.couldAllow(local.Name) {
			tools = append(tools, local)
		}
	}
	return newServer(append(tools, statusTool(gate))), nil
}

// vaultTools go straight to the gate: it is the vault that checks their proofs.
func vaultTools(ctx context.Context, gate *client.Client) (tools []tool, err error) {
	listed, err := gate.Tools(ctx, "mcp")
	if err != nil {
		return nil, err
	}
	for _, description := range listed {
		var described sdk.Tool
		if err := json.Unmarshal(description, &described); err != nil {
			return nil, err
		}
		tools = append(tools, tool{&described, func(ctx context.Context, arguments []byte) (*sdk.CallToolResult, error) {
			action, err := gate.Submit(ctx, &api.Request{Tool: described.Name, Arguments: arguments}, api.Options{Again: true}, settleWait)
			if refusal, ok := errors.AsType[*api.Error](err); ok && !refusal.IsRetryable() {
				return nil, err
			}
			if err != nil {
				return nil, fmt.Errorf("%w; the gate may have taken the request, so ask again only with the same ref", err)
			}
			// A model that is told of an error tries again, and may make up a new reference to do it.
			switch {
			case action.State.IsMoving():
				action.Message += " Never ask for it under another ref; the tool status shows how it ends."
			case action.State == api.AwaitingApproval:
				action.Message += " It goes ahead by itself once it is approved. Never ask for it under another ref; the tool status shows where it stands."
			case action.State == api.Failed || action.State == api.Expired:
				action.Message += " Once the cause is mended, ask again with the same ref."
			}
			return jsonResult(action, action.State != api.Settled && !action.State.IsMoving())
		}})
	}
	return tools, nil
}

func shellTool(runner *shell.Runner) tool {
	return tool{&sdk.Tool{
		Name: protocol.ToolShell, Description: "Run a shell command. One that is not certain to be read-only waits for a person's approval.",
		InputSchema: json.RawMessage(`{"type": "object", "properties": {"command": {"type": "string"}}, "required": ["command"], "additionalProperties": false}`),
	}, func(ctx context.Context, arguments []byte) (*sdk.CallToolResult, error) {
		var given struct {
			Command string `json:"command"`
		}
		if err := strictjson.Unmarshal(arguments, &given); err != nil {
			return nil, badinput.Under("arguments", err)
		}
		readBack, err := runner.Run(ctx, given.Command, protocol.Conversation{})
		if err != nil {
			return nil, err
		}
		if !readBack.Ran {
			return notRun(readBack.Action), nil
		}
		return textResult(readBack.Text(), !readBack.Succeeded()), nil
	}}
}

func statusTool(gate *client.Client) tool {
	return tool{&sdk.Tool{
		Name: "status", Description: "Show the session's purpose, limits and what is left of them; or, given an action's id, where that action stands.",
		InputSchema: json.RawMessage(`{"type": "object", "properties": {"id": {"type": "string"}, "asset": {"type": "string", "description": "Picks one of several sessions."}}, "additionalProperties": false}`),
		Annotations: &sdk.ToolAnnotations{ReadOnlyHint: true},
	}, func(ctx context.Context, arguments []byte) (*sdk.CallToolResult, error) {
		var given struct {
			ID    string `json:"id"`
			Asset string `json:"asset"`
		}
		if err := strictjson.Unmarshal(arguments, &given); err != nil {
			return nil, badinput.Under("arguments", err)
		}
		var found any
		var err error
		if given.ID == "" {
			found, err = gate.SessionIn(ctx, given.Asset)
		} else {
			found, err = gate.Action(ctx, given.ID, 0)
		}
		if err != nil {
			return nil, err
		}
		return jsonResult(found, false)
	}}
}

func jsonResult(value any, isError bool) (*sdk.CallToolResult, error) {
	data, err := json.Marshal(value)
	result := textResult(string(data), isError)
	result.StructuredContent = json.RawMessage(data)
	return result, err
}
