package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/dev"
	"github.com/niyam-ai/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/internal/testkit/browsertest"
)

type browser struct {
	t   *testing.T
	ctx context.Context
}

func openBrowser(t *testing.T) browser { return browser{t, browsertest.Open(t)} }

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	require.NoError(b.t, chromedp.Do(b.ctx, steps...))
}

func (b browser) evaluate(script string) any {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[any](script))
	require.NoError(b.t, err)
	return value
}

// shows waits for an element to show some text, and returns all that it shows.
func (b browser) shows(selector, want string) (text string) {
	b.t.Helper()
	eventually(b.t, fmt.Sprintf("%s to show %q", selector, want), func() bool {
		text = b.evaluate(fmt.Sprintf(`document.querySelector(%q)?.innerText ?? ""`, selector)).(string)
		return strings.Contains(text, want)
	})
	return text
}

func (b browser) click(selector string) {
	b.t.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector), chromedp.NodeVisible))
}

// installWallet gives the page an EIP-1193 provider whose keys and EIP-712 code are anvil's. It starts on another chain.
func (b browser) installWallet(anvil *rpc.Client, account string) {
	b.do(chromedp.ExposeFunc("signWithAnvil", func(ctx context.Context, params []string) (signature string, err error) {
		if len(params) != 2 {
			return "", errors.New("the parameters are an account and a JSON string")
		}
		err = anvil.CallContext(ctx, &signature, "eth_signTypedData_v4", params[0], json.RawMessage(params[1]))
		return signature, err
	}))
	b.evaluate(fmt.Sprintf(`window.ethereum = {account: %q, chain: "0x1", async request({method, params}) {
		if (method === "eth_requestAccounts") return [this.account];
		if (method === "eth_chainId") return this.chain;
		if (method === "wallet_switchEthereumChain") return void (this.chain = params[0].chainId);
		if (method !== "eth_signTypedData_v4" || JSON.parse(params[1]).domain.chainId !== Number(this.chain)) throw new Error("wrong method or chain");
		return signWithAnvil(...params);
	}}; true`, account))
}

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

	b := openBrowser(t)
	b.do(chromedp.Navigate(w.URL))
	b.do(chromedp.SendKeys(chromedp.CSS("#token"), w.token(api.Agent)+"\r", chromedp.NodeVisible))
	b.shows("#notice", "approver's token")
	b.do(chromedp.Navigate(w.URL + "/approve#token=" + w.token(api.Approver)))
	b.shows("#notice", "3 waiting")
	require.NotContains(t, b.evaluate("location.href"), "token")

	b.click(card(invoice) + "summary")
	for _, want := range []string{"1250.50 USDC", "1250500000", acme, "cfo", "Annual hosting renewal", "2000 of 2000 USDC", invoice.ActionHash.Hex()} {
		b.shows(card(invoice), want)
	}
	b.shows(card(flagged), "injection")
	hostile := b.shows(card(suspect), "in none of the intent's lists")
	for _, want := range []string{"<img src=x onerror=alert(1)>", "<b>INV-9</b>", `\u{202e}evil`} {
		require.Contains(t, hostile, want)
	}
	require.Zero(t, b.evaluate(`document.querySelectorAll("article img, article b").length`))
	browsertest.Fits(b.ctx, t, "phone", 360)
	browsertest.Fits(b.ctx, t, "desktop", 1100)

	b.click(card(invoice) + ".approve")
	b.shows(card(invoice), "No browser wallet")
	b.installWallet(anvil, accounts[2])
	b.click(card(invoice) + ".approve")
	b.shows(card(invoice), "Switch the wallet")
	w.vaultHolds("10000")
	b.evaluate(fmt.Sprintf("ethereum.account = %q", accounts[1]))
	b.click(card(invoice) + ".approve")
	b.shows(card(invoice), "settled on chain")
	w.holds(acme, "1250.50")
	b.shows(card(suspect), "749.50 of 2000 USDC")

	b.do(chromedp.SendKeys(chromedp.CSS(card(suspect)+".reason"), "not our vendor"))
	b.click(card(suspect) + ".reject")
	require.Contains(t, w.await(suspect.ID, api.Rejected).Message, "not our vendor")
	w.Run("approve", "--reject", flagged.ID).Exits(testkit.Done)
	b.shows(card(flagged), "rejected")
	b.shows("#notice", "Nothing is waiting")
	browsertest.Fits(b.ctx, t, "answered", 1100)
	w.vaultHolds("8749.50")
}
