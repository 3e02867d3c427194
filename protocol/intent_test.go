package protocol

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"
)

func TestAMalformedIntentNamesItsField(t *testing.T) {
	for _, test := range []struct{ old, replacement, field, cause string }{
		{`"version": 1`, `"version": 2`, "version", "must be 1"},
		{`"version": 1`, `"version": "1"`, "version", "whole number"},
		{`"version": 1`, `"version": 1, "version": 1`, "version", "twice"},
		{`"purpose"`, `"Purpose"`, "Purpose", "unknown key"},
		{`Pay the`, megabyte, "purpose", "at most 2000"},
		{`Pay the`, strings.Repeat(megabyte, 4), "", "at most 4194304 bytes"},
		{`Pay the`, `\u0000`, "purpose", "NUL"},
		{`Pay the`, `\u202e`, "purpose", "invisible"},
		{`"USDC"`, `"` + mistyped + `"`, "asset", "checksum"},
		{`"USDC"`, `""`, "asset", "missing"},
		{`2030-01-01`, `2031-01-01`, "starts", "before expires"},
		{`00:00:00Z`, `00:00:00`, "expires", "zone"},
		{`"expires": "2030-04-01T00:00:00Z",`, ``, "expires", "missing"},
		{`"+05:30",`, `"+14:01",`, "utc_offset", "between"},
		{`"total": "1000",`, ``, "limits.total", "missing"},
		{`"1000"`, `"-1000"`, "limits.total", "negative"},
		{`"1000"`, `1000`, "limits.total", "in quotes"},
		{`"1000"`, `"NaN"`, "limits.total", "not an amount"},
		{`"1000"`, `NaN`, "limits.total", "not valid"},
		{`"200"`, `null`, "limits.per_day", "null"},
		{`"200"`, `""`, "limits.per_day", "missing"},
		{`"per_day"`, `"perday"`, "limits.perday", "the keys here are total, per_day"},
		{`0xfB69`, `0xFB69`, "approver", "checksum"},
		{acme, mistyped, "lists.vendors.Acme", "checksum"},
		{acme, common.Address{}.Hex(), "lists.vendors.Acme", "zero address"},
		{acme, megabyte, "lists.vendors.Acme", "not an address"},
		{`"bolt"`, `"acme"`, "lists.vendors.acme", "already stands for"},
		{`"bolt"`, `"Vendors"`, "lists.vendors.Vendors", "name of a list"},
		{`"bolt"`, `"0xbolt"`, "lists.vendors.0xbolt", "0x"},
		{`"bolt"`, `"bolt "`, "lists.vendors.bolt ", "space"},
		{`"bolt"`, `"Acme\u3164"`, "lists.vendors.Acme\u3164", "invisible"},
		{`"vendors": {`, `"Vendors": {}, "vendors": {`, "lists.vendors", "twice"},
		{`"address": "0x3333333333333333333333333333333333333333",`, ``, "lists.vendors.bolt.address", "missing"},
		{`"at_most": "100"`, `"atmost": "100"`, "lists.vendors.bolt.atmost", "unknown key"},
		{`"rules"`, `"rego": "a.rego", "rules"`, "rego", "beside rules"},
		{`"id": "deposit"`, `"id": "routine"`, "rules[1].id", "in use"},
		{`"id": "deposit"`, `"id": "default"`, "rules[1].id", "in use"},
		{`"tool": "pay"`, `"tool": "p*"`, "rules[0].tool", "letters"},
		{`"to": "vendors"`, `"to": []`, "rules[0].to", "at least one"},
		{`"to": "vendors"`, `"to": ` + strings.Repeat("[", 99), "rules[0].to" + strings.Repeat("[0]", 29), "nested"},
		{`"then": "allow"`, `"then": "Allow"`, "rules[0].then", "allow, ask or deny"},
		{`, "then": "ask"`, ``, "rules[1].then", "missing"},
		{`"injection"`, `"` + megabyte + `"`, "rules[2].labels", "unknown label"},
		{`"is"`, `"equals"`, "rules[2].args.a.equals", "unknown key"},
		{"]\n}", "]}{}", "", "after top-level value"},
	} {
		_, err := ParseIntent(edited(t, intentText, test.old, test.replacement))
		requireFault(t, err, test.field, test.cause)
	}
}

