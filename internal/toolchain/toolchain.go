// Package toolchain finds and runs the Solidity tools that npm installs in a checkout.
// The generator and the tests use it; the niyam binary does not.
package toolchain

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"github.com/gofrs/flock"
)

// Root returns the checkout's top folder.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(file, "..", "..", "..")
}

// Foundry returns the path of forge, anvil or cast. It is the real binary: npm's wrapper hides
// a failing exit status, and can leave anvil running.
func Foundry(name string) (string, error) {
	path := filepath.Join(Root(), "node_modules", "@foundry-rs", fmt.Sprintf("%s-%s-%s", name, runtime.GOOS, runtime.GOARCH), "bin", name)
	if _, err := os.Stat(path); err != nil {
		return "", fmt.Errorf("%s is not installed; run make tools: %w", name, err)
	}
	return path, nil
}

// lockArtifacts keeps the test packages, which run at the same time, from reading what forge is writing.
func lockArtifacts() (unlock func(), err error) {
	lock := flock.New(filepath.Join(Root(), "node_modules", ".forge.lock"))
	return func() { _ = lock.Close() }, lock.Lock()
}

// Build compiles the Solidity under the given paths.
func Build(paths ...string) error {
	forge, err := Foundry("forge")
	if err != nil {
		return err
	}
	unlock, err := lockArtifacts()
	if err != nil {
		return err
	}
	defer unlock()
	command := exec.Command(forge, append([]string{"build"}, paths...)...)
	command.Dir = Root()
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("forge build: %w\n%s", err, output)
	}
	return nil
}

// Artifact is a compiled contract.
type Artifact struct {
	ABI      json.RawMessage `json:"abi"`
	Bytecode struct {
		Object string `json:"object"`
	} `json:"bytecode"`
}

// ReadArtifact reads what Build made of a contract in the source file of this base name.
func ReadArtifact(file, contract string) (*Artifact, error) {
	unlock, err := lockArtifacts()
	if err != nil {
		return nil, err
	}
	defer unlock()
	data, err := os.ReadFile(filepath.Join(Root(), "out", file, contract+".json"))
	if err != nil {
		return nil, err
	}
	var artifact Artifact
	return &artifact, json.Unmarshal(data, &artifact)
}
