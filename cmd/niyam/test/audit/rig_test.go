package audit

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/audit"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/protocol"
)

var acme = common.HexToAddress("0x2222222222222222222222222222222222222222")

// intentIn has a clock that reads between noon and one, so no daily limit resets unless a test moves time on.
func intentIn(asset, approver string) string {
	if approver != "" {
		approver = fmt.Sprintf(`"approver": %q,`, approver)
	}
	return fmt.Sprintf(`{"version": 1, "purpose": "Pay vendor invoices", "asset": %[1]q, "expires": "2999-01-01T00:00:00Z", "utc_offset": "%+03[2]d:00",
		"limits": {"total": "3000", "per_day": "2000", "per_day_unapproved": "1000"}, %[3]s "lists": {"vendors": {"acme": %[4]q}}, "rules": [
		{"id": "routine", "tool": "pay", "to": "vendors", "at_most": "600", %[5]s},
		{"id": "cfo", "tool": "pay", "to": "vendors", "then": "ask"},
		{"id": "lookup", "tool": "call", "function": "isActive(bytes32 model)", "at_most": "5", %[5]s},
		{"id": "data", "tool": "fetch", "to": "vendors", "at_most": "600", %[5]s},
		{"id": "notify", "tool": "trigger", %[5]s},
		{"id": "helper", "tool": "delegate", %[5]s}]}`, asset, 12-time.Now().UTC().Hour(), approver, acme.Hex(), allowAlways)
}

// rig is a funded vault with an open session. Its shell is the owner's.
type rig struct {
	*dev.Stack
	testkit.Shell
}

// prepare starts no gate. With no rpc, the chain is the embedded geth.
func prepare(t *testing.T, rpc, intent string) *rig {
	parsed, err := protocol.ParseIntent([]byte(cmp.Or(intent, intentIn("USDC", ""))))
	require.NoError(t, err)
	stack, err := dev.Prepare(t.Context(), dev.Options{Intent: parsed, Sizes: []int{1}, RPC: rpc, Progress: t.Output()})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, stack.Close()) })
	return &rig{stack, testkit.Shell{T: t, Dir: t.TempDir(), Env: stack.Env()}}
}

// in returns the rig for a subtest.
func (r rig) in(t *testing.T) *rig {
	r.T = t
	return &r
}

// audit runs as a stranger, who has no home and no token.
func (r *rig) audit(node string, code int, flags ...string) (report *audit.Report) {
	r.T.Helper()
	stranger := testkit.Shell{T: r.T, Dir: r.T.TempDir()}
	stranger.Run(append([]string{"audit", "--json", "--rpc", node, "--vault", r.Vault.Address.Hex()}, flags...)...).Exits(code).JSON(&report)
	return report
}

func (r *rig) write(name string, content []byte) string {
	path := filepath.Join(r.T.TempDir(), name)
	require.NoError(r.T, os.WriteFile(path, content, 0o600))
	return path
}

func (r *rig) save(export *audit.Export) string {
	data, err := export.Marshal()
	require.NoError(r.T, err)
	return r.write("records.json", data)
}

func (r *rig) export(flags ...string) *audit.Export {
	r.T.Helper()
	export, err := audit.ParseExport([]byte(r.Run(append([]string{"export"}, flags...)...).Exits(testkit.Done).Stdout))
	require.NoError(r.T, err)
	return export
}

// jump moves anvil's clock on.
func (r *rig) jump(d time.Duration) {
	require.NoError(r.T, r.Vault.RPC().Call(nil, "evm_increaseTime", int(d.Seconds())))
	require.NoError(r.T, r.Vault.RPC().Call(nil, "evm_mine"))
}

func requireFinding(t testing.TB, report *audit.Report, severity audit.Severity, text string) {
	t.Helper()
	for _, finding := range report.Findings {
		if finding.Severity == severity && strings.Contains(finding.Text, text) {
			return
		}
	}
	require.Failf(t, "a finding is missing", "no %s with %q in %+v", severity, text, report.Findings)
}

func outcomes(report *audit.Report) (list []string) {
	for _, action := range report.Actions {
		list = append(list, action.Outcome)
	}
	return list
}
