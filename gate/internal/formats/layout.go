package formats

import (
	"maps"
	"slices"
	"strings"

	"github.com/niyam-ai/niyam/protocol/badinput"
)

var layouts = map[string]func(Tool) object{
	"openai": func(t Tool) object {
		return object{"type": "function", "function": object{"name": t.Name, "description": t.Description, "parameters": t.Schema, "strict": true}}
	},
	"openai-responses": func(t Tool) object {
		return object{"type": "function", "name": t.Name, "description": t.Description, "parameters": t.Schema, "strict": true}
	},
	"gemini": func(t Tool) object {
		return object{"name": t.Name, "description": t.Description, "parametersJsonSchema": t.Schema}
	},
	"anthropic": func(t Tool) object {
		return object{"name": t.Name, "description": t.Description, "input_schema": t.Schema}
	},
	"mcp": func(t Tool) object {
		return object{"name": t.Name, "description": t.Description, "inputSchema": t.Schema}
	},
}

// Describe lays tools out as a provider's "tools" parameter takes them, or Gemini's "functionDeclarations".
func Describe(tools []Tool, format string) ([]map[string]any, error) {
	layout, known := layouts[format]
	if !known {
		return nil, badinput.Errorf("format", "must be one of %s", strings.Join(slices.Sorted(maps.Keys(layouts)), ", "))
	}
	described := make([]object, len(tools))
	for i, tool := range tools {
		described[i] = layout(tool)
	}
	return described, nil
}
