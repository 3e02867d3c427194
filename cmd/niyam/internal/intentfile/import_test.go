package intentfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// addresses lets a test write @2 for 0x2222…2222.
var addresses = strings.NewReplacer("@2", "0x"+strings.Repeat("2", 40), "@3", "0x"+strings.Repeat("3", 40), "@4", "0x"+strings.Repeat("4", 40))

func importCSV(t *testing.T, path, csv string, options ImportOptions) (*Imported, error) {
	t.Helper()
	return Import(path, write(t, filepath.Join(t.TempDir(), "vendors.csv"), []byte(addresses.Replace(csv))), options)
}

func textOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestImportSaysWhatChanged(t *testing.T) {
	path := newIntent(t)
	for _, step := range []struct {
		csv     string
		options ImportOptions
		changes string
	}{
		{"name,address,cap\nacme,@2,\nbolt,@3,100", ImportOptions{}, `Added the payee "bolt" in "vendors": @3, at most 100 USDC at once`},
		{"name,address,cap\nbolt,@3,100.00\nacme,@2,", ImportOptions{}, ""},
		{"name,address\nbolt,@4", ImportOptions{Keep: true}, "Changed the payee \"bolt\" in \"vendors\"\n  from: @3, at most 100 USDC at once\n  to:   @4, at most 100 USDC at once"},
		{"name,address\nbolt,@4", ImportOptions{DryRun: true}, `Removed the payee "acme" in "vendors": @2`},
		{"name,address\nbolt,@4", ImportOptions{}, `Removed the payee "acme" in "vendors": @2`},
		{"name,address,cap\nbolt,@4,", ImportOptions{}, "Changed the payee \"bolt\" in \"vendors\"\n  from: @4, at most 100 USDC at once\n  to:   @4"},
	} {
		before := textOf(t, path)
		imported, err := importCSV(t, path, step.csv, step.options)
		require.NoError(t, err)
		require.Equal(t, addresses.Replace(step.changes), strings.Join(imported.Changes, "\n"))
		require.Equal(t, step.changes != "" && !step.options.DryRun, imported.Written)
		require.Equal(t, imported.Written, textOf(t, path) != before)
	}
	imported, err := importCSV(t, path, "name,address,iban\nbolt,@4,\ncrane,@4,", ImportOptions{})
	require.NoError(t, err)
	require.Equal(t, []string{"iban"}, imported.IgnoredColumns)
	require.Equal(t, []string{`"crane" on line 3 has the address of "bolt" on line 2, so the two count as one payee.`}, imported.Warnings)
}

func TestImportChangesOnlyItsList(t *testing.T) {
	saved := func(text string) string { return "\ufeff" + strings.ReplaceAll(addresses.Replace(text), "\n", "\r\n") }
	template := string(Template(now))
	target := write(t, filepath.Join(t.TempDir(), "x.json"), []byte(saved(template)))
	require.NoError(t, os.Chmod(target, 0o600))
	link := filepath.Join(t.TempDir(), "link.json")
	require.NoError(t, os.Symlink(target, link))

	_, err := importCSV(t, link, "name,address,cap\n\"A \"\"&\"\" B\",@3,5", ImportOptions{List: "staff"})
	require.NoError(t, err)
	require.Equal(t, saved(strings.Replace(template, `2"}`, `2"},
    "staff": {
      "A \"&\" B": {"address": "@3", "at_most": "5"}
    }`, 1)), textOf(t, target))
	info, err := os.Stat(target)
	require.NoError(t, err)
	require.Equal(t, os.FileMode(0o600), info.Mode())

	_, err = importCSV(t, link, "name,address\nbolt,@4", ImportOptions{})
	require.ErrorContains(t, err, `--list: is missing; the intent has the lists ["staff" "vendors"]`)
}

func TestImportMakesTheListThatRegoNames(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, "rules", "policy.rego"), []byte(`package niyam
		decision := {"id": "all", "then": "allow"} if input.to in data.lists.vendors`))
	path := write(t, filepath.Join(dir, "x.json"), []byte(regoIntent))
	_, err := importCSV(t, path, "name,address\nacme,@2", ImportOptions{List: "vendors"})
	require.NoError(t, err)
	intent, err := Load(path)
	require.NoError(t, err)
	require.Equal(t, protocol.Strings{"vendors"}, intent.Rules[0].To)
	require.Len(t, intent.Lists["vendors"], 1)
}

func TestAnImportThatFailsWritesNothing(t *testing.T) {
	text := strings.Replace(string(Template(now)), `"to": "vendors"`, `"to": "acme"`, 1)
	path := write(t, filepath.Join(t.TempDir(), "x.json"), []byte(text))
	for csv, want := range map[string]string{
		"name,address\nacme,@2\nbolt,0x33":  "vendors.csv: line 3: address",
		"name,address\nbolt,@3":             `rules[0].to: "acme" is not a list`,
		"name,address\nacme,@2\nVendors,@3": "is also the name of a list",
	} {
		_, err := importCSV(t, path, csv, ImportOptions{})
		require.ErrorContains(t, err, want)
		require.ErrorAs(t, err, new(*badinput.Error))
		require.Equal(t, text, textOf(t, path))
	}
}

func TestAFaultInAnIntentIsNamedWithItsLine(t *testing.T) {
	for want, edit := range map[string][2]string{
		"line 3: purpose: is missing":                  {"Pay vendor invoices", ""},
		"line 6: limits.per_day: \"2000.0000001\"":     {`"2000"`, `"2000.0000001"`},
		"line 11: rules[0].to: \"vendor\" is not":      {`"to": "vendors"`, `"to": "vendor"`},
		"line 12: rules[1].then: is missing":           {`, "then": "ask"`, ""},
		"line 12: rules: JSON has no comma after the ": {`"ask"}`, `"ask"},`},
		"line 2: JSON has no comments":                 {`"version"`, `// ours`},
	} {
		path := write(t, filepath.Join(t.TempDir(), "x.json"), []byte("\ufeff"+strings.Replace(string(Template(now)), edit[0], edit[1], 1)))
		_, err := Review(path, ReviewOptions{})
		require.ErrorContains(t, err, "x.json: "+want)
	}
}
