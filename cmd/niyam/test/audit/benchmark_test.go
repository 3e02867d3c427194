package audit

import (
	"bufio"
	"encoding/json"
	"flag"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/bindings"
	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/circuits/decide"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/deploy"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/protocol"
)

var (
	benchActions = flag.Int("actions", 320, "how many payments BenchmarkAudit settles, rounded up to whole batches")
	benchDir     = flag.String("keep", "", "a folder where BenchmarkAudit keeps its proofs for the next run, and anvil's state")
)

const (
	benchSlots = 32
	// The keys and the clock are fixed, so that the proofs of one run hold on the chain of the next.
	benchStart protocol.Time = 1_800_000_000
)

const benchIntent = `{"version": 1, "purpose": "Pay vendor invoices", "asset": "USDC", "expires": "2999-01-01T00:00:00Z",
	"limits": {"total": "1000000", "per_day": "20000"}, "rules": [{"id": "routine", "tool": "pay", "at_most": "500", ` + allowAlways + `}]}`

// allowAlways ends a rule in a test of something other than the Judge.
const allowAlways = `"then": "allow", "despite": ["injection", "exfiltration", "destructive", "financial_risk", "misinformation", "needs_person", "harmful", "secret"]`

// BenchmarkAudit times the niyam process on a vault with real proofs, a batch an hour.
func BenchmarkAudit(b *testing.B) {
	dir := *benchDir
	if dir == "" {
		dir = b.TempDir()
	}
	url := testkit.Anvil(b, "--timestamp", fmt.Sprint(uint64(benchStart)-24*3600))
	world := fixedWorld(b, url)
	batches := provedBatches(b, world, filepath.Join(dir, "batches.jsonl"), (*benchActions+benchSlots-1)/benchSlots)
	terms := &batches[0].Statement.Terms
	require.NoError(b, world.Give(b.Context(), world.USDC, world.Vault.Address, terms.Caps.Total))
	transact(b, world, world.Vault.Open(terms))
	for _, batch := range batches {
		require.NoError(b, world.Vault.RPC().Call(nil, "evm_setNextBlockTimestamp", uint64(batch.Statement.Entries[0].Action.Issued)))
		call, err := world.Vault.Settle(b.Context(), batch)
		require.NoError(b, err)
		transact(b, world, call)
	}
	actions := len(batches) * benchSlots
	if *benchDir != "" {
		var state string
		require.NoError(b, world.Vault.RPC().Call(&state, "anvil_dumpState"))
		require.NoError(b, os.WriteFile(filepath.Join(dir, fmt.Sprintf("anvil-%d.json.gz", actions)), common.FromHex(state), 0o600))
		b.Log("the vault is", world.Vault.Address)
	}

	var user time.Duration
	var peak int64
	for b.Loop() {
		var output strings.Builder
		command := testkit.Shell{T: b, Dir: dir}.Command(b.Context(), "audit", "--rpc", url, "--vault", world.Vault.Address.Hex())
		command.Stdout, command.Stderr = &output, &output
		require.NoError(b, command.Start())
		watched := make(chan int64)
		go func() { watched <- peakMemory(command.Process.Pid) }()
		require.NoError(b, command.Wait(), &output)
		require.Contains(b, output.String(), fmt.Sprintf("%d actions in %d proofs", actions, len(batches)))
		user, peak = user+command.ProcessState.UserTime(), max(peak, <-watched)
	}
	b.ReportMetric(user.Seconds()/float64(b.N), "user-s/op")
	if peak > 0 {
		b.ReportMetric(float64(peak)/1e6, "peak-MB")
	}
}

// peakMemory watches a process on Linux until it ends. Its rusage would count the memory of the prover that forked it.
func peakMemory(pid int) (bytes int64) {
	for ; ; time.Sleep(5 * time.Millisecond) {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
		_, line, _ := strings.Cut(string(status), "VmHWM:")
		var kibibytes int64
		if _, err := fmt.Sscan(line, &kibibytes); err != nil {
			return bytes
		}
		bytes = kibibytes << 10
	}
}

func transact(t testing.TB, world *deploy.World, call chain.Call) common.Address {
	t.Helper()
	receipt, err := world.Vault.Transact(t.Context(), world.Owner, call)
	require.NoError(t, err)
	return receipt.ContractAddress
}

func fixedKey(name string) chain.KeySigner {
	return chain.KeySigner{Key: crypto.ToECDSAUnsafe(crypto.Keccak256([]byte(name)))}
}

