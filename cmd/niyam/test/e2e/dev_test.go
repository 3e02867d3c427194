package e2e

import (
	"encoding/json"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/demo"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/internal/chain"
)

func TestTheDemoNeedsNothingButTheBinary(t *testing.T) {
	t.Parallel()
	shell := newShell(t)
	shell.Env = map[string]string{"PATH": "", "NIYAM_CACHE": t.TempDir()}
	for run, flags := range [][]string{nil, {"--rpc", testkit.Anvil(t)}} {
		result := shell.Run(append([]string{"demo", "--json"}, flags...)...).Exits(testkit.Done)
		require.Equal(t, run == 0, strings.Contains(result.Stderr, "Making keys"), "keys are made once")
		var report demo.Report
		result.JSON(&report)
		var outcomes []string
		for _, step := range report.Steps {
			outcomes = append(outcomes, step.Outcome)
			require.Contains(t, result.Stderr, step.ActionHash.Hex())
		}
		const refused = "refused by the contract"
		require.Equal(t, []string{"settled", "denied", "denied", "denied", refused, refused, refused, refused}, outcomes)
		require.Contains(t, report.Steps[3].Labels, "injection")
		require.NotZero(t, report.Steps[0].Gas)
		require.EqualValues(t, "120", report.VendorHas)
	}
}

func devArgs(flags ...string) []string {
	return append([]string{"dev", "--batch-sizes", "1"}, flags...)
}

func TestDevRunsACommandAndCleansUp(t *testing.T) {
	t.Parallel()
	const script = `
		niyam pay --to acme --amount 12.50 --ref INV-1 >&2; echo "first=$?"
		niyam pay --to acme --amount 12.50 --ref INV-1 >&2; echo "again=$?"
		niyam pay --to acme --amount 501 --ref INV-2 >&2; echo "denied=$?"
		env; exit 42`
	rpc, shell := testkit.Anvil(t), newShell(t)
	file := writeFile(t, "intent.json", intent{rules: []string{routineRule}}.String())
	result := shell.Run(devArgs("--rpc", rpc, "--intent", file, "--", "sh", "-c", script)...).Exits(42)
	printed := map[string]string{}
	for line := range strings.Lines(result.Stdout) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), "=")
		printed[name] = value
	}
	require.Subset(t, printed, map[string]string{"first": "0", "again": "0", "denied": "3", "NIYAM_RPC": rpc}, result.Stderr)
	require.Regexp(t, `denied: .*501.* USDC.*\n.*\n  rule +default`, result.Stderr)

	node, err := chain.Dial(t.Context(), rpc)
	require.NoError(t, err)
	for account, want := range map[string]int64{acme: 12_500_000, printed["NIYAM_VAULT"]: 9_987_500_000} {
		balance, err := node.Balance(t.Context(), common.HexToAddress(printed["NIYAM_ASSET"]), common.HexToAddress(account))
		require.NoError(t, err)
		require.Equal(t, want, balance.Int64())
	}
	require.Equal(t, printed["NIYAM_HOME"], filepath.Dir(printed["NIYAM_TOKEN_FILE"]))
	require.NoDirExists(t, printed["NIYAM_HOME"])
	require.Regexp(t, `^http://127\.0\.0\.1:\d+$`, printed["NIYAM_URL"])
}

func TestDevWithNoCommandServesUntilItIsStopped(t *testing.T) {
	t.Parallel()
	shell := newShell(t)
	command := shell.Command(t.Context(), devArgs("--json")...)
	command.Stderr = t.Output()
	output, err := command.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, command.Start())
	require.NoError(t, json.NewDecoder(output).Decode(&shell.Env))
	for _, name := range []string{"NIYAM_URL", "NIYAM_RPC"} {
		address, err := url.Parse(shell.Env[name])
		require.NoError(t, err)
		require.True(t, net.ParseIP(address.Hostname()).IsLoopback(), address)
	}
	shell.Run(payArgs("acme", "12.50", "INV-1")...).Exits(testkit.Done)

	require.NoError(t, command.Process.Signal(syscall.SIGTERM))
	require.NoError(t, command.Wait())
	require.NoDirExists(t, shell.Env["NIYAM_HOME"])
}

func TestDevRefusesAMalformedIntentAndRunsNothing(t *testing.T) {
	t.Parallel()
	good := intent{}.String()
	for _, c := range []struct{ field, old, new string }{
		{"limit", `"limits"`, `"limit"`},
		{"lists.vendors.acme", acme, "0xd8dA6BF26964aF9D7eEd9e03E53415D37aA96046"},
		{"limits.total", `"10000"`, `"-5"`},
		{"limits.total", `"10000"`, `NaN`},
		{"rules[0].at_most", `"500"`, `"0.0000001"`},
		{"purpose", "Pay vendor invoices", strings.Repeat("a", 1<<20)},
	} {
		shell := newShell(t)
		file := writeFile(t, "intent.json", strings.Replace(good, c.old, c.new, 1))
		result := shell.Run(devArgs("--intent", file, "--", "touch", "ran")...).Exits(testkit.BadInput)
		require.Contains(t, result.Stderr, c.field+": ")
		require.Less(t, len(result.Stderr), 1000)
		require.NoFileExists(t, filepath.Join(shell.Dir, "ran"))
	}
}

func TestDevRefusesAChainThatIsNotForPlay(t *testing.T) {
	t.Parallel()
	result := newShell(t).Run(devArgs("--rpc", testkit.Anvil(t, "--chain-id", "1"), "--", "true")...).Exits(testkit.BadInput)
	require.Contains(t, result.Stderr, "not a dev chain")
}

func TestARegoIntentDecidesThroughTheGate(t *testing.T) {
	t.Parallel()
	file := writeFile(t, "intent.json", intent{rego: "policy.rego"}.String())
	require.NoError(t, os.WriteFile(filepath.Join(filepath.Dir(file), "policy.rego"), []byte(`package niyam

decision := {"id": "small", "then": "allow"} if {
	input.tool == "pay"
	input.to in data.lists.vendors
	input.amount <= 20
}
`), 0o600))
	script := fmt.Sprintf(`for order in "acme 20" "acme 20.01" "%s 1"; do
		set -- $order; niyam pay --to $1 --amount $2 --ref "INV-$2" >&2; echo $?; done`, stranger)
	result := newShell(t).Run(devArgs("--intent", file, "--", "sh", "-c", script)...).Exits(testkit.Done)
	require.Equal(t, "0\n3\n3\n", result.Stdout, result.Stderr)
	require.Regexp(t, `rule +small`, result.Stderr)
}
