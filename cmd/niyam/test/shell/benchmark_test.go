//go:build linux

package shell_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/protocol"
)

// BenchmarkCommand reports the CPU time of a niyam sh process, which checks its pin anew on every run.
func BenchmarkCommand(b *testing.B) {
	for _, count := range []int{1, 100, 1000, 5000} {
		b.Run(fmt.Sprint(count, "-payees"), func(b *testing.B) {
			payees := make([]string, count)
			for i := range payees {
				payees[i] = fmt.Sprintf(`"vendor %d": "0x%040d"`, i, 1_000_000+7*i)
			}
			intent, err := protocol.ParseIntent(fmt.Appendf(nil, `{
				"version": 1, "purpose": "Pay the bills", "asset": "USDC", "expires": "2999-01-01T00:00:00Z", "limits": {"total": "100"},
				"lists": {"vendors": {%s}},
				"rules": [{"id": "bills", "tool": "pay", "to": "vendors", "then": "allow"}, {"id": "shell", "tool": "sh", "then": "allow"}]
			}`, strings.Join(payees, ",")))
			require.NoError(b, err)
			stack, err := dev.Start(b.Context(), dev.Options{Intent: intent, Sizes: []int{1}, Progress: b.Output()})
			require.NoError(b, err)
			defer func() { require.NoError(b, stack.Close()) }()

			niyam := testkit.Shell{T: b, Dir: b.TempDir(), Env: stack.Env()}
			niyam.Run("sh", "pwd").Exits(testkit.Done) // the gate compiles the policy once
			var cpu time.Duration
			for b.Loop() {
				command := niyam.Command(b.Context(), "sh", "pwd")
				output, err := command.CombinedOutput()
				require.NoError(b, err, "%s", output)
				cpu += command.ProcessState.UserTime() + command.ProcessState.SystemTime()
			}
			b.ReportMetric(1000*cpu.Seconds()/float64(b.N), "cpu-ms")
		})
	}
}
