package remote_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/relayer"
	"github.com/niyam-ai/niyam/relayer/remote"
)

// echo answers a batch with the block at which it was checked.
type echo struct {
	relayer.Relay
	err     error
	holdups []string
}

func (e echo) Submit(_ context.Context, _ *protocol.Batch, checked common.Hash) (common.Hash, error) {
	return checked, e.err
}

func (e echo) Holdups(context.Context) ([]string, error) { return e.holdups, e.err }

func serve(t *testing.T, handler http.Handler) remote.Client {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return remote.Client{URL: server.URL}
}

func submit(t *testing.T, handler http.Handler) (common.Hash, error) {
	batch := &protocol.Batch{Statement: protocol.Statement{Entries: []protocol.Entry{}}}
	return serve(t, handler).Submit(t.Context(), batch, common.Hash{7})
}

func TestTheCheckedBlockCrosses(t *testing.T) {
	checked, err := submit(t, remote.Handler(echo{}))
	require.NoError(t, err)
	require.Equal(t, common.Hash{7}, checked)
}

func TestErrorsKeepTheirKind(t *testing.T) {
	for _, sentinel := range []error{relayer.ErrBusy, relayer.ErrStale} {
		_, err := submit(t, remote.Handler(echo{err: sentinel}))
		require.ErrorIs(t, err, sentinel)
	}
	_, err := submit(t, remote.Handler(echo{err: &relayer.RefusedError{Reason: relayer.HoldupBaseFee}}))
	require.ErrorAs(t, err, new(*relayer.RefusedError))
	require.ErrorContains(t, err, relayer.HoldupBaseFee)

	_, err = submit(t, remote.Handler(echo{err: errors.New("no answer")}))
	require.ErrorContains(t, err, "no answer")
	require.NotErrorAs(t, err, new(*relayer.RefusedError))
}

func TestOnlyKnownHoldupsArePassedOn(t *testing.T) {
	client := serve(t, remote.Handler(echo{holdups: []string{relayer.HoldupBudget, "node.example is down", "alice owes 5"}}))
	holdups, err := client.Holdups(t.Context())
	require.NoError(t, err)
	require.Equal(t, []string{relayer.HoldupBudget, "the relayer is held up, for a cause that this gate does not know"}, holdups)
}

func TestAnOlderRelayerGetsNoBatch(t *testing.T) {
	older := http.NewServeMux()
	older.HandleFunc("POST /v1/batches", func(http.ResponseWriter, *http.Request) { t.Error("it would send the batch at any nonce") })
	_, err := submit(t, older)
	require.ErrorAs(t, err, new(*relayer.RefusedError))
	require.ErrorContains(t, err, "upgrade it")
}

func TestAnOlderGateIsRefused(t *testing.T) {
	response, err := http.Post(serve(t, remote.Handler(echo{})).URL+"/v1/batches", "application/json", strings.NewReader("{}"))
	require.NoError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	require.Equal(t, http.StatusUnprocessableEntity, response.StatusCode)
	require.Contains(t, string(body), "upgrade the gate")
}
