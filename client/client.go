// Package client calls a Niyam gate from Go.
//
//	gate := client.New("http://127.0.0.1:8402", token)
//	action, err := gate.Pay(ctx, protocol.PayArguments{To: "acme", Amount: "12.50", Ref: "INV-1"})
//
// A denial is an action in the state api.Denied, not an error. A refused request is an *api.Error.
// After any other error, ask again with the same reference: it is never carried out twice.
package client

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	strict "github.com/go-json-experiment/json"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol"
)

const (
	longPoll       = 30 * time.Second
	requestTimeout = 2 * time.Minute
)

// Client is one token's way into a gate.
type Client struct {
	url, token string
	http       *http.Client
}

// New returns a client for the gate at a URL.
func New(gateURL, token string) *Client {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = 64
	return &Client{url: strings.TrimSuffix(gateURL, "/"), token: token, http: &http.Client{Transport: transport, Timeout: requestTimeout}}
}

// Call makes a request for a tool out of its arguments, such as protocol.PayArguments.
func Call(tool string, arguments any) (*api.Request, error) {
	data, err := strict.Marshal(arguments) // unlike encoding/json, it neither repairs nor escapes text
	return &api.Request{Tool: tool, Arguments: data}, err
}

// Pay asks for a payment, and waits until it has ended or needs a person.
func (c *Client) Pay(ctx context.Context, payment protocol.PayArguments) (*api.Action, error) {
	request, err := Call(protocol.ToolPay, payment)
	if err != nil {
		return nil, err
	}
	action, err := c.Submit(ctx, request, api.Options{}, longPoll)
	if err != nil {
		return nil, err
	}
	return c.Wait(ctx, action)
}

// Submit asks for an action, and waits up to wait, at most a minute, for it to end or to need a person.
func (c *Client) Submit(ctx context.Context, request *api.Request, options api.Options, wait time.Duration) (*api.Action, error) {
	query := url.Values{"wait": {wait.String()}, "dry_run": {strconv.FormatBool(options.DryRun)}, "retry": {strconv.FormatBool(options.Retry)}}
	if options.Again {
		query.Set("again", "true")
	}
	return send[api.Action](ctx, c, http.MethodPost, "/v1/actions?"+query.Encode(), request, options.IdempotencyKey)
}

// Wait follows an action until it has ended or needs a person, also across a restart of the gate.
// When the context ends first, it returns the action as last seen, and the context's error.
func (c *Client) Wait(ctx context.Context, action *api.Action) (*api.Action, error) {
	for action.State.IsMoving() && !action.DryRun {
		next, err := c.Action(ctx, action.ID, longPoll)
		if refusal, ok := errors.AsType[*api.Error](err); ok && !refusal.IsRetryable() {
			// It is not wrapped: a refusal says that nothing was done, and this action may yet be.
			return action, fmt.Errorf("%s; action %s was accepted, so ask again only with the same reference", refusal.Message, action.ID)
		}
		if err == nil {
			next.Repeated = action.Repeated
			if action = next; !action.State.IsMoving() {
				break
			}
		}
		if err := pause(ctx); err != nil {
			return action, err
		}
	}
	return action, nil
}

// pause keeps a client from spinning while a gate that is shutting down answers every wait at once.
func pause(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(250 * time.Millisecond):
		return nil
	}
}

// Action returns an action, after waiting as Submit does.
func (c *Client) Action(ctx context.Context, id string, wait time.Duration) (*api.Action, error) {
	return get[api.Action](ctx, c, actionPath(id)+"?wait="+url.QueryEscape(wait.String()))
}

// Actions returns one page of actions.
func (c *Client) Actions(ctx context.Context, query api.Query) (*api.Page, error) {
	values := url.Values{"state": {string(query.State)}, "ref": {query.Ref}, "after": {strconv.FormatInt(query.After, 10)}}
	return get[api.Page](ctx, c, "/v1/actions?"+values.Encode())
}

// AllActions returns every page of actions.
func (c *Client) AllActions(ctx context.Context, query api.Query) ([]api.Action, error) {
	for actions := []api.Action{}; ; {
		page, err := c.Actions(ctx, query)
		if err != nil {
			return nil, err
		}
		if actions, query.After = append(actions, page.Actions...), page.Next; !page.More {
			return actions, nil
		}
	}
}

// Receipt returns an action's receipt, and waits for its proof.
func (c *Client) Receipt(ctx context.Context, id string) (*protocol.Receipt, error) {
	return get[protocol.Receipt](ctx, c, actionPath(id)+"/receipt?wait=1m")
}

// Session returns the token's session.
func (c *Client) Session(ctx context.Context) (*api.Session, error) {
	return get[api.Session](ctx, c, "/v1/session")
}

// SessionIn is Session for an agent with several assets. It takes a symbol or an address.
func (c *Client) SessionIn(ctx context.Context, asset string) (*api.Session, error) {
	return get[api.Session](ctx, c, "/v1/session?asset="+url.QueryEscape(asset))
}

// Claim takes the one right to run a tool call. Package guard checks what it returns.
func (c *Client) Claim(ctx context.Context, id string, atTerminal bool) (*api.Claim, error) {
	return send[api.Claim](ctx, c, http.MethodPost, actionPath(id)+"/claim", api.ClaimRequest{AtTerminal: atTerminal}, "")
}

// Report gives the Judge what an allowed tool call gave back.
func (c *Client) Report(ctx context.Context, id string, report api.Report) error {
	_, err := send[api.Action](ctx, c, http.MethodPost, actionPath(id)+"/result", report, "")
	return err
}

// ConsentRequest returns what there is to sign. It needs an approver's token, as Answer and SetBlocked do.
func (c *Client) ConsentRequest(ctx context.Context, id string) (*api.ConsentRequest, error) {
	return get[api.ConsentRequest](ctx, c, actionPath(id)+"/consent")
}

// Answer passes on a signature or a rejection.
func (c *Client) Answer(ctx context.Context, id string, answer api.Consent) (*api.Action, error) {
	return send[api.Action](ctx, c, http.MethodPost, actionPath(id)+"/consent", answer, "")
}

// SetBlocked blocks an address, or lifts the block.
func (c *Client) SetBlocked(ctx context.Context, address common.Address, blocked bool) (*api.Block, error) {
	method := http.MethodDelete
	if blocked {
		method = http.MethodPut
	}
	return send[api.Block](ctx, c, method, "/v1/blocks/"+address.Hex(), nil, "")
}

func actionPath(id string) string { return "/v1/actions/" + url.PathEscape(id) }
