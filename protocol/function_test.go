package protocol

import (
	"fmt"
	"math/big"
	"runtime"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/protocol/strictjson"
)

var testPayees = testScope().Payees

func pack(signature, args string) ([]byte, error) {
	var values []jsontext.Value
	if err := strictjson.Unmarshal([]byte("["+args+"]"), &values); err != nil {
		return nil, err
	}
	_, data, err := PackCall(signature, values, testPayees)
	return data, err
}

func TestSignaturesHaveOneCanonicalForm(t *testing.T) {
	for _, test := range []struct {
		given, canonical string
		headWords        int
	}{
		{"claim( )", "claim()", 0},
		{" transfer (address payable to, uint amount) ", "transfer(address,uint256)", 2},
		{"f(int[2][3] calldata grid, bytes32)", "f(int256[2][3],bytes32)", 7},
		{"f((uint8 a, (bool, address)[2]) memory order)", "f((uint8,(bool,address)[2]))", 5},
		{"f((uint8, string), bytes[2], uint[2][])", "f((uint8,string),bytes[2],uint256[2][])", 3},
	} {
		function := must(ParseFunction(test.given))
		require.Equal(t, test.canonical, function.Signature)
		require.Equal(t, crypto.Keccak256([]byte(test.canonical))[:4], function.Selector[:])
		require.Equal(t, test.headWords, function.HeadWord(len(function.Inputs)), test.given)
	}
}

func TestMalformedSignaturesAreRefused(t *testing.T) {
	for _, signature := range []string{
		"", "f", "1f()", "0xa9059cbb", "f(", "f())", "f(bool)(bool)", "f(bool,)", "f(())", "f(bool a b)", "f() returns (bool)",
		"f(uint7)", "f(uint264)", "f(bytes0)", "f(bytes33)", "f(tuple)", "f(function)", "f(fixed)", "f(bool[0])", "f(bool[100])",
		"f(bool[][][])", "f((((bool))))", "f(((string[99][99])[99][99])[99][99],uint8[99][99])", megabyte,
	} {
		_, err := ParseFunction(signature)
		require.Error(t, err, "%.80s", signature)
		require.Less(t, len(err.Error()), 300)
	}
}

func TestCalldataIsWhatGoEthereumPacks(t *testing.T) {
	type pair struct {
		A uint16
		B []string
	}
	for _, test := range []struct {
		kind, given string
		value       any
	}{
		{"uint8", `255`, uint8(255)},
		{"uint24", `"16777215"`, big.NewInt(1<<24 - 1)},
		{"uint64", `18446744073709551615`, ^uint64(0)},
		{"uint256", `9007199254740993`, big.NewInt(9007199254740993)},
		{"uint256", math.MaxBig256.String(), math.MaxBig256},
		{"int8", `-128`, int8(-128)},
		{"int256", new(big.Int).Lsh(big.NewInt(-1), 255).String(), new(big.Int).Lsh(big.NewInt(-1), 255)},
		{"bool", `true`, true},
		{"bool", `"false"`, false},
		{"address", `"ACME"`, common.HexToAddress(acme)},
		{"address", `"` + common.Address{}.Hex() + `"`, common.Address{}},
		{"string", `"caf\u00e9"`, "café"},
		{"bytes", `"0x"`, []byte{}},
		{"bytes2", `"0x00ff"`, [2]byte{0, 0xff}},
		{"uint8[]", `[1, "2"]`, []uint8{1, 2}},
		{"uint8[]", `"[]"`, []uint8{}},
		{"bool[2][]", `[[true, false]]`, [][2]bool{{true, false}}},
		{"string[2][]", `[["a", "b"], ["", "c"]]`, [][2]string{{"a", "b"}, {"", "c"}}},
		{"tuple", `[1, ["a"]]`, pair{1, []string{"a"}}},
		{"tuple[2]", `[[1, []], [2, ["b"]]]`, [2]pair{{1, nil}, {2, []string{"b"}}}},
		{"tuple[]", `[[1, ["a", ""]], [2, []]]`, []pair{{1, []string{"a", ""}}, {2, nil}}},
	} {
		oracle := must(abi.JSON(strings.NewReader(fmt.Sprintf(`[{"type": "function", "name": "f", "inputs": [
			{"type": %q, "components": [{"name": "a", "type": "uint16"}, {"name": "b", "type": "string[]"}]}, {"type": "uint8"}]}]`, test.kind))))
		got, err := pack(oracle.Methods["f"].Sig, test.given+", 7")
		require.NoError(t, err, test.kind)
		require.Equal(t, must(oracle.Pack("f", test.value, uint8(7))), got, test.kind)
	}
}

