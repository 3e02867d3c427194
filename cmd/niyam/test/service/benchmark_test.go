package service

import (
	"cmp"
	"database/sql"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol"
)

// The benchmarks run the real binary on anvil, and each measures once: use -benchtime 1x.

func benchRig(b *testing.B, sizes ...int) *rig {
	r := prepareRig(b, home.Config{}, sizes...)
	r.Home.Config.RPC = protocol.Strings{r.RPC} // the proxy would take a share of the cores
	return r
}

func median[T cmp.Ordered](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func timed(work func()) time.Duration {
	start := time.Now()
	work()
	return time.Since(start)
}

// BenchmarkAcknowledge times POST /v1/actions until the decision is stored and answered:
// with the gate at rest, and back to back while it proves and settles what came before.
func BenchmarkAcknowledge(b *testing.B) {
	r := benchRig(b, 8).serve()
	var idle, busy []time.Duration
	for number := range 40 {
		var action *api.Action
		request := invoice(b, number, "10")
		idle = append(idle, timed(func() { action = r.ask(request) }))
		r.ends(action, api.Settled)
	}
	for number := 40; number < 340; number++ {
		request := invoice(b, number, "10")
		busy = append(busy, timed(func() { r.ask(request) }))
	}
	b.ReportMetric(milliseconds(median(idle)), "idle-ms")
	b.ReportMetric(milliseconds(median(busy)), "busy-ms")
}

// BenchmarkPay times one payment after another until it is settled, and takes out what the gate says that its proof took.
func BenchmarkPay(b *testing.B) {
	r := benchRig(b).serve()
	r.pay(0) // loads the keys
	var whole, rest []time.Duration
	for number := 1; number <= 40; number++ {
		proving := r.provingTime()
		took := timed(func() {
			action, err := r.agent.Submit(b.Context(), invoice(b, number, "10"), api.Options{}, time.Minute)
			require.NoError(b, err)
			require.Equal(b, api.Settled, action.State)
		})
		whole, rest = append(whole, took), append(rest, took-(r.provingTime()-proving))
	}
	b.ReportMetric(milliseconds(median(whole)), "settled-ms")
	b.ReportMetric(milliseconds(median(rest)), "beyond-proof-ms")
}

func (r *rig) provingTime() time.Duration {
	metrics := r.metricsFor(api.Reader)
	total, err := time.ParseDuration(regexp.MustCompile(`niyam_proof_seconds_sum\{size="1"} (\S+)`).FindStringSubmatch(metrics)[1] + "s")
	require.NoError(r.t, err)
	return total
}

// BenchmarkThroughput compares payments settled through the gate with what the prover alone can do.
// The clients and anvil share the cores with the gate.
func BenchmarkThroughput(b *testing.B) {
	const size, rounds, perRound, clients = 8, 3, 160, 40
	r := benchRig(b, size).serve()
	direct, err := r.Direct(r.Keyring.Model())
	require.NoError(b, err)
	prover, err := r.Keyring.Prover(size)
	require.NoError(b, err)
	statement, now, err := direct.Statement(b.Context(), size)
	require.NoError(b, err)
	requests := slices.Repeat([]*api.Request{invoice(b, 0, "10")}, size)

	var next atomic.Int64
	settle := func(count int) {
		var group errgroup.Group
		group.SetLimit(clients)
		for range count {
			number := int(next.Add(1))
			group.Go(func() error {
				action, err := r.agent.Pay(b.Context(), protocol.PayArguments{To: payee(number).Hex(), Amount: "10", Ref: strconv.Itoa(number)})
				if err == nil && action.State != api.Settled {
					err = fmt.Errorf("payment %d is %s", number, action.State)
				}
				return err
			})
		}
		require.NoError(b, group.Wait())
	}
	settle(2 * size) // loads the keys
	var bare, served time.Duration
	for range rounds {
		served += timed(func() { settle(perRound) })
		bare += timed(func() {
			for range perRound / size {
				_, err := direct.Prove(prover, *statement, now, requests...)
				require.NoError(b, err)
			}
		})
	}
	b.ReportMetric(rounds*perRound/served.Seconds(), "settled/s")
	b.ReportMetric(bare.Seconds()/served.Seconds(), "of-bare-prover")
	b.ReportMetric(r.gate.peakMegabytes(), "peak-MB")
}

func (p *process) peakMegabytes() float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.command.Process.Pid))
	require.NoError(p.t, err)
	kilobytes, err := strconv.ParseFloat(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindStringSubmatch(string(status))[1], 64)
	require.NoError(p.t, err)
	return kilobytes * 1024 / 1e6
}

