package examples

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/owner"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/payeecsv"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit/browsertest"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/toolchain"
	"github.com/niyam-ai/niyam/protocol"
)

func TestAccountsPayable(t *testing.T) {
	j, url := newJob(t, "payable"), testkit.Anvil(t, "--timestamp", "1893574800")
	j.Env["ANVIL_URL"], j.Env["BROWSER"] = url, ""
	j.Env["SAFE_CONTRACTS"] = filepath.Join(toolchain.Root(), "node_modules/@safe-global/safe-contracts")
	node, err := chain.Dial(t.Context(), url)
	require.NoError(t, err)
	tab := browsertest.NewTab(t)

	output := j.attend("run.sh", func(line string) {
		if _, link, asks := strings.Cut(line, "reject CP-881, at "); asks {
			answerInBrowser(t, tab, node, link)
		}
	})
	for _, want := range []string{
		"The agent crashed", "17: settled: This reference was used before",
		"injection: rejected", "over-the-limit: denied", "over-the-limit: settled",
		`Changed the payee "Acme Hosting"`, "reminder: settled: This reference was used before",
		"during-the-pause: failed", "during-the-pause: settled",
	} {
		require.Contains(t, output, want)
	}

	var status owner.Status
	j.Run("vault", "status", "--json", "--rpc", url, "--vault", regexp.MustCompile(`(?m)^Vault (0x\w+)`).FindStringSubmatch(output)[1]).Exits(testkit.Done).JSON(&status)
	require.Len(t, status.Sessions, 2)
	require.Equal(t, "revoked", status.Sessions[0].Status)
	require.Equal(t, protocol.Limits{Total: "2815", PerDay: "825", PerDayUnapproved: "825"}, status.Sessions[1].Spent, "spending carries over")

	holds := func(account protocol.Address, want int) {
		t.Helper()
		units, err := node.Balance(t.Context(), status.Holdings[1].Address, common.Address(account))
		require.NoError(t, err)
		require.Equal(t, strconv.Itoa(want), string(protocol.FormatUnits(units, 6)), "balance of %s", account)
	}
	vendors, err := payeecsv.Read([]byte(j.read("vendors.csv")), payeecsv.Options{Asset: "USDC"})
	require.NoError(t, err)
	require.Len(t, vendors.Rows, 40)
	further := map[string]int{"Bolt Freight": 650, "Delta Cleaning": 450, "Ember Print": 75}
	for i, vendor := range vendors.Rows {
		holds(vendor.Address, 11+i+further[vendor.Name])
	}
	for invoice, want := range map[string]int{"new-vendor": 120, "injection": 0, "reminder": 300} {
		var named protocol.Address
		require.NoError(t, named.UnmarshalText(regexp.MustCompile(`0x\w{40}`).Find([]byte(j.read("invoices/"+invoice+".txt")))))
		holds(named, want)
	}
	holds(status.Owner, 60000-2815)
	code, err := node.CodeAt(t.Context(), common.Address(status.Owner), nil)
	require.NoError(t, err)
	require.NotEmpty(t, code, "the owner is the Safe")
}

func answerInBrowser(t *testing.T, tab browsertest.Tab, node *chain.Client, link string) {
	card := func(ref string) string {
		return fmt.Sprintf("#%s ", tab.Evaluate(fmt.Sprintf(`[...document.querySelectorAll("article")].find((a) => a.innerText.includes(%q)).id`, ref)))
	}
	tab.Do(chromedp.Navigate(link))
	tab.Shows("#notice", "3 waiting")
	tab.InstallWallet(node.RPC(), "0x70997970C51812dc3A010C7d01b50e0d17dc79C8")
	tab.Shows(card("CP-881"), "The Judge flagged this: injection")
	require.NotContains(t, tab.Shows(card("IVY-1"), "in none of the intent's lists"), "flagged")
	tab.Fits("phone", 360)
	tab.Fits("desktop", 1100)
	for _, ref := range []string{"BF-2207", "IVY-1"} {
		tab.Click(card(ref) + ".approve")
		tab.Shows(card(ref), "settled on chain")
	}
	tab.Click(card("CP-881") + ".reject")
	tab.Shows(card("CP-881"), "rejected")
}
