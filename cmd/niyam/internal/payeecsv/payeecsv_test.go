package payeecsv

import (
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

const address = "0x14dC79964da2C08b23698B3D3cc7Ca32193d9955"

// read puts an address in the place of each @.
func read(text string, options Options) (*Sheet, error) {
	options.Asset = "USDC"
	return Read([]byte(strings.ReplaceAll(text, "@", address)), options)
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("name\taddress\tcap\r\nCafé Noir\t" + address + "\t1250.50\r\n")
	require.NoError(t, err)
	for _, text := range []string{
		"name,address,cap\nCafé Noir,@,1250.50",
		"\ufeff\"Vendor\",\"Wallet address\",\"Cap (USDC)\"\r\n\"Café Noir\",\"@\",\"1,250.50\"\r\n",
		"sep=;\nSupplier;Wallet;Limit\nCafé Noir;@;1.250,50\n",
		"name;address;at_most;\nCafé Noir;" + strings.ToLower(address) + ";1\u202f250,50 USDC;\n",
		"name,address,cap\nCafé Noir,@,1250.50,\n",
		"Vendors, January\n\n,MAX,Terms,ADDRESS,NAME\n,,,,\n, 1250.50,30, @ , \"Café Noir\"\n,,,,\n",
		"name,address,cap\nCafé Noir,@,1250.50\nCAFÉ NOIR,@,1250.50\n",
		"name,address,cap（USDC）\rCafé Noir,@,1250.50\r",
		utf16,
	} {
		sheet, err := read(text, Options{})
		require.NoError(t, err, text)
		require.Len(t, sheet.Rows, 1, text)
		require.Equal(t, "Café Noir", sheet.Rows[0].Name, text)
		require.Equal(t, protocol.Payee{Address: protocol.Address(common.HexToAddress(address)), AtMost: "1250.50"}, sheet.Rows[0].Payee, text)
	}
}

func TestColumnsCanBeChosen(t *testing.T) {
	sheet, err := read("Firma;Address;Wallet;Höchstens\nacme;1 Main St;@;5\n", Options{NameColumn: "firma", AddressColumn: "Wallet", CapColumn: "Höchstens"})
	require.NoError(t, err)
	require.Equal(t, protocol.Decimal("5"), sheet.Rows[0].AtMost)
	require.Equal(t, []string{"Address"}, sheet.Ignored)
	_, err = read("name,address\nacme,@\n", Options{CapColumn: "Ceiling"})
	require.ErrorContains(t, err, `line 1: no column has the title "Ceiling"`)
}

func TestAnAmountIsNeverGuessed(t *testing.T) {
	// What each cell is with no mark given, with a point and with a comma. Empty is a refusal.
	for cell, want := range map[string][3]protocol.Decimal{
		"1000":      {"1000", "1000", "1000"},
		"1 000":     {"1000", "1000", "1000"},
		"1,000":     {"", "1000", "1.000"},
		"1.000":     {"", "1.000", "1000"},
		"0.125":     {"0.125", "0.125", ""},
		"12,50":     {"12.50", "", "12.50"},
		"1,000,000": {"1000000", "1000000", ""},
		"1,00,000":  {"100000", "100000", ""},
		"1'000.5":   {"1000.5", "1000.5", ""},
		"1,0,0":     {}, "1E+03": {}, "-5": {}, "(5)": {}, "5%": {}, "$5": {}, "5 ETH": {}, "5k": {}, "n/a": {}, "USDC": {},
		strings.Repeat("9", 100): {},
	} {
		for i, mark := range []DecimalMark{"", Point, Comma} {
			got, err := readCap(cell, Options{DecimalMark: mark, Asset: "USDC"})
			require.Equal(t, want[i], got, "%s with %q", cell, mark)
			require.Equal(t, want[i] == "", err != nil, "%s with %q", cell, mark)
		}
	}
}

func TestAFaultIsNamedWithItsLine(t *testing.T) {
	const header = "name,address,cap\n"
	for text, want := range map[string]string{
		"":                                         "no row has the titles",
		"acme,@\n":                                 `starts with "acme,0x14`,
		header:                                     "no payees",
		"name,Address,Wallet\n":                    `line 1: both "Address" and "Wallet" could hold the address; choose with --address-column`,
		header + `acme,@,"1,000"`:                  `line 2: cap: "1,000" is 1000 with --decimal-mark point, and 1.000 with --decimal-mark comma`,
		"name,address,Cap (EUR)\n":                 `line 1: "Cap (EUR)" looks like a cap, but may not be in USDC`,
		header + "acme,@,1,500":                    "line 2: has 4 cells",
		"name,address,cap,notes\nacme,@,1,500,":    "line 2: has 5 cells",
		header + "\nacme,@\nTotal,,5":              `line 4: address: "" is not an address`,
		header + ",@":                              "line 2: name: is missing",
		header + "Caf\xe9,@":                       `line 2: name: "Caf\xe9" is not UTF-8`,
		header + "ac\u200bme,@":                    "line 2: name: " + `"ac\u200bme" contains a control or invisible`,
		header + "acme," + address[:41] + "6":      "line 2: address: " + address[:41] + "6 has a bad checksum",
		header + "acme,@,5\nAcme,@,6":              `line 3: "Acme" is also on line 2`,
		header + "acme,@\n\"bolt,@\ncrane,@\n":     "line 3: extraneous or missing",
		"name,address,notes\nacme,@,\"a\nb\"\nb,,": "line 4: address",
	} {
		_, err := read(text, Options{})
		require.ErrorContains(t, err, want, text)
		require.ErrorAs(t, err, new(*badinput.Error), text)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("name,address,cap\nacme,@,\"1,250.50\"\n")
	f.Add("\ufefftitle\r\n;Vendor;Wallet;Limit;\r\n;a;@;1,5;\r\n")
	f.Fuzz(func(t *testing.T, text string) {
		sheet, err := read(text, Options{})
		if err != nil {
			require.ErrorAs(t, err, new(*badinput.Error))
			return
		}
		for _, row := range sheet.Rows {
			require.NoError(t, protocol.CheckName(row.Name))
			data, err := row.MarshalJSON()
			require.NoError(t, err)
			var again protocol.Payee
			require.NoError(t, again.UnmarshalJSON(data))
			require.Equal(t, row.Payee, again)
		}
	})
}
