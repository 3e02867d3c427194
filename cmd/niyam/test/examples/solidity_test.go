package examples

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/audit"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit/sitetest"
	"github.com/niyam-ai/niyam/internal/toolchain"
)

func TestSolidityAndSepolia(t *testing.T) {
	t.Parallel()
	j := newJob(t, "solidity")
	require.NoError(t, os.Mkdir(filepath.Join(j.Dir, "lib"), 0o700))
	require.NoError(t, os.Symlink(toolchain.Root(), filepath.Join(j.Dir, "lib", "niyam")))
	output := j.run("ci.sh")
	for _, want := range []string{"3 tests passed", "reverted with ERC20InsufficientAllowance", "The shop holds 30000000 base units."} {
		require.Contains(t, output, want)
	}

	guest, explorer := contributeAsGuest(j.Shell), newMockExplorer(t)
	url := testkit.Anvil(t, "--chain-id", fmt.Sprint(sepolia), "--block-time", "0.2", "--slots-in-an-epoch", "1")
	keyFile := filepath.Join(j.Dir, "etherscan.key")
	require.NoError(t, os.WriteFile(keyFile, []byte(explorerKey+"\n"), 0o600))
	output = j.run("rehearse.sh", url, "--verify", "--explorer-api", explorer.URL+"/v2/api", "--api-key-file", keyFile)
	// anvil forgets old states, and one of them is needed below.
	sitetest.At(t, j.Dir, url).Cheat("evm_setIntervalMining", 0)
	for _, want := range []string{guest.Hash.Hex(), "one participant, who could forge proofs", "Cost: ", "received 220, spent 50, withdrawn 0, holds 170"} {
		require.Contains(t, output, want)
	}

	t.Run("anvil, with Etherscan and USDC", func(t *testing.T) {
		t.Parallel()
		s := site{sitetest.At(t, filepath.Join(j.Dir, "rehearsal"), url)}
		s.requireVerified(explorer, "vault", "ModelRegistry", "Verifier-1", "Vault")
		var report audit.Report
		s.Run("audit", "--json").Exits(testkit.Done).JSON(&report)
		require.EqualValues(t, 1, report.Proofs)
		require.Empty(t, report.Findings)
		require.Contains(t, j.read("rehearsal/audit.html"), "https://sepolia.etherscan.io/tx/"+report.Actions[0].Tx.Hex())
		s.refuseDisguisedModel()
		s.stopAtALostBlock(report.Actions[0].Block)
	})
	setup := filepath.Join(j.Dir, "setup")
	t.Run("geth with Amsterdam, with Sourcify and ETH", func(t *testing.T) {
		t.Parallel()
		rehearseOnGeth(t, setup)
	})
	t.Run("development keys in disguise", func(t *testing.T) {
		t.Parallel()
		refuseDisguisedCeremony(t, setup)
	})
}
