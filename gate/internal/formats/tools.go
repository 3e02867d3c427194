package formats

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/niyam-ai/niyam/protocol"
)

// object is a JSON object, here mostly a JSON Schema.
type object = map[string]any

// Tool describes one of the gate's tools to a model.
type Tool struct {
	Name, Description string
	Schema            object
}

// Decoders put a pattern between quotes as it is, so it is anchored and admits no quote or backslash.
// It also holds the length: some ignore a pattern that stands beside maxLength.
const (
	addressPattern = "^0x[0-9a-fA-F]{40}$"
	refPattern     = "^[!#-Z_-~][ !#-Z_-~]{0,%d}$"
	namePattern    = "^[A-Za-z0-9_][A-Za-z0-9_.:/-]{0,%d}$"

	maxNameBytes = 64
)

// Tools returns the vault's tools that some rule of the session could allow or ask for. The schemas keep
// to what strict modes take: every key is required, no other key is allowed, and a type is never a list.
// They do not bound amounts by the policy: a decoder would then pay another amount in place of a refusal.
func Tools(scope *protocol.Scope) (tools []Tool) {
	if scope.Intent.OnlyGuardsTools() {
		return nil
	}
	refBytes := scope.Intent.MaxRefBytes()
	amount := matching(amountPattern(scope.Asset.Decimals), "in "+scope.Asset.Symbol+`, such as "12"`)
	ref := matching(fmt.Sprintf(refPattern, refBytes-1), "A unique reference, such as the invoice number. The same target and ref is never carried out twice.")
	memo := object{"anyOf": []object{{"type": "string"}, {"type": "null"}}, "description": "A private note."}
	add := func(name, description string, properties func(rules []protocol.Rule) object) {
		if rules := scope.UsableRules(name); len(rules) > 0 {
			tools = append(tools, Tool{name, description + " Purpose: " + scope.Intent.Purpose, strict(properties(rules))})
		}
	}
	add(protocol.ToolPay, "Pay from the vault.", func(rules []protocol.Rule) object {
		return object{"to": targets(scope.Intent, rules), "amount": amount, "ref": ref, "memo": memo}
	})
	add(protocol.ToolCall, "Call a contract, with funds from the vault if amount is not 0.", func(rules []protocol.Rule) object {
		return object{
			"to": targets(scope.Intent, rules), "amount": amount, "ref": ref, "memo": memo,
			"function": choice(rules, func(r protocol.Rule) []string { return r.Function }, text(`A signature such as "deposit(uint256,address)".`)),
			"args":     object{"type": "array", "items": text("A number in base units, an address, text, hex, or a JSON list.")},
		}
	})
	add(protocol.ToolTrigger, "Fire an integration, with a record on chain.", func(rules []protocol.Rule) object {
		return object{
			"name":    choice(rules, func(r protocol.Rule) []string { return r.Name }, matching(fmt.Sprintf(namePattern, maxNameBytes-1), "The trigger's name.")),
			"payload": payload(rules), "ref": ref, "memo": memo,
		}
	})
	add(protocol.ToolDelegate, "Give another agent a part of these rules and limits.", func([]protocol.Rule) object {
		ids := choice(scope.DelegableRules(), func(r protocol.Rule) []string { return []string{r.ID} }, text("A rule's id."))
		return object{
			// The name is also the delegation's reference.
			"name":  matching(fmt.Sprintf(namePattern, min(maxNameBytes, refBytes)-1), "The other agent's name."),
			"rules": object{"type": "array", "items": ids, "minItems": 1}, "limits": strict(object{"total": amount}),
		}
	})
	return tools
}

func amountPattern(decimals uint8) string {
	whole := len(protocol.MaxAmount.Big().String()) - 1 - int(decimals)
	if decimals == 0 {
		return fmt.Sprintf("^[0-9]{1,%d}$", whole)
	}
	return fmt.Sprintf(`^[0-9]{1,%d}(\.[0-9]{1,%d})?$`, whole, decimals)
}

func matching(pattern, description string) object {
	return object{"type": "string", "pattern": pattern, "description": description}
}

func text(description string) object { return object{"type": "string", "description": description} }

func strict(properties object) object {
	return object{"type": "object", "properties": properties, "required": append([]string{}, slices.Sorted(maps.Keys(properties))...), "additionalProperties": false}
}

// fitsEnum keeps to OpenAI's limits, past which it refuses the whole request: 1,000 values in a schema,
// and ours have at most two enums; and 15,000 characters in an enum of more than 250 values.
func fitsEnum(values []string) bool {
	return len(values) <= 250 || len(values) <= 500 && len(strings.Join(values, "")) <= 15_000
}

// choice is an enum of what the rules name, or the open schema if one of them names nothing.
func choice(rules []protocol.Rule, named func(protocol.Rule) []string, open object) object {
	var values []string
	for _, rule := range rules {
		if len(named(rule)) == 0 {
			return open
		}
		values = append(values, named(rule)...)
	}
	if values = slices.Compact(slices.Sorted(slices.Values(values))); len(values) == 0 || !fitsEnum(values) {
		return open
	}
	return object{"type": "string", "enum": values, "description": open["description"]}
}

// payload has the keys that the rules test. A strict schema cannot leave an object open.
func payload(rules []protocol.Rule) object {
	properties := object{}
	for _, rule := range rules {
		for _, key := range slices.Sorted(maps.Keys(rule.Args)) {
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
	sorted := slices.Sorted(maps.Keys(names))
	listed := object{"type": "string", "enum": sorted}
	address := object{"type": "string", "pattern": addressPattern}
	switch {
	case len(names) == 0:
		return address
	case !fitsEnum(sorted):
		return text("A payee's name, or an address.")
	case anyone:
		return object{"anyOf": []object{listed, address}}
	}
	return listed
}
