package browsertest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"
)

// Tab is a page that a test uses as a person would. A step that fails ends the test.
type Tab struct {
	t   *testing.T
	ctx context.Context
}

// NewTab opens Chromium.
func NewTab(t *testing.T) Tab { return Tab{t, Open(t)} }

// Do runs steps.
func (b Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	require.NoError(b.t, chromedp.Do(b.ctx, steps...))
}

// Evaluate returns the value of a script.
func (b Tab) Evaluate(script string) any {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[any](script))
	require.NoError(b.t, err)
	return value
}

// Shows waits for an element to show some text, and returns all that it shows.
func (b Tab) Shows(selector, want string) string {
	b.t.Helper()
	for end := time.Now().Add(patience); ; time.Sleep(50 * time.Millisecond) {
		text := b.Evaluate(fmt.Sprintf(`document.querySelector(%q)?.innerText ?? ""`, selector)).(string)
		if strings.Contains(text, want) {
			return text
		}
		require.True(b.t, time.Now().Before(end), "gave up waiting for %s to show %q; it shows %q", selector, want, text)
	}
}

// Click clicks an element once it is visible.
func (b Tab) Click(selector string) {
	b.t.Helper()
	b.Do(chromedp.Click(chromedp.CSS(selector), chromedp.NodeVisible))
}

// Fits is the function Fits for this tab.
func (b Tab) Fits(name string, width int64) {
	b.t.Helper()
	Fits(b.ctx, b.t, name, width)
}

// InstallWallet gives the page an EIP-1193 provider whose keys and EIP-712 code are anvil's. It starts on another chain.
func (b Tab) InstallWallet(anvil *rpc.Client, account string) {
	b.t.Helper()
	b.Do(chromedp.ExposeFunc("signWithAnvil", func(ctx context.Context, params []string) (signature string, err error) {
		if len(params) != 2 {
			return "", errors.New("the parameters are an account and a JSON string")
		}
		err = anvil.CallContext(ctx, &signature, "eth_signTypedData_v4", params[0], json.RawMessage(params[1]))
		return signature, err
	}))
	b.Evaluate(fmt.Sprintf(`window.ethereum = {account: %q, chain: "0x1", async request({method, params}) {
		if (method === "eth_requestAccounts") return [this.account];
		if (method === "eth_chainId") return this.chain;
		if (method === "wallet_switchEthereumChain") return void (this.chain = params[0].chainId);
		if (method !== "eth_signTypedData_v4" || JSON.parse(params[1]).domain.chainId !== Number(this.chain)) throw new Error("wrong method or chain");
		return signWithAnvil(...params);
	}}; true`, account))
}
