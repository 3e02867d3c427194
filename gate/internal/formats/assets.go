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
			properties["asset"] = object{"type": "string", "enum": []string{nameAmong(scopes, scope)}}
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

// nameAmong returns the symbol of a session's asset, or its address if another has that symbol too.
func nameAmong(scopes []*protocol.Scope, scope *protocol.Scope) string {
	if slices.ContainsFunc(scopes, func(other *protocol.Scope) bool { return other != scope && other.Asset.IsNamed(scope.Asset.Symbol) }) {
		return scope.Asset.Address.Hex()
	}
	return scope.Asset.Symbol
}

// either returns a schema that takes what one of two does. It has at most one enum, so that it keeps to the limits on those.
func either(a, b object) object {
	if reflect.DeepEqual(a, b) {
		return a
	}
	var choices []object
	var values []string
	for _, choice := range slices.Concat(choicesOf(a), choicesOf(b)) {
		if enum, isEnum := choice["enum"].([]string); isEnum {
			values = append(values, enum...)
		} else if !slices.ContainsFunc(choices, func(known object) bool { return reflect.DeepEqual(known, choice) }) {
			choices = append(choices, choice)
		}
	}
	if values = slices.Compact(slices.Sorted(slices.Values(values))); !fitsEnum(values) {
		return object{"type": "string"}
	}
	if len(values) > 0 {
		choices = append(choices, object{"type": "string", "enum": values})
	}
	if len(choices) == 1 {
		return choices[0]
	}
	return object{"anyOf": choices}
}

func choicesOf(schema object) []object {
	if choices, isUnion := schema["anyOf"].([]object); isUnion {
		return choices
	}
	return []object{schema}
}
