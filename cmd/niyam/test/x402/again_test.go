package x402

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-json-experiment/json"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
)

func TestAModelCanFetchWithAReferenceAgainOnceTheCauseIsMended(t *testing.T) {
	r := prepare(t, testkit.Anvil(t), "").serve()
	transport := &sdk.CommandTransport{Command: r.shell().Command(context.Background(), "mcp")}
	model, err := sdk.NewClient(&sdk.Implementation{Name: "test"}, nil).Connect(t.Context(), transport, nil)
	require.NoError(t, err)
	t.Cleanup(func() { _ = model.Close() })
	call := &sdk.CallToolParams{Name: "fetch", Arguments: map[string]string{"url": server(t, r.selling(says("sunny"))), "ref": "R-1"}}
	fetch := func() string {
		result, err := model.CallTool(t.Context(), call)
		require.NoError(t, err)
		return result.Content[0].(*sdk.TextContent).Text
	}
	r.shell().Run("block", payee.Hex()).Exits(0)
	require.Contains(t, fetch(), api.Denied)
	r.shell().Run("block", "--undo", payee.Hex()).Exits(0)
	require.Contains(t, fetch(), "sunny")
	r.requireBooks(cent, 0)
}

func TestARespelledReferenceBuysOnlyOnRetry(t *testing.T) {
	r := prepare(t, testkit.Anvil(t), "").serve()
	url := server(t, r.selling(says("sunny")))
	r.fetch(get(url, "R-1"))
	again := get(url, "R1")
	require.Equal(t, api.AwaitingApproval, r.fetch(again).State)
	r.requireBooks(cent, 0)
	again.Retry = true
	require.Equal(t, "sunny", r.fetch(again).Body)
	r.requireBooks(2*cent, 0)
}

func TestAnOfferIsPaidFromTheSessionInItsAsset(t *testing.T) {
	r := prepare(t, testkit.Anvil(t), "").serve()
	shell := r.shell()
	inEther, err := json.Marshal(intentIn(t, "ETH"))
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(shell.Dir, "intent.json"), inEther, 0o600))
	shell.Run("intent", "seal").Exits(0)
	shell.Run("vault", "open").Exits(0)
	require.Equal(t, "sunny", shell.Run("fetch", server(t, r.selling(says("sunny")))).Exits(testkit.Done).Stdout)
	r.requireBooks(cent, 0)
}

func TestARetryThatLosesItsReplyIsNotToldToRetryAgain(t *testing.T) {
	r := prepare(t, testkit.Anvil(t), "").serve()
	request := get(server(t, r.selling(redirectsTo("ftp://127.0.0.1/"))), "")
	request.Retry = true
	r.fails(request, "Ask again with the same request, and no retry")
}
