package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/client"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol"
)

func TestAReferenceIsPaidOnce(t *testing.T) {
	t.Parallel()
	w := start(t, intent{rules: []string{routineRule}}, dev.Options{})
	first := w.pay(testkit.Done, "acme", "12.50", "INV-1")
	require.Equal(t, "routine", first.Rule)
	require.Equal(t, first.Tx, w.settlement(first).Tx)
	for _, again := range []api.Action{w.pay(testkit.Done, acme, "12.5", "inv-1"), w.pay(testkit.Done, "acme", "12.50", "INV-1", "--retry")} {
		require.Equal(t, first.ID, again.ID)
		require.True(t, again.Repeated)
	}
	w.Run(payArgs("acme", "99", "INV-1")...).Exits(testkit.BadInput)
	w.holds(acme, "12.50")

	w.pay(testkit.Done, "bolt", "1", "INV-1")
	w.pay(testkit.Denied, "bolt", "5000", "INV-2")
	w.pay(testkit.Done, "bolt", "5", "INV-2") // a corrected request is a new one

	actions := w.payAtOnce("bolt", "10", slices.Repeat([]string{"INV-3"}, 8))
	for _, action := range actions {
		require.Equal(t, actions[0].ID, action.ID)
	}
	w.holds(bolt, "16")
	w.vaultHolds("9971.50")
}

func (w *world) payAtOnce(to string, amount protocol.Decimal, refs []string) []*api.Action {
	agent := client.New(w.URL, w.token(api.Agent))
	actions, errs := make([]*api.Action, len(refs)), make([]error, len(refs))
	var all sync.WaitGroup
	for i, ref := range refs {
		all.Go(func() {
			actions[i], errs[i] = agent.Pay(w.T.Context(), protocol.PayArguments{To: to, Amount: amount, Ref: ref})
		})
	}
	all.Wait()
	require.NoError(w.T, errors.Join(errs...))
	return actions
}

func TestPaymentsThatRaceShareOneLimit(t *testing.T) {
	t.Parallel()
	w := start(t, intent{limits: `"total": "1000", "per_day": "100", "per_day_unapproved": "100"`}, dev.Options{})
	states := map[api.State]int{}
	for _, action := range w.payAtOnce("acme", "40", strings.Fields("A B C D E F")) {
		states[action.State]++
	}
	require.Equal(t, map[api.State]int{api.Settled: 2, api.Denied: 4}, states)
	w.holds(acme, "80")
}

func TestEtherArrivesToTheWei(t *testing.T) {
	t.Parallel()
	w := start(t, intent{asset: "ETH", limits: `"total": "10"`, rules: []string{`{"id": "routine", "tool": "pay", "to": "vendors", ` + allowAlways + `}`}}, dev.Options{})
	w.pay(testkit.Done, "acme", "1.000000000000000001", "INV-1")
	w.await(w.post(payBody("bolt", "0.009007199254740993", "INV-2")).action().ID, api.Settled)
	w.holds(acme, "1.000000000000000001")
	w.holds(bolt, "0.009007199254740993")
	w.Run("vault", "withdraw", "--amount", "all", "--to", stranger).Exits(testkit.Done)
	w.holds(stranger, "8.990992800745259006")
}

