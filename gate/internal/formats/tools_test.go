package formats

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/protocol"
)

const (
	namingRules = `{"id": "routine", "tool": "pay", "to": ["vendors", "0x3333333333333333333333333333333333333333"], "then": "allow"},
	  {"id": "note", "tool": "call", "to": "acme", "function": ["ping()", "note(string text)"], "then": "allow"},
	  {"id": "scale", "tool": "trigger", "name": "scale", "args": {"to.count": {"at_most": "5"}, "why": {"is": "load"}}, "then": "allow"},
	  {"id": "handoff", "tool": "delegate", "then": "ask"}`
	openRules = `{"id": "pay", "tool": "pay", "then": "ask"}, {"id": "fire", "tool": "trigger", "then": "ask"}, {"id": "handoff", "tool": "delegate", "then": "ask"}`
)

func newScope(t *testing.T, rules string, decimals uint8) *protocol.Scope {
	intent, err := protocol.ParseIntent([]byte(`{"version": 1, "purpose": "Pay", "asset": "USDC", "expires": "2999-01-01T00:00:00Z", "limits": {"total": "1"},
	  "lists": {"vendors": {"acme": "0x2222222222222222222222222222222222222222", "Bölt & Co": "0x4444444444444444444444444444444444444444"}}, "rules": [` + rules + `]}`))
	require.NoError(t, err)
	most := protocol.MaxAmount
	return &protocol.Scope{
		Intent: intent, Payees: intent.Directory(), Asset: protocol.Asset{Symbol: "USDC", Decimals: decimals},
		Terms:       &protocol.Terms{Approver: common.Address{1}, Caps: protocol.Caps{Total: most, PerDay: most, PerDayUnapproved: most}, Expiry: intent.Expires},
		DelegateKey: func(common.Hash, string, string) common.Address { return common.Address{2} },
	}
}

// served returns a value as a client would read it.
func served(t *testing.T, value any) any {
	data, err := json.Marshal(value)
	require.NoError(t, err)
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	require.NoError(t, err)
	return document
}

// decoder writes values as a constrained model would, with a liking for the shortest and the longest.
type decoder struct{ *rand.Rand }

func pick[T any](d decoder, choices ...T) T { return choices[d.IntN(len(choices))] }

