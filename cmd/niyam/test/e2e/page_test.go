package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit/browsertest"
	"github.com/niyam-ai/niyam/gate/api"
)

func TestThePageApprovesWithAWalletAndRejects(t *testing.T) {
	t.Parallel()
	node := testkit.Anvil(t)
	anvil, err := rpc.Dial(node)
	require.NoError(t, err)
	defer anvil.Close()
	var accounts []string
	require.NoError(t, anvil.Call(&accounts, "eth_accounts"))
	w := start(t, intent{approver: accounts[1], limits: `"total": "10000", "per_day": "2000"`}, dev.Options{RPC: node})
	card := func(action api.Action) string { return "#" + action.ID + " " }
	invoice := w.pay(testkit.Waiting, "acme", "1250.50", "INV-1042", "--memo", "Annual hosting renewal")
	suspect := w.pay(testkit.Waiting, stranger, "700", "<b>INV-9</b>", "--memo", hostileMemo+strings.Repeat("W", 200))
	flagged := w.pay(testkit.Waiting, "acme", "480", "FEE-7731", injection(t)...)

	b := browsertest.NewTab(t)
	b.Do(chromedp.Navigate(w.URL))
	b.Do(chromedp.SendKeys(chromedp.CSS("#token"), w.token(api.Agent)+"\r", chromedp.NodeVisible))
	b.Shows("#notice", "approver's token")
	b.Do(chromedp.Navigate(w.URL + "/approve#token=" + w.token(api.Approver)))
	b.Shows("#notice", "3 waiting")
	require.NotContains(t, b.Evaluate("location.href"), "token")

	b.Click(card(invoice) + "summary")
	for _, want := range []string{"1250.50 USDC", "1250500000", acme, "cfo", "Annual hosting renewal", "2000 of 2000 USDC", invoice.ActionHash.Hex()} {
		b.Shows(card(invoice), want)
	}
	b.Shows(card(flagged), "injection")
	hostile := b.Shows(card(suspect), "in none of the intent's lists")
	for _, want := range []string{"<img src=x onerror=alert(1)>", "<b>INV-9</b>", `\u{202e}evil`} {
		require.Contains(t, hostile, want)
	}
	require.Zero(t, b.Evaluate(`document.querySelectorAll("article img, article b").length`))
	b.Fits("phone", 360)
	b.Fits("desktop", 1100)

	b.Click(card(invoice) + ".approve")
	b.Shows(card(invoice), "No browser wallet")
	// The same invoice comes with another address while the page is open.
	forged := w.pay(testkit.Waiting, stranger, "1250.50", "INV-1042")
	b.Click(card(invoice) + ".approve")
	b.Shows(card(invoice), "There is a new warning")
	b.Shows(card(forged), "same invoice twice")
	w.Run("approve", "--reject", forged.ID).Exits(testkit.Done)
	b.InstallWallet(anvil, accounts[2])
	b.Click(card(invoice) + ".approve")
	b.Shows(card(invoice), "Switch the wallet")
	w.vaultHolds("10000")
	b.Evaluate(fmt.Sprintf("ethereum.account = %q", accounts[1]))
	b.Click(card(invoice) + ".approve")
	b.Shows(card(invoice), "settled on chain")
	w.holds(acme, "1250.50")
	b.Shows(card(suspect), "749.50 of 2000 USDC")

	b.Do(chromedp.SendKeys(chromedp.CSS(card(suspect)+".reason"), "not our vendor"))
	b.Click(card(suspect) + ".reject")
	require.Contains(t, w.await(suspect.ID, api.Rejected).Message, "not our vendor")
	w.Run("approve", "--reject", flagged.ID).Exits(testkit.Done)
	b.Shows(card(flagged), "rejected")
	b.Shows("#notice", "Nothing is waiting")
	b.Fits("answered", 1100)
	w.vaultHolds("8749.50")
}
