package protocol

import (
	"os"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/protocol/badinput"
)

const (
	acme     = "0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAed"
	mistyped = "0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAee"
)

var (
	usdc       = Asset{Symbol: "USDC", Address: common.Address{0xa0}, Decimals: 6}
	testDomain = Domain{ChainID: 1337, Vault: common.Address{0x7a}}
	intentText = stored("intent.json")
	megabyte   = strings.Repeat("x", 1<<20)
)

// must is for steps that fail only when the test itself is wrong.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func stored(name string) string { return string(must(os.ReadFile("testdata/" + name))) }

// edited replaces the first old in text, which must hold one.
func edited(t *testing.T, text, old, replacement string) []byte {
	t.Helper()
	require.Contains(t, text, old)
	return []byte(strings.Replace(text, old, replacement, 1))
}

func testScope() *Scope {
	intent := must(ParseIntent([]byte(intentText)))
	return &Scope{
		Intent: intent, Payees: intent.Directory(), Asset: usdc, Domain: testDomain,
		Terms: &Terms{Asset: usdc.Address, Caps: must(intent.Limits.Caps(usdc.Decimals)), Expiry: intent.Expires},
		DelegateKey: func(parent common.Hash, name, ref string) common.Address {
			return NameTarget(parent.Hex() + name + "/" + ref)
		},
	}
}

// requireFault wants a short error that names the field and the cause.
func requireFault(t *testing.T, err error, field, cause string) {
	t.Helper()
	var fault *badinput.Error
	require.ErrorAs(t, err, &fault, "%s: %s", field, cause)
	require.Less(t, len(err.Error()), 300)
	require.ErrorContains(t, fault.Err, cause, field)
	require.Equal(t, field, fault.Field, "%v", err)
}
