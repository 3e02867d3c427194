//go:build linux

package examples

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/internal/toolchain"
)

func TestCodingAgent(t *testing.T) {
	j := newJob(t, "coding-agent")
	j.installPackages()
	output := j.run("run.sh")

	for _, line := range []string{
		`agent has: read_text_file, write_file\n`,
		`agent read_text_file: ok: A small parser\.`,
		`agent write_file: ok: .*/src/main\.js`,
		`agent write_file: error: Not run \(denied`,
		`agent has: delegate, fetch, sh, status\n`,
		`agent sh: ok: .* src/main\.js:console\.log\(42\);`,
		`agent sh: error: Not run \(awaiting_approval`,
		`agent sh: error: exit code: 1 stdout: stderr: cat: \S+/gate\.key: Permission denied`,
		`agent fetch: ok: Status 200\. .* \{"hits":3\}`,
		`agent delegate: error: .* allows at most 5 USDC`,
		`helper has: fetch, status\n(helper fetch: ok: .*\n){2}helper fetch: error: .* 1 USDC is left`,
		`spent +6 of 20 USDC`,
		`spent +4 of 5 USDC`,
		`The seller holds 6 USDC`,
	} {
		require.Regexp(t, line, output)
	}
	if os.Geteuid() != 0 {
		require.Contains(t, output, "Skipped: separate users take root.")
		return
	}
	require.Regexp(t, `(?m)^cat: \S+/gate\.key: Permission denied`, output)
	require.Contains(t, output, "Neither the gate's keys nor another's token can be read.")
}

// installPackages stands in for npm install, with the repository's packages, which must be those that the example names.
func (j job) installPackages() {
	var example, repository struct{ Dependencies, DevDependencies map[string]string }
	for dir, manifest := range map[string]any{j.Dir: &example, toolchain.Root(): &repository} {
		data, err := os.ReadFile(filepath.Join(dir, "package.json"))
		require.NoError(j.T, err)
		require.NoError(j.T, json.Unmarshal(data, manifest))
	}
	require.Subset(j.T, repository.DevDependencies, example.Dependencies)

	// The agents' users must reach the folder, and may be unable to reach the repository, so a link will not do.
	require.NoError(j.T, os.Chmod(filepath.Dir(j.Dir), 0o755))
	require.NoError(j.T, os.CopyFS(filepath.Join(j.Dir, "node_modules"), os.DirFS(filepath.Join(toolchain.Root(), "node_modules"))))
}
