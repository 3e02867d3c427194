package client

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"

	"github.com/niyam-ai/niyam/gate/api"
)

func get[T any](ctx context.Context, c *Client, path string) (*T, error) {
	return send[T](ctx, c, http.MethodGet, path, nil, "")
}

func send[T any](ctx context.Context, c *Client, method, path string, body any, idempotencyKey string) (*T, error) {
	var content io.Reader
	if body != nil {
		var data bytes.Buffer
		encoder := json.NewEncoder(&data)
		encoder.SetEscapeHTML(false) // the gate keeps arguments byte for byte, and people read them
		if err := encoder.Encode(body); err != nil {
			return nil, err
		}
		content = &data
	}
	request, err := http.NewRequestWithContext(ctx, method, c.url+path, content)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+c.token)
	request.Header.Set("Content-Type", "application/json")
	if idempotencyKey != "" {
		request.Header.Set("Idempotency-Key", idempotencyKey)
	}
	response, err := c.http.Do(request)
	if failure, ok := errors.AsType[*net.OpError](err); ok && failure.Op == "dial" {
		return nil, fmt.Errorf("the gate at %s does not answer: %w; start it with niyam serve or niyam dev, or correct its URL", request.URL.Host, failure.Err)
	}
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		return nil, fmt.Errorf("the gate at %s does not answer: %w", request.URL.Host, withURL.Err)
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		refusal := api.Errorf(response.StatusCode, "the gate answered %s", response.Status)
		_ = json.Unmarshal(reply, refusal) // a proxy's reply is not ours, and keeps the message above
		return nil, refusal
	}
	value := new(T)
	return value, json.Unmarshal(reply, value)
}