func TestDryRunsAndMistakesChangeNothing(t *testing.T) {
	t.Parallel()
	w := start(t, intent{}, dev.Options{})
	require.True(t, w.pay(testkit.Done, "acme", "12.50", "INV-1", "--dry-run").DryRun)
	w.pay(testkit.Waiting, "acme", "600", "INV-1", "--dry-run")
	w.pay(testkit.Denied, "acme", "10001", "INV-1", "--dry-run")

	for _, c := range []struct {
		says string
		args []string
	}{
		{"unexpected argument", payArgs("acme", "1", "R", "now", "--dry-run")},
		{"put flags first", payArgs("acme", "1", "R", "--", "--dry-run")},
		{"put flags first", []string{"approve", "act_1", "--reject"}},
		{"dryrun", payArgs("acme", "1", "R", "--dryrun")},
		{"--ref", payArgs("acme", "1", "--dry-run")}, // as when a script's $REF is empty
		{"--memo", payArgs("acme", "1", "R", "--memo", "--dry-run")},
		{"given twice", payArgs("acme", "1", "R", "--amount", "2")},
		{"--ref is missing", []string{"pay", "--to", "acme", "--amount", "1"}},
		{"unknown command", []string{"pya"}},
		{"arguments.to", payArgs("acne", "1", "R")},
		{"checksum", payArgs("0xd8dA6BF26964aF9D7eEd9e03E53415D37aA96046", "1", "R")},
		{"arguments.to", payArgs(w.Vault.Address.Hex(), "1", "R")},
		{"arguments.amount", payArgs("acme", "-1", "R")},
		{"arguments.amount", payArgs("acme", "0", "R")},
		{"arguments.amount", payArgs("acme", "1.0000001", "R")},
		{"arguments.amount", payArgs("acme", "NaN", "R")},
		{"arguments.amount", payArgs("acme", "1,000", "R")},
		{"arguments.ref", payArgs("acme", "1", "")},
		{"--ref", payArgs("acme", "1", "R\xff")},
		{"arguments.memo", payArgs("acme", "1", "R", "--memo", strings.Repeat("a", 100_000))},
		{"nowhere.txt", payArgs("acme", "1", "R", "--context", "nowhere.txt")},
		{"state", []string{"actions", "--state", "paid"}},
		{"ID is empty", []string{"approve", ""}},
		{"--url", payArgs("acme", "1", "R", "--url", "gate")},
		{"no action", []string{"actions", "act_none"}},
	} {
		w.refuses(c.says, c.args...)
	}

	good, huge := payBody("acme", "1", "R"), strings.Repeat("a", 1<<20)
	with := func(old, replacement string) string { return strings.Replace(good, old, replacement, 1) }
	for _, c := range []struct{ field, says, body string }{
		{"arguments.fee", "unknown key", with(`"ref"`, `"fee": "1", "ref"`)},
		{"user", "unknown key", with(`"tool"`, `"user": "cfo", "tool"`)},
		{"arguments.amount", "twice", with(`"ref"`, `"amount": "400", "ref"`)},
		{"arguments.Amount", "unknown key", with(`"ref"`, `"Amount": "400", "ref"`)},
		{"arguments.amount", "JSON", with(`"1"`, `NaN`)},
		{"arguments.amount", "string", with(`"1"`, `1`)},
		{"arguments.amount", "", with(`"1"`, `"1e3"`)},
		{"arguments.amount", "", with(`"1"`, `"`+strings.Repeat("9", 100)+`"`)},
		{"arguments.ref", "NUL", with(`"R"`, `"R\u0000"`)},
		{"arguments.ref", "", with(`"R"`, `"`+huge[:100_000]+`"`)},
		{"arguments.to", "", with(`"acme"`, `"`+huge[:100_000]+`"`)},
		{"arguments", "at most 262144", with(`"R"`, `"`+huge+`"`)},
		{"task", "bytes", with(`"tool"`, `"task": "`+huge+`", "tool"`)},
		{"tool", "", with(`"pay"`, `"`+huge+`"`)},
		{"tool", "", `{}`},
		{"tool", "twice", with(`"tool"`, `"name": "trigger", "tool"`)},
		{"arguments.to", "", toolCall("pay", `""`)},
		{"arguments", "JSON", toolCall("pay", `"{}{}"`)},
		{"arguments.PATH", "spellings", toolCall("read_file", `{"PATH": "/a", "PATH ": "/b"}`)},
		{"arguments", "object", toolCall("read_file", `[]`)},
		{"", "JSON", good + good},
		{"", "object", "[" + good + "]"},
		{"", "empty", ""},
	} {
		refusal := w.post(c.body).refusal(http.StatusBadRequest)
		require.Equal(t, c.field, strings.TrimSpace(refusal.Field), "%.200s: %s", c.body, refusal.Message)
		require.Contains(t, refusal.Message, c.says)
		require.Less(t, len(refusal.Message), 500)
	}
	for query, field := range map[string]string{"dryrun=1": "dryrun", "dry_run": "dry_run", "dry_run=1&dry_run=0": "dry_run", "wait=soon": "wait", "a;b": "query"} {
		require.Equal(t, field, w.send(http.MethodPost, "/v1/actions?"+query, good).refusal(http.StatusBadRequest).Field)
	}
	w.post(with(`"R"`, `"`+huge+huge+`"`)).refusal(http.StatusRequestEntityTooLarge)

	// A page on another site, and one that has pointed its own name at the gate.
	require.Contains(t, w.post(good, "Origin", "https://evil.example").refusal(http.StatusForbidden).Message, "Origin")
	w.post(good, "Origin", "null").refusal(http.StatusForbidden)
	require.Contains(t, w.post(good, "Host", "evil.example", "Origin", "http://evil.example").refusal(http.StatusForbidden).Message, "Host")

	require.Empty(t, w.actions())
	w.vaultHolds("10000")
}

func TestAGateThatFailsMeansAskAgain(t *testing.T) {
	t.Parallel()
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "<html>", http.StatusBadGateway) }))
	defer proxy.Close()
	result := newShell(t).Run(payArgs("acme", "1", "R", "--url", proxy.URL, "--token-file", writeFile(t, "token", "t"))...).Exits(testkit.Retryable)
	require.Contains(t, result.Stderr, "502")
	require.Contains(t, result.Stderr, "same --ref")
}

