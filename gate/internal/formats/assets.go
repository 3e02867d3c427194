package formats

import (
	"reflect"
	"slices"

	"github.com/niyam-ai/niyam/protocol"
)

// ToolsOfAll is Tools for an agent with a session for each of one or more assets.
// With several, a tool that takes an amount must name its asset, and takes what any of those sessions does.
func ToolsOfAll(scopes []*protocol.Scope) (tools []Tool) {
	if len(scopes) == 1 {
		return Tools(scopes[0])
	}
	for i, scope := range scopes {
		for _, tool := range Tools(scope) {
			// A trigger has no asset, and is read in the first session.
			if tool.Name == protocol.ToolTrigger {
				if i == 0 {
					tools = append(tools, tool)
				}
				continue
			}
			properties := tool.Schema["properties"].(object)
			properties["asset"] = object{"type": "string", "enum": []string{scope.Asset.Symbol}}
			known := slices.IndexFunc(tools, func(other Tool) bool { return other.Name == tool.Name })
			if known < 0 {
				tools = append(tools, Tool{tool.Name, tool.Description, strict(properties)})
				continue
			}
			merged := tools[known].Schema["properties"].(object)
			for name, schema := range properties {
				merged[name] = either(merged[name].(object), schema.(object))
			}
		}
	}
	return tools
}

// either returns a schema that takes what one of two does.
func either(a, b object) object {
	if reflect.DeepEqual(a, b) {
		return a
	}
	first, firstIsEnum := a["enum"].([]string)
	second, secondIsEnum := b["enum"].([]string)
	if !firstIsEnum || !secondIsEnum {
		return object{"anyOf": []object{a, b}}
	}
	if values := slices.Compact(slices.Sorted(slices.Values(slices.Concat(first, second)))); fitsEnum(values) {
		return object{"type": "string", "enum": values}
	}
	return object{"type": "string"}
}
