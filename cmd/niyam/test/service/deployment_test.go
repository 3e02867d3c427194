package service

import (
	"context"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit/sitetest"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

// site reaches anvil through a proxy.
type site struct {
	*sitetest.Site
	proxy *proxy
}

func newSite(t *testing.T) *site {
	url := testkit.Anvil(t)
	proxy := newProxy(t, url)
	return &site{sitetest.At(t, t.TempDir(), url).Init(proxy.URL), proxy}
}

// paidFor is how many of the owner's transactions were mined.
func (s *site) paidFor() int {
	nonce, err := s.Node.NonceAt(s.T.Context(), s.Owner.Address(), nil)
	require.NoError(s.T, err)
	return int(nonce)
}

// killDeployAt runs deploy, and kills it while it broadcasts the transaction of some nonce.
func (s *site) killDeployAt(nonce uint64, reachesNode bool) {
	ctx, kill := context.WithCancel(s.T.Context())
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
	output, err := s.Command(ctx, sitetest.DeployArgs()...).CombinedOutput()
	require.Error(s.T, err)
	require.Error(s.T, ctx.Err(), "deploy ended before nonce %d: %s", nonce, output)
}

func TestAKilledDeploymentResumesAndPaysOnce(t *testing.T) {
	s := newSite(t)
	s.Env["PATH"] = "" // a dev chain needs no solc
	s.killDeployAt(0, false)
	s.killDeployAt(0, true)
	s.killDeployAt(1, true)
	require.Contains(t, s.Run(sitetest.DeployArgs("--owner", payee(1).Hex())...).Exits(2).Stderr, "was begun with another")

	// This one waits in the pool while deploy runs again.
	s.killDeployAt(2, false)
	s.Cheat("evm_setAutomine", false)
	s.killDeployAt(2, true)
	s.proxy.onSend(func(call *rpcCall) *rpcReply {
		reply := call.forward()
		_ = s.Node.RPC().CallContext(t.Context(), nil, "evm_mine")
		return &reply
	})
	s.Run(sitetest.DeployArgs()...).Exits(0)
	require.Equal(t, 4, s.paidFor())
	record := s.Record("vault")
	require.Len(t, record.Steps["publish"].Attempts, 3)
	require.Equal(t, record.Steps["publish"].Attempts[2], record.Steps["publish"].Tx)
	require.Equal(t, protocol.Address(crypto.CreateAddress(s.Owner.Address(), 3)), s.Home().Config.Vault)

	require.Contains(t, s.Run(sitetest.DeployArgs()...).Exits(0).Stderr, "Cost: 0 gas")
	require.Equal(t, 4, s.paidFor())

	vault := record.Steps["Vault"].Address
	code, err := s.Node.CodeAt(t.Context(), vault, nil)
	require.NoError(t, err)
	code[len(code)-1]++
	s.Cheat("anvil_setCode", vault, hexutil.Bytes(code))
	s.Cheat("evm_mine")
	require.Contains(t, s.Run(sitetest.DeployArgs()...).Exits(6).Stderr, "is not this release's Vault")
}

func TestADeploymentWhoseNonceWasTakenGoesOn(t *testing.T) {
	s := newSite(t)
	s.killDeployAt(1, false)
	_, err := s.Node.Transact(t.Context(), s.Owner, chain.Call{To: new(payee(1))})
	require.NoError(t, err)
	s.Run(sitetest.DeployArgs()...).Exits(0)
	require.Equal(t, 4+1, s.paidFor())
}

func TestANonceSeenBeforeItsBlockLosesNoStep(t *testing.T) {
	s := newSite(t)
	s.Cheat("evm_setAutomine", false)
	var reads atomic.Int32
	s.proxy.set(func(call *rpcCall) *rpcReply {
		if call.Method != "eth_getTransactionCount" || len(s.proxy.broadcasts()) == 0 {
			return nil
		}
		switch reads.Add(1) {
		case 1:
			return &rpcReply{Result: "0x1"}
		case 2:
			_ = s.Node.RPC().CallContext(t.Context(), nil, "evm_mine")
			_ = s.Node.RPC().CallContext(t.Context(), nil, "evm_setAutomine", true)
		}
		return nil
	})
	s.Run(sitetest.DeployArgs()...).Exits(0)
	require.Equal(t, 4, s.paidFor())
}

func TestADeploymentThatCannotFinishSendsNothing(t *testing.T) {
	s := newSite(t)
	s.Env["PATH"] = ""
	verify := []string{"--verify", "--explorer-api", s.proxy.URL}
	s.Cheat("anvil_setBalance", s.Owner.Address(), "0x1000")
	for problem, args := range map[string][]string{
		"nothing was sent":    nil,
		"needs an API key":    verify,
		"give --source":       append([]string{"--explorer", "sourcify"}, verify...),
		"make tools":          {"--source", s.Dir},
		"no finished phase 1": {"--ceremony", s.Dir},
		"serves chain 5":      {"--rpc", testkit.Anvil(t, "--chain-id", "5")},
	} {
		require.Contains(t, s.Run(sitetest.DeployArgs(args...)...).Exits(2).Stderr, problem)
	}
	require.Empty(t, s.proxy.broadcasts())
}
