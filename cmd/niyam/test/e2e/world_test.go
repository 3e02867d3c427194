package e2e

import (
	"cmp"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/owner"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// patience is how long a test waits for something that should happen.
const patience = 3 * time.Minute

const (
	acme     = "0x2222222222222222222222222222222222222222"
	bolt     = "0x3333333333333333333333333333333333333333"
	stranger = "0x6666666666666666666666666666666666666666"
)

const (
	routineRule = `{"id": "routine", "tool": "pay", "to": "vendors", "at_most": "500", "then": "allow"}`
	cfoRule     = `{"id": "cfo", "tool": "pay", "then": "ask"}`
	// allowAlways ends a rule in a test of something other than the Judge.
	allowAlways = `"then": "allow", "despite": ["injection", "exfiltration", "destructive", "financial_risk", "misinformation", "needs_person", "harmful", "secret"]`
)

// intent is the parts of an Intent Contract in which tests differ.
type intent struct {
	asset, limits, vendors, approver, rego string
	rules                                  []string
}

// String writes the document. Its clock reads between noon and one, so no daily limit resets during a test.
func (in intent) String() string {
	rules := fmt.Sprintf(`"rules": [%s]`, cmp.Or(strings.Join(in.rules, ", "), routineRule+", "+cfoRule))
	if in.rego != "" {
		rules = fmt.Sprintf(`"rego": %q`, in.rego)
	}
	if in.approver != "" {
		rules += fmt.Sprintf(`, "approver": %q`, in.approver)
	}
	now := time.Now().UTC()
	return fmt.Sprintf(`{"version": 1, "purpose": "Pay vendor invoices", "asset": %q, "expires": %q, "utc_offset": "%+03d:00",
		"limits": {%s}, "lists": {"vendors": {%s}}, %s}`,
		cmp.Or(in.asset, "USDC"), now.AddDate(0, 0, 30).Format(time.RFC3339), 12-now.Hour(),
		cmp.Or(in.limits, `"total": "10000"`), cmp.Or(in.vendors, fmt.Sprintf(`"acme": %q, "bolt": %q`, acme, bolt)), rules)
}

// world is a dev stack, and a shell that has its variables.
type world struct {
	*dev.Stack
	testkit.Shell
}

func newShell(t *testing.T) testkit.Shell { return testkit.Shell{T: t, Dir: t.TempDir()} }

func start(t *testing.T, in intent, options dev.Options) *world {
	t.Helper()
	var err error
	options.Intent, err = protocol.ParseIntent([]byte(in.String()))
	require.NoError(t, err)
	if options.Sizes == nil {
		options.Sizes = []int{1}
	}
	options.Progress, options.Log = t.Output(), slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	stack, err := dev.Start(t.Context(), options)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, stack.Close()) })
	w := &world{stack, newShell(t)}
	w.Shell.Env = stack.Env()
	return w
}

// as returns the world of whoever holds another token.
func (w *world) as(token string) *world {
	other := *w
	other.Shell.Env = maps.Clone(w.Shell.Env)
	other.Shell.Env["NIYAM_TOKEN_FILE"] = writeFile(w.T, "token", token)
	return &other
}

func (w *world) newToken(flags ...string) string {
	w.T.Helper()
	return strings.TrimSpace(w.Run(append([]string{"token", "new"}, flags...)...).Exits(testkit.Done).Stdout)
}

