package service

import (
	"encoding/json"
	"errors"
	"io"
	"math/big"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/client"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/devchain"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

func do(t testing.TB, request *http.Request) (int, string) {
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return response.StatusCode, string(body)
}

func (r *rig) get(path string) (int, string) {
	request, err := http.NewRequestWithContext(r.t.Context(), http.MethodGet, r.URL+path, nil)
	require.NoError(r.t, err)
	return do(r.t, request)
}

func requireStatus(t *testing.T, status int, err error) {
	t.Helper()
	refusal, ok := errors.AsType[*api.Error](err)
	require.True(t, ok, "%v", err)
	require.Equal(t, status, refusal.Status, refusal.Message)
}

// This is the walk through docs/operations.md, with real passwords and nothing from niyam dev.
func TestFromInitToAPayment(t *testing.T) {
	url, dir := testkit.Anvil(t), t.TempDir()
	shell := testkit.Shell{T: t, Dir: dir, Env: map[string]string{"NIYAM_HOME": filepath.Join(dir, "home"), "NIYAM_PASSWORD_FILE": "gate.password"}}
	node, err := chain.Dial(t.Context(), url)
	require.NoError(t, err)
	owner, err := deploy.FundedAccount(t.Context(), node)
	require.NoError(t, err)
	require.NoError(t, keyfile.Write(filepath.Join(dir, "owner.json"), owner.Key, "owner's secret", keyfile.Throwaway))
	for name, content := range map[string]string{
		"gate.password": "the gate's secret\r\n", "owner.password": "owner's secret\n", "wrong.password": "wrong",
		"intent.json": `{"version": 1, "purpose": "Pay for compute", "asset": "ETH", "expires": "2999-01-01T00:00:00Z", "limits": {"total": "1"},
			"rules": [{"id": "small", "tool": "pay", "at_most": "0.1", "then": "allow"}]}`,
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	}
	asOwner := []string{"--keystore", "owner.json", "--keystore-password-file", "owner.password"}

	var made struct{ Relayer, Vault common.Address }
	shell.Run("init", "--json", "--rpc", url).Exits(0).JSON(&made)
	require.Contains(t, shell.Run("init", "--rpc", url).Exits(2).Stderr, "never overwrites")
	require.Contains(t, shell.Run("serve", "--listen", "127.0.0.1:0").Exits(2).Stderr, "niyam deploy")
	shell.Run(append([]string{"deploy", "--json", "--batch-sizes", "1"}, asOwner...)...).Exits(0).JSON(&made)
	for _, account := range []common.Address{made.Relayer, made.Vault} {
		require.NoError(t, devchain.Fund(t.Context(), node, account, big.NewInt(params.Ether)))
	}
	require.Contains(t, shell.Run("intent", "seal", "--password-file", "wrong.password").Exits(2).Stderr, "password is wrong")
	shell.Run("intent", "seal").Exits(0)
	gate := startProcess(t, shell, "serve", "--listen", "127.0.0.1:0", "--batch-window", "0s")
	shell.Env["NIYAM_URL"] = gate.URL
	pay := []string{"pay", "--to", payee(1).Hex(), "--amount", "0.05", "--ref", "INV-1"}
	require.Contains(t, shell.Run(pay...).Exits(5).Stdout, "has not opened")
	shell.Run(append([]string{"vault", "open"}, asOwner...)...).Exits(0)
	shell.Run(pay...).Exits(0)
	gate.stop()

	balance, err := node.BalanceAt(t.Context(), payee(1), nil)
	require.NoError(t, err)
	require.Equal(t, big.NewInt(params.Ether/20), balance)
	require.NoError(t, filepath.Walk(filepath.Join(dir, "home"), func(path string, info os.FileInfo, err error) error {
		require.Zero(t, info.Mode().Perm()&0o077, "%s is open to others", path)
		return err
	}))
}

func TestDevelopmentKeysAreRefusedOnAPublicChain(t *testing.T) {
	r := prepareRig(t, home.Config{})
	r.Home.Config.RPC, r.Home.Config.Vault = protocol.Strings{testkit.Anvil(t, "--chain-id", "11155111")}, protocol.Address{}
	require.NoError(t, r.Home.SaveConfig())
	require.Contains(t, r.shell.Run("deploy").Exits(2).Stderr, "development keys are refused")
}

type madeToken struct{ ID, Token string }

func (r *rig) addIntern(intent *protocol.Intent) (token madeToken, agent *client.Client) {
	r.writeIntent(intent)
	r.shell.Run("intent", "seal", "--agent", "intern").Exits(0)
	r.shell.Run("vault", "open").Exits(0)
	r.shell.Run("token", "new", "--json", "--role", "agent", "--agent", "intern").Exits(0).JSON(&token)
	return token, client.New(r.URL, token.Token)
}

func TestOneGateServesManyAgentsAndKeepsThemApart(t *testing.T) {
	r := newRig(t, home.Config{})
	intent := testIntent()
	intent.Limits.Total = "15"
	token, intern := r.addIntern(intent)

	ours := r.pay(1)
	theirs, err := intern.Pay(t.Context(), protocol.PayArguments{To: payee(2).Hex(), Amount: "10", Ref: "INV-2"})
	require.NoError(t, err)
	require.Equal(t, api.Settled, theirs.State)
	require.NotEqual(t, ours.IntentHash, theirs.IntentHash)
	over, err := intern.Submit(t.Context(), invoice(t, 3, "10"), api.Options{}, 0)
	require.NoError(t, err)
	require.Equal(t, "limits.total", over.Rule)
	r.pay(3)

	_, err = intern.Action(t.Context(), ours.ID, 0)
	requireStatus(t, http.StatusNotFound, err)
	_, err = intern.Submit(t.Context(), invoice(t, 1, "1"), api.Options{}, 0)
	requireStatus(t, http.StatusConflict, err)

	r.shell.Run("token", "revoke", token.ID).Exits(0)
	_, err = intern.Session(t.Context())
	requireStatus(t, http.StatusUnauthorized, err)
	require.NotContains(t, r.shell.Run("token", "list").Exits(0).Stdout, token.Token)
	require.Contains(t, r.shell.Run("token", "new", "--role", "admin").Exits(2).Stderr, "role")
}

func TestFullQueuePushesBackAndLosesNothing(t *testing.T) {
	r := newRig(t, home.Config{MaxBacklog: 3})
	_, other := r.addIntern(testIntent())
	r.proxy.onSend(swallow)
	var accepted []*api.Action
	for {
		action, err := r.agent.Submit(t.Context(), invoice(t, len(accepted), "10"), api.Options{}, 0)
		if err != nil {
			requireStatus(t, http.StatusTooManyRequests, err)
			break
		}
		accepted = append(accepted, action)
		require.LessOrEqual(t, len(accepted), 3)
	}
	require.True(t, r.askToPay(0).Repeated, "a repeat is answered even then")
	_, err := other.Submit(t.Context(), invoice(t, 99, "10"), api.Options{}, 0)
	require.NoError(t, err, "another agent is not shut out")
	r.proxy.set(nil)
	for number, action := range accepted {
		r.paidOnce(number, action)
	}
	r.pay(len(accepted))
}

func TestHealthFailsWhenSomethingRunsLow(t *testing.T) {
	r := newRig(t, home.Config{})
	r.awaitHealthy()
	r.proxy.down.Store(true)
	r.awaitProblem("does not answer")
	r.proxy.down.Store(false)
	r.awaitHealthy()
	r.anvil(nil, "anvil_setBalance", r.relayerKey().Address(), "0x1000")
	r.awaitProblem("low on ETH")
	r.shell.Run("vault", "withdraw", "--amount", "1").Exits(0)
	r.awaitProblem("the vault holds less")
}

func TestLogsAndMetricsHoldNoSecrets(t *testing.T) {
	r := prepareRig(t, home.Config{})
	r.Home.Config.RPC[0] += "/v3/secret-api-key"
	r.receiveWebhooks(0)
	r.serve()
	request, err := client.Call("pay", protocol.PayArguments{To: payee(1).Hex(), Amount: "10", Ref: "private-ref", Memo: "private-memo"})
	require.NoError(t, err)
	r.paidOnce(1, r.ask(request))
	r.proxy.down.Store(true)
	r.eventually("a warning", func() bool { return strings.Contains(r.gate.logged(), "held up") })
	metrics := r.metricsFor(api.Reader)
	_, health := r.get("/healthz")
	require.Contains(t, metrics, `niyam_actions_total{kind="pay",state="settled"} 1`)
	require.Contains(t, metrics, `niyam_proof_seconds_count{size="1"} 1`)
	r.gate.stop()

	secrets := []string{"secret-api-key", "private-ref", "private-memo", r.Password}
	for _, file := range []string{r.Home.TokenPath(api.Agent), r.Home.Path(webhookSecretFile)} {
		secret, err := keyfile.ReadLine(file)
		require.NoError(t, err)
		secrets = append(secrets, secret)
	}
	for _, secret := range secrets {
		require.NotContains(t, r.gate.logged()+metrics+health, secret)
	}
	for line := range strings.Lines(r.gate.logged()) {
		require.True(t, json.Valid([]byte(line)), line)
	}
}

func TestShutdownAnswersThoseWhoWait(t *testing.T) {
	r := newRig(t, home.Config{})
	r.proxy.onSend(swallow)
	answered := make(chan *api.Action)
	go func() {
		action, _ := r.agent.Submit(t.Context(), invoice(t, 1, "10"), api.Options{}, time.Minute)
		answered <- action
	}()
	r.waitForBroadcasts(1)
	r.gate.stop()
	action := <-answered
	require.NotNil(t, action)
	require.Equal(t, api.Submitted, action.State)

	r.proxy.set(nil)
	r.gate.start()
	r.paidOnce(1, action)
}

func TestGasKeyInAnExternalSigner(t *testing.T) {
	r := prepareRig(t, home.Config{})
	var accounts []protocol.Address
	r.anvil(&accounts, "eth_accounts")
	// anvil signs for its own accounts. The second signer answers as Clef does: another method, another reply.
	clef := newProxy(t, r.RPC)
	clef.set(func(call *rpcCall) *rpcReply {
		var raw string
		if call.Method != "account_signTransaction" || r.Vault.RPC().Call(&raw, "eth_signTransaction", call.Params[0]) != nil {
			return &rpcReply{Error: map[string]any{"code": -32601, "message": "no such method"}}
		}
		return &rpcReply{Result: map[string]any{"raw": raw, "tx": map[string]any{}}}
	})
	require.NoError(t, os.Remove(r.Home.Path(home.RelayerKey)))
	for i, signer := range []string{r.RPC, clef.URL} {
		r.Home.Config.Relayer.Signer, r.Home.Config.Relayer.Account = signer, accounts[i]
		r.serve().pay(i)
		r.gate.stop()
		sent, err := r.Vault.NonceAt(t.Context(), common.Address(accounts[i]), nil)
		require.NoError(t, err)
		require.EqualValues(t, 1, sent)
	}
}

func TestDatabaseOfAnotherGateIsRefused(t *testing.T) {
	r := newRig(t, home.Config{})
	r.gate.stop()
	require.NoError(t, os.Remove(r.Home.Path(home.GateKey)))
	_, err := keyfile.Generate(r.Home.Path(home.GateKey), r.Password, keyfile.Throwaway)
	require.NoError(t, err)
	require.Contains(t, r.shell.Run("serve").Exits(1).Stderr, "another chain, vault or gate.key")
}
