package service

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/internal/home"
	"github.com/niyam-ai/niyam/internal/jsonfile"
	"github.com/niyam-ai/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/protocol"
)

// site is a fresh home, and an owner with an encrypted keystore and some ETH.
type site struct {
	testkit.Shell
	t       *testing.T
	node    *chain.Client
	proxy   *proxy
	owner   chain.KeySigner
	relayer common.Address
}

func newSite(t *testing.T, url string) (s *site) {
	dir := t.TempDir()
	s = &site{t: t, proxy: newProxy(t, url), Shell: testkit.Shell{T: t, Dir: dir, Env: map[string]string{
		"NIYAM_HOME": filepath.Join(dir, "home"), "NIYAM_PASSWORD_FILE": "password", "ETHERSCAN_API_KEY": "",
	}}}
	var err error
	s.node, err = chain.Dial(t.Context(), url)
	require.NoError(t, err)
	s.write("password", "a secret\n")
	s.owner = s.newKeystore("owner.json")
	var made struct{ Relayer common.Address }
	s.Run("init", "--json", "--rpc", s.proxy.URL).Exits(0).JSON(&made)
	s.relayer = made.Relayer
	return s
}

func (s *site) write(name, content string) {
	require.NoError(s.t, os.WriteFile(filepath.Join(s.Dir, name), []byte(content), 0o600))
}

func (s *site) newKeystore(name string) chain.KeySigner {
	account, err := deploy.FundedAccount(s.t.Context(), s.node)
	require.NoError(s.t, err)
	require.NoError(s.t, keyfile.Write(filepath.Join(s.Dir, name), account.Key, "a secret", keyfile.Throwaway))
	return account
}

func deployArgs(more ...string) []string {
	return append([]string{"deploy", "--batch-sizes", "1", "--keystore", "owner.json", "--keystore-password-file", "password"}, more...)
}

func (s *site) home() *home.Home {
	h, err := home.Open(s.Env["NIYAM_HOME"])
	require.NoError(s.t, err)
	return h
}

func (s *site) record(name string) (record deploy.Record) {
	require.NoError(s.t, jsonfile.Read(s.home().Path(filepath.Join("deployments", name, deploy.RecordFile)), &record))
	return record
}

// paidFor is how many of the owner's transactions were mined.
func (s *site) paidFor() int {
	nonce, err := s.node.NonceAt(s.t.Context(), s.owner.Address(), nil)
	require.NoError(s.t, err)
	return int(nonce)
}

func (s *site) anvil(method string, args ...any) {
	require.NoError(s.t, s.node.RPC().CallContext(s.t.Context(), nil, method, args...))
}

// killDeployAt runs deploy, and kills it while it broadcasts the transaction of some nonce.
func (s *site) killDeployAt(nonce uint64, reachesNode bool) {
	ctx, kill := context.WithCancel(s.t.Context())
	defer kill()
	dead := make(chan struct{})
	defer close(dead)
	s.proxy.onSend(func(call *rpcCall) *rpcReply {
		if call.tx.Nonce() != nonce {
			return nil
		}
		if reachesNode {
			call.forward()
		}
		kill()
		<-dead
		return lostReply
	})
	defer s.proxy.set(nil)
	output, err := s.Command(ctx, deployArgs()...).CombinedOutput()
	require.Error(s.t, err)
	require.Error(s.t, ctx.Err(), "deploy ended before nonce %d: %s", nonce, output)
}

func TestAKilledDeploymentResumesAndPaysOnce(t *testing.T) {
	s := newSite(t, testkit.Anvil(t))
	s.Env["PATH"] = "" // a dev chain needs no solc
	s.killDeployAt(0, false)
	s.killDeployAt(0, true)
	s.killDeployAt(1, true)
	require.Contains(t, s.Run(deployArgs("--owner", payee(1).Hex())...).Exits(2).Stderr, "was begun with another")

	// This one waits in the pool while deploy runs again.
	s.killDeployAt(2, false)
	s.anvil("evm_setAutomine", false)
	s.killDeployAt(2, true)
	s.proxy.onSend(func(call *rpcCall) *rpcReply {
		reply := call.forward()
		_ = s.node.RPC().CallContext(t.Context(), nil, "evm_mine")
		return &reply
	})
	s.Run(deployArgs()...).Exits(0)
	require.Equal(t, 4, s.paidFor())
	record := s.record("vault")
	require.Len(t, record.Steps["publish"].Attempts, 3)
	require.Equal(t, record.Steps["publish"].Attempts[2], record.Steps["publish"].Tx)
	require.Equal(t, protocol.Address(crypto.CreateAddress(s.owner.Address(), 3)), s.home().Config.Vault)

	require.Contains(t, s.Run(deployArgs()...).Exits(0).Stderr, "Cost: 0 gas")
	require.Equal(t, 4, s.paidFor())

	vault := record.Steps["Vault"].Address
	code, err := s.node.CodeAt(t.Context(), vault, nil)
	require.NoError(t, err)
	code[len(code)-1]++
	s.anvil("anvil_setCode", vault, hexutil.Bytes(code))
	s.anvil("evm_mine")
	require.Contains(t, s.Run(deployArgs()...).Exits(6).Stderr, "is not this release's Vault")
}

func TestADeploymentWhoseNonceWasTakenGoesOn(t *testing.T) {
	s := newSite(t, testkit.Anvil(t))
	s.killDeployAt(1, false)
	_, err := s.node.Transact(t.Context(), s.owner, chain.Call{To: new(payee(1))})
	require.NoError(t, err)
	s.Run(deployArgs()...).Exits(0)
	require.Equal(t, 4+1, s.paidFor())
}

func TestADeploymentThatCannotFinishSendsNothing(t *testing.T) {
	s := newSite(t, testkit.Anvil(t))
	s.Env["PATH"] = ""
	verify := []string{"--verify", "--explorer-api", newMockExplorer(t).URL}
	s.anvil("anvil_setBalance", s.owner.Address(), "0x1000")
	for problem, args := range map[string][]string{
		"nothing was sent":    nil,
		"needs an API key":    verify,
		"give --source":       append([]string{"--explorer", "sourcify"}, verify...),
		"make tools":          {"--source", s.Dir},
		"no finished phase 1": {"--ceremony", s.Dir},
		"serves chain 5":      {"--rpc", testkit.Anvil(t, "--chain-id", "5")},
	} {
		require.Contains(t, s.Run(deployArgs(args...)...).Exits(2).Stderr, problem)
	}
	require.Empty(t, s.proxy.broadcasts())
}
