// Package formats reads tool calls as model providers write them, and describes the gate's tools to models.
package formats

import (
	"encoding/json"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// named is a tool's name with its arguments, under whichever key a provider uses.
type named struct {
	Name      string         `json:"name"`
	Arguments jsontext.Value `json:"arguments"`
	Args      jsontext.Value `json:"args"`
	ID        jsontext.Value `json:"id"`
	Meta      jsontext.Value `json:"_meta"`
}

// call has the keys of all the forms.
type call struct {
	Tool      string                 `json:"tool"`
	Arguments jsontext.Value         `json:"arguments"`
	Task      string                 `json:"task"`
	Context   []protocol.Observation `json:"context"`

	Name         string         `json:"name"`         // OpenAI Responses, Anthropic, MCP's params by themselves
	Input        jsontext.Value `json:"input"`        // Anthropic
	Function     *named         `json:"function"`     // OpenAI Chat
	FunctionCall *named         `json:"functionCall"` // Gemini
	Method       string         `json:"method"`       // MCP
	Params       *named         `json:"params"`

	// These say nothing about what would run.
	Type             jsontext.Value `json:"type"`
	ID               jsontext.Value `json:"id"`
	CallID           jsontext.Value `json:"call_id"`
	Index            jsontext.Value `json:"index"`
	Status           jsontext.Value `json:"status"`
	Caller           jsontext.Value `json:"caller"`
	ThoughtSignature jsontext.Value `json:"thoughtSignature"`
	JSONRPC          jsontext.Value `json:"jsonrpc"`
	Meta             jsontext.Value `json:"_meta"`
}

// ParseCall reads {"tool", "arguments"}, or a tool call of OpenAI, Anthropic, Gemini or MCP.
// Any of them may have "task" and "context" added. It refuses a body that could be read in two ways.
func ParseCall(body []byte) (*api.Request, error) {
	var c call
	if err := strictjson.Unmarshal(body, &c); err != nil {
		return nil, err
	}
	if (c.Params != nil || c.Method != "") && c.Method != "tools/call" {
		return nil, strictjson.Errorf("method", `must be "tools/call"`)
	}
	names, arguments := []string{c.Tool, c.Name}, []jsontext.Value{c.Arguments, c.Input}
	for _, inner := range []*named{c.Function, c.FunctionCall, c.Params} {
		if inner != nil {
			names, arguments = append(names, inner.Name), append(arguments, inner.Arguments, inner.Args)
		}
	}
	name, err := only("tool", names)
	if err != nil {
		return nil, err
	}
	given, err := only("arguments", arguments)
	return &api.Request{Tool: name, Arguments: json.RawMessage(given), Task: c.Task, Context: c.Context}, err
}

func only[T ~string | ~[]byte](field string, candidates []T) (found T, err error) {
	for _, candidate := range candidates {
		if len(candidate) > 0 && len(found) > 0 {
			return found, strictjson.Errorf(field, "is given twice, in the forms of two providers")
		}
		if len(candidate) > 0 {
			found = candidate
		}
	}
	return found, nil
}
