package chain

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/niyam-ai/niyam/protocol/badinput"
)

const (
	requestTimeout   = 15 * time.Second
	maxResponseBytes = 128 << 20
)

// failover sends each JSON-RPC request to the endpoint that last worked, then to the others.
// Repeating a request is harmless: they are reads, or a signed transaction with a fixed hash.
type failover struct {
	endpoints []*endpoint
	current   atomic.Int64
	chainID   atomic.Uint64 // of the first endpoint that answered
}

type endpoint struct {
	url     *url.URL
	checked atomic.Bool
}

func newFailover(urls []string) (*failover, error) {
	if len(urls) == 0 {
		return nil, errors.New("no RPC URL is given")
	}
	f := &failover{}
	for i, text := range urls {
		parsed, err := url.Parse(text)
		if err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
			return nil, badinput.Errorf("rpc", "URL %d must start with http:// or https://", i+1)
		}
		f.endpoints = append(f.endpoints, &endpoint{url: parsed})
	}
	return f, nil
}

func (f *failover) RoundTrip(request *http.Request) (*http.Response, error) {
	body, err := io.ReadAll(request.Body)
	if err = errors.Join(err, request.Body.Close()); err != nil {
		return nil, err
	}
	var failures []error
	first := int(f.current.Load())
	for i := range f.endpoints {
		index := (first + i) % len(f.endpoints)
		endpoint := f.endpoints[index]
		response, err := f.send(request.Context(), endpoint, body)
		if err == nil {
			f.current.Store(int64(index))
			return response, nil
		}
		failures = append(failures, fmt.Errorf("%s: %w", endpoint.url.Host, err))
	}
	return nil, errors.Join(failures...)
}

// send makes sure, on first use, that the endpoint serves the same chain as the others.
func (f *failover) send(ctx context.Context, e *endpoint, body []byte) (*http.Response, error) {
	if !e.checked.Load() {
		response, err := e.post(ctx, []byte(`{"jsonrpc":"2.0","id":1,"method":"eth_chainId","params":[]}`))
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		var reply struct{ Result hexutil.Uint64 }
		if err := json.NewDecoder(response.Body).Decode(&reply); err != nil || reply.Result == 0 {
			return nil, fmt.Errorf("it answers eth_chainId with %s and no chain id", response.Status)
		}
		f.chainID.CompareAndSwap(0, uint64(reply.Result))
		if want := f.chainID.Load(); want != uint64(reply.Result) {
			return nil, fmt.Errorf("it serves chain %d, not %d", reply.Result, want)
		}
		e.checked.Store(true)
	}
	return e.post(ctx, body)
}

// post reads the whole reply, so that one cut short also counts as this endpoint's failure.
func (e *endpoint) post(ctx context.Context, body []byte) (*http.Response, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, e.url.String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		return nil, withURL.Err
	}
	defer response.Body.Close()
	if status := response.StatusCode; status >= 500 || status == http.StatusTooManyRequests ||
		status == http.StatusUnauthorized || status == http.StatusForbidden {
		return nil, errors.New(response.Status)
	}
	reply, err := io.ReadAll(io.LimitReader(response.Body, maxResponseBytes))
	if err != nil {
		return nil, err
	}
	return &http.Response{Status: response.Status, StatusCode: response.StatusCode, Body: io.NopCloser(bytes.NewReader(reply))}, nil
}
