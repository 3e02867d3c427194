package protocol

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"
)

var requests = map[string]string{
	"pay":      `{"to": "acme", "amount": "12.50", "ref": "INV-1", "memo": "March"}`,
	"call":     `{"to": "bolt", "function": "f(uint256)", "args": [1000000000000000001], "gas": 90000, "ref": "r"}`,
	"trigger":  `{"name": "ship", "payload": {"id": 9007199254740993}, "ref": "r"}`,
	"delegate": `{"name": "helper", "rules": ["routine"], "limits": {"total": "300"}}`,
	"search":   `{"query": "q"}`,
}

func TestReadDerivesTheExecutedFields(t *testing.T) {
	read := func(tool string) Order { return *must(testScope().Read(tool, []byte(requests[tool]))) }
	require.Equal(t, Order{
		Kind: KindPay, Target: common.HexToAddress(acme), Amount: NewAmount(12_500_000), Gas: payGas, Name: "Acme", Ref: "INV-1", Memo: "March",
	}, read("pay"))
	require.Equal(t, Order{Kind: KindTrigger, Target: NameTarget("ship"), Data: []byte("ship"), Gas: triggerGas, Name: "ship", Ref: "r"}, read("trigger"))
	require.Equal(t, Order{Kind: KindTool, Target: NameTarget("search"), Name: "search"}, read("search"))

	call := read("call")
	require.Equal(t, common.FromHex(fmt.Sprintf("b3de648b%064x", 1000000000000000001)), call.Data)
	require.Equal(t, uint32(90_000), call.Gas)
	require.True(t, call.Amount.IsZero())
}

func TestAMalformedRequestNamesItsField(t *testing.T) {
	for _, test := range []struct{ tool, old, replacement, field, cause string }{
		{"pay", `"memo"`, `"user"`, ".user", "unknown key"},
		{"pay", `"amount"`, `"Amount"`, ".Amount", "unknown key"},
		{"pay", `"memo"`, `"to"`, ".to", "twice"},
		{"pay", `acme`, mistyped, ".to", "checksum"},
		{"pay", `acme`, acme[:41], ".to", "not an address"},
		{"pay", `acme`, `vendors`, ".to", "neither a payee"},
		{"pay", `acme`, `\u0430cme`, ".to", "neither a payee"},
		{"pay", `acme`, megabyte[:100_000], ".to", "at most 100"},
		{"pay", `acme`, testDomain.Vault.Hex(), ".to", "never targets"},
		{"pay", `acme`, usdc.Address.Hex(), ".to", "never targets"},
		{"pay", `"acme"`, `null`, ".to", "missing"},
		{"pay", `12.50`, `-1`, ".amount", "negative"},
		{"pay", `12.50`, `0.00`, ".amount", "more than zero"},
		{"pay", `12.50`, `0.0000001`, ".amount", "too many decimals"},
		{"pay", `12.50`, strings.Repeat("9", 78), ".amount", "too large"},
		{"pay", `12.50`, megabyte[:100_000], ".amount", "not an amount"},
		{"pay", `"12.50"`, `12.50`, ".amount", "in quotes"},
		{"pay", `"12.50"`, `NaN`, ".amount", "not valid"},
		{"pay", `"12.50"`, `null`, ".amount", "missing"},
		{"pay", `INV-1`, ` `, ".ref", "missing"},
		{"pay", `INV-1`, `INV-1\u200b`, ".ref", "invisible"},
		{"pay", `INV-1`, `INV-1\u034f`, ".ref", "invisible"},
		{"pay", `INV-1`, megabyte[:100_000], ".ref", "at most 128"},
		{"pay", `March`, megabyte[:100_000], ".memo", "at most 4096"},
		{"pay", `March`, `\u0000`, ".memo", "NUL"},
		{"pay", `}`, `}{}`, "", "after top-level value"},
		{"call", `90000`, `8000001`, ".gas", "at most"},
		{"call", `90000`, `4294967296`, ".gas", "out of range"},
		{"call", `uint256`, `uint7`, ".function", "not an ABI type"},
		{"call", `1000000000000000001`, `1e18`, ".args[0]", "whole number"},
		{"trigger", `"ship"`, `"a b"`, ".name", "letters"},
		{"trigger", `{"id": 9007199254740993}`, `[]`, ".payload", "object"},
		{"trigger", `"id"`, `"ID": 1, "id"`, ".payload.id", "twice"},
		{"delegate", `"helper"`, `""`, ".name", "missing"},
		{"delegate", `"routine"`, ``, ".rules", "must name"},
		{"delegate", `routine`, megabyte[:100_000], ".rules", "not a rule"},
		{"delegate", `"total": "300"`, ``, ".limits.total", "missing"},
		{"delegate", `"300"`, `"1000.000001"`, ".limits.total", "own 1000 USDC"},
		{"delegate", `"300"`, `"300", "per_day": "201"`, ".limits.per_day", "own 200 USDC"},
		{"delegate", `"300"`, `"300", "per_day_unapproved": "51"`, ".limits.per_day_unapproved", "own 50 USDC"},
		{"delegate", `"name"`, `"expires": "2030-04-01T00:00:01Z", "name"`, ".expires", "after"},
		{"search", `"q"`, `[{"path": 1, "PATH": 2}]`, ".query[0].PATH", "twice"},
		{"search", `"q"`, megabyte, "", "at most 262144"}, // before it is found not to be JSON
		{"search", `"q"`, strings.Repeat("[", 100_000), ".query" + strings.Repeat("[0]", 31), "nested"},
		{"search", requests["search"], `null`, "", "object"},
	} {
		_, err := testScope().Read(test.tool, edited(t, requests[test.tool], test.old, test.replacement))
		requireFault(t, err, "arguments"+test.field, test.cause)
	}
	for _, tool := range []string{"pay ", "pay\n", "p\u0430y", megabyte} {
		_, err := testScope().Read(tool, []byte(requests["pay"]))
		requireFault(t, err, "tool", "letters")
	}
}

func TestAReferenceIsHiddenUnlessTheIntentMakesItPublic(t *testing.T) {
	scope := testScope()
	onChain := func(ref string, salt byte) common.Hash {
		return must(scope.Read("pay", edited(t, requests["pay"], "INV-1", ref))).Action(scope.Intent, common.Hash{salt}).Ref
	}
	require.Equal(t, onChain("INV-1", 1), onChain(" inv-１", 1))
	require.NotEqual(t, onChain("INV-1", 1), onChain("INV-2", 1))
	require.NotEqual(t, onChain("INV-1", 1), onChain("INV-1", 2))

	scope.Intent.PublicRefs = true
	require.Equal(t, common.Hash{'I', 'N', 'V', '-', '1'}, onChain("INV-1", 1))
	_, err := scope.Read("pay", edited(t, requests["pay"], "INV-1", megabyte[:33]))
	requireFault(t, err, "arguments.ref", "at most 32")
}

func FuzzRequest(f *testing.F) {
	for tool, arguments := range requests {
		f.Add(tool, []byte(arguments))
	}
	scope := testScope()
	f.Fuzz(func(t *testing.T, tool string, arguments []byte) {
		order, err := scope.Read(tool, arguments)
		if err != nil {
			require.Regexp(t, `^(tool|arguments)`, err.Error())
			return
		}
		action := order.Action(scope.Intent, common.Hash{})
		for i, value := range must(action.Attributes(0)) {
			require.LessOrEqual(t, value.BitLen(), AttributeBits[i])
		}
		require.LessOrEqual(t, len(action.Data), MaxDataBytes)
	})
}
