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
	"slices"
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
	Holdups []string       `json:"holdups,omitempty"`
	Tx      common.Hash    `json:"tx,omitzero"`
	Error   string         `json:"error,omitempty"`
}

// submission is the body of POST /v2/batches.
type submission struct {
	Batch   protocol.Batch `json:"batch"`
	Checked common.Hash    `json:"checked"`
}

// Handler serves GET /v1/account, GET /v1/holdups, POST /v2/batches and POST /v1/refunds.
func Handler(relay relayer.Relay) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /v1/account", func(w http.ResponseWriter, r *http.Request) {
		account, err := relay.Account(r.Context())
		answer(w, reply{Account: account}, err)
	})
	mux.HandleFunc("GET /v1/holdups", func(w http.ResponseWriter, r *http.Request) {
		holdups, err := relay.Holdups(r.Context())
		answer(w, reply{Holdups: holdups}, err)
	})
	mux.HandleFunc("POST /v2/batches", landing("a batch", func(ctx context.Context, s *submission) (common.Hash, error) {
		return relay.Submit(ctx, &s.Batch, s.Checked)
	}))
	// A batch sent here names no block at which it was checked, so it could pay a reference twice.
	mux.HandleFunc("POST /v1/batches", func(w http.ResponseWriter, _ *http.Request) {
		answer(w, reply{}, &relayer.RefusedError{Reason: "the gate is older than its relayer: upgrade the gate"})
	})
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
		} else if errors.Is(err, relayer.ErrStale) {
			status = http.StatusPreconditionFailed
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
func (c Client) Submit(ctx context.Context, batch *protocol.Batch, checked common.Hash) (common.Hash, error) {
	return c.land(ctx, "/v2/batches", &submission{Batch: *batch, Checked: checked})
}

// Refund implements relayer.Relay.
func (c Client) Refund(ctx context.Context, authorization *protocol.Authorization) (common.Hash, error) {
	return c.land(ctx, "/v1/refunds", authorization)
}

// Holdups implements relayer.Relay. They are shown to anyone, so a relayer's own words are not passed on.
func (c Client) Holdups(ctx context.Context) ([]string, error) {
	answer, err := c.call(ctx, http.MethodGet, "/v1/holdups", nil)
	if err != nil {
		return nil, err
	}
	for i, holdup := range answer.Holdups {
		if holdup != relayer.HoldupBaseFee && holdup != relayer.HoldupBalance && holdup != relayer.HoldupBudget {
			answer.Holdups[i] = "the relayer is held up, for a cause that this gate does not know"
		}
	}
	slices.Sort(answer.Holdups)
	return slices.Compact(answer.Holdups), nil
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
	if response.StatusCode == http.StatusNotFound {
		return answer, &relayer.RefusedError{Reason: "the relayer does not serve " + path + ": upgrade it to the gate's version, or check its URL"}
	}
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
	case http.StatusPreconditionFailed:
		return answer, relayer.ErrStale
	case http.StatusUnprocessableEntity:
		return answer, &relayer.RefusedError{Reason: reason}
	}
	return answer, errors.New(reason)
}