// fixedWorld is testkit.World at the same addresses every time.
func fixedWorld(b *testing.B, url string) *deploy.World {
	node, err := chain.Dial(b.Context(), url)
	require.NoError(b, err)
	w := &deploy.World{Owner: fixedKey("owner"), Vault: &chain.Vault{Client: node}}
	require.NoError(b, w.Give(b.Context(), protocol.Ether, w.Owner.Address(), protocol.NewAmount(10*params.Ether)))
	w.Keyring, err = deploy.DevKeys(b.Output(), judge.Default(), []int{benchSlots})
	require.NoError(b, err)
	w.USDC, err = node.Asset(b.Context(), transact(b, w, chain.Call{Data: common.FromHex(bindings.TestUSDCMetaData.Bin)}))
	require.NoError(b, err)
	registry := transact(b, w, chain.DeployRegistry())
	vault := transact(b, w, chain.DeployVault(w.Owner.Address(), registry))
	w.Manifest, err = deploy.LinkedModel(b.Context(), node, w.Owner, node.Registry(registry), w.Keyring, []int{benchSlots})
	require.NoError(b, err)
	w.Vault, err = node.OpenVault(b.Context(), vault)
	require.NoError(b, err)
	return w
}

// provedBatches reads the batches from a file if it has enough for this model, and otherwise proves them into it.
func provedBatches(b *testing.B, world *deploy.World, path string, count int) (batches []*protocol.Batch) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600)
	require.NoError(b, err)
	defer file.Close()
	for kept := json.NewDecoder(bufio.NewReader(file)); kept.More() && len(batches) < count; {
		batches = append(batches, &protocol.Batch{})
		require.NoError(b, kept.Decode(batches[len(batches)-1]))
	}
	if len(batches) == count && batches[0].Statement.Terms.Model == world.Manifest.Commitment() {
		return batches
	}
	require.Empty(b, batches, "%s has too few proofs, or those of other keys; remove it", path)

	intent, err := protocol.ParseIntent([]byte(benchIntent))
	require.NoError(b, err)
	key := fixedKey("session")
	sealed, _, err := policy.Seal(intent, policy.SealOptions{
		Domain: world.Vault.Domain(), Agent: "agent", Asset: world.USDC, Model: world.Manifest.Commitment(), SessionKey: key.Address(), Now: benchStart,
	})
	require.NoError(b, err)
	session, err := decide.NewSession(sealed, judge.Default(), nil)
	require.NoError(b, err)
	prover, err := world.Keyring.Prover(benchSlots)
	require.NoError(b, err)
	for head := sealed.IntentHash; len(batches) < count; {
		first := len(batches) * benchSlots
		batch := &protocol.Batch{Statement: protocol.Statement{
			Domain: sealed.Domain, Terms: sealed.Terms, Nonce: protocol.Nonce{Sequence: uint64(first)}, Size: benchSlots, LogBefore: head,
		}}
		secrets := make([]circuits.Secret, benchSlots)
		batch.Statement.Entries = make([]protocol.Entry, benchSlots)
		for i := range secrets {
			batch.Statement.Entries[i], secrets[i] = invoice(b, session, first+i, benchStart.Add(time.Duration(len(batches))*time.Hour))
		}
		batch.Proof, err = prover.Prove(&batch.Statement, secrets)
		require.NoError(b, err)
		batch.Signature, err = batch.SigningData().Sign(key.Key)
		require.NoError(b, err)
		require.NoError(b, json.NewEncoder(file).Encode(batch))
		batches, head = append(batches, batch), batch.Statement.LogHead()
	}
	return batches
}

// invoice decides the nth payment, to one of 100 vendors.
func invoice(b *testing.B, session *decide.Session, n int, now protocol.Time) (protocol.Entry, circuits.Secret) {
	vendor := common.BigToAddress(big.NewInt(int64(0x10000 + n%100)))
	record := &protocol.Record{Tool: protocol.ToolPay, Arguments: fmt.Sprintf(`{"to":%q,"amount":"%d.50","ref":"INV-%d"}`, vendor.Hex(), 1+n%20, n)}
	order, err := session.Read(record.Tool, []byte(record.Arguments))
	require.NoError(b, err)
	features := session.Features(record, &protocol.Conversation{})
	entry, err := session.Decide(order, record, features, now)
	require.NoError(b, err)
	secret, err := session.Secret(&entry.Action, record, features)
	require.NoError(b, err)
	return entry, secret
}
