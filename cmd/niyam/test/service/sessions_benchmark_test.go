package service

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/client"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/owner"
	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/gate/api"
)

// BenchmarkSessions compares a gate that serves 100 agents, each with its own session, with one that serves one.
// For each measure it reports the figure with one, and the ratio. Times are the gate's CPU time, but for "ack".
func BenchmarkSessions(b *testing.B) {
	const rounds, rest = 15, time.Second
	rigs := []crowd{withSessions(b, 1), withSessions(b, 100)}
	samples := map[string]*[2][]float64{}
	for round := range rounds {
		for i, r := range rigs {
			note := func(name string, value float64) {
				if samples[name] == nil {
					samples[name] = new([2][]float64)
				}
				samples[name][i] = append(samples[name][i], value)
			}
			during := func(name string, work func()) {
				cpu, calls := r.gate.cpuTime(), r.proxy.calls.Load()
				work()
				note(name+"-ms", milliseconds(r.gate.cpuTime()-cpu))
				note(name+"-calls", float64(r.proxy.calls.Load()-calls))
			}
			r.gate.start()
			note("start-ms", milliseconds(r.gate.cpuTime()))
			r.useEverySession()
			during("idle-second", func() { time.Sleep(rest) })
			during("second-with-block", func() {
				r.anvil(nil, "evm_mine")
				time.Sleep(rest)
			})
			note("peak-MB", r.gate.peakMegabytes())
			note("ack-ms", milliseconds(timed(func() { r.askToPay(round) })))
			r.pay(round)
			r.gate.stop()
		}
	}
	for name, pair := range samples {
		b.ReportMetric(median(pair[0]), name)
		b.ReportMetric(median(pair[1])/median(pair[0]), name+"-ratio")
	}
}

// crowd is a rig with a client for each session.
type crowd struct {
	*rig
	agents []*client.Client
}

// withSessions opens sessions until there are so many, and leaves the gate stopped.
func withSessions(b *testing.B, count int) crowd {
	r, ctx := newRig(b, home.Config{}), b.Context()
	r.gate.stop()
	agents := []*client.Client{r.agent}
	books, err := r.Home.OpenBooks(ctx)
	require.NoError(b, err)
	defer books.Close()
	for i := 1; i < count; i++ {
		agent := fmt.Sprint("agent", i)
		sealed, err := owner.Seal(ctx, r.Home, r.Password, testIntent(), agent)
		require.NoError(b, err)
		_, err = r.Vault.Transact(ctx, r.Owner, r.Vault.Open(&sealed.Terms))
		require.NoError(b, err)
		token, err := books.NewToken(ctx, gate.Token{Role: api.Agent, Agent: agent})
		require.NoError(b, err)
		agents = append(agents, client.New(r.URL, token.Bearer))
	}
	return crowd{r, agents}
}

// useEverySession makes the gate compile each policy.
func (r crowd) useEverySession() {
	for _, agent := range r.agents {
		session, err := agent.Session(r.t.Context())
		require.NoError(r.t, err)
		require.Equal(r.t, "open", session.Status)
	}
}

// cpuTime sums the scheduler's account of each thread, which is finer than the process's ticks.
func (p *process) cpuTime() (total time.Duration) {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", p.command.Process.Pid))
	require.NoError(p.t, err)
	for _, thread := range threads {
		account, err := os.ReadFile(thread)
		require.NoError(p.t, err)
		nanoseconds, err := strconv.ParseInt(strings.Fields(string(account))[0], 10, 64)
		require.NoError(p.t, err)
		total += time.Duration(nanoseconds)
	}
	return total
}
