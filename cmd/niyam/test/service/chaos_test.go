package service

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/niyam-ai/niyam/client"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/testenv"
	"github.com/niyam-ai/niyam/protocol"
)

var (
	chaosPayments = flag.Int("payments", 100, "how many payments each chaos run makes")
	chaosSeed     = flag.Uint64("seed", 1, "what picks the faults")
)

const (
	chaosClients = 20
	chaosDepth   = 6 // of finality; reorgs stay shallower
)

func chaosConfig() home.Config {
	return home.Config{Finality: &gate.Finality{Depth: chaosDepth}, Poll: home.Duration(100 * time.Millisecond)}
}

func TestChaosOnSQLite(t *testing.T) {
	r := newRig(t, chaosConfig(), 8)
	runChaos(t, r, []*process{r.gate}, []*process{r.gate})
}

func TestChaosOnPostgres(t *testing.T) {
	config := chaosConfig()
	config.Database = testenv.Postgres(t)
	r := prepareRig(t, config, 8)
	var victims []*process
	for range 2 {
		relay := r.startRelay()
		victims, r.Home.Config.Relays = append(victims, relay), append(r.Home.Config.Relays, relay.URL)
	}
	gates := []*process{r.serve("--no-prove").gate, r.serve("--no-prove").gate}
	for range 2 {
		victims = append(victims, r.startWorker())
	}
	runChaos(t, r, gates, append(victims, gates...))
}

// startRelay gives the relayer a gas key, and no home.
func (r *rig) startRelay() *process {
	shell := testkit.Shell{T: r.t, Dir: r.t.TempDir()}
	account, err := deploy.FundedAccount(r.t.Context(), r.Vault.Client)
	require.NoError(r.t, err)
	require.NoError(r.t, keyfile.Write(filepath.Join(shell.Dir, "gas.json"), account.Key, "secret", keyfile.Throwaway))
	require.NoError(r.t, keyfile.WriteNew(filepath.Join(shell.Dir, "password"), []byte("secret")))
	return startProcess(r.t, shell, "relay", "--rpc", r.proxy.URL, "--vault", r.Vault.Address.Hex(), "--listen", "127.0.0.1:0",
		"--keystore", "gas.json", "--keystore-password-file", "password", "--bump-after", "300ms", "--session-gas-per-day", "10000000000")
}

// startWorker gives the worker the configuration and the models, and no key.
func (r *rig) startWorker() *process {
	shell := testkit.Shell{T: r.t, Dir: r.t.TempDir()}
	for _, name := range []string{"config.json", "models"} {
		require.NoError(r.t, os.Symlink(r.Home.Path(name), filepath.Join(shell.Dir, name)))
	}
	return startProcess(r.t, shell, "worker", "--home", shell.Dir)
}

// chaosAmount differs from invoice to invoice, so that no mix-up can cancel out.
func chaosAmount(number int) protocol.Decimal {
	return protocol.NewAmount(1e6 + uint64(number)).Decimal(6)
}

func runChaos(t *testing.T, r *rig, gates, victims []*process) {
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute+time.Duration(*chaosPayments)*2*time.Second)
	defer cancel()
	r.anvil(nil, "anvil_mine", chaosDepth) // or a reorg would reach the blocks that set the vault up
	r.anvil(nil, "evm_setAutomine", false)
	r.mineEvery(150 * time.Millisecond)
	token, err := keyfile.ReadLine(r.Home.TokenPath(api.Agent))
	require.NoError(t, err)

	var atHand [chaosClients]atomic.Int64 // the invoice that each client is at
	payAll := func() error {
		clients, clientCtx := errgroup.WithContext(ctx)
		for id := range chaosClients {
			clients.Go(func() error {
				random := rand.New(rand.NewPCG(*chaosSeed, uint64(id)))
				pick := func() *client.Client { return client.New(gates[random.IntN(len(gates))].URL, token) }
				for number := id; number < *chaosPayments; number += chaosClients {
					atHand[id].Store(int64(number))
					// It also asks again for an earlier invoice, which a restore may have lost.
					for _, number := range []int{number, random.IntN(number + 1)} {
						if err := insist(clientCtx, pick, invoice(t, number, chaosAmount(number)), random); err != nil {
							return fmt.Errorf("invoice %d: %w", number, err)
						}
					}
				}
				return nil
			})
		}
		return clients.Wait()
	}
	r.backUp("backup-0")
	finished := make(chan error, 1)
	go func() { finished <- payAll() }()
	faults := injectFaults(t, r, victims, atHand[:], finished)
	t.Logf("%d payments under faults %v", *chaosPayments, faults)
	require.NoError(t, payAll(), "asking for everything again")
	r.requirePaidOnceAtRest()

	var total protocol.Amount
	for number := range *chaosPayments {
		r.requireHolds(number, chaosAmount(number))
		total = total.Plus(protocol.NewAmount(1e6 + uint64(number)))
	}
	left, err := r.Balance(ctx, r.Vault.Address)
	require.NoError(t, err)
	require.Equal(t, r.Sealed.Terms.Caps.Total.Minus(total).Decimal(6), left)
	actions, err := r.agent.AllActions(ctx, api.Query{})
	require.NoError(t, err)
	settled := slices.DeleteFunc(actions, func(a api.Action) bool { return a.State != api.Settled })
	require.Len(t, settled, *chaosPayments, "one record for each payment")
}

