package embed

import (
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/internal/toolchain"
)

// mentions returns the types that a user of a declaration sees.
func mentions(object types.Object) []types.Type {
	name, isType := object.(*types.TypeName)
	if !isType {
		return []types.Type{object.Type()}
	}
	seen := []types.Type{types.Unalias(name.Type())}
	// The method set has those that an embedded field brings.
	for method := range types.NewMethodSet(types.NewPointer(name.Type())).Methods() {
		if method.Obj().Exported() {
			seen = append(seen, method.Type())
		}
	}
	structure, isStruct := name.Type().Underlying().(*types.Struct)
	if !isStruct {
		return append(seen, name.Type().Underlying())
	}
	for field := range structure.Fields() {
		if field.Exported() {
			seen = append(seen, field.Type())
		}
	}
	return seen
}

func TestPublicPackagesShowNoInternalType(t *testing.T) {
	list := exec.CommandContext(t.Context(), "go", "list", "-export", "-f", "{{.ImportPath}} {{.Export}}",
		"./gate/...", "./relayer/...", "./audit/...", "./client/...", "./protocol/...", "./policy", "./judge", "./circuits")
	list.Dir = toolchain.Root()
	output, err := list.Output()
	require.NoError(t, err)
	isInternal := func(path string) bool { return slices.Contains(strings.Split(path, "/"), "internal") }
	var checked []string
	for line := range strings.Lines(string(output)) {
		path, exportFile, _ := strings.Cut(strings.TrimSpace(line), " ")
		if isInternal(path) {
			continue
		}
		pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", func(string) (io.ReadCloser, error) { return os.Open(exportFile) }).Import(path)
		require.NoError(t, err)
		checked = append(checked, strings.TrimPrefix(path, module+"/"))
		for _, name := range slices.DeleteFunc(pkg.Scope().Names(), func(name string) bool { return !token.IsExported(name) }) {
			for _, mentioned := range mentions(pkg.Scope().Lookup(name)) {
				types.TypeString(mentioned, func(other *types.Package) string {
					if isInternal(other.Path()) {
						t.Errorf("%s.%s shows %s", path, name, mentioned)
					}
					return ""
				})
			}
		}
	}
	require.Subset(t, checked, []string{"gate", "gate/api", "gate/guard", "gate/x402", "relayer", "relayer/remote", "audit", "client"})
}
