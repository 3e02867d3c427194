package payeecsv

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/protocol"
)

func TestACapIsFoundUnderItsUsualTitles(t *testing.T) {
	for _, title := range []string{
		"Max per invoice", "Maximum per transaction", "Per-payment limit", "Invoice cap", "maxPerInvoice", "MAX_AMOUNT", "Max. amount / invoice",
		"Limit (per invoice)", "Max USDC", "Cap in USDC", "Ceiling", "Not to exceed", "Single payment limit", "Max per tx (USDC)", "Caps", "Up to",
	} {
		sheet, err := read("name,address,"+title+"\nacme,@,250\n", Options{})
		require.NoError(t, err, title)
		require.Equal(t, protocol.Decimal("250"), sheet.Rows[0].AtMost, title)
	}
}

func TestWhatMayBeACapIsNotDropped(t *testing.T) {
	for _, title := range []string{
		"Monthly limit", "Max per day", "Credit limit", "creditlimit", "Budget", "Allowance", "Approval threshold", "Cap EUR", "Cap €", "Max $", "Cap (000s)",
		"Amount", "Approved amount", "Per invoice", "USDC", "Höchstbetrag", "Plafond", "Límite", "上限",
	} {
		_, err := read("name,address,"+title+"\nacme,@,250\n", Options{})
		require.ErrorContains(t, err, title, title)
		require.ErrorContains(t, err, "--cap-column", title)
	}
	_, err := read("name,address,cap,Monthly limit\nacme,@,5,\n", Options{})
	require.ErrorContains(t, err, "Monthly limit")
	_, err = read("name,address,cap,Currency\nacme,@,5,usdc\nbolt,@,,EUR\ncrane,@,5,JPY\n", Options{})
	require.ErrorContains(t, err, `line 4: Currency: the cap is in "JPY"`)
	_, err = read("name,address,cap,Capital,Limited company,Last amount\nacme,@,5,,,\n", Options{})
	require.NoError(t, err)
}

func TestACapThatACommaMayHaveSplitIsRefused(t *testing.T) {
	for _, text := range []string{
		"name,address,cap,notes\nacme,@,1,250",
		"name,address,cap,terms\nacme,@,1,250.50",
		"name,address,cap,notes\nacme,@,USDC 1,250",
		"name,address,cap,notes\nacme,@,12,500 USDC",
		"name,address,cap,notes\nacme,@,12,50",
		"name,address,cap,notes,more\nacme,@,1,250,",
		"name,address,cap,notes,more\nacme,@,1,250,000",
		"name,address,cap,notes,more\nacme,@,1,25,000",
		"name, address, cap, notes\nacme, @, 1,250",
		"address,cap,name,notes\n@,1,250,acme",
	} {
		_, err := read(text, Options{})
		require.ErrorContains(t, err, "line 2: ", text)
		require.ErrorContains(t, err, "between quotes", text)
	}
	for _, text := range []string{
		"name,address,cap,notes\nacme,@,\"500\",250",
		"name, address, cap, notes\nacme, @, 500, 250",
		"name,address,cap,Terms (days)\nacme,@,500,30",
		"name,address,cap,since\nacme,@,500,2024-01-01",
		"name;address;cap;notes\nacme;@;500;250",
	} {
		sheet, err := read(text, Options{})
		require.NoError(t, err, text)
		require.Equal(t, protocol.Decimal("500"), sheet.Rows[0].AtMost, text)
	}
}

func TestChainsAreNotMerged(t *testing.T) {
	for _, title := range []string{"chainId", "Chain ID", "chain_id", "Network", "Blockchain", "Payout network"} {
		_, err := read("address,name,"+title+"\n@,acme,1\n@,bolt,\n@,acme,137\n", Options{})
		require.ErrorContains(t, err, "line 4: "+title+`: is "137" here and "1" on line 2`, title)
	}
}

func TestOneChainCanBeTaken(t *testing.T) {
	const book = "address,name,cap,chainId\n@,acme,5,1\n@,acme,6,137\n@,bolt,,1\n"
	sheet, err := read(book, Options{Chain: "137"})
	require.NoError(t, err)
	require.Len(t, sheet.Rows, 1)
	require.Equal(t, []any{protocol.Decimal("6"), "137", 2}, []any{sheet.Rows[0].AtMost, sheet.Chain, sheet.OtherChains})
	for text, want := range map[string]string{
		book:                     `no row has "10"`,
		book + "@,crane,,\n":     "line 5: chainId: is empty",
		book + "@,crane,1,5,10":  "line 5: has 5 cells",
		"address,name\n@,acme\n": "no column has a title such as chain",
	} {
		_, err := read(text, Options{Chain: "10"})
		require.ErrorContains(t, err, want, text)
	}
}

func TestAColumnCanBeIgnoredOnPurpose(t *testing.T) {
	sheet, err := read("name,address,Limit,Budget,Network\nacme,@,1,2,a\nbolt,@,1,2,b\n", Options{IgnoreColumns: []string{"limit", "Budget", "Network"}})
	require.NoError(t, err)
	require.False(t, sheet.HasCaps)
	require.Equal(t, []string{"Limit", "Budget", "Network"}, sheet.Ignored)
}

func TestASheetHasLimits(t *testing.T) {
	_, err := read("name,address\n"+strings.Repeat("acme,@\n", 100_000), Options{})
	require.ErrorContains(t, err, "at most 4194304 bytes")
	_, err = read("name,address"+strings.Repeat(",x", 20_000)+"\nacme,@\n", Options{})
	require.ErrorContains(t, err, "at most 16384")
}
