package mcp

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/niyam-ai/niyam/gate/x402"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

const fetchSchema = `{
  "type": "object",
  "properties": {
    "url": {"type": "string"},
    "method": {"type": "string", "description": "GET by default."},
    "body": {"type": "string"},
    "content_type": {"type": "string"},
    "ref": {"type": "string", "description": "With the same ref, the same request is never paid twice."}
  },
  "required": ["url"],
  "additionalProperties": false
}`

func fetchTool(fetcher x402.Fetcher) tool {
	return tool{&sdk.Tool{
		Name: protocol.ToolFetch, InputSchema: json.RawMessage(fetchSchema),
		Description: "Make an HTTP request. If the server asks for an x402 payment that the rules allow, the vault pays it.",
	}, func(ctx context.Context, arguments []byte) (*sdk.CallToolResult, error) {
		var given struct {
			protocol.FetchArguments
			Ref string `json:"ref"`
		}
		if err := strictjson.Unmarshal(arguments, &given); err != nil {
			return nil, badinput.Under("arguments", err)
		}
		response, err := fetcher.Fetch(ctx, x402.Request{FetchArguments: given.FetchArguments, Ref: given.Ref, Again: true})
		if err != nil {
			return nil, err
		}
		if response.Status == 0 {
			return notRun(&response.Action), nil
		}
		heading := fmt.Sprintf("Status %d.", response.Status)
		if response.Payment != nil {
			heading += " " + response.Payment.Message
		}
		return textResult(heading+"\n\n"+response.Body, response.Status >= http.StatusBadRequest), nil
	}}
}
