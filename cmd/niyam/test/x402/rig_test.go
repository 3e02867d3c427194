// Package x402 tests niyam fetch against the official seller and facilitator, and against sellers that misbehave.
package x402

import (
	"bufio"
	"context"
	"fmt"
	"math/big"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/client"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/service"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/x402"
	"github.com/niyam-ai/niyam/protocol"
)

func TestMain(m *testing.M) { testkit.Main(m) }

var payee = common.HexToAddress("0x1000000000000000000000000000000000000402")

const (
	cent     = 10_000
	patience = 2 * time.Minute
)

func intentIn(t *testing.T, asset string) *protocol.Intent {
	intent, err := protocol.ParseIntent(fmt.Appendf(nil, `{
	  "version": 1, "purpose": "Buy weather data", "asset": %q, "expires": "2999-01-01T00:00:00Z", "limits": {"total": "100"},
	  "lists": {"sellers": {"weather": %q}},
	  "rules": [
	    {"id": "data", "tool": "fetch", "args": {"url": {"hosts": "127.0.0.1"}}, "to": "sellers", "at_most": "0.05", "then": "allow"},
	    {"id": "anyone", "tool": "fetch", "args": {"url": {"hosts": "127.0.0.1"}}, "at_most": "0.001", "then": "allow"},
	    {"id": "dear", "tool": "fetch", "to": "sellers", "at_most": "5", "then": "ask"},
	    {"id": "team", "tool": "delegate", "then": "allow"}
	  ]
	}`, asset, payee))
	require.NoError(t, err)
	return intent
}

type rig struct {
	*dev.Stack
	t       *testing.T
	fetcher x402.Fetcher
	// stop ends the gate.
	stop func()
}

// prepare makes a stack whose gate is yet to be served. With no rpc its chain is the embedded geth, and with no database its books are in SQLite.
func prepare(t *testing.T, rpc, database string) *rig {
	stack, err := dev.Prepare(t.Context(), dev.Options{
		Intent: intentIn(t, "USDC"), Sizes: []int{1}, RPC: rpc, Progress: t.Output(), Config: home.Config{Database: database, Poll: home.Duration(50 * time.Millisecond)},
	})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, stack.Close()) })
	return &rig{Stack: stack, t: t}
}

func (r *rig) serve() *rig {
	served, err := service.Open(r.t.Context(), r.Home, service.Options{Password: r.Password})
	require.NoError(r.t, err)
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan error, 1)
	go func() { done <- served.Run(ctx) }()
	r.URL, r.stop = served.URL, sync.OnceFunc(func() { cancel(); require.NoError(r.t, <-done) })
	r.t.Cleanup(r.stop)
	r.fetcher.Guard, err = r.Guard()
	require.NoError(r.t, err)
	return r
}

// officialSeller starts testdata/seller.mjs for the session's token, and returns its URL.
func (r *rig) officialSeller() string {
	facilitator, err := deploy.FundedAccount(r.t.Context(), r.Vault.Client)
	require.NoError(r.t, err)
	command := exec.CommandContext(r.t.Context(), "node", "testdata/seller.mjs")
	command.Stderr, command.Env = os.Stderr, append(os.Environ(), "NIYAM_RPC="+r.RPC, "NIYAM_ASSET="+r.Sealed.Asset.Address.Hex(),
		"PAYEE="+payee.Hex(), "FACILITATOR_KEY="+hexutil.Encode(crypto.FromECDSA(facilitator.Key)))
	output, err := command.StdoutPipe()
	require.NoError(r.t, err)
	require.NoError(r.t, command.Start())
	r.t.Cleanup(func() { _ = command.Wait() })
	lines := bufio.NewScanner(output)
	require.True(r.t, lines.Scan(), "the seller ended before it listened")
	return lines.Text()
}

func server(t *testing.T, handle http.HandlerFunc) string {
	s := httptest.NewServer(handle)
	t.Cleanup(s.Close)
	return s.URL
}

func get(url, ref string) x402.Request {
	return x402.Request{FetchArguments: protocol.FetchArguments{URL: url}, Ref: ref}
}

func (r *rig) fetch(request x402.Request) *x402.Response {
	r.t.Helper()
	response, err := r.fetcher.Fetch(r.t.Context(), request)
	require.NoError(r.t, err)
	return response
}

func (r *rig) fails(request x402.Request, cause string) {
	r.t.Helper()
	_, err := r.fetcher.Fetch(r.t.Context(), request)
	require.ErrorContains(r.t, err, cause)
}

func (r *rig) refusesOffer(url, cause string) {
	r.t.Helper()
	_, err := r.fetcher.Fetch(r.t.Context(), get(url, ""))
	require.ErrorIs(r.t, err, x402.ErrOffer)
	require.ErrorContains(r.t, err, cause)
}

func (r *rig) as(role api.Role) *client.Client {
	c, err := r.Client(role)
	require.NoError(r.t, err)
	return c
}

func (r *rig) shell() testkit.Shell { return testkit.Shell{T: r.t, Dir: r.t.TempDir(), Env: r.Env()} }

// requireBooks compares, in base units, what the vault has charged to the session and what the payee holds.
func (r *rig) requireBooks(charged, collected int64) {
	r.t.Helper()
	state, err := r.Vault.LatestState(r.t.Context(), r.Sealed.IntentHash)
	require.NoError(r.t, err)
	require.Equal(r.t, charged, state.Meters[r.Sealed.IntentHash].Spent.Total.Big().Int64(), "charged")
	held, err := r.Vault.Balance(r.t.Context(), r.Sealed.Asset.Address, payee)
	require.NoError(r.t, err)
	require.Equal(r.t, big.NewInt(collected).String(), held.String(), "collected")
}

// awaitFate waits until an action says what has become of its authorization.
func (r *rig) awaitFate(id, fate string) (action *api.Action) {
	r.t.Helper()
	reader := r.as(api.Reader)
	require.Eventually(r.t, func() bool {
		var err error
		action, err = reader.Action(r.t.Context(), id, 0)
		return err == nil && action.Authorization == fate
	}, patience, 20*time.Millisecond)
	return action
}
