package service

import (
	"context"
	"fmt"
	"math/big"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/client"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// patience bounds every wait. It is never reached when things work.
const patience = 3 * time.Minute

// shortPatience bounds a wait for something that needs no proof.
const shortPatience = 40 * time.Second

// rig is a vault on anvil, and the home of a gate that reaches it through a proxy.
type rig struct {
	*dev.Stack
	t     testing.TB
	proxy *proxy
	shell testkit.Shell
	gate  *process
	agent *client.Client
	// mining keeps a block and a reorg apart. When they overlap, anvil loses blocks for good.
	mining sync.Mutex
}

func testIntent() *protocol.Intent {
	return &protocol.Intent{
		Version: protocol.IntentVersion, Purpose: "Pay vendor invoices", Asset: "USDC", Expires: protocol.Time(time.Now().AddDate(1, 0, 0).Unix()),
		Limits: protocol.Limits{Total: "1000000"},
		Rules: []protocol.Rule{
			{ID: "routine", Tool: protocol.ToolPay, AtMost: "500", Then: protocol.Allow},
			{ID: "large", Tool: protocol.ToolPay, AtMost: "5000", Then: protocol.Ask},
			{ID: "ship", Tool: protocol.ToolTrigger, Name: protocol.Strings{"ship"}, Then: protocol.Allow},
			{ID: "read", Tool: "read_inbox", Then: protocol.Allow},
			{ID: "reply", Tool: "answer", Then: protocol.Allow},
		},
	}
}

// prepareRig starts no gate.
func prepareRig(t testing.TB, config home.Config, sizes ...int) *rig {
	return prepareRigFor(t, testIntent(), config, sizes...)
}

func prepareRigFor(t testing.TB, intent *protocol.Intent, config home.Config, sizes ...int) *rig {
	node := testkit.Anvil(t)
	r := &rig{t: t, proxy: newProxy(t, node)}
	config.RPC = append(protocol.Strings{r.proxy.URL}, config.RPC...)
	if config.Relayer.BumpAfter == 0 {
		config.Relayer.BumpAfter = home.Duration(300 * time.Millisecond)
	}
	var err error
	r.Stack, err = dev.Prepare(t.Context(), dev.Options{Intent: intent, Sizes: append(sizes, 1), RPC: node, Config: config, Progress: t.Output()})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, r.Close()) })
	r.shell = testkit.Shell{T: t, Dir: t.TempDir(), Env: map[string]string{"NIYAM_HOME": r.Home.Dir}}
	return r
}

func newRig(t testing.TB, config home.Config, sizes ...int) *rig {
	return prepareRig(t, config, sizes...).serve()
}

func (r *rig) serve(args ...string) *rig {
	require.NoError(r.t, r.Home.SaveConfig())
	r.gate = startProcess(r.t, r.shell, append([]string{"serve"}, args...)...)
	r.URL, r.shell.Env["NIYAM_URL"] = r.gate.URL, r.gate.URL
	r.agent = r.as(api.Agent)
	return r
}

func (r *rig) as(role api.Role) *client.Client {
	c, err := r.Client(role)
	require.NoError(r.t, err)
	return c
}

// anvil calls the node directly.
func (r *rig) anvil(result any, method string, args ...any) {
	r.t.Helper()
	require.NoError(r.t, r.Vault.RPC().CallContext(r.t.Context(), result, method, args...))
}

// mineEvery makes blocks until the test ends.
func (r *rig) mineEvery(interval time.Duration) {
	go func(ctx context.Context) {
		for chain.Sleep(ctx, interval) == nil {
			r.mining.Lock()
			_ = r.Vault.RPC().CallContext(ctx, nil, "evm_mine")
			r.mining.Unlock()
		}
	}(r.t.Context())
}

func (r *rig) relayerKey() chain.KeySigner {
	key, err := keyfile.Read(r.Home.Path(home.RelayerKey), r.Password)
	require.NoError(r.t, err)
	return chain.KeySigner{Key: key}
}

// payee gives each invoice its own account, so that a balance shows how often it was paid.
func payee(invoice int) common.Address {
	return common.BigToAddress(big.NewInt(0x7000_0000 + int64(invoice)))
}

func invoice(t testing.TB, number int, amount protocol.Decimal) *api.Request {
	request, err := client.Call(protocol.ToolPay, protocol.PayArguments{To: payee(number).Hex(), Amount: amount, Ref: fmt.Sprintf("INV-%d", number)})
	require.NoError(t, err)
	return request
}

// ask does not wait.
func (r *rig) ask(request *api.Request) *api.Action {
	r.t.Helper()
	action, err := r.agent.Submit(r.t.Context(), request, api.Options{}, 0)
	require.NoError(r.t, err)
	return action
}

func (r *rig) askToPay(number int) *api.Action {
	r.t.Helper()
	return r.ask(invoice(r.t, number, "10"))
}

func (r *rig) eventually(what string, condition func() bool) {
	r.t.Helper()
	r.within(patience, what, condition)
}

func (r *rig) within(limit time.Duration, what string, condition func() bool) {
	r.t.Helper()
	for end := time.Now().Add(limit); !condition(); time.Sleep(10 * time.Millisecond) {
		require.True(r.t, time.Now().Before(end), "waited in vain for %s", what)
	}
}

// until polls an action, so that it also sees states that a wait would pass over.
func (r *rig) until(action *api.Action, what string, condition func(*api.Action) bool) *api.Action {
	r.t.Helper()
	r.eventually(what, func() (met bool) {
		seen, err := r.agent.Action(r.t.Context(), action.ID, 0)
		if met = err == nil && condition(seen); met {
			action = seen
		}
		return met
	})
	return action
}

func (r *rig) ends(action *api.Action, state api.State) *api.Action {
	r.t.Helper()
	action = r.until(action, "the action to end", func(a *api.Action) bool { return a.State.IsFinal() })
	require.Equal(r.t, state, action.State, action.Message)
	return action
}

func (r *rig) requireHolds(number int, amount protocol.Decimal) {
	r.t.Helper()
	balance, err := r.Balance(r.t.Context(), payee(number))
	require.NoError(r.t, err)
	require.Equal(r.t, amount, balance, "what the payee of invoice %d holds", number)
}

// paidOnce waits for the action of askToPay to settle.
func (r *rig) paidOnce(number int, action *api.Action) *api.Action {
	r.t.Helper()
	action = r.ends(action, api.Settled)
	r.requireHolds(number, "10")
	return action
}

func (r *rig) pay(number int) *api.Action {
	r.t.Helper()
	return r.paidOnce(number, r.askToPay(number))
}

// minedByRelayer counts the relayer's transactions, and requires that none is left waiting.
func (r *rig) minedByRelayer() uint64 {
	r.t.Helper()
	mined, err := r.Vault.NonceAt(r.t.Context(), r.relayerKey().Address(), nil)
	require.NoError(r.t, err)
	var pool map[string]string
	r.anvil(&pool, "txpool_status")
	require.Equal(r.t, map[string]string{"pending": "0x0", "queued": "0x0"}, pool)
	return mined
}
