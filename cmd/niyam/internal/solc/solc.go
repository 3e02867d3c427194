// Package solc makes the standard-JSON input that explorers take, and compiles it.
package solc

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol/badinput"
)

// Version is the compiler of the release. Another would give other code.
const Version = "0.8.39"

const (
	libraryPrefix = "@openzeppelin/"
	libraryDir    = "node_modules/" + libraryPrefix
)

// Compiler is a solc, and perhaps the sources of the contracts.
type Compiler struct {
	program string
	clone   string
}

// Find takes both from a clone in which make tools has run. With no clone, it takes the solc on PATH.
func Find(clone string) (*Compiler, error) {
	if clone == "" {
		program, err := exec.LookPath("solc")
		if err != nil {
			return nil, badinput.Errorf("--source", "give a clone of Niyam in which make tools has run, or put solc %s on PATH", Version)
		}
		return &Compiler{program: program}, nil
	}
	for _, needed := range []string{"scripts/solc", "node_modules/solc", libraryDir} {
		if _, err := os.Stat(filepath.Join(clone, needed)); err != nil {
			return nil, badinput.Errorf("--source", "%s lacks %s; it must be a clone of Niyam in which make tools has run", clone, needed)
		}
	}
	return &Compiler{program: filepath.Join(clone, "scripts", "solc"), clone: clone}, nil
}

// HasSources reports whether Contract can work.
func (c *Compiler) HasSources() bool { return c.clone != "" }

// Build is a compiled contract, with all that is needed to compile it again.
type Build struct {
	Name     string // such as contracts/Vault.sol:Vault
	Compiler string // the long version, with its commit
	Input    json.RawMessage
	Creation []byte
}

type source struct {
	Content string `json:"content"`
}

// Contract compiles one of the clone's contracts.
func (c *Compiler) Contract(ctx context.Context, name string) (*Build, error) {
	sources := map[string]source{}
	if err := c.gather(fileOf(name), sources); err != nil {
		return nil, err
	}
	return c.compile(ctx, name, sources)
}

// Standalone compiles a contract that imports nothing.
func (c *Compiler) Standalone(ctx context.Context, name, content string) (*Build, error) {
	return c.compile(ctx, name, map[string]source{fileOf(name): {content}})
}

func fileOf(contract string) string { return "contracts/" + contract + ".sol" }

var importStatement = regexp.MustCompile(`(?m)^import\b[^;"]*"([^"]+)"`)

// gather reads a file and all that it imports.
func (c *Compiler) gather(file string, sources map[string]source) error {
	if _, known := sources[file]; known {
		return nil
	}
	content, err := os.ReadFile(filepath.Join(c.clone, file))
	if err != nil {
		return err
	}
	sources[file] = source{string(content)}
	for _, match := range importStatement.FindAllStringSubmatch(string(content), -1) {
		imported := path.Join(path.Dir(file), match[1])
		if rest, isLibrary := strings.CutPrefix(match[1], libraryPrefix); isLibrary {
			imported = libraryDir + rest
		}
		if err := c.gather(imported, sources); err != nil {
			return err
		}
	}
	return nil
}

// compile has the settings of foundry.toml. The rehearsal fails if the two drift apart.
func (c *Compiler) compile(ctx context.Context, name string, sources map[string]source) (*Build, error) {
	type object = map[string]any
	input, err := json.Marshal(object{"language": "Solidity", "sources": sources, "settings": object{
		"remappings": []string{libraryPrefix + "=" + libraryDir},
		"evmVersion": "cancun", "viaIR": true, "optimizer": object{"enabled": true, "runs": 10_000},
		"metadata":        object{"bytecodeHash": "none", "appendCBOR": false},
		"outputSelection": object{fileOf(name): object{name: []string{"abi", "metadata", "evm.bytecode.object", "evm.deployedBytecode.object"}}},
	}})
	if err != nil {
		return nil, err
	}
	return c.Run(ctx, fileOf(name)+":"+name, input)
}

// Run compiles a standard-JSON input, and returns the contract of a name such as contracts/Vault.sol:Vault.
func (c *Compiler) Run(ctx context.Context, name string, input []byte) (*Build, error) {
	var stderr bytes.Buffer
	command := exec.CommandContext(ctx, c.program, "--standard-json")
	command.Stdin, command.Stderr = bytes.NewReader(input), &stderr
	data, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w: %.500s", c.program, err, &stderr)
	}
	var output struct {
		Errors    []struct{ Severity, FormattedMessage string }
		Contracts map[string]map[string]struct {
			Metadata string
			EVM      struct{ Bytecode struct{ Object string } }
		}
	}
	if err := json.Unmarshal(data, &output); err != nil {
		return nil, fmt.Errorf("%s did not answer in standard JSON: %w", c.program, err)
	}
	for _, problem := range output.Errors {
		if problem.Severity == "error" {
			return nil, fmt.Errorf("compiling %s with what should be solc %s: %s", name, Version, problem.FormattedMessage)
		}
	}
	file, contract, _ := strings.Cut(name, ":")
	compiled := output.Contracts[file][contract]
	var metadata struct{ Compiler struct{ Version string } }
	if json.Unmarshal([]byte(compiled.Metadata), &metadata) != nil || compiled.EVM.Bytecode.Object == "" {
		return nil, fmt.Errorf("%s gave no code for %s", c.program, name)
	}
	if !strings.HasPrefix(metadata.Compiler.Version, Version+"+") {
		return nil, badinput.Errorf("solc", "%s is %s, and this release needs %s", c.program, metadata.Compiler.Version, Version)
	}
	return &Build{Name: name, Compiler: metadata.Compiler.Version, Input: input, Creation: common.FromHex(compiled.EVM.Bytecode.Object)}, nil
}
