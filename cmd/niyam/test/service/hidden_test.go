package service

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol"
)

func TestADelegatesReceiptsShowNoBoundsOfTheOwnersRules(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{rules: []string{`{"id": "embargo", "tool": "pay", "to": "` + payee(6).Hex() + `", "then": "deny"}`}}, home.Config{})
	clerk := r.holding(r.delegate(r.agent, delegation("clerk", "routine")))
	r.shell.Run("block", payee(7).Hex()).Exits(0)
	for _, request := range []*api.Request{invoice(t, 1, "5000"), invoice(t, 2, "5001"), invoice(t, 6, "1"), invoice(t, 7, "5000"), invoice(t, 7, "5001")} {
		denied := r.rests(clerk, request)
		receipt, err := clerk.Receipt(t.Context(), denied.ID)
		require.NoError(t, err)
		require.Equal(t, "not_delegated", denied.Rule, "%s", request.Arguments)
		require.Equal(t, protocol.RuleNotDelegated, receipt.Batch.Statement.Entries[receipt.Index].Decision.Rule, "%s", request.Arguments)
	}
	require.Equal(t, "blocked", r.decide(clerk, invoice(t, 7, "1")).Rule)
	r.shell.Run("export", "--out", "export.json").Exits(0)
	r.shell.Run("audit", "--records", "export.json").Exits(0)
}

func TestADelegateCannotTellWhichFunctionsTheOwnersRulesName(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{rules: []string{`{"id": "stakes", "tool": "call", "to": "acme", "function": "stake()", "then": "ask"}`}}, home.Config{})
	clerk := r.holding(r.delegate(r.agent, delegation("clerk", "routine")))
	answer := func(function string) string {
		denied := r.decide(clerk, toolCall("call", `{"to": "acme", "function": %q, "ref": "C-1"}`, function))
		return strings.NewReplacer(function, "NAME", selectorOf(function), "SELECTOR").Replace(denied.Summary + "\n" + denied.Message)
	}
	require.Equal(t, answer("guess()"), answer("stake()"))
}

func TestMetricsIgnoreTheCredentialsOfAProxy(t *testing.T) {
	t.Parallel()
	r := newRig(t, home.Config{})
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, r.URL+"/metrics", nil)
	require.NoError(t, err)
	request.SetBasicAuth("prometheus", "secret")
	status, body := do(t, request)
	require.Equal(t, http.StatusOK, status, body)
	require.NotContains(t, body, "_seconds")
}
