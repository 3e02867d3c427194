package service

import (
	"errors"
	"math/big"
	"net/http"
	"testing"

	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol"
)

func (r *rig) requireAcmeHolds(usdc protocol.Decimal, wei int64) {
	r.t.Helper()
	r.requireHolds(acme, usdc)
	balance, err := r.Vault.BalanceAt(r.t.Context(), payee(acme), nil)
	require.NoError(r.t, err)
	require.Equal(r.t, big.NewInt(wei).String(), balance.String(), "acme's wei")
}

func TestAnAgentWithTwoAssetsMustSayWhich(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{}, home.Config{})
	require.NoError(t, r.Give(t.Context(), protocol.Ether, r.Vault.Address, protocol.NewAmount(5*params.Ether)))
	inEther := r.openBeside(office{asset: "ETH"}.intent(t))

	require.Contains(t, r.shell.Run(payCommand("acme", "0.9", "INV-1")...).Exits(testkit.BadInput).Stderr, "asset")
	for _, request := range []*api.Request{
		invoice(t, 1, "0.9"), delegation("clerk", "routine"), toolCall("call", `{"to": "acme", "function": "order()", "amount": "0.9", "ref": "PO-1"}`),
	} {
		_, err := r.agent.Submit(t.Context(), request, api.Options{}, 0)
		requireStatus(t, http.StatusBadRequest, err)
		refusal, _ := errors.AsType[*api.Error](err)
		require.Equal(t, "arguments.asset", refusal.Field)
	}
	token := r.tokenIn("agent.token")
	_, tools := r.getWith(token, "/v1/tools")
	require.Contains(t, tools, `"asset"`)
	for asset, session := range map[string]string{"USDC": r.Sealed.IntentHash.Hex(), "ETH": inEther} {
		_, body := r.getWith(token, "/v1/session?asset="+asset)
		require.Contains(t, body, session)
	}
	r.requireAcmeHolds("0", 0)

	r.act(testkit.Done, payCommand("acme", "0.9", "INV-1", "--asset", "USDC")...)
	r.act(testkit.Done, payCommand("acme", "2", "INV-2", "--asset", r.USDC.Address.Hex())...)
	r.act(testkit.Done, payCommand("acme", "0.5", "INV-3", "--asset", "ETH")...)
	r.shell.Run(payCommand("acme", "0.9", "INV-1", "--asset", "ETH")...).Exits(testkit.BadInput)
	r.requireAcmeHolds("2.90", params.Ether/2)

	// A delegate has one asset, so it need not say.
	clerk := r.act(testkit.Done, "delegate", "--name", "clerk", "--rules", "routine", "--total", "5", "--asset", "USDC").Result.Token
	require.Equal(t, "USDC", r.decide(r.holding(clerk), invoice(t, 4, "1")).Asset)

	r.shell.Run("vault", "revoke", inEther).Exits(0)
	r.shell.Run(payCommand("acme", "0.5", "INV-5")...).Exits(testkit.BadInput)
	r.act(testkit.Failed, payCommand("acme", "0.5", "INV-5", "--asset", "ETH")...)
	r.requireAcmeHolds("2.90", params.Ether/2)
}

func TestAnAssetIsCheckedIfGivenAndNotNeededForASessionThatIsOnlySealed(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{}, home.Config{})
	r.writeIntent(office{asset: "ETH"}.intent(t))
	require.NotContains(t, r.shell.Run("intent", "seal").Exits(0).Stdout, "--replaces", "a session cannot replace one in another asset")
	r.act(testkit.Done, payCommand("acme", "1", "INV-1")...)
	r.act(testkit.Done, payCommand("acme", "2", "INV-2", "--asset", "USDC")...)
	r.shell.Run(payCommand("acme", "4", "INV-3", "--asset", "DAI")...).Exits(testkit.BadInput)
	r.requireAcmeHolds("3", 0)
}

func TestRevokingASessionDoesNotBringBackAnOlderOne(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{}, home.Config{})
	newer := r.openBeside(office{acme: acmeMoved}.intent(t))
	r.act(testkit.Done, payCommand("acme", "10", "INV-1")...)
	r.shell.Run("vault", "revoke", newer).Exits(0)
	r.act(testkit.Failed, payCommand("acme", "10", "INV-2")...)
	r.requireHolds(acmeMoved, "10")
	r.requireHolds(acme, "0")
}