func documentHash(text []byte) common.Hash {
	return must(DocumentHash(common.Hash{1}, must(ParseIntent(text)), usdc.Decimals))
}

func TestSpellingDoesNotChangeTheDocumentHash(t *testing.T) {
	var sorted map[string]any
	require.NoError(t, json.Unmarshal([]byte(intentText), &sorted))
	for name, text := range map[string][]byte{
		"key order and white space": must(json.MarshalIndent(sorted, " ", "\t")),
		"byte-order mark and CRLF":  []byte("\ufeff" + strings.ReplaceAll(intentText, "\n", "\r\n")),
		"escapes":                   edited(t, intentText, "café", `\u0063af\u00E9`),
		"address case":              edited(t, intentText, acme, strings.ToLower(acme)),
		"a payee as an object":      edited(t, intentText, `"`+acme+`"`, `{"address": "`+acme+`"}`),
		"a list of one":             edited(t, intentText, `["mon-fri"]`, `"mon-fri"`),
		"the order of labels":       edited(t, intentText, `"secret", "harmful"`, `"harmful", "secret"`),
		"a time's zone":             edited(t, intentText, "05:30:00+05:30", "00:00:00Z"),
		"a default spelled out":     edited(t, intentText, `"lists"`, `"public_refs": false, "lists"`),
	} {
		require.Equal(t, documentHash([]byte(intentText)), documentHash(text), name)
	}
}

func TestAnyRealChangeMovesTheDocumentHash(t *testing.T) {
	intent := must(ParseIntent([]byte(intentText)))
	hashes := []common.Hash{
		documentHash([]byte(intentText)),
		must(DocumentHash(common.Hash{2}, intent, usdc.Decimals)),
		must(DocumentHash(common.Hash{1}, intent, 18)),
	}
	for _, change := range [][2]string{
		{`"lists"`, `"public_refs": true, "lists"`}, {`"Acme"`, `"acme"`}, {acme, strings.ToLower(mistyped)}, {"0x33", "0x34"},
		{"0xfB6916095ca1df60bB79Ce92cE3Ea74c37c5d359", acme}, {"00:00Z", "00:01Z"}, {"T05", "T06"}, {`"+05:30"`, `"-05:30"`},
		{`"ask"`, `"deny"`}, {`"secret", `, ``}, {`"injection"`, ``}, {"740993", "740992"},
	} {
		hashes = append(hashes, documentHash(edited(t, intentText, change[0], change[1])))
	}
	// Every other value is text that can take one more digit.
	for _, value := range regexp.MustCompile(`": \[?"[^"]+`).FindAllStringIndex(intentText, -1) {
		if changed, err := ParseIntent([]byte(intentText[:value[1]] + "1" + intentText[value[1]:])); err == nil {
			hashes = append(hashes, must(DocumentHash(common.Hash{1}, changed, usdc.Decimals)))
		}
	}
	require.Greater(t, len(hashes), 40)
	seen := map[common.Hash]bool{}
	for i, hash := range hashes {
		require.False(t, seen[hash], "change %d", i)
		seen[hash] = true
	}
}

func TestALimitThatIsLeftOutEqualsTheOneAbove(t *testing.T) {
	require.Equal(t, Limits{"9", "9", "9"}, must(Limits{Total: "9"}.Caps(2)).Limits(2))
	require.Equal(t, Limits{"9", "5", "5"}, must(Limits{Total: "9", PerDay: "5"}.Caps(2)).Limits(2))
	_, err := Limits{Total: "9", PerDay: "0.001"}.Caps(2)
	requireFault(t, err, "limits.per_day", "too many decimals")
}

func FuzzIntent(f *testing.F) {
	f.Add([]byte(intentText))
	f.Add([]byte(`{"version":1,"purpose":"p","asset":"ETH","expires":"2030-01-01T00:00:00Z","limits":{"total":"1"},"rego":"a"}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if intent, err := ParseIntent(data); err == nil {
			canonical := must(intent.Canonical())
			require.Equal(t, canonical, must(must(ParseIntent(canonical)).Canonical()))
		}
	})
}
