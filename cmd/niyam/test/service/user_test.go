package service

import (
	"cmp"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/client"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol"
)

// unjudged ends a rule that allows whatever the Judge flags.
const unjudged = `"then": "allow", "despite": ["injection", "exfiltration", "destructive", "financial_risk", "misinformation", "needs_person", "harmful", "secret"]`

// office is the parts in which the intents of these tests differ. Such an intent lists acme, allows payments up to 500,
// and asks about larger ones and those with the memo "check".
type office struct {
	asset      string
	acme       int // the number of its payee
	publicRefs bool
	rules      []string // these come first
}

func (o office) intent(t testing.TB) *protocol.Intent {
	rules := strings.Join(append(o.rules,
		`{"id": "checked", "tool": "pay", "args": {"memo": {"is": "check"}}, "then": "ask"}`,
		`{"id": "routine", "tool": "pay", "at_most": "500", "then": "allow"}`,
		`{"id": "large", "tool": "pay", "at_most": "5000", "then": "ask"}`,
		`{"id": "team", "tool": "delegate", `+unjudged+`}`,
		`{"id": "read", "tool": "read_inbox", `+unjudged+`}`,
	), ", ")
	intent, err := protocol.ParseIntent(fmt.Appendf(nil, `{"version": 1, "purpose": "Pay vendor invoices", "asset": %q, "expires": "2999-01-01T00:00:00Z",
		"limits": {"total": "10000"}, "public_refs": %t, "lists": {"vendors": {"acme": %q}}, "rules": [%s]}`,
		cmp.Or(o.asset, "USDC"), o.publicRefs, payee(cmp.Or(o.acme, acme)), rules))
	require.NoError(t, err)
	return intent
}

// acme is the number of the listed payee, unless an office says otherwise.
const acme = 1000

func newOffice(t testing.TB, o office, config home.Config) *rig {
	return prepareRigFor(t, o.intent(t), config).serve()
}

// act runs a command with --json, and reads the action that it prints.
func (r *rig) act(code int, args ...string) *api.Action {
	r.t.Helper()
	action := new(api.Action)
	r.shell.Run(append([]string{"--json"}, args...)...).Exits(code).JSON(action)
	return action
}

func payCommand(to, amount, ref string, flags ...string) []string {
	return append([]string{"pay", "--to", to, "--amount", amount, "--ref", ref}, flags...)
}

func toolCall(tool, format string, args ...any) *api.Request {
	return &api.Request{Tool: tool, Arguments: fmt.Appendf(nil, format, args...)}
}

// decide asks for a dry run.
func (r *rig) decide(by *client.Client, request *api.Request) *api.Action {
	r.t.Helper()
	action, err := by.Submit(r.t.Context(), request, api.Options{DryRun: true}, 0)
	require.NoError(r.t, err)
	return action
}

// rests waits until an action has ended or needs a person.
func (r *rig) rests(by *client.Client, request *api.Request) *api.Action {
	r.t.Helper()
	action, err := by.Submit(r.t.Context(), request, api.Options{}, time.Minute)
	require.NoError(r.t, err)
	return action
}

func delegation(name string, rules ...string) *api.Request {
	return toolCall("delegate", `{"name": %q, "rules": ["%s"], "limits": {"total": "1000"}}`, name, strings.Join(rules, `", "`))
}

// delegate returns the token that a delegation gives.
func (r *rig) delegate(by *client.Client, request *api.Request) string {
	r.t.Helper()
	action := r.rests(by, request)
	require.Equal(r.t, api.Settled, action.State, action.Message)
	return action.Result.Token
}

// holding returns the client of whoever holds a token.
func (r *rig) holding(token string) *client.Client { return client.New(r.URL, token) }

func (r *rig) tokenIn(file string) string {
	token, err := keyfile.ReadLine(r.Home.Path(file))
	require.NoError(r.t, err)
	return token
}

func (r *rig) newAgentToken() (token madeToken) {
	r.t.Helper()
	r.shell.Run("token", "new", "--json", "--role", "agent").Exits(0).JSON(&token)
	return token
}

func (r *rig) requireRevoked(token string) {
	r.t.Helper()
	status, body := r.getWith(token, "/v1/actions")
	require.Equal(r.t, http.StatusUnauthorized, status, body)
}

func (r *rig) getWith(token, path string) (int, string) {
	request, err := http.NewRequestWithContext(r.t.Context(), http.MethodGet, r.URL+path, nil)
	require.NoError(r.t, err)
	request.Header.Set("Authorization", "Bearer "+token)
	return do(r.t, request)
}

func (r *rig) warningOn(action *api.Action) string {
	r.t.Helper()
	request, err := r.as(api.Approver).ConsentRequest(r.t.Context(), action.ID)
	require.NoError(r.t, err)
	return request.Warning
}

// consent signs for an action and, unlike niyam approve, does not wait for its end.
func (r *rig) consent(action *api.Action) error {
	key, err := keyfile.Read(r.Home.Path(home.DevApproverKey), r.Password)
	require.NoError(r.t, err)
	request, err := r.as(api.Approver).ConsentRequest(r.t.Context(), action.ID)
	if err != nil {
		return err
	}
	signature, err := request.TypedData.Sign(key)
	require.NoError(r.t, err)
	_, err = r.as(api.Approver).Answer(r.t.Context(), action.ID, api.Consent{Signature: signature})
	return err
}

// openBeside opens a session and revokes none.
func (r *rig) openBeside(intent *protocol.Intent) (intentHash string) {
	r.t.Helper()
	var sealed struct {
		IntentHash string `json:"intent_hash"`
	}
	r.writeIntent(intent)
	r.shell.Run("intent", "seal", "--json").Exits(0).JSON(&sealed)
	r.shell.Run("vault", "open").Exits(0)
	return sealed.IntentHash
}

// restart keeps the gate's URL, and gives it other flags.
func (r *rig) restart(flags ...string) {
	r.gate.stop()
	require.NoError(r.t, r.Home.SaveConfig())
	r.gate.args = append([]string{"serve"}, flags...)
	r.gate.start()
}

// program runs something other than niyam in the shell's folder.
func (r *rig) program(name string, args ...string) {
	r.t.Helper()
	output, err := r.shell.Program(r.t.Context(), name, args...).CombinedOutput()
	require.NoError(r.t, err, "%s: %s", name, output)
}
