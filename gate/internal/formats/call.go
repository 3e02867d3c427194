// Package formats reads tool calls as model providers write them, and describes the gate's tools to models.
package formats

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// named is a tool's name with its arguments, under whichever key a provider uses.
type named struct {
	Name      string         `json:"name"`
	Arguments jsontext.Value `json:"arguments"`
	Args      jsontext.Value `json:"args"`
	ID        jsontext.Value `json:"id"`
	Meta      jsontext.Value `json:"_meta"`
	Others    otherKeys      `json:",embed"` //nolint:staticcheck // it does not know this option of JSON v2
}

// otherKeys may only be null, as Python's SDKs write every field that is not set. With a value, keys such
// as "namespace", "toolset_name", "will_continue" and "parsed_arguments" change what the call means.
type otherKeys map[string]jsontext.Value

func (o otherKeys) check() error {
	for _, key := range slices.Sorted(maps.Keys(o)) {
		if o[key].Kind() != 'n' {
			return badinput.Under(badinput.Key(key), errors.New("unknown key; it could change what the call means"))
		}
	}
	return nil
}

// call has the keys of all the forms.
type call struct {
	Tool      string                 `json:"tool"`
	Arguments jsontext.Value         `json:"arguments"`
	Task      string                 `json:"task"`
	Context   []protocol.Observation `json:"context"`

	Name               string         `json:"name"`         // OpenAI Responses, Anthropic, and Gemini's or MCP's call by itself
	Input              jsontext.Value `json:"input"`        // Anthropic
	Args               jsontext.Value `json:"args"`         // Gemini
	Function           *named         `json:"function"`     // OpenAI Chat
	FunctionCall       *named         `json:"functionCall"` // Gemini
	FunctionCallPython *named         `json:"function_call"`
	Method             string         `json:"method"` // MCP
	Params             *named         `json:"params"`
	Type               string         `json:"type"`
	Status             string         `json:"status"` // OpenAI Responses

	// These say nothing about what would run.
	ID                     jsontext.Value `json:"id"`
	CallID                 jsontext.Value `json:"call_id"`
	Index                  jsontext.Value `json:"index"`
	Async                  jsontext.Value `json:"async"`
	Caller                 jsontext.Value `json:"caller"`
	ThoughtSignature       jsontext.Value `json:"thoughtSignature"`
	ThoughtSignaturePython jsontext.Value `json:"thought_signature"`
	JSONRPC                jsontext.Value `json:"jsonrpc"`
	Meta                   jsontext.Value `json:"_meta"`

	Others otherKeys `json:",embed"` //nolint:staticcheck // it does not know this option of JSON v2
}

// checkKind refuses what only looks like a function call that is ready to run.
func (c *call) checkKind() error {
	switch {
	case (c.Params != nil || c.Method != "") && c.Method != "tools/call":
		return badinput.Errorf("method", `must be "tools/call"`)
	case !slices.Contains([]string{"", "function", "function_call", "tool_use"}, c.Type):
		return badinput.Errorf("type", `must be "function", "function_call" or "tool_use"`)
	case c.Status != "" && c.Status != "completed":
		return badinput.Errorf("status", `must be "completed": the model has not finished this call`)
	}
	return c.Others.check()
}

// ParseCall reads {"tool", "arguments"}, or a tool call of OpenAI, Anthropic, Gemini or MCP.
// Any of them may have "task" and "context" added. It refuses a body that could be read in two ways.
func ParseCall(body []byte) (*api.Request, error) {
	var c call
	if err := strictjson.Unmarshal(body, &c); err != nil {
		return nil, err
	}
	if err := c.checkKind(); err != nil {
		return nil, err
	}
	names, arguments := []string{c.Tool, c.Name}, []jsontext.Value{c.Arguments, c.Input, c.Args}
	for key, inner := range map[string]*named{"function": c.Function, "functionCall": c.FunctionCall, "function_call": c.FunctionCallPython, "params": c.Params} {
		if inner == nil {
			continue
		}
		if err := inner.Others.check(); err != nil {
			return nil, badinput.Under(key, err)
		}
		names, arguments = append(names, inner.Name), append(arguments, inner.Arguments, inner.Args)
	}
	arguments = slices.DeleteFunc(arguments, func(value jsontext.Value) bool { return value.Kind() == 'n' })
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
			return found, badinput.Errorf(field, "is given twice, in the forms of two providers")
		}
		if len(candidate) > 0 {
			found = candidate
		}
	}
	return found, nil
}
