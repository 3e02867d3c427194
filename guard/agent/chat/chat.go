// Package chat streams a reply from an OpenAI-compatible Chat Completions endpoint, as plain text that can be cut.
package chat

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

// A busy endpoint is asked this often, and never waited for longer than this.
const (
	attempts     = 3
	longestPause = 30 * time.Second
)

// Role says who wrote a message.
type Role string

// The roles.
const (
	System    Role = "system"
	User      Role = "user"
	Assistant Role = "assistant"
)

// Message is one entry of a conversation.
type Message struct {
	Role    Role   `json:"role"`
	Content string `json:"content"`
}

// Client is one model at one endpoint.
type Client struct {
	url, model, key string
	stall           time.Duration
	http            *http.Client
}

// New takes the endpoint's base URL, such as http://localhost:8000/v1. The key may be empty.
// A reply is given up once the model has written nothing for the time of stall.
func New(baseURL, model, key string, stall time.Duration) (*Client, error) {
	location, err := url.Parse(baseURL)
	if err != nil || location.Host == "" || location.Scheme != "http" && location.Scheme != "https" {
		return nil, errors.New("must be a URL that starts with http:// or https://")
	}
	if location.User != nil {
		return nil, errors.New("must hold no user or password")
	}
	const path = "/chat/completions"
	location.Path = strings.TrimSuffix(strings.TrimSuffix(location.Path, "/"), path) + path
	// A redirect would take the key and the conversation to a place that nobody named.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Client{url: location.String(), model: model, key: key, stall: stall, http: &http.Client{CheckRedirect: stay}}, nil
}

// Stream asks for the model's next message. Closing the reader drops the connection, which stops the model.
// It gives io.EOF only after a message that the model itself ended.
func (c *Client) Stream(ctx context.Context, messages []Message) io.ReadCloser {
	ctx, cancel := context.WithCancel(ctx)
	reader, writer := io.Pipe()
	go func() { writer.CloseWithError(c.complete(ctx, messages, writer)) }()
	return reply{reader, cancel}
}

type reply struct {
	*io.PipeReader
	cancel context.CancelFunc
}

func (r reply) Close() error {
	r.cancel()
	return r.PipeReader.Close()
}

// busyError is a refusal that may pass. It comes before any text, so asking again repeats nothing.
type busyError struct {
	error
	retryAfter string
}

func (c *Client) complete(ctx context.Context, messages []Message, text io.Writer) error {
	// No stop sequence is sent: some models refuse one, and the cut must not depend on the endpoint.
	body, err := json.Marshal(map[string]any{"model": c.model, "messages": messages, "stream": true})
	if err != nil {
		return err
	}
	for attempt := 1; ; attempt++ {
		err := c.ask(ctx, body, text)
		busy, isBusy := errors.AsType[busyError](err)
		if !isBusy || attempt == attempts {
			return err
		}
		pause := time.Duration(attempt) * time.Second
		if seconds, err := strconv.ParseUint(busy.retryAfter, 10, 16); err == nil {
			pause = min(time.Duration(seconds)*time.Second, longestPause)
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pause):
		}
	}
}

func (c *Client) ask(ctx context.Context, body []byte, text io.Writer) (err error) {
	ctx, cancel := context.WithCancelCause(ctx)
	watchdog := time.AfterFunc(c.stall, func() { cancel(fmt.Errorf("the model wrote nothing for %s", c.stall)) })
	defer func() {
		if watchdog.Stop(); err != nil && ctx.Err() != nil {
			err = context.Cause(ctx)
		}
		cancel(nil)
	}()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.url, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept", eventStream)
	if c.key != "" {
		request.Header.Set("Authorization", "Bearer "+c.key)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return fmt.Errorf("the endpoint at %s does not answer: %s", request.URL.Host, c.quote(errors.Unwrap(err).Error()))
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return c.refusal(response)
	}
	if kind, _, _ := mime.ParseMediaType(response.Header.Get("Content-Type")); kind != eventStream {
		return errors.New("the endpoint did not answer with a stream of events")
	}
	return c.copyText(text, response.Body, func() { watchdog.Reset(c.stall) })
}

func (c *Client) refusal(response *http.Response) error {
	var body chunk
	_ = json.NewDecoder(io.LimitReader(response.Body, maxEventBytes)).Decode(&body) // without a body, the status is all there is
	err := fmt.Errorf("the endpoint answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	if body.Error != nil {
		err = fmt.Errorf("%w: %s", err, c.quote(body.errorText()))
	}
	if response.StatusCode == http.StatusTooManyRequests || response.StatusCode >= http.StatusInternalServerError {
		return busyError{err, response.Header.Get("Retry-After")}
	}
	return err
}

// quote makes an endpoint's words fit for a log. Some repeat the key that they refuse.
func (c *Client) quote(text string) string {
	if c.key != "" {
		text = strings.ReplaceAll(text, c.key, "(the key)")
	}
	return fmt.Sprintf("%.300q", text)
}
