// Command generate writes contracts/Verifier.sol from gnark, and the Go bindings from the contracts.
package main

import (
	"bytes"
	"log"
	"os"
	"path/filepath"

	"github.com/ethereum/go-ethereum/accounts/abi/abigen"

	"github.com/niyam-ai/niyam/circuits/verify"
	"github.com/niyam-ai/niyam/internal/toolchain"
)

var boundContracts = []string{"ModelRegistry", "TestUSDC", "Vault", "Verifier"}

// The order matters: the bindings hold the verifier's code.
var outputs = []struct {
	path string
	make func() ([]byte, error)
}{
	{"contracts/Verifier.sol", exportVerifier},
	{"bindings/bindings.go", bindContracts},
}

func main() {
	for _, output := range outputs {
		content, err := output.make()
		if err == nil {
			err = os.WriteFile(filepath.Join(toolchain.Root(), output.path), content, 0o644)
		}
		if err != nil {
			log.Fatalf("%s: %v", output.path, err)
		}
	}
}

func exportVerifier() ([]byte, error) {
	key, err := verify.PlaceholderKey()
	if err != nil {
		return nil, err
	}
	var source bytes.Buffer
	err = key.ExportSolidity(&source)
	return source.Bytes(), err
}

func bindContracts() ([]byte, error) {
	if err := toolchain.Build("contracts"); err != nil {
		return nil, err
	}
	var abis, codes []string
	for _, name := range boundContracts {
		artifact, err := toolchain.ReadArtifact(name+".sol", name)
		if err != nil {
			return nil, err
		}
		abis, codes = append(abis, string(artifact.ABI)), append(codes, artifact.Bytecode.Object)
	}
	source, err := abigen.BindV2(boundContracts, abis, codes, "bindings", map[string]string{}, map[string]string{})
	return []byte(source), err
}
