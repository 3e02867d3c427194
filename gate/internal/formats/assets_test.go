package formats

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/protocol"
)

func inAsset(scope *protocol.Scope, symbol string, address byte) *protocol.Scope {
	scope.Asset.Symbol, scope.Asset.Address = symbol, common.Address{address}
	return scope
}

func compile(t *testing.T, tool Tool) *jsonschema.Schema {
	compiler := jsonschema.NewCompiler()
	require.NoError(t, compiler.AddResource("urn:tool", served(t, tool.Schema)))
	schema, err := compiler.Compile("urn:tool")
	require.NoError(t, err)
	return schema
}

func TestToolsOfSeveralAssetsTakeWhatEachSessionDoes(t *testing.T) {
	d := decoder{rand.New(rand.NewPCG(1, 2))}
	scopes := []*protocol.Scope{
		inAsset(newScope(t, namingRules, 6), "USDC", 1), inAsset(newScope(t, openRules, 18), "DAI", 2), inAsset(newScope(t, namingRules, 0), "usdc", 3),
	}
	require.Equal(t, Tools(scopes[0]), ToolsOfAll(scopes[:1]))
	all := ToolsOfAll(scopes)
	require.Len(t, all, 4)
	for _, scope := range scopes {
		for _, own := range Tools(scope) {
			tool := all[slices.IndexFunc(all, func(tool Tool) bool { return tool.Name == own.Name })]
			document := served(t, tool.Schema).(object)
			requireCommonSubset(t, document)
			if own.Name == protocol.ToolTrigger {
				require.Contains(t, Tools(scopes[0]), tool, "a trigger is read in the first session")
				continue
			}
			var asset string
			for _, name := range document["properties"].(object)["asset"].(object)["enum"].([]any) {
				named := slices.DeleteFunc(slices.Clone(scopes), func(s *protocol.Scope) bool { return !s.Asset.IsNamed(name.(string)) })
				require.Len(t, named, 1, "the gate must know which session %s means", name)
				if named[0] == scope {
					asset = name.(string)
				}
			}
			ownSchema, schema, read := compile(t, own), compile(t, tool), 0
			for range 100 {
				value := d.value(served(t, own.Schema).(object)).(object)
				if ownSchema.Validate(value) != nil {
					continue
				}
				require.Error(t, schema.Validate(value), "it names no asset")
				value["asset"] = asset
				require.NoError(t, schema.Validate(value))
				if gateReads(t, scope, tool, value) {
					read++
				}
			}
			require.Positive(t, read, tool.Name)
		}
	}
}

func countEnumValues(schema any) (count int) {
	switch schema := schema.(type) {
	case object:
		values, _ := schema["enum"].([]any)
		count = len(values)
		for _, inner := range schema {
			count += countEnumValues(inner)
		}
	case []any:
		for _, inner := range schema {
			count += countEnumValues(inner)
		}
	}
	return count
}

func TestToolsOfSeveralAssetsKeepToTheLimitOnEnums(t *testing.T) {
	var scopes []*protocol.Scope
	for asset := range byte(3) {
		scope := inAsset(newScope(t, openRules, 6), fmt.Sprint("T", asset), asset)
		for i := range 400 {
			scope.Intent.Lists["vendors"][fmt.Sprint("vendor ", asset, i)] = scope.Intent.Lists["vendors"]["acme"]
		}
		scopes = append(scopes, scope)
	}
	for _, tool := range ToolsOfAll(scopes) {
		requireCommonSubset(t, served(t, tool.Schema).(object))
		require.LessOrEqual(t, countEnumValues(served(t, tool.Schema)), 1000, tool.Name)
	}
}
