package formats

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// object is a JSON object, here mostly a JSON Schema.
type object = map[string]any

// Tool describes one of the gate's tools to a model.
type Tool struct {
	Name, Description string
	Schema            object
}

const addressPattern = "^0x[0-9a-fA-F]{40}$"

// Tools returns the vault's tools that some rule of the session could allow or ask for. The schemas keep
// to what strict modes take: every key is required, and no other key is allowed.
func Tools(scope *protocol.Scope) (tools []Tool) {
	amount := object{"type": "string", "pattern": amountPattern(scope.Asset.Decimals), "description": "in " + scope.Asset.Symbol + `, such as "12"`}
	ref := text("A unique reference, such as the invoice number. The same target and ref is never carried out twice.")
	memo := object{"type": []string{"string", "null"}, "description": "A private note."}
	add := func(name, description string, properties func(rules []protocol.Rule) object) {
		if rules := usableRules(scope, name); len(rules) > 0 {
			tools = append(tools, Tool{name, description + " Purpose: " + scope.Intent.Purpose, strict(properties(rules))})
		}
	}
	add(protocol.ToolPay, "Pay from the vault.", func(rules []protocol.Rule) object {
		return object{"to": targets(scope.Intent, rules), "amount": amount, "ref": ref, "memo": memo}
	})
	add(protocol.ToolCall, "Call a contract, with funds from the vault if amount is not 0.", func(rules []protocol.Rule) object {
		return object{
			"to": targets(scope.Intent, rules), "amount": amount, "ref": ref, "memo": memo,
			"function": choice(rules, func(r protocol.Rule) []string { return r.Function }, `A signature such as "deposit(uint256,address)".`),
			"args":     object{"type": "array", "items": text("A number in base units, an address, text, hex, or a JSON list.")},
		}
	})
	add(protocol.ToolTrigger, "Fire an integration, with a record on chain.", func(rules []protocol.Rule) object {
		return object{
			"name":    choice(rules, func(r protocol.Rule) []string { return r.Name }, "The trigger's name."),
			"payload": payload(rules), "ref": ref, "memo": memo,
		}
	})
	add(protocol.ToolDelegate, "Give another agent a part of these rules and limits.", func([]protocol.Rule) object {
		ids := choice(usableRules(scope, ""), func(r protocol.Rule) []string { return []string{r.ID} }, "A rule's id.")
		return object{"name": text("The other agent's name."), "rules": object{"type": "array", "items": ids}, "limits": strict(object{"total": amount})}
	})
	return tools
}

func amountPattern(decimals uint8) string {
	if decimals == 0 {
		return "^[0-9]+$"
	}
	return fmt.Sprintf(`^[0-9]+(\.[0-9]{1,%d})?$`, decimals)
}

func text(description string) object { return object{"type": "string", "description": description} }

func strict(properties object) object {
	return object{"type": "object", "properties": properties, "required": append([]string{}, slices.Sorted(maps.Keys(properties))...), "additionalProperties": false}
}

// usableRules returns the rules that the session holds and that do not deny: for one tool, or for any if that is "".
func usableRules(scope *protocol.Scope, tool string) (rules []protocol.Rule) {
	for i, rule := range scope.Intent.Rules {
		if rule.Then != protocol.Deny && scope.Terms.MayUse(protocol.RuleID(i+1)) && (tool == "" || rule.Tool == tool || rule.Tool == "*") {
			rules = append(rules, rule)
		}
	}
	return rules
}

// choice is an enum of what the rules name, or any text if one of them names nothing.
func choice(rules []protocol.Rule, named func(protocol.Rule) []string, description string) object {
	schema := text(description)
	var values []string
	for _, rule := range rules {
		if len(named(rule)) == 0 {
			return schema
		}
		values = append(values, named(rule)...)
	}
	schema["enum"] = slices.Compact(slices.Sorted(slices.Values(values)))
	return schema
}

// payload has the keys that the rules test. A strict schema cannot leave an object open.
func payload(rules []protocol.Rule) object {
	properties := object{}
	for _, rule := range rules {
		for key := range rule.Args {
			nest(properties, strings.Split(key, "."))
		}
	}
	return strict(properties)
}

func nest(properties object, path []string) {
	if len(path) == 1 {
		properties[path[0]] = object{"type": "string"}
		return
	}
	outer, _ := properties[path[0]].(object)
	inner, isObject := outer["properties"].(object)
	if !isObject {
		inner = object{}
	}
	nest(inner, path[1:])
	properties[path[0]] = strict(inner)
}

// targets is an enum of the payees that the rules reach, with any address beside it if one of them reaches all.
func targets(intent *protocol.Intent, rules []protocol.Rule) object {
	names, anyone := map[string]bool{}, false
	for _, rule := range rules {
		reached := rule.To
		if len(reached) == 0 {
			reached, anyone = slices.Collect(maps.Keys(intent.Lists)), true
		}
		for _, to := range reached {
			list, isList := intent.Lists[to]
			if !isList {
				names[to] = true
			}
			for name := range list {
				names[name] = true
			}
		}
	}
	listed := object{"type": "string", "enum": slices.Sorted(maps.Keys(names))}
	address := object{"type": "string", "pattern": addressPattern}
	switch {
	case len(names) == 0:
		return address
	case anyone:
		return object{"anyOf": []object{listed, address}}
	}
	return listed
}

var layouts = map[string]func(Tool) object{
	"openai": func(t Tool) object {
		return object{"type": "function", "function": object{"name": t.Name, "description": t.Description, "parameters": t.Schema, "strict": true}}
	},
	"anthropic": func(t Tool) object {
		return object{"name": t.Name, "description": t.Description, "input_schema": t.Schema}
	},
	"mcp": func(t Tool) object {
		return object{"name": t.Name, "description": t.Description, "inputSchema": t.Schema}
	},
}

// Describe lays tools out as a provider's "tools" parameter takes them.
func Describe(tools []Tool, format string) ([]map[string]any, error) {
	layout, known := layouts[format]
	if !known {
		return nil, strictjson.Errorf("format", "must be one of %s", strings.Join(slices.Sorted(maps.Keys(layouts)), ", "))
	}
	described := make([]object, len(tools))
	for i, tool := range tools {
		described[i] = layout(tool)
	}
	return described, nil
}
