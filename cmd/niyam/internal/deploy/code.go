package deploy

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/vm"

	"github.com/niyam-ai/niyam/circuits/verify"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/progress"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/solc"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// verifierCode compiles gnark's export of a key. With no compiler it links the key into code compiled ahead,
// which works alike, but for a third of keys is not what an explorer would get from the source.
func verifierCode(ctx context.Context, compiler *solc.Compiler, key *verify.Key) (creation []byte, build *solc.Build, err error) {
	if compiler == nil {
		creation, err = key.Link(chain.VerifierTemplate())
		return creation, nil, err
	}
	var source strings.Builder
	if err := key.ExportSolidity(&source); err != nil {
		return nil, nil, err
	}
	if build, err = compiler.Standalone(ctx, "Verifier", source.String()); err != nil {
		return nil, nil, err
	}
	return build.Creation, build, nil
}

// rebuild compiles a contract's sources, if they are at hand, and requires that they give this release's code.
func rebuild(ctx context.Context, w io.Writer, compiler *solc.Compiler, name, release string) (build *solc.Build, err error) {
	if compiler == nil || !compiler.HasSources() {
		return nil, nil
	}
	err = progress.While(w, "Compiling "+name, func() (err error) {
		build, err = compiler.Contract(ctx, name)
		return err
	})
	if err == nil && !bytes.Equal(build.Creation, common.FromHex(release)) {
		err = badinput.Errorf("--source", "its %s is not the one in this niyam; check out the version that niyam was built from", name)
	}
	return build, err
}

// runtimeCode returns the code that a creation would leave.
func runtimeCode(ctx context.Context, client *chain.Client, creation []byte) ([]byte, error) {
	code, err := client.CallContract(ctx, ethereum.CallMsg{Data: creation}, nil)
	if err == nil && len(code) == 0 {
		err = fmt.Errorf("the node of chain %d does not simulate the creation of a contract", client.ID)
	}
	return code, err
}

// leftBy reports whether code is a stretch of a creation, but for the immutables,
// which solc leaves there as pushes of 32 zeros.
func leftBy(creation, code []byte) bool {
	blank := append([]byte{byte(vm.PUSH32)}, make([]byte, 32)...)
	for start := 0; start+len(code) <= len(creation); start++ {
		template, i := creation[start:start+len(code)], 0
		for i < len(code) && code[i] == template[i] {
			if bytes.HasPrefix(template[i:], blank) {
				i += len(blank)
			} else {
				i++
			}
		}
		if i == len(code) {
			return true
		}
	}
	return false
}