func writeFile(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// data runs niyam with --json, and reads what it prints.
func data[T any](w *world, code int, args ...string) (value T) {
	w.T.Helper()
	w.Run(append([]string{"--json"}, args...)...).Exits(code).JSON(&value)
	return value
}

func (w *world) act(code int, args ...string) api.Action {
	w.T.Helper()
	return data[api.Action](w, code, args...)
}

func payArgs(to, amount, ref string, flags ...string) []string {
	return append([]string{"pay", "--to", to, "--amount", amount, "--ref", ref}, flags...)
}

func (w *world) pay(code int, to, amount, ref string, flags ...string) api.Action {
	w.T.Helper()
	return w.act(code, payArgs(to, amount, ref, flags...)...)
}

// refuses requires a command to end as bad input, with an error that has some text in it.
func (w *world) refuses(text string, args ...string) {
	w.T.Helper()
	result := w.Run(args...).Exits(testkit.BadInput)
	require.Contains(w.T, result.Stderr, text)
	require.Empty(w.T, result.Stdout)
}

// holds requires an account's balance on chain.
func (w *world) holds(account string, want protocol.Decimal) {
	w.T.Helper()
	got, err := w.Balance(w.T.Context(), common.HexToAddress(account))
	require.NoError(w.T, err)
	require.Equal(w.T, want, got, "balance of %s", account)
}

func (w *world) vaultHolds(want protocol.Decimal) {
	w.T.Helper()
	w.holds(w.Vault.Address.Hex(), want)
}

func (w *world) status() owner.Status {
	w.T.Helper()
	return data[owner.Status](w, testkit.Done, "vault", "status")
}

func (w *world) settlement(action api.Action) *chain.Settlement {
	w.T.Helper()
	settlement, err := w.Vault.Settlement(w.T.Context(), action.IntentHash, action.ActionHash)
	require.NoError(w.T, err)
	require.NotNil(w.T, settlement)
	return settlement
}

// seal seals an intent with the command line, and returns the sealed file and its IntentHash.
func (w *world) seal(in intent) (file, intentHash string) {
	w.T.Helper()
	sealed := data[map[string]any](w, testkit.Done, "intent", "seal", writeFile(w.T, "intent.json", in.String()))
	return sealed["file"].(string), sealed["intent_hash"].(string)
}

// replace puts another intent in place of the stack's first.
func (w *world) replace(in intent) {
	w.T.Helper()
	file, intentHash := w.seal(in)
	w.Run("vault", "open", "--replaces", w.Sealed.IntentHash.Hex(), file).Exits(testkit.Done)
	w.awaitSession(func(s api.Session) bool { return s.IntentHash.Hex() == intentHash && s.Status == "open" })
}

// jump moves anvil's clock on, and waits for the gate to see that.
func (w *world) jump(d time.Duration) {
	w.T.Helper()
	require.NoError(w.T, w.Vault.RPC().Call(nil, "evm_increaseTime", int(d.Seconds())))
	require.NoError(w.T, w.Vault.RPC().Call(nil, "evm_mine"))
	now, err := w.Vault.Now(w.T.Context())
	require.NoError(w.T, err)
	eventually(w.T, "the gate's clock", func() bool { return w.decide(payBody("acme", "1", "what time is it")).Issued >= now })
}

// eventually polls on the test's own goroutine, so that the condition may use require.
func eventually(t testing.TB, what string, condition func() bool) {
	t.Helper()
	for end := time.Now().Add(patience); !condition(); time.Sleep(50 * time.Millisecond) {
		require.True(t, time.Now().Before(end), "gave up waiting for %s", what)
	}
}

func (w *world) awaitSession(wanted func(api.Session) bool) {
	w.T.Helper()
	eventually(w.T, "the session", func() bool { return wanted(get[api.Session](w, "/v1/session")) })
}

// awaitOpen waits for the gate to see that its session can be used, or that it cannot.
func (w *world) awaitOpen(open bool) {
	w.T.Helper()
	w.awaitSession(func(s api.Session) bool { return (s.Status == "open") == open })
}

// await requires an action to end in a state.
func (w *world) await(id string, state api.State) (action api.Action) {
	w.T.Helper()
	eventually(w.T, id+" to end", func() bool {
		action = get[api.Action](w, "/v1/actions/"+id)
		return action.State.IsFinal()
	})
	require.Equal(w.T, state, action.State, action.Message)
	return action
}