// runCopy serves a copy of the home for a while, and asks it for the invoices that the clients are at.
// It returns once all that the copy sent is final, since a reorg of two gates' transactions could pay twice.
func (r *rig) runCopy(atHand []atomic.Int64, random *rand.Rand) {
	other := r.copyTo(r.t.TempDir()).serve()
	for end := time.Now().Add(6 * time.Second); time.Now().Before(end); time.Sleep(200 * time.Millisecond) {
		number := int(atHand[random.IntN(len(atHand))].Load())
		_ = other.submit(other.agent, invoice(r.t, number, chaosAmount(number))) // it may refuse
	}
	other.gate.kill()
	last, err := r.Vault.BlockNumber(r.t.Context())
	require.NoError(r.t, err)
	r.eventually("the copy's transactions to be final", func() bool {
		head, err := r.Vault.BlockNumber(r.t.Context())
		return err == nil && head > last+3*chaosDepth
	})
}

// insist asks until the payment is settled, as an impatient client does: it often gives up waiting and asks again.
func insist(ctx context.Context, pick func() *client.Client, request *api.Request, random *rand.Rand) error {
	for {
		action, err := pick().Submit(ctx, request, api.Options{}, time.Duration(random.IntN(3000))*time.Millisecond)
		refusal, refused := errors.AsType[*api.Error](err)
		switch {
		case refused && !refusal.IsRetryable():
			return err
		case err == nil && action.State == api.Settled:
			return nil
		case err == nil && action.State.IsFinal():
			return errors.New(action.Message)
		}
		if err := chain.Sleep(ctx, 200*time.Millisecond); err != nil {
			return fmt.Errorf("%w; last seen %+v", err, action)
		}
	}
}

// injectFaults deals out shuffled rounds of every kind of fault until the clients have finished, and counts them.
func injectFaults(t *testing.T, r *rig, victims []*process, atHand []atomic.Int64, finished <-chan error) map[string]int {
	random := rand.New(rand.NewPCG(*chaosSeed, chaosClients))
	pause := func() { time.Sleep(time.Duration(200+random.IntN(1000)) * time.Millisecond) }
	// atNextBroadcast makes a fault hit a transaction, and not an idle moment.
	atNextBroadcast := func(f fault) {
		hit, once := make(chan struct{}), sync.Once{}
		r.proxy.onSend(func(call *rpcCall) *rpcReply {
			defer once.Do(func() { close(hit) })
			return f(call)
		})
		select {
		case <-hit:
		case <-time.After(8 * time.Second):
		}
		r.proxy.set(nil)
	}
	deliver := func(call *rpcCall) *rpcReply { return new(call.forward()) }
	kill := func() {
		victim := victims[random.IntN(len(victims))]
		victim.kill()
		pause()
		victim.start()
	}
	backups := 1
	// restore leaves a transaction pending, which turns up when the restored gate is at work.
	restore := func() {
		r.backUp(fmt.Sprint("backup-", backups))
		backups++
		var pending atomic.Pointer[types.Transaction]
		atNextBroadcast(func(call *rpcCall) *rpcReply { pending.Store(call.tx); return swallow(call) })
		for _, victim := range victims {
			victim.kill()
		}
		r.putBack(fmt.Sprint("backup-", random.IntN(backups)))
		for _, victim := range victims {
			victim.start()
		}
		atNextBroadcast(swallow)
		if tx := pending.Load(); tx != nil {
			_ = r.Vault.SendTransaction(t.Context(), tx) // its nonce may be gone
		}
	}
	faults := []struct {
		name   string
		inject func()
	}{
		{"SIGKILL", kill},
		{"SIGKILL at a broadcast", func() { atNextBroadcast(deliver); kill() }},
		{"outage", func() { r.proxy.down.Store(true); pause(); r.proxy.down.Store(false) }},
		{"dropped transaction", func() { atNextBroadcast(swallow) }},
		{"lost reply", func() { atNextBroadcast(func(call *rpcCall) *rpcReply { call.forward(); return lostReply }) }},
		{"restore", restore},
		{"second gate", func() { r.runCopy(atHand, random) }},
		{"lagging node", func() { atNextBroadcast(deliver); defer r.lag(random.Uint64N(3))(); pause(); pause() }},
		{"reorg", func() {
			atNextBroadcast(deliver)
			time.Sleep(time.Duration(random.IntN(450)) * time.Millisecond)
			r.mining.Lock()
			defer r.mining.Unlock()
			r.anvil(nil, "anvil_reorg", chaosDepth-2, []any{})
		}},
	}
	for counts := map[string]int{}; ; {
		for _, i := range random.Perm(len(faults)) {
			faults[i].inject()
			counts[faults[i].name]++
			select {
			case err := <-finished:
				require.NoError(t, err)
				return counts
			default:
				pause()
			}
		}
	}
}
