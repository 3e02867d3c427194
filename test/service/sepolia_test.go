package service

import (
	"context"
	"encoding/json"
	"fmt"
	"math/big"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/audit"
	"github.com/niyam-ai/niyam/bindings"
	"github.com/niyam-ai/niyam/circuits/ceremony"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/internal/devchain"
	"github.com/niyam-ai/niyam/internal/home"
	"github.com/niyam-ai/niyam/internal/jsonfile"
	"github.com/niyam-ai/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/internal/toolchain"
	"github.com/niyam-ai/niyam/judge"
)

const sepolia = 11155111

func sepoliaAnvil(t *testing.T) string {
	return testkit.Anvil(t, "--chain-id", fmt.Sprint(sepolia), "--slots-in-an-epoch", "1")
}

// This is the walk through docs/sepolia.md. The ceremony is slow, so there is one for all of it.
func TestSepoliaRehearsal(t *testing.T) {
	setup := runCeremony(t)

	t.Run("anvil, with Etherscan and USDC", func(t *testing.T) {
		t.Parallel()
		s, explorer := newSite(t, sepoliaAnvil(t)), newMockExplorer(t)
		s.write("etherscan.key", explorerKey+"\n")
		s.deploy("--ceremony", setup, "--source", toolchain.Root(), "--verify", "--explorer-api", explorer.URL+"/v2/api", "--api-key-file", "etherscan.key")
		s.requireVerified(explorer, "vault", "ModelRegistry", "Verifier-1", "Vault")

		usdc := deploy.Networks[sepolia].USDC
		code, err := s.node.CallContract(t.Context(), ethereum.CallMsg{Data: common.FromHex(bindings.TestUSDCMetaData.Bin)}, nil)
		require.NoError(t, err)
		s.anvil("anvil_setCode", usdc, hexutil.Bytes(code))
		_, err = s.node.Transact(t.Context(), s.owner, chain.Call{To: &usdc, Data: chain.ERC20.PackMint(common.Address(s.home().Config.Vault), big.NewInt(1e6))})
		require.NoError(t, err)
		var snapshot string
		require.NoError(t, s.node.RPC().CallContext(t.Context(), &snapshot, "evm_snapshot"))
		s.payAndCheck("USDC", usdc, 1e6/20)

		// On a public chain, a lost final block stops the gate.
		s.anvil("evm_revert", snapshot)
		s.anvil("anvil_mine", 500)
		require.Contains(t, s.Run("serve", "--listen", "127.0.0.1:0").Exits(1).Stderr, "which was final")
	})

	t.Run("geth with Amsterdam, with Sourcify and ETH", func(t *testing.T) {
		t.Parallel()
		s, explorer := newSite(t, testkit.Geth(t, devchain.Options{Amsterdam: true, ChainID: sepolia})), newMockExplorer(t)
		s.putSolcOnPath()
		var cost deploy.Cost
		s.Run(deployArgs("--ceremony", setup, "--dry-run", "--json")...).Exits(0).JSON(&cost)
		require.Empty(t, s.proxy.broadcasts())
		s.deploy("--ceremony", setup)
		require.Len(t, cost.Steps, 4)
		for _, step := range cost.Steps {
			used := s.record("vault").Steps[step.Name].GasUsed
			t.Logf("%s: estimated %d gas, used %d", step.Name, step.Gas, used)
			require.InEpsilon(t, used, step.Gas, 0.1, step.Name)
		}

		// Another publisher makes it another model.
		s.newKeystore("publisher.json")
		publish := []string{
			"model", "publish", "--ceremony", setup, "--batch-sizes", "1", "--keystore", "publisher.json", "--keystore-password-file", "password",
			"--verify", "--explorer-api",
		}
		s.Env["ETHERSCAN_API_KEY"] = "NOT-THE-KEY"
		refused := s.Run(append(publish, explorer.URL+"/v2/api")...).Exits(1)
		require.Contains(t, refused.Stderr, "Invalid API Key")
		require.NotContains(t, refused.Stderr, "NOT-THE-KEY")
		for range 2 {
			require.Contains(t, s.Run(append(publish, explorer.URL, "--explorer", "sourcify")...).Exits(0).Stderr, "Cost: 0 gas")
		}
		s.requireVerified(explorer, s.home().Config.Model.Hex(), "Verifier-1")
		require.Contains(t, s.Run("model", "verify", "--ceremony", setup, "--batch-sizes", "1").Exits(0).Stdout, "hold this ceremony's keys")

		require.NoError(t, devchain.Fund(t.Context(), s.node, common.Address(s.home().Config.Vault), big.NewInt(params.Ether)))
		s.payAndCheck("ETH", common.Address{}, params.Ether/20)
	})

	t.Run("development keys in disguise", func(t *testing.T) {
		t.Parallel()
		refuseDisguisedKeys(t, setup)
	})
}

