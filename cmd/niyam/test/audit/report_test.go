package audit

import (
	"encoding/csv"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit/browsertest"
	"github.com/niyam-ai/niyam/internal/toolchain"
)

func testReports(t *testing.T, s *story) {
	page, sheet := filepath.Join(t.TempDir(), "audit.html"), filepath.Join(t.TempDir(), "audit.csv")
	s.audit(s.RPC, testkit.Done, "--records", s.save(s.export()), "--html", page, "--csv", sheet, "--explorer", "https://explorer.example/")

	text, err := os.ReadFile(sheet)
	require.NoError(t, err)
	rows, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
	require.NoError(t, err)
	require.Len(t, rows, 9)
	cell := func(row int, column string) string { return rows[row][slices.Index(rows[0], column)] }
	require.Equal(t, "412.50", cell(1, "amount"))
	require.Equal(t, "'"+hostileRef, cell(2, "ref"))
	require.True(t, strings.HasPrefix(cell(2, "memo"), `'=HYPERLINK("http://x");@SUM(1)\r\n</dd>`), cell(2, "memo"))

	tab := browsertest.Open(t)
	require.NoError(t, chromedp.Do(tab, chromedp.Navigate("file://"+page)))
	evaluate := func(script string) any {
		value, err := chromedp.Run(tab, chromedp.Evaluate[any](script))
		require.NoError(t, err)
		return value
	}
	shown := evaluate("document.body.innerText")
	for _, want := range []string{"Verified", "1375.50 USDC of 3000 USDC", "March hosting", s.refused.Message, hostileRef, `<img src=x onerror=alert(1)>\u202eevil\x1b[2J`, s.leaky.ActionHash.Hex()} {
		require.Contains(t, shown, want)
	}
	require.Contains(t, evaluate("document.title"), "Audit of vault")
	require.Zero(t, evaluate(`document.querySelectorAll("script, img, link, .quoted *").length + performance.getEntriesByType("resource").length`))
	require.Equal(t, "https://explorer.example/tx/"+s.first.Tx.Hex(), evaluate(`document.querySelector('#actions a[href*="/tx/"]').href`))
	require.EqualValues(t, 1, evaluate(`document.querySelectorAll("#sessions section section svg").length`), "the delegate is inside its parent")
	browsertest.Fits(tab, t, "desktop", 1100)
	browsertest.Fits(tab, t, "phone", 360)
}

// testCast runs the commands of the manual's section on cast.
func testCast(t *testing.T, s *story) {
	manual, err := os.ReadFile(filepath.Join(toolchain.Root(), "docs", "audit.md"))
	require.NoError(t, err)
	_, section, _ := strings.Cut(string(manual), "### With cast")
	script := "set -eo pipefail\n"
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(section, -1) {
		script += block[1]
	}
	cast, err := toolchain.Foundry("cast")
	require.NoError(t, err)
	command := exec.CommandContext(t.Context(), "bash", "-c", script)
	command.Dir = t.TempDir()
	command.Env = append(os.Environ(), "PATH="+filepath.Dir(cast)+string(os.PathListSeparator)+os.Getenv("PATH"),
		"FOUNDRY_OFFLINE=true", "HOME="+command.Dir, "ETH_RPC_URL="+s.RPC, "VAULT="+s.Vault.Address.Hex(), "TX="+s.first.Tx.Hex(), "ACTION="+s.first.ActionHash.Hex())
	output, err := command.CombinedOutput()
	require.NoError(t, err, "%s", output)
	for _, want := range []string{"412500000 base units to " + acme.Hex() + ", rule 1, outcome 0", "the fields hash to the ActionHash", "the verifier is the model's", "verifier::f219ed6f", "Transfer"} {
		require.Contains(t, string(output), want)
	}
}
