package examples

import (
	"context"
	"encoding/json"
	"math/big"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/audit"
	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/circuits/ceremony"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/devchain"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit/sitetest"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/jsonfile"
	"github.com/niyam-ai/niyam/internal/toolchain"
	"github.com/niyam-ai/niyam/judge"
)

// These are the parts of docs/sepolia.md that examples/solidity leaves out. A ceremony is slow, so they use that example's.

const sepolia = 11155111

var supplier = common.HexToAddress("0x7000000000000000000000000000000000000001")

type site struct{ *sitetest.Site }

func newSiteOnGeth(t *testing.T) site {
	url := testkit.Geth(t, devchain.Options{Amsterdam: true, ChainID: sepolia})
	return site{sitetest.At(t, t.TempDir(), url).Init(url)}
}

// contributeAsGuest runs phase 1 of the ceremony in the folder setup, with one participant from outside.
func contributeAsGuest(shell testkit.Shell) (guest ceremony.Entry) {
	step := func(args ...string) testkit.Result {
		return shell.Run(append([]string{"model", "ceremony", "--ceremony", "setup", "--batch-sizes", "1"}, args...)...).Exits(testkit.Done)
	}
	var started struct{ Next string }
	step("--start", "--json").JSON(&started)
	shell.Run("model", "contribute", "--json", "--name", "ana", "--out", "ana.contribution", started.Next).Exits(testkit.Done).JSON(&guest)
	step("--add", "ana.contribution")
	step("--beacon", common.Hash{1}.Hex())
	return guest
}

func rehearseOnGeth(t *testing.T, setup string) {
	s, explorer := newSiteOnGeth(t), newMockExplorer(t)
	s.putSolcOnPath()
	var cost deploy.Cost
	s.Run(sitetest.DeployArgs("--ceremony", setup, "--dry-run", "--json")...).Exits(testkit.Done).JSON(&cost)
	s.requireNothingSent()
	deployed := s.Run(sitetest.DeployArgs("--ceremony", setup)...).Exits(testkit.Done)
	require.Contains(t, deployed.Stderr, "Cost: ")
	require.Contains(t, deployed.Stdout, "https://sepolia.etherscan.io/address/"+s.Home().Config.Vault.String())
	require.Len(t, cost.Steps, 4)
	for _, step := range cost.Steps {
		used := s.Record("vault").Steps[step.Name].GasUsed
		t.Logf("%s: estimated %d gas, used %d", step.Name, step.Gas, used)
		require.InEpsilon(t, used, step.Gas, 0.1, step.Name)
	}

	// Another publisher makes it another model.
	s.NewKeystore("publisher.json")
	publish := []string{
		"model", "publish", "--ceremony", setup, "--batch-sizes", "1", "--keystore", "publisher.json", "--keystore-password-file", "password",
		"--verify", "--explorer-api",
	}
	s.Env["ETHERSCAN_API_KEY"] = "NOT-THE-KEY"
	refused := s.Run(append(publish, explorer.URL+"/v2/api")...).Exits(testkit.Retryable)
	require.Contains(t, refused.Stderr, "Invalid API Key")
	require.NotContains(t, refused.Stderr, "NOT-THE-KEY")
	for range 2 {
		require.Contains(t, s.Run(append(publish, explorer.URL, "--explorer", "sourcify")...).Exits(testkit.Done).Stderr, "Cost: 0 gas")
	}
	s.requireVerified(explorer, s.Home().Config.Model.Hex(), "Verifier-1")
	require.Contains(t, s.Run("model", "verify", "--ceremony", setup, "--batch-sizes", "1").Exits(testkit.Done).Stdout, "hold this ceremony's keys")

	s.refusePlaceholders()
	s.payInEther()
	s.checkWithSnarkjs()
	var report audit.Report
	s.Run("audit", "--json").Exits(testkit.Incomplete).JSON(&report)
	require.EqualValues(t, 1, report.Proofs)
	require.Len(t, report.Findings, 1, "only that deposits of ETH cannot be seen")
}