// runCeremony has a guest contribute to phase 1, and does the rest alone.
func runCeremony(t *testing.T) string {
	shell := testkit.Shell{T: t, Dir: t.TempDir()}
	dir := filepath.Join(shell.Dir, "setup")
	step := func(args ...string) testkit.Result {
		return shell.Run(append([]string{"model", "ceremony", "--ceremony", dir, "--batch-sizes", "1"}, args...)...)
	}
	var started struct{ Next string }
	step("--start", "--json").Exits(0).JSON(&started)
	var guest ceremony.Entry
	shell.Run("model", "contribute", "--json", "--name", "ana", "--out", "ana.contribution", started.Next).Exits(0).JSON(&guest)
	step("--add", "ana.contribution").Exits(0)
	step("--beacon", common.Hash{1}.Hex()).Exits(0)
	finished := step().Exits(0).Stdout
	require.Contains(t, finished, guest.Hash.Hex())
	require.Contains(t, finished, "one participant, who could forge proofs")
	return dir
}

func (s *site) putSolcOnPath() {
	require.NoError(s.t, os.Symlink(filepath.Join(toolchain.Root(), "scripts", "solc"), filepath.Join(s.Dir, "solc")))
	s.Env["PATH"] = s.Dir + string(os.PathListSeparator) + os.Getenv("PATH")
}

func (s *site) deploy(args ...string) {
	result := s.Run(deployArgs(args...)...).Exits(0)
	s.t.Log(result.Stderr)
	require.Contains(s.t, result.Stderr, "Cost: ")
	require.Contains(s.t, result.Stdout, "https://sepolia.etherscan.io/address/"+s.home().Config.Vault.String())
}

func (s *site) requireVerified(explorer *mockExplorer, deployment string, contracts ...string) {
	for _, name := range contracts {
		step := s.record(deployment).Steps[name]
		tx, _, err := s.node.TransactionByHash(s.t.Context(), step.Tx)
		require.NoError(s.t, err)
		written, err := os.ReadFile(s.home().Path(filepath.Join("deployments", deployment, name+".input.json")))
		require.NoError(s.t, err)
		explorer.requireMatch(s.t, step.Address, written, tx.Data())
	}
}

// keepMining stands in for other people's transactions, without which no block here would be finalized.
func (s *site) keepMining() {
	stranger, err := deploy.FundedAccount(s.t.Context(), s.node)
	require.NoError(s.t, err)
	go func(ctx context.Context) {
		for chain.Sleep(ctx, 100*time.Millisecond) == nil {
			_, _ = s.node.Transact(ctx, stranger, chain.Call{To: new(stranger.Address())})
		}
	}(s.t.Context())
}

func (s *site) sealAndOpen(asset string) {
	s.write("intent.json", fmt.Sprintf(`{"version": 1, "purpose": "Pay for compute", "asset": %q, "expires": "2999-01-01T00:00:00Z",
		"limits": {"total": "1"}, "rules": [{"id": "small", "tool": "pay", "at_most": "0.1", "then": "allow"}]}`, asset))
	s.Run("intent", "seal").Exits(0)
	s.Run("vault", "open", "--keystore", "owner.json", "--keystore-password-file", "password").Exits(0)
}

// payAndCheck goes from a funded vault to a payment in a finalized block, and then checks it as a stranger would.
func (s *site) payAndCheck(symbol string, asset common.Address, units int64) {
	t, h := s.t, s.home()
	h.Config.Poll = home.Duration(100 * time.Millisecond)
	require.NoError(t, h.SaveConfig())
	require.NoError(t, devchain.Fund(t.Context(), s.node, s.relayer, big.NewInt(params.Ether)))
	s.sealAndOpen(symbol)
	s.keepMining()
	server := startProcess(t, s.Shell, "serve", "--listen", "127.0.0.1:0", "--batch-window", "0s")
	s.Env["NIYAM_URL"] = server.URL
	var paid api.Action
	s.Run("pay", "--json", "--wait", patience.String(), "--to", payee(1).Hex(), "--amount", "0.05", "--ref", "INV-1").Exits(0).JSON(&paid)
	require.Equal(t, "https://sepolia.etherscan.io/tx/"+paid.Tx.Hex(), paid.ExplorerURL)
	s.write("receipt.json", s.Run("actions", "--receipt", paid.ID).Exits(0).Stdout)
	server.stop()
	balance, err := s.node.Balance(t.Context(), asset, payee(1))
	require.NoError(t, err)
	require.Equal(t, big.NewInt(units), balance)

	s.checkAsAStranger()
	s.audit(asset, paid.ExplorerURL)
}

