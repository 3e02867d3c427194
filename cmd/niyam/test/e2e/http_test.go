package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
)

func TestATokenHasOneAgentAndOneRole(t *testing.T) {
	t.Parallel()
	w := start(t, intent{}, dev.Options{})
	asked := w.pay(testkit.Waiting, "acme", "600", "INV-1")
	paths := []string{"/v1/tools", "/v1/session", "/v1/actions", "/v1/actions/" + asked.ID, "/v1/actions/" + asked.ID + "/receipt?wait=60s"}
	for _, path := range paths {
		for _, header := range []string{"", "Bearer guess", "Basic " + w.token(api.Agent)} {
			w.send(http.MethodGet, path, "", "Authorization", header).refusal(http.StatusUnauthorized)
		}
	}
	for _, role := range []api.Role{api.Approver, api.Reader} {
		person := w.as(w.token(role))
		person.post(payBody("acme", "1", "INV-2")).refusal(http.StatusForbidden)
		for _, path := range paths {
			get[any](person, path)
		}
	}
	for _, role := range []string{"agent", "approver", "reader"} {
		outsider := w.as(w.newToken("--role", role, "--agent", "other"))
		outsider.send(http.MethodGet, "/v1/actions/"+asked.ID, "").refusal(http.StatusNotFound)
		outsider.send(http.MethodPut, "/v1/blocks/"+acme, "").refusal(http.StatusForbidden)
		require.Empty(t, outsider.actions())
	}
	for _, path := range []string{"/healthz", "/metrics", "/openapi.json"} {
		eventually(t, path, func() bool { return w.send(http.MethodGet, path, "", "Authorization", "").status == http.StatusOK })
	}
	require.Contains(t, w.send(http.MethodGet, "/v1/action", "").refusal(http.StatusNotFound).Message, "openapi.json")
	w.vaultHolds("10000")
}

func TestAnIdempotencyKeyNamesOneRequest(t *testing.T) {
	t.Parallel()
	w := start(t, intent{}, dev.Options{})
	key := []string{"Idempotency-Key", "k-1"}
	first := w.send(http.MethodPost, "/v1/actions?wait=20s", payBody("acme", "5", "INV-1"), key...).action()
	require.Equal(t, first.ID, w.post(payBody("acme", "5", "INV-1"), key...).action().ID)
	w.post(payBody("acme", "5", "INV-2"), key...).refusal(http.StatusConflict)
	require.Equal(t, "Idempotency-Key", w.post(payBody("acme", "5", "INV-2"), key[0], strings.Repeat("k", 256)).refusal(http.StatusBadRequest).Field)
	w.await(first.ID, api.Settled)
	w.holds(acme, "5")

	// Scripts depend on these names.
	require.Subset(t, get[map[string]any](w, "/v1/actions/"+first.ID+"?wait=20s"), map[string]any{"id": first.ID, "state": "settled", "rule": "routine", "labels": []any{}})
	session := get[api.Session](w, "/v1/session")
	require.Equal(t, w.Sealed.IntentHash, session.IntentHash)
	require.EqualValues(t, "9995", session.Left.Total)
}

func TestTheListIsAFeedThatCanBeResumed(t *testing.T) {
	t.Parallel()
	w := start(t, intent{}, dev.Options{})
	asked := w.pay(testkit.Waiting, "acme", "600", "INV-A")
	const denials = 101
	for i := range denials {
		w.post(payBody("acme", "10001", fmt.Sprint("INV-", i))).action()
	}
	seen := map[string]api.State{}
	var next int64
	follow := func() (pages int) {
		for more := true; more; pages++ {
			page := get[api.Page](w, fmt.Sprint("/v1/actions?after=", next))
			for _, action := range page.Actions {
				require.Greater(t, action.Cursor, next)
				seen[action.ID], next = action.State, action.Cursor
			}
			require.Equal(t, next, page.Next)
			more = page.More
		}
		return pages
	}
	require.GreaterOrEqual(t, follow(), 2)
	require.Len(t, seen, denials+1)
	require.Equal(t, api.AwaitingApproval, seen[asked.ID])
	w.act(testkit.Done, "approve", "--reject", asked.ID)
	follow()
	require.Equal(t, api.Rejected, seen[asked.ID])

	require.Len(t, data[[]api.Action](w, testkit.Done, "actions", "--state", "denied"), denials)
	require.Len(t, get[api.Page](w, "/v1/actions?state=rejected&ref=inv-a&after=").Actions, 1)
	require.Equal(t, "after", w.send(http.MethodGet, "/v1/actions?after=x", "").refusal(http.StatusBadRequest).Field)
}

