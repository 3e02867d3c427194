// Package remote puts a relayer behind HTTP. It needs no token: the relayer serves one vault,
// and sends only what that vault would accept.
package remote

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/strictjson"
	"github.com/niyam-ai/niyam/relayer"
)

const (
	maxBatchBytes = 1 << 20
	callTimeout   = 20 * time.Second
)

// reply is the body of every answer.
type reply struct {
	Account common.Address `json:"account,omitzero"`
	Tx      common.Hash    `json:"tx,omitzero"`
	Error   string         `json:"error,omitempty"`
}

// Handler serves GET /v1/account, POST /v1/batches and POST /v1/refunds.
func Handler(relay relayer.Relay) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /v1/account", func(w http.ResponseWriter, r *http.Request) {
		account, err := relay.Account(r.Context())
		answer(w, reply{Account: account}, err)
	})
	mux.HandleFunc("POST /v1/batches", landing("a batch", relay.Submit))
	mux.HandleFunc("POST /v1/refunds", landing("an authorization", relay.Refund))
	return mux
}

func landing[T any](what string, land func(context.Context, *T) (common.Hash, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var subject T
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBatchBytes))
		if err == nil {
			err = strictjson.Unmarshal(body, &subject)
		}
		if err != nil {
			answer(w, reply{}, &relayer.RefusedError{Reason: "not " + what + ": " + err.Error()})
			return
		}
		tx, err := land(r.Context(), &subject)
		answer(w, reply{Tx: tx}, err)
	}
}

func answer(w http.ResponseWriter, body reply, err error) {
	w.Header().Set("Content-Type", "application/json")
	if err != nil {
		status := http.StatusServiceUnavailable
		if _, refused := errors.AsType[*relayer.RefusedError](err); refused {
			status = http.StatusUnprocessableEntity
		} else if errors.Is(err, relayer.ErrBusy) {
			status = http.StatusConflict
		}
		w.WriteHeader(status)
		body = reply{Error: err.Error()}
	}
	_ = json.NewEncoder(w).Encode(body) // the client has gone
}

// Client is a relayer.Relay at a URL.
type Client struct{ URL string }

// Account implements relayer.Relay.
func (c Client) Account(ctx context.Context) (common.Address, error) {
	answer, err := c.call(ctx, http.MethodGet, "/v1/account", nil)
	return answer.Account, err
}

// Submit implements relayer.Relay.
func (c Client) Submit(ctx context.Context, batch *protocol.Batch) (common.Hash, error) {
	return c.land(ctx, "/v1/batches", batch)
}

// Refund implements relayer.Relay.
func (c Client) Refund(ctx context.Context, authorization *protocol.Authorization) (common.Hash, error) {
	return c.land(ctx, "/v1/refunds", authorization)
}

func (c Client) land(ctx context.Context, path string, subject any) (common.Hash, error) {
	body, err := json.Marshal(subject)
	if err != nil {
		return common.Hash{}, err
	}
	answer, err := c.call(ctx, http.MethodPost, path, body)
	return answer.Tx, err
}

func (c Client) call(ctx context.Context, method, path string, body []byte) (answer reply, err error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, strings.TrimSuffix(c.URL, "/")+path, bytes.NewReader(body))
	if err != nil {
		return answer, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return answer, err
	}
	defer response.Body.Close()
	if err := json.NewDecoder(io.LimitReader(response.Body, 1<<14)).Decode(&answer); err != nil {
		return answer, fmt.Errorf("the relayer at %s answered %s: %w", request.URL.Host, response.Status, err)
	}
	// A relayer is not trusted, and its words reach agents and terminals.
	reason := fmt.Sprintf("the relayer says %.300q", answer.Error)
	switch response.StatusCode {
	case http.StatusOK:
		return answer, nil
	case http.StatusConflict:
		return answer, relayer.ErrBusy
	case http.StatusUnprocessableEntity:
		return answer, &relayer.RefusedError{Reason: reason}
	}
	return answer, errors.New(reason)
}