// audit checks the code that solc compiled, and the key of the ceremony in it. Deposits of ETH cannot be seen.
func (s *site) audit(asset common.Address, link string) {
	code, findings := 0, 0
	if asset == (common.Address{}) {
		code, findings = 7, 1
	}
	var report audit.Report
	stranger := testkit.Shell{T: s.t, Dir: s.Dir}
	stranger.Run("audit", "--json", "--rpc", s.proxy.URL, "--vault", s.home().Config.Vault.String(), "--html", "audit.html").Exits(code).JSON(&report)
	require.EqualValues(s.t, 1, report.Proofs)
	require.Len(s.t, report.Findings, findings)
	page, err := os.ReadFile(filepath.Join(s.Dir, "audit.html"))
	require.NoError(s.t, err)
	require.Contains(s.t, string(page), link)
}

// checkAsAStranger has the node, the vault's address and receipt.json. The gate is gone.
func (s *site) checkAsAStranger() {
	s.Run("verify", "--rpc", s.proxy.URL, "--snarkjs", ".", "receipt.json").Exits(0)
	output, err := s.snarkjs()
	require.NoError(s.t, err, output)
	require.Contains(s.t, output, "OK!")

	var inputs []string
	require.NoError(s.t, jsonfile.Read(filepath.Join(s.Dir, "public.json"), &inputs))
	slices.Reverse(inputs)
	altered, err := json.Marshal(inputs)
	require.NoError(s.t, err)
	s.write("public.json", string(altered))
	output, err = s.snarkjs()
	require.Error(s.t, err)
	require.Contains(s.t, output, "Invalid proof")
}

func (s *site) snarkjs() (string, error) {
	program := filepath.Join(toolchain.Root(), "node_modules", ".bin", "snarkjs")
	command := exec.CommandContext(s.t.Context(), program, "groth16", "verify", "verification_key.json", "public.json", "proof.json")
	command.Dir = s.Dir
	output, err := command.CombinedOutput()
	return string(output), err
}

// refuseDisguisedKeys puts development keys where a ceremony's belong: in its folder, and in a home.
func refuseDisguisedKeys(t *testing.T, setup string) {
	s := newSite(t, sepoliaAnvil(t))
	s.Env["PATH"] = ""
	require.Contains(t, s.Run(deployArgs("--ceremony", setup)...).Exits(2).Stderr, "put solc")
	s.putSolcOnPath()
	devKeys, err := deploy.DevKeys(t.Output(), judge.Default(), []int{1})
	require.NoError(t, err)
	devKey, err := devKeys.Key(1)
	require.NoError(t, err)

	disguised := filepath.Join(s.Dir, "disguised")
	require.NoError(t, os.CopyFS(disguised, os.DirFS(setup)))
	phases, err := filepath.Glob(filepath.Join(disguised, "phase2-*"))
	require.NoError(t, err)
	require.NoError(t, devKeys.CopyTo(phases[0], []int{1}))
	require.Contains(t, s.Run(deployArgs("--ceremony", disguised)...).Exits(6).Stderr, "not the one that the transcript lists")
	var transcript ceremony.Transcript
	require.NoError(t, jsonfile.Read(filepath.Join(phases[0], "transcript.json"), &transcript))
	transcript.Keys[0] = devKey.Hash()
	require.NoError(t, jsonfile.Write(filepath.Join(phases[0], "transcript.json"), &transcript))
	require.Contains(t, s.Run(deployArgs("--ceremony", disguised)...).Exits(2).Stderr, "development keys are refused")
	require.Empty(t, s.proxy.broadcasts())

	s.deploy("--ceremony", setup)
	s.sealAndOpen("ETH")
	h := s.home()
	require.NoError(t, devKeys.CopyTo(h.Path(filepath.Join("models", h.Config.Model.Hex())), []int{1}))
	require.Contains(t, s.Run("intent", "seal").Exits(2).Stderr, "development keys are refused")
	server := startProcess(t, s.Shell, "serve", "--listen", "127.0.0.1:0")
	s.Run("pay", "--url", server.URL, "--to", payee(1).Hex(), "--amount", "0.05", "--ref", "INV-1").Exits(1)
	server.stop()
	require.Contains(t, server.logged(), "development keys are refused")
}