func (s site) requireNothingSent() {
	nonce, err := s.Node.PendingNonceAt(s.T.Context(), s.Owner.Address())
	require.NoError(s.T, err)
	require.Zero(s.T, nonce)
}

func (s site) putSolcOnPath() {
	require.NoError(s.T, os.Symlink(filepath.Join(toolchain.Root(), "scripts", "solc"), filepath.Join(s.Dir, "solc")))
	s.Env["PATH"] = s.Dir + string(os.PathListSeparator) + os.Getenv("PATH")
}

func (s site) requireVerified(explorer *mockExplorer, deployment string, contracts ...string) {
	for _, name := range contracts {
		step := s.Record(deployment).Steps[name]
		tx, _, err := s.Node.TransactionByHash(s.T.Context(), step.Tx)
		require.NoError(s.T, err)
		written, err := os.ReadFile(s.Home().Path(filepath.Join("deployments", deployment, name+".input.json")))
		require.NoError(s.T, err)
		explorer.requireMatch(s.T, step.Address, written, tx.Data())
	}
}

// keepMining stands in for other people's transactions, without which no block here would be finalized.
func (s site) keepMining() {
	stranger, err := deploy.FundedAccount(s.T.Context(), s.Node)
	require.NoError(s.T, err)
	go func(ctx context.Context) {
		for chain.Sleep(ctx, 100*time.Millisecond) == nil {
			_, _ = s.Node.Transact(ctx, stranger, chain.Call{To: new(stranger.Address())})
		}
	}(s.T.Context())
}

func (s site) refusePlaceholders() {
	s.Run("intent", "new", "template.json").Exits(testkit.Done)
	template, err := os.ReadFile(filepath.Join(s.Dir, "template.json"))
	require.NoError(s.T, err)
	s.WriteFile("template.json", strings.Replace(string(template), "USDC", "ETH", 1))
	require.Contains(s.T, s.Run("intent", "seal", "template.json").Exits(testkit.BadInput).Stderr, "line 8: lists.vendors.acme: 0x2222")
	require.NoFileExists(s.T, filepath.Join(s.Dir, "template.sealed.json"))
}

// payInEther goes from an empty vault to a payment in a finalized block, and leaves its receipt.json.
func (s site) payInEther() {
	t, h := s.T, s.Home()
	h.Config.Poll = home.Duration(100 * time.Millisecond)
	require.NoError(t, h.SaveConfig())
	for _, account := range []common.Address{common.Address(h.Config.Vault), s.Relayer} {
		require.NoError(t, devchain.Fund(t.Context(), s.Node, account, big.NewInt(params.Ether)))
	}
	s.WriteFile("intent.json", `{"version": 1, "purpose": "Pay for compute", "asset": "ETH", "expires": "2999-01-01T00:00:00Z",
		"limits": {"total": "1"}, "rules": [{"id": "small", "tool": "pay", "at_most": "0.1", "then": "allow"}]}`)
	// A key that is left from a home with no chain must not become the approver.
	_, err := keyfile.Generate(h.Path(home.DevApproverKey), "unused", keyfile.Throwaway)
	require.NoError(t, err)
	require.NotContains(t, s.Run("intent", "seal").Exits(testkit.Done).Stdout, "approver")
	require.Contains(t, s.Run("intent", "check").Exits(testkit.Done).Stdout, "verifiers is this release's")
	s.Run("vault", "open", "--keystore", "owner.json", "--keystore-password-file", "password").Exits(testkit.Done)
	s.keepMining()
	stop := s.StartGate("--batch-window", "0s")
	var paid api.Action
	s.Run("pay", "--json", "--to", supplier.Hex(), "--amount", "0.05", "--ref", "INV-1").Exits(testkit.Done).JSON(&paid)
	require.Equal(t, "https://sepolia.etherscan.io/tx/"+paid.Tx.Hex(), paid.ExplorerURL)
	s.WriteFile("receipt.json", s.Run("actions", "--receipt", paid.ID).Exits(testkit.Done).Stdout)
	stop()
	balance, err := s.Node.BalanceAt(t.Context(), supplier, nil)
	require.NoError(t, err)
	require.Equal(t, big.NewInt(params.Ether/20), balance)
}

