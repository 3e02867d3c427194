// Package x402 makes an agent's HTTP requests, each under a proof, and pays an x402 offer from the vault.
package x402

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/niyam-ai/niyam/client"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/guard"
	"github.com/niyam-ai/niyam/protocol"
)

// Fetcher fetches through a guard. It is safe for concurrent use.
type Fetcher struct {
	Guard *guard.Guard
	// Timeout bounds each HTTP exchange; zero means DefaultTimeout. The context bounds the wait for the chain.
	Timeout time.Duration
}

// Request is what to fetch. The method is GET by default.
type Request struct {
	protocol.FetchArguments
	// Ref makes the same request pay at most once, ever. Without it, the same request pays anew once
	// its reply has arrived or its payment is refunded.
	Ref string
	// Retry and Again are those of api.Options, for the payment.
	Retry, Again bool
	// Task and Context are for the Judge.
	Task    string
	Context []protocol.Observation
}

// Response is how a fetch ended. If Status is zero, there is no reply, and Action says why.
type Response struct {
	// Action is the last step that was decided: the payment if it went no further, or else the last request.
	api.Action
	URL    string `json:"url"` // after redirects
	Status int    `json:"status,omitempty"`
	// Body is text, cut to what the Judge has read.
	Body      string      `json:"body,omitempty"`
	Truncated bool        `json:"truncated,omitempty"`
	Payment   *api.Action `json:"payment,omitempty"`
}

// Fetch makes a request, follows its redirects and pays at most one offer. A denial, a wait for a person
// and an HTTP error are responses. After an error, ask again with the same request: it pays nothing more.
func (f Fetcher) Fetch(ctx context.Context, request Request) (*Response, error) {
	request.Method = cmp.Or(request.Method, http.MethodGet)
	if err := checkRequest(&request.FetchArguments); err != nil {
		return nil, err
	}
	response := &Response{}
	for range maxRedirects + 1 {
		next, err := f.step(ctx, &request, response)
		if err != nil && response.Payment != nil {
			// A refusal by the gate no longer means that nothing happened, so it is not wrapped.
			return nil, fmt.Errorf("%s. %s %s (%s)", err.Error(), response.Payment.Message, request.advice(err), response.Payment.ID)
		}
		if err != nil {
			return nil, err
		}
		if next == nil {
			f.noteDelivery(ctx, response)
			return response, nil
		}
		request.FetchArguments = *next
	}
	return nil, fmt.Errorf("the request was redirected more than %d times", maxRedirects)
}

// advice says what to do after an error that came once there was a payment.
func (r *Request) advice(err error) string {
	again := "Ask again with the same request: it is not paid twice"
	secondPayment := "only a retry buys it again, for a second payment"
	switch {
	case r.Ref != "":
		secondPayment = "only another ref buys it again, for a second payment"
	case r.Again:
		secondPayment = "a person must decide whether to pay for it a second time"
	case r.Retry:
		again = "Ask again with the same request, and no retry: it is not paid twice"
	}
	switch {
	case errors.Is(err, errLapsed):
		return "Unless it is refunded, " + secondPayment
	case errors.Is(err, errNotTaken):
		return again + ". Once it is collected, " + secondPayment
	}
	return again
}

// step makes one request under its own permit, and returns the request that it is redirected to, if any.
func (f Fetcher) step(ctx context.Context, request *Request, response *Response) (next *protocol.FetchArguments, err error) {
	call, err := request.call(protocol.ToolFetch, request.FetchArguments)
	if err != nil {
		return nil, err
	}
	permit, err := f.Guard.Authorize(ctx, call, nil)
	if err != nil {
		return nil, err
	}
	if response.Action, response.URL = *permit.Action, request.URL; !permit.Allowed() {
		return nil, nil
	}
	answer, err := f.exchange(ctx, &request.FetchArguments, "")
	if err == nil && answer.status == http.StatusPaymentRequired {
		answer, err = f.buy(ctx, request, answer, response)
	}
	if err == nil && answer != nil {
		next, err = answer.redirect(request.FetchArguments)
	}
	// All that a server wrote goes to the Judge first. An error or a redirect can hold its words too.
	var seen string
	switch {
	case err != nil:
		seen = err.Error()
	case next != nil:
		seen = next.URL
	case answer != nil:
		seen = string(answer.body)
	default:
		return nil, nil
	}
	shown, reportErr := f.Guard.Report(ctx, permit, api.Report{Result: seen})
	if reportErr != nil {
		return nil, fmt.Errorf("the reply is withheld, since the Judge could not be shown it: %w", reportErr)
	}
	if err == nil && next == nil {
		response.Status, response.Body, response.Truncated = answer.status, shown, len(seen) > api.MaxResultBytes
	}
	return next, err
}

func (r *Request) call(tool string, arguments any) (*api.Request, error) {
	call, err := client.Call(tool, arguments)
	call.Task, call.Context = r.Task, r.Context
	return call, err
}

// noteDelivery lets the same request buy anew. If that fails, the reply is still the agent's: it was paid for.
func (f Fetcher) noteDelivery(ctx context.Context, response *Response) {
	if response.Payment == nil || response.Status == 0 || response.Status >= http.StatusBadRequest {
		return
	}
	if action, err := f.Guard.Gate.Delivered(ctx, response.Payment.ID); err == nil {
		action.Repeated, response.Payment = response.Payment.Repeated, action
	}
}

// ErrOffer means that a 402 was refused before anything was charged.
var ErrOffer = errors.New("the offer is refused, and nothing is paid")