// BenchmarkHistory compares a gate that has stored 100,000 actions with one that has stored 1,000.
func BenchmarkHistory(b *testing.B) {
	rigs := []*rig{withHistory(b, 1_000), withHistory(b, 100_000)}
	operations := []struct {
		name string
		run  func(r *rig, round int)
	}{
		{"start", func(r *rig, _ int) { r.gate.start() }},
		{"pay", func(r *rig, round int) { r.askToPay(round + 1) }},
		{"repeat", func(r *rig, _ int) { require.True(b, r.askToPay(0).Repeated) }},
		{"list", func(r *rig, _ int) { r.list(api.Query{After: 500}) }},
		{"list-waiting", func(r *rig, _ int) { r.list(api.Query{State: api.AwaitingApproval}) }},
		{"list-ref", func(r *rig, _ int) { r.list(api.Query{Ref: "INV-0"}) }},
	}
	times := map[string]*[2][]time.Duration{}
	for round := range 21 {
		for i, r := range rigs {
			for _, operation := range operations {
				if times[operation.name] == nil {
					times[operation.name] = new([2][]time.Duration)
				}
				times[operation.name][i] = append(times[operation.name][i], timed(func() { operation.run(r, round) }))
				if operation.name == "pay" {
					r.pay(round + 1)
				}
			}
			r.gate.stop()
		}
	}
	for name, pair := range times {
		b.ReportMetric(median(pair[1]).Seconds()/median(pair[0]).Seconds(), name+"-ratio")
	}
}

func (r *rig) list(query api.Query) {
	_, err := r.agent.Actions(r.t.Context(), query)
	require.NoError(r.t, err)
}

// withHistory makes one real payment, and copies its rows: the action with its changes, its batch and its proof.
// The copy of the vault's events cannot be made up, since the gate checks it against the chain.
func withHistory(b *testing.B, count int) *rig {
	r := benchRig(b).serve()
	r.pay(0)
	r.gate.stop()
	db, err := sql.Open("sqlite", string(r.Home.Database()))
	require.NoError(b, err)
	defer db.Close()
	_, err = db.Exec(fmt.Sprintf(`BEGIN;
		CREATE TEMP TABLE copies AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < %d)
			SELECT 100 * i AS shift, lower(hex(randomblob(32))) AS name FROM n;
		INSERT INTO changes SELECT vault, revision + shift, name, made, event, from_state, to_state, message FROM changes, copies;
		INSERT INTO actions SELECT vault, c.name, revision + shift, position + shift, agent, intent_hash, state, work,
			c.name, c.name, c.name, c.name, a.name, spends, deadline, c.name, body FROM actions a, copies c;
		INSERT INTO batches (id, position, state, unproved, lane, sequence, body) SELECT name, position + shift, state, unproved, lane, shift, body FROM batches, copies;
		INSERT INTO proofs (batch_id, body) SELECT name, body FROM proofs, copies;
		UPDATE vaults SET revision = revision + (SELECT max(shift) FROM copies);
		COMMIT`, count))
	require.NoError(b, err)
	return r
}

// BenchmarkTwelveSecondBlocks counts what a gate with the defaults of a public chain settles in each block, with more always waiting.
func BenchmarkTwelveSecondBlocks(b *testing.B) {
	const blocks, blockTime = 5, 12 * time.Second
	r := prepareRig(b, home.Config{
		BatchWindow: new(home.Duration(2 * time.Second)), Poll: home.Duration(3 * time.Second), Finality: &gate.Finality{Finalized: true},
		Relayer: home.Relayer{BumpAfter: home.Duration(30 * time.Second)},
	}, 8).serve()
	r.anvil(nil, "evm_setAutomine", false)
	for number := range 100 {
		r.askToPay(number)
	}
	var settled []uint64
	for before := uint64(0); len(settled) < blocks; {
		time.Sleep(blockTime)
		r.anvil(nil, "evm_mine")
		state, err := r.Vault.LatestState(b.Context())
		require.NoError(b, err)
		settled, before = append(settled, state.ActionCount-before), state.ActionCount
	}
	b.ReportMetric(float64(median(settled)), "settled/block")
}
