package mcp

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/gate/api"
)

func TestVaultsToolsPayOnceAndAnswerInResults(t *testing.T) {
	t.Parallel()
	const acme = "0x2222222222222222222222222222222222222222"
	r := newRig(t, `"asset": "USDC", "limits": {"total": "1000"}, "lists": {"vendors": {"acme": "`+acme+`"}}, "rules": [
	  {"id": "routine", "tool": "pay", "to": "vendors", "at_most": "100", "then": "allow"},
	  {"id": "cfo", "tool": "pay", "to": "vendors", "at_most": "500", "then": "ask"},
	  {"id": "handoff", "tool": "delegate", "despite": ["financial_risk", "needs_person"], "then": "allow"},
	  {"id": "shell", "tool": "sh", "then": "allow"}
	]`)
	a := r.overHTTP()
	require.ElementsMatch(t, []string{"pay", "delegate", "sh", "status"}, a.tools())
	pay := func(amount, ref string) result {
		return a.call("pay", object{"to": "acme", "amount": amount, "ref": ref, "memo": nil})
	}
	pay("12.50", "INV-1").succeeds()
	require.Contains(t, pay("12.50", "INV-1").succeeds(), "used before")
	pay("600", "INV-2").fails("denied")
	pay("1,5", "INV-3").fails("arguments.amount")
	asked := pay("200", "INV-4")
	r.approve(asked)
	require.Contains(t, a.call("status", object{"id": actionID.FindString(asked.text())}).succeeds(), `"state":"settled"`)
	balance, err := r.stack.Balance(t.Context(), common.HexToAddress(acme))
	require.NoError(t, err)
	require.EqualValues(t, "212.50", balance)
	require.Contains(t, a.call("status", object{}).succeeds(), "787.50")

	var delegated api.Action
	require.NoError(t, json.Unmarshal([]byte(a.call("delegate", object{"name": "clerk", "rules": []string{"routine"}, "limits": object{"total": "10"}}).succeeds()), &delegated))
	r.write("clerk.token", delegated.Result.Token)
	r.Env["NIYAM_TOKEN_FILE"] = r.path("clerk.token")
	require.ElementsMatch(t, []string{"pay", "status"}, r.overStdio().tools())
}

func TestShellWaitsForApprovalOfWhatMayWrite(t *testing.T) {
	t.Parallel()
	r := newRig(t, `"rules": [{"id": "all", "tool": "*", "then": "allow"}]`)
	r.write("notes.txt", "first\n")
	a := r.overStdio()
	require.Subset(t, a.tools(), []string{"sh", "status"})
	require.NotContains(t, a.tools(), "pay", "there is no vault")
	require.Contains(t, a.call("sh", object{"command": "cat notes.txt"}).succeeds(), "first")
	a.call("sh", object{"command": "ls", "dir": "/"}).fails("arguments.dir")

	add := object{"command": "echo second >> notes.txt"}
	r.approve(a.call("sh", add))
	a.call("sh", add).succeeds()
	a.call("sh", add).fails("awaiting_approval")
	require.Equal(t, "first\nsecond\n", r.read("notes.txt"))
}

func TestFetchReachesOnlyTheIntentsHosts(t *testing.T) {
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		_, _ = io.WriteString(w, "Sunny.")
	}))
	defer server.Close()
	a := newRig(t, `"rules": [{"id": "web", "tool": "fetch", "args": {"url": {"hosts": "127.0.0.1"}}, "then": "allow"}]`).overStdio()
	require.Equal(t, []string{"fetch", "status"}, a.tools())
	require.Equal(t, "Status 200.\n\nSunny.", a.call("fetch", object{"url": server.URL}).succeeds())
	a.call("fetch", object{"url": strings.Replace(server.URL, "127.0.0.1", "localhost", 1)}).fails("denied")
	require.EqualValues(t, 1, requests.Load())
}
