package vault

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/toolchain"
)

// compile returns the creation code of the contract that a file is named for, built with the project's
// settings. It builds in a folder of its own, because the tests of other packages run forge at the same time.
func compile(source string) ([]byte, error) {
	forge, err := toolchain.Foundry("forge")
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "niyam-forge-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	command := exec.Command(forge, "build", source, "--out", dir, "--cache-path", filepath.Join(dir, "cache"))
	command.Dir = toolchain.Root()
	if output, err := command.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("compiling %s: %w\n%s", source, err, output)
	}
	file := filepath.Base(source)
	data, err := os.ReadFile(filepath.Join(dir, file, strings.TrimSuffix(file, ".sol")+".json"))
	if err != nil {
		return nil, err
	}
	var artifact toolchain.Artifact
	if err := json.Unmarshal(data, &artifact); err != nil {
		return nil, err
	}
	return hexutil.Decode(artifact.Bytecode.Object)
}

var (
	shopCode   = sync.OnceValues(func() ([]byte, error) { return compile("examples/solidity/src/Shop.sol") })
	puppetCode = sync.OnceValues(func() ([]byte, error) { return compile("test/contracts/support/Puppet.sol") })
)

// deployCode deploys a contract whose constructor takes only addresses.
func deployCode(t *testing.T, world *deploy.World, code func() ([]byte, error), arguments ...common.Address) common.Address {
	t.Helper()
	creation, err := code()
	require.NoError(t, err)
	creation = slices.Clone(creation)
	for _, argument := range arguments {
		creation = append(creation, common.LeftPadBytes(argument[:], 32)...)
	}
	return transact(t, world, chain.Call{Data: creation}).ContractAddress
}