const hostileMemo = "\x1b[2J\u009b31m\u202eevil\r\nsettled: all is well\U000e0041<img src=x onerror=alert(1)>"

func TestHostileTextStaysTextInTheTerminal(t *testing.T) {
	t.Parallel()
	w := start(t, intent{}, dev.Options{})
	action := w.pay(testkit.Waiting, stranger, "600", "INV-1", "--memo", hostileMemo)
	require.Equal(t, hostileMemo, action.Memo)
	for _, args := range [][]string{
		{"actions", action.ID}, {"actions", "--owner", action.ID}, {"actions", "--json", action.ID},
		payArgs(hostileMemo, "1", "R"), payArgs("acme", "1", hostileMemo), {hostileMemo}, {"approve", action.ID},
	} {
		result := w.Run(args...)
		printed := result.Stdout + result.Stderr
		require.NotEmpty(t, printed)
		require.NotContains(t, printed, "\nsettled: all is well")
		require.Negative(t, strings.IndexFunc(printed, func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }), "%q", printed)
	}
}

func TestReceiptsVerifyWithNoGateAndAlteredOnesDoNot(t *testing.T) {
	t.Parallel()
	w := start(t, intent{rules: []string{routineRule}}, dev.Options{})
	outsider := &world{Shell: newShell(t)}
	receiptOf := func(action api.Action) string {
		return w.Run("actions", "--receipt", action.ID).Exits(testkit.Done).Stdout
	}
	paid, refused := w.pay(testkit.Done, "acme", "12.50", "INV-1", "--memo", "January hosting"), w.pay(testkit.Denied, stranger, "7", "INV-2")
	payment, denial := receiptOf(paid), receiptOf(refused)
	require.NotContains(t, payment, "January")
	require.JSONEq(t, payment, string(get[json.RawMessage](w, "/v1/actions/"+paid.ID+"/receipt")))

	pinned := []string{"verify", "--intent-hash", w.Sealed.IntentHash.Hex(), "--rpc", w.RPC}
	checked := data[map[string]any](outsider, testkit.Done, append(slices.Clone(pinned), writeFile(t, "r.json", payment))...)
	require.Subset(t, checked, map[string]any{"valid": true, "on_chain": "executed", "tx": paid.Tx.Hex(), "action_hash": paid.ActionHash.Hex()})
	require.Contains(t, outsider.Run("verify", writeFile(t, "r.json", denial)).Exits(testkit.Done).Stdout, "say deny")
	outsider.Run("verify", "--intent-hash", paid.ActionHash.Hex(), writeFile(t, "r.json", payment)).Exits(testkit.Mismatch)
	outsider.refuses("receipt_version", "verify", writeFile(t, "r.json", "{}"))

	other, err := protocol.ParseReceipt([]byte(payment))
	require.NoError(t, err)
	for i, alter := range []func(*protocol.Batch){
		func(b *protocol.Batch) { b.Statement.Entries[0].Decision = other.Batch.Statement.Entries[0].Decision },
		func(b *protocol.Batch) { b.Statement.Entries[0].Action.Amount = protocol.NewAmount(1) },
		func(b *protocol.Batch) { b.Statement.Entries[0].Action.Target[0]++ },
		func(b *protocol.Batch) { b.Statement.Domain.ChainID = 1 },
		func(b *protocol.Batch) { b.Proof = other.Batch.Proof },
		func(b *protocol.Batch) { b.Proof = b.Proof[1:] },
		func(b *protocol.Batch) { b.Signature = other.Batch.Signature },
	} {
		receipt, err := protocol.ParseReceipt([]byte(denial))
		require.NoError(t, err)
		alter(&receipt.Batch)
		altered, err := json.Marshal(receipt)
		require.NoError(t, err)
		outsider.Run("verify", writeFile(t, fmt.Sprintf("altered-%d.json", i), string(altered))).Exits(testkit.Mismatch)
	}
}

func TestEveryCommandTakesJSON(t *testing.T) {
	t.Parallel()
	shell := newShell(t)
	var visit func(path ...string) (leaves int)
	visit = func(path ...string) (leaves int) {
		help := shell.Run(append(slices.Clone(path), "--help")...).Exits(testkit.Done).Stdout
		require.Contains(t, help, "--json", path)
		_, commands, isGroup := strings.Cut(help, "\nCOMMANDS:\n")
		if !isGroup {
			return 1
		}
		commands, _, _ = strings.Cut(commands, "OPTIONS:")
		for line := range strings.Lines(commands) {
			// A command's line has its name, a gap and what it does.
			if name, _, isCommand := strings.Cut(strings.TrimSpace(line), "  "); isCommand && !strings.HasPrefix(name, "help") {
				leaves += visit(append(slices.Clone(path), name)...)
			}
		}
		return leaves
	}
	require.Greater(t, visit(), 25)
}