func TestAnArgumentThatDoesNotFitIsRefused(t *testing.T) {
	for _, test := range []struct{ kind, given, field, cause string }{
		{"uint8", `256`, "", "does not fit"},
		{"uint256", `-1`, "", "does not fit"},
		{"uint256", new(big.Int).Lsh(common.Big1, 256).String(), "", "does not fit"},
		{"int8", `128`, "", "does not fit"},
		{"int8", `-129`, "", "does not fit"},
		{"uint8", `1.0`, "", "whole number"},
		{"uint8", `null`, "", "whole number"},
		{"bool", `1`, "", "type bool"},
		{"string", `5`, "", "type string"},
		{"bytes", `"0xf"`, "", "type bytes"},
		{"bytes2", `"0xff"`, "", "type bytes2"},
		{"address", `null`, "", "type address"},
		{"address[]", `["acme", "` + mistyped + `"]`, "[1]", "checksum"},
		{"bool[]", `null`, "", "list"},
		{"(bool,bool)", `[true]`, "", "2 values, not 1"},
		{"((string[99][99])[99][99])[99][1]", `[[]]`, "[0]", "99 values, not 0"},
	} {
		_, err := pack("f("+test.kind+")", test.given)
		requireFault(t, err, "args[0]"+test.field, test.cause)
	}
	_, err := pack("f(bool)", "")
	require.ErrorContains(t, err, "takes 1 arguments, not 0")
	_, err = pack("f(string)", `"`+megabyte[:MaxDataBytes]+`"`)
	require.ErrorContains(t, err, "more than the 4096 bytes")
}

func TestEverNewSignaturesLeaveNothingInMemory(t *testing.T) {
	liveBytes := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	const calls = 5000
	before := liveBytes()
	for i := range calls {
		must(pack(fmt.Sprintf("f((bool[%d],bool[%d])[])", 1+i/99, 1+i%99), "[]"))
	}
	require.Less(t, (liveBytes()-before)/calls, int64(50), "bytes kept for each signature")
}

func FuzzCalldata(f *testing.F) {
	f.Add("f(uint a, address)", `1, "acme"`)
	f.Add("f((int8,string)[] memory, bytes2[1])", `[[-1, "a"]], ["0x0102"]`)
	f.Add("f((bool,(bytes,uint8[2])[2])[][1], string)", `[[[true, [["0x01", [1, 2]], ["0x", [3, 4]]]]]], "a"`)
	f.Add("f(((uint8[99][99])[99][99])[99][])", `[]`)
	f.Fuzz(func(t *testing.T, signature, args string) {
		data, err := pack(signature, args)
		if err != nil {
			return
		}
		function := must(ParseFunction(must(ParseFunction(signature)).Signature))
		require.Equal(t, abi.NewMethod("", function.Signature[:strings.IndexByte(function.Signature, '(')], abi.Function, "", false, false, function.Inputs, nil).Sig, function.Signature)
		require.Equal(t, function.Selector[:], data[:4])
		require.GreaterOrEqual(t, len(data), 4+32*function.HeadWord(len(function.Inputs)))
		require.Equal(t, data[4:], append([]byte{}, must(function.Inputs.Pack(must(function.Inputs.Unpack(data[4:]))...))...))
	})
}
