package x402

import (
	"math/big"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/client"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/guard"
	"github.com/niyam-ai/niyam/gate/x402"
	"github.com/niyam-ai/niyam/protocol"
)

func (r *rig) gasOf(tx common.Hash) uint64 {
	receipt, err := r.Vault.WaitMined(r.t.Context(), tx)
	require.NoError(r.t, err)
	return receipt.GasUsed
}

// lastGas is the gas of the latest block, which on anvil holds one transaction.
func (r *rig) lastGas() uint64 {
	head, err := r.Vault.HeaderByNumber(r.t.Context(), big.NewInt(rpc.LatestBlockNumber.Int64()))
	require.NoError(r.t, err)
	return head.GasUsed
}

// How a proxy loses a paid request.
const (
	losesNothing int32 = iota
	losesRequest
	losesReply
)

func lossyProxy(t *testing.T, seller string, loses *atomic.Int32) string {
	target, err := url.Parse(seller)
	require.NoError(t, err)
	proxy := httputil.NewSingleHostReverseProxy(target)
	return server(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Payment-Signature") == "" || loses.Load() == losesNothing {
			proxy.ServeHTTP(w, r)
			return
		}
		if loses.Swap(losesNothing) == losesReply {
			proxy.ServeHTTP(httptest.NewRecorder(), r)
		}
		panic(http.ErrAbortHandler)
	})
}

func TestOfficialSellerIsPaidInUSDC(t *testing.T) {
	r := prepare(t, testkit.Anvil(t), "").switchToFiatToken().serve()
	seller, paid := r.officialSeller(), int64(0)
	run := func(name string, costs int64, test func(t *testing.T, r *rig)) {
		t.Run(name, func(t *testing.T) {
			r := *r
			r.t, paid = t, paid+costs
			test(t, &r)
			r.requireBooks(paid, paid)
		})
	}

	run("each request that got its reply buys anew", 5*cent, func(t *testing.T, r *rig) {
		var delays []time.Duration
		var last *x402.Response
		for range 5 {
			start := time.Now()
			last = r.fetch(get(seller+"/weather", ""))
			delays = append(delays, time.Since(start).Round(time.Millisecond))
			require.Equal(t, "sunny\n", last.Body, last.Message)
			require.Equal(t, "data", last.Payment.Rule)
		}
		slices.Sort(delays)
		t.Logf("gas: %d for the vault, %d for the facilitator; delays: %v", r.gasOf(last.Payment.Tx), r.lastGas(), delays)
		require.Contains(t, r.awaitFate(last.Payment.ID, "collected").Message, "has collected")
	})

	run("a token domain that is not the token's own", 0, func(t *testing.T, r *rig) {
		before, err := r.Vault.BlockNumber(t.Context())
		require.NoError(t, err)
		r.refusesOffer(seller+"/wrong-domain", "EIP-712 domain")
		after, err := r.Vault.BlockNumber(t.Context())
		require.NoError(t, err)
		require.Equal(t, before, after, "no gas is spent either")
	})

	var loses atomic.Int32
	lossy := lossyProxy(t, seller, &loses)
	for _, ref := range []string{"", "lost-1"} {
		run("the paid request is lost, ref "+ref, cent, func(t *testing.T, r *rig) {
			loses.Store(losesRequest)
			r.fails(get(lossy+"/weather", ref), "reply was lost")
			again := r.fetch(get(lossy+"/weather", ref))
			require.Equal(t, "sunny\n", again.Body)
			require.True(t, again.Payment.Repeated)
		})
	}
	for ref, cause := range map[string]string{"": "retry", "lost-2": "does not take the payment"} {
		run("the paid reply is lost, ref "+ref, cent, func(_ *testing.T, r *rig) {
			loses.Store(losesReply)
			r.fails(get(lossy+"/weather", ref), "reply was lost")
			r.fails(get(lossy+"/weather", ref), cause)
		})
	}
	run("a reference does not pay for another request", 0, func(_ *testing.T, r *rig) {
		r.fails(get(seller+"/weather?other", "lost-2"), "for another request")
	})

	run("a dear one waits for a person", 200*cent, func(t *testing.T, r *rig) {
		asked := r.fetch(get(seller+"/report", ""))
		require.Equal(t, api.AwaitingApproval, asked.State)
		require.Zero(t, asked.Status)
		require.Equal(t, asked.ID, r.fetch(get(seller+"/report", "")).ID)
		r.shell().Run("approve", asked.ID).Exits(0)
		require.Equal(t, "sunny\n", r.fetch(get(seller+"/report", "")).Body)
	})

	run("a delegate is charged to its parent too", cent, func(t *testing.T, r *rig) {
		// The agent has had sessions in two tokens, so it must say which it delegates.
		call, err := client.Call(protocol.ToolDelegate, map[string]any{
			"name": "scout", "rules": []string{"data"}, "limits": protocol.Limits{Total: "0.01"}, "asset": r.Sealed.Asset.Address.Hex(),
		})
		require.NoError(t, err)
		granted, err := r.as(api.Agent).Submit(t.Context(), call, api.Options{}, time.Minute)
		require.NoError(t, err)
		r.fetcher.Guard = guard.New(client.New(r.URL, granted.Result.Token), r.Home.Session)
		require.Equal(t, "sunny\n", r.fetch(get(seller+"/weather", "")).Body)
		require.Equal(t, "limits.total", r.fetch(get(seller+"/weather", "")).Rule)
	})
}

// This is the chain and the token of niyam dev.
func TestCommandPaysOfficialSellerOnDevChain(t *testing.T) {
	r := prepare(t, "", "").serve()
	seller, shell := r.officialSeller(), r.shell()
	result := shell.Run("fetch", "--task", "Get the weather", seller+"/weather").Exits(0)
	require.Equal(t, "sunny\n", result.Stdout)
	require.Contains(t, result.Stderr, "pay 0.01 USDC to weather by x402")

	const text = "a\tb\r\n\x1b[2J"
	require.Equal(t, "a\tb\n\\x1b[2J", shell.Run("fetch", "--data", text, "--content-type", "text/plain", seller+"/echo").Exits(0).Stdout)
	var response x402.Response
	shell.Run("fetch", "--json", "--ref", "R-1", seller+"/weather").Exits(0).JSON(&response)
	require.Equal(t, http.StatusOK, response.Status)
	require.Equal(t, "R-1", response.Payment.Ref)

	shell.Run("fetch", "--ref", "R-1", seller+"/weather").Exits(1)
	shell.Run("fetch", seller+"/weather", "--ref", "R-2").Exits(2)
	shell.Run("fetch", "--ref", "", seller+"/weather").Exits(2)
	shell.Run("fetch", "--wait", "0s", seller+"/weather").Exits(2)
	shell.Run("fetch", "file:///notes.txt").Exits(2)
	shell.Run("fetch", asLocalhost(seller)).Exits(3)
	shell.Run("fetch", seller+"/report").Exits(4)
	shell.Run("fetch", seller+"/wrong-domain").Exits(5)
	r.requireBooks(3*cent, 3*cent)
}