func TestATokenThatFloodsIsSlowedAndOthersAreNot(t *testing.T) {
	t.Parallel()
	w := start(t, intent{}, dev.Options{Config: home.Config{RequestsPerSecond: 1}})
	var last reply
	for range 10_000 {
		if last = w.send(http.MethodGet, "/v1/actions", ""); last.status != http.StatusOK {
			break
		}
	}
	last.refusal(http.StatusTooManyRequests)
	require.NotEmpty(t, last.header.Get("Retry-After"))
	require.Empty(t, w.as(w.token(api.Approver)).actions())
}

// requireStrict checks what providers' strict modes want of every object: all keys required, and no others.
func requireStrict(t *testing.T, schema map[string]any) {
	if items, isArray := schema["items"].(map[string]any); isArray {
		requireStrict(t, items)
	}
	if properties, isObject := schema["properties"].(map[string]any); isObject {
		require.Equal(t, false, schema["additionalProperties"])
		require.Len(t, schema["required"], len(properties))
		for _, property := range properties {
			requireStrict(t, property.(map[string]any))
		}
	}
}

func TestCallsThatFollowTheToolsSchemasAreAccepted(t *testing.T) {
	t.Parallel()
	w := start(t, intent{rules: []string{
		`{"id": "routine", "tool": "pay", "to": "vendors", ` + allowAlways + `}`, handoffRule,
		`{"id": "orders", "tool": "call", "to": "bolt", "function": "order(uint256[] items, bool rush)", ` + allowAlways + `}`,
		`{"id": "scale", "tool": "trigger", "name": "scale", "args": {"to.count": {"at_most": "5"}}, ` + allowAlways + `}`,
	}}, dev.Options{})
	examples := map[string]string{
		"pay":      `{"to": "acme", "amount": "12.50", "ref": "INV-1", "memo": null}`,
		"call":     `{"to": "bolt", "function": "order(uint256[] items, bool rush)", "args": ["[1, 2]", "true"], "amount": "0", "ref": "PO-1", "memo": null}`,
		"trigger":  `{"name": "scale", "payload": {"to": {"count": "3"}}, "ref": "S-1", "memo": "busy"}`,
		"delegate": `{"name": "clerk", "rules": ["routine"], "limits": {"total": "10"}}`,
	}
	for format, provider := range map[string]struct{ schemaKey, call string }{
		"openai":    {"parameters", `{"id": "call_1", "type": "function", "function": {"name": %q, "arguments": %q}}`},
		"anthropic": {"input_schema", `{"type": "tool_use", "id": "toolu_1", "name": %q, "input": %s}`},
		"mcp":       {"inputSchema", `{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": %q, "arguments": %s}}`},
	} {
		tools := get[[]map[string]any](w, "/v1/tools?format="+format)
		require.Len(t, tools, len(examples))
		for _, tool := range tools {
			if function, wrapped := tool["function"].(map[string]any); wrapped {
				tool = function
			}
			name, document := tool["name"].(string), tool[provider.schemaKey].(map[string]any)
			requireStrict(t, document)
			compiler := jsonschema.NewCompiler()
			require.NoError(t, compiler.AddResource("urn:tool", document))
			schema, err := compiler.Compile("urn:tool")
			require.NoError(t, err)
			var arguments map[string]any
			require.NoError(t, json.Unmarshal([]byte(examples[name]), &arguments))
			require.NoError(t, schema.Validate(arguments))
			action := w.decide(fmt.Sprintf(provider.call, name, examples[name]))
			require.Equal(t, api.Queued, action.State, action.Message)
			arguments["to"] = stranger
			require.Error(t, schema.Validate(arguments))
		}
	}
	require.Equal(t, "format", w.send(http.MethodGet, "/v1/tools?format=xml", "").refusal(http.StatusBadRequest).Field)
	clerk, _ := w.delegate("clerk", "routine", "10")
	require.Len(t, get[[]any](clerk, "/v1/tools"), 1)
}