func (d decoder) value(schema object) any {
	if choices, ok := schema["anyOf"].([]any); ok {
		return d.value(pick(d, choices...).(object))
	}
	if choices, ok := schema["enum"].([]any); ok {
		return pick(d, choices...)
	}
	if pattern, ok := schema["pattern"].(string); ok {
		parsed, _ := syntax.Parse(pattern, syntax.Perl)
		return d.text(parsed)
	}
	switch schema["type"] {
	case "object":
		value, properties := object{}, schema["properties"].(object)
		for _, key := range slices.Sorted(maps.Keys(properties)) {
			value[key] = d.value(properties[key].(object))
		}
		return value
	case "array":
		items := []any{}
		for range d.IntN(3) {
			items = append(items, d.value(schema["items"].(object)))
		}
		return items
	case "string":
		return pick(d, "", " ", "two\nlines", `"\`, "निया\u200bम", strings.Repeat("x", 300))
	}
	return nil
}

func (d decoder) text(pattern *syntax.Regexp) (text string) {
	times := 1
	switch pattern.Op {
	case syntax.OpLiteral:
		return string(pattern.Rune)
	case syntax.OpCharClass:
		span := pattern.Rune[2*d.IntN(len(pattern.Rune)/2):]
		return string(span[0] + d.Int32N(span[1]-span[0]+1))
	case syntax.OpQuest:
		times = d.IntN(2)
	case syntax.OpRepeat:
		times = pick(d, pattern.Min, pattern.Max, pattern.Min+d.IntN(pattern.Max-pattern.Min+1))
	}
	for range times {
		for _, part := range pattern.Sub {
			text += d.text(part)
		}
	}
	return text
}

// leftToTheGate are faults that a strict schema cannot express, or that a decoder would turn into another payment.
var leftToTheGate = regexp.MustCompile(`^arguments\.(to: .* bad checksum|amount: must be more than zero|args: .* takes \d+ arguments)`)

// gateReads reports whether the gate takes arguments, and requires that any fault is one left to it.
func gateReads(t *testing.T, scope *protocol.Scope, tool Tool, value any) bool {
	arguments, err := json.Marshal(value)
	require.NoError(t, err)
	if _, err = scope.Read(tool.Name, arguments); err != nil {
		require.Regexp(t, leftToTheGate, err.Error(), string(arguments))
	}
	return err == nil
}

func TestWhatASchemaAcceptsIsWellFormedForTheGate(t *testing.T) {
	d := decoder{rand.New(rand.NewPCG(1, 2))}
	for _, rules := range []string{namingRules, openRules} {
		for _, decimals := range []uint8{0, 6, 18, protocol.MaxDecimals} {
			scope := newScope(t, rules, decimals)
			scope.Intent.PublicRefs = decimals == 18
			require.GreaterOrEqual(t, len(Tools(scope)), 3)
			for _, tool := range Tools(scope) {
				document, schema, read := served(t, tool.Schema), compile(t, tool), 0
				for range 300 {
					value := d.value(document.(object))
					if schema.Validate(value) != nil {
						continue
					}
					if gateReads(t, scope, tool, value) {
						read++
					}
				}
				require.Greater(t, read, 50, tool.Name)
			}
		}
	}
}

// requireCommonSubset wants only what OpenAI's strict mode, vLLM, llama.cpp and Outlines all document.
func requireCommonSubset(t *testing.T, schema object) {
	require.Subset(t, []string{"type", "description", "properties", "required", "additionalProperties", "items", "minItems", "enum", "pattern", "anyOf"}, slices.Collect(maps.Keys(schema)))
	below, isUnion := schema["anyOf"].([]any)
	if !isUnion {
		require.IsType(t, "", schema["type"])
	}
	if pattern, ok := schema["pattern"].(string); ok {
		require.Regexp(t, `^\^([^\\|*+]|\\\.)*\$$`, pattern)
	}
	if values, ok := schema["enum"].([]any); ok {
		require.NotEmpty(t, values)
		require.LessOrEqual(t, len(values), 500)
	}
	if properties, ok := schema["properties"].(object); ok {
		require.Equal(t, false, schema["additionalProperties"])
		require.ElementsMatch(t, slices.Collect(maps.Keys(properties)), schema["required"])
		below = slices.Collect(maps.Values(properties))
	}
	if items, ok := schema["items"]; ok {
		below = append(below, items)
	}
	for _, inner := range below {
		requireCommonSubset(t, inner.(object))
	}
}

func TestSchemasKeepToWhatConstrainedDecodersTake(t *testing.T) {
	crowded := newScope(t, namingRules, 6)
	for i := range 1001 {
		crowded.Intent.Lists["vendors"][fmt.Sprint("vendor ", i)] = crowded.Intent.Lists["vendors"]["acme"]
	}
	for _, scope := range []*protocol.Scope{newScope(t, namingRules, 6), newScope(t, openRules, 0), crowded} {
		for _, tool := range Tools(scope) {
			requireCommonSubset(t, served(t, tool.Schema).(object))
		}
	}
}

func TestOnlyToolsThatARuleCouldAllowAreListed(t *testing.T) {
	listed := func(scope *protocol.Scope) (names []string) {
		for _, tool := range Tools(scope) {
			names = append(names, tool.Name)
		}
		return names
	}
	const all = `{"id": "all", "tool": "*", "then": "ask"}`
	require.Equal(t, []string{"pay", "call"}, listed(newScope(t, `{"id": "a", "tool": "*", "to": "acme", "then": "allow"}`, 6)))
	require.Equal(t, []string{"pay", "call", "trigger"}, listed(newScope(t,
		`{"id": "a", "tool": "delegate", "then": "deny"}, {"id": "b", "tool": "pay", "above": "1", "then": "deny"}, `+all, 6)))
	noApprover, noVault := newScope(t, all, 6), newScope(t, all, 6)
	noApprover.Terms.Approver, noVault.Intent.Asset = common.Address{}, ""
	require.Empty(t, listed(noApprover))
	require.Empty(t, listed(noVault))
}

func TestEachLayoutHoldsTheSchemaWhereItsProviderLooks(t *testing.T) {
	for format, expected := range map[string]string{
		"openai":           `{"type": "function", "function": {"name": "pay", "description": "d", "parameters": {}, "strict": true}}`,
		"openai-responses": `{"type": "function", "name": "pay", "description": "d", "parameters": {}, "strict": true}`,
		"anthropic":        `{"name": "pay", "description": "d", "input_schema": {}}`,
		"gemini":           `{"name": "pay", "description": "d", "parametersJsonSchema": {}}`,
		"mcp":              `{"name": "pay", "description": "d", "inputSchema": {}}`,
	} {
		described, err := Describe([]Tool{{"pay", "d", object{}}}, format)
		require.NoError(t, err)
		data, err := json.Marshal(described[0])
		require.NoError(t, err)
		require.JSONEq(t, expected, string(data))
	}
}
