package formats

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/protocol/badinput"
)

const (
	asObject = `{"n": 9007199254740993}`
	asString = `"{\"n\": 9007199254740993}"`
)

var providers = map[string]struct{ body, arguments string }{
	"Niyam":                         {`{"tool": "pay", "arguments": ` + asObject + `, "task": "t", "context": [{"tool": "a", "result": "b"}]}`, asObject},
	"OpenAI Chat":                   {`{"index": 0, "id": "call_1", "type": "function", "function": {"name": "pay", "arguments": ` + asString + `}}`, asString},
	"OpenAI Responses":              {`{"type": "function_call", "id": "fc_1", "call_id": "call_1", "name": "pay", "arguments": ` + asString + `, "status": "completed"}`, asString},
	"Anthropic":                     {`{"type": "tool_use", "id": "toolu_1", "name": "pay", "input": ` + asObject + `, "caller": {"type": "direct"}}`, asObject},
	"Gemini":                        {`{"functionCall": {"id": "1", "name": "pay", "args": ` + asObject + `}, "thoughtSignature": "AA=="}`, asObject},
	"MCP":                           {`{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "pay", "arguments": ` + asObject + `, "_meta": {}}}`, asObject},
	"OpenAI Responses, from Python": {`{"arguments": ` + asString + `, "call_id": "call_1", "name": "pay", "type": "function_call", "id": null, "async": false, "caller": null, "namespace": null, "status": null}`, asString},
	"Anthropic, from Python":        {`{"id": "toolu_1", "caller": null, "input": ` + asObject + `, "name": "pay", "type": "tool_use", "toolset_name": null}`, asObject},
	"Gemini, from Python":           {`{"text": null, "thought_signature": "AA==", "function_call": {"id": null, "args": ` + asObject + `, "name": "pay", "partial_args": null, "will_continue": null}}`, asObject},
	"Gemini's call by itself":       {`{"name": "pay", "args": ` + asObject + `}`, asObject},
	"null arguments":                {`{"name": "pay", "args": null}`, ""},
	"no arguments":                  {`{"name": "pay"}`, ""},
}

// refused has the field that each body's error names.
var refused = map[string]string{
	`{"tool": "pay", "name": "call"}`:                                          "tool",
	`{"name": "pay", "input": {}, "arguments": {}}`:                            "arguments",
	`{"function": {"name": "pay", "args": {}, "arguments": "{}"}}`:             "arguments",
	`{"function": {"name": "pay"}, "functionCall": {"args": {}, "name": "a"}}`: "tool",
	`{"method": "resources/read", "params": {"name": "pay"}}`:                  "method",
	`{"params": {"name": "pay"}}`:                                              "method",
	`{"tool": "pay", "tool": "call"}`:                                          "tool",
	`{"name": "pay", "namespace": "crm"}`:                                      "namespace",
	`{"name": "pay", "type": "server_tool_use"}`:                               "type",
	`{"name": "pay", "arguments": "", "status": "in_progress"}`:                "status",
	`{"functionCall": {"name": "pay", "willContinue": true}}`:                  "functionCall.willContinue",
	`{"function": {"name": "pay", "parsed_arguments": {}}}`:                    "function.parsed_arguments",
	`{"Tool": "pay"}`: "Tool",
	`{"tool": "pay", "arguments": {"a": 1, "a": 2}}`:        "arguments.a",
	`[{"method": "tools/call", "params": {"name": "pay"}}]`: "",
	`{"tool": "pay"}{"tool": "call"}`:                       "",
}

func TestEachProvidersCallIsReadByteForByte(t *testing.T) {
	for name, provider := range providers {
		request, err := ParseCall([]byte(provider.body))
		require.NoError(t, err, name)
		require.Equal(t, "pay", request.Tool, name)
		require.Equal(t, provider.arguments, string(request.Arguments), name)
	}
}

func TestABodyThatCouldBeReadInTwoWaysIsRefused(t *testing.T) {
	for body, field := range refused {
		_, err := ParseCall([]byte(body))
		var located *badinput.Error
		require.ErrorAs(t, err, &located, body)
		require.Equal(t, field, located.Field, body)
	}
}

func FuzzParseCall(f *testing.F) {
	for _, provider := range providers {
		f.Add([]byte(provider.body))
	}
	for body := range refused {
		f.Add([]byte(body))
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		request, err := ParseCall(body)
		if err != nil {
			require.ErrorAs(t, err, new(*badinput.Error))
			return
		}
		require.True(t, json.Valid(body))
		require.True(t, bytes.Contains(body, request.Arguments), "the arguments are the bytes that were sent")
		require.True(t, len(request.Arguments) == 0 || json.Valid(request.Arguments))
	})
}