func (s site) checkWithSnarkjs() {
	s.Run("verify", "--rpc", s.Home().Config.RPC[0], "--snarkjs", ".", "receipt.json").Exits(testkit.Done)
	output, err := s.snarkjs()
	require.NoError(s.T, err, output)
	require.Contains(s.T, output, "OK!")

	var inputs []string
	require.NoError(s.T, jsonfile.Read(filepath.Join(s.Dir, "public.json"), &inputs))
	slices.Reverse(inputs)
	altered, err := json.Marshal(inputs)
	require.NoError(s.T, err)
	s.WriteFile("public.json", string(altered))
	output, err = s.snarkjs()
	require.Error(s.T, err)
	require.Contains(s.T, output, "Invalid proof")
}

func (s site) snarkjs() (string, error) {
	program := filepath.Join(toolchain.Root(), "node_modules", ".bin", "snarkjs")
	command := exec.CommandContext(s.T.Context(), program, "groth16", "verify", "verification_key.json", "public.json", "proof.json")
	command.Dir = s.Dir
	output, err := command.CombinedOutput()
	return string(output), err
}

func developmentKeys(t testing.TB) *circuits.Keyring {
	keyring, err := deploy.DevKeys(t.Output(), judge.Default(), []int{1})
	require.NoError(t, err)
	return keyring
}

// refuseDisguisedCeremony puts development keys in a copy of a ceremony's folder.
func refuseDisguisedCeremony(t *testing.T, setup string) {
	s := newSiteOnGeth(t)
	s.Env["PATH"] = ""
	require.Contains(t, s.Run(sitetest.DeployArgs("--ceremony", setup)...).Exits(testkit.BadInput).Stderr, "put solc")
	s.putSolcOnPath()
	devKeys := developmentKeys(t)
	devKey, err := devKeys.Key(1)
	require.NoError(t, err)

	disguised := filepath.Join(s.Dir, "disguised")
	require.NoError(t, os.CopyFS(disguised, os.DirFS(setup)))
	phases, err := filepath.Glob(filepath.Join(disguised, "phase2-*"))
	require.NoError(t, err)
	require.NoError(t, devKeys.CopyTo(phases[0], []int{1}))
	require.Contains(t, s.Run(sitetest.DeployArgs("--ceremony", disguised)...).Exits(testkit.Mismatch).Stderr, "not the one that the transcript lists")
	var transcript ceremony.Transcript
	require.NoError(t, jsonfile.Read(filepath.Join(phases[0], "transcript.json"), &transcript))
	transcript.Keys[0] = devKey.Hash()
	require.NoError(t, jsonfile.Write(filepath.Join(phases[0], "transcript.json"), &transcript))
	require.Contains(t, s.Run(sitetest.DeployArgs("--ceremony", disguised)...).Exits(testkit.BadInput).Stderr, "development keys are refused")
	s.requireNothingSent()
}

// refuseDisguisedModel puts development keys in the home, in place of the deployed model's.
func (s site) refuseDisguisedModel() {
	h := s.Home()
	require.NoError(s.T, developmentKeys(s.T).CopyTo(h.Path(filepath.Join("models", h.Config.Model.Hex())), []int{1}))
	require.Contains(s.T, s.Run("intent", "seal").Exits(testkit.BadInput).Stderr, "development keys are refused")
	stop := s.StartGate("--batch-window", "0s")
	s.Run("pay", "--to", supplier.Hex(), "--amount", "0.05", "--ref", "INV-1").Exits(testkit.Retryable)
	require.Contains(s.T, stop(), "development keys are refused")
}

// stopAtALostBlock takes back the chain's blocks down to one that the gate has seen as final.
func (s site) stopAtALostBlock(block uint64) {
	head, err := s.Node.BlockNumber(s.T.Context())
	require.NoError(s.T, err)
	s.Cheat("anvil_rollback", head-block+1)
	s.Cheat("anvil_mine", head)
	require.Contains(s.T, s.Run("serve", "--listen", "127.0.0.1:0").Exits(testkit.Retryable).Stderr, "which was final")
}
