package client

import (
	"context"
	"net/http"

	"github.com/niyam-ai/niyam/gate/api"
)

// Payment returns what a seller needs to collect an x402 payment. It waits until that is mined, has ended or needs a person.
func (c *Client) Payment(ctx context.Context, id string) (*api.Payment, error) {
	for {
		payment, err := get[api.Payment](ctx, c, actionPath(id)+"/payment?wait="+longPoll.String())
		if err != nil || payment.Payload != nil || !payment.Action.State.IsMoving() {
			return payment, err
		}
		if err := pause(ctx); err != nil {
			return nil, err
		}
	}
}

// Delivered tells the gate that the reply which a payment bought has arrived, so that the same request may buy anew.
func (c *Client) Delivered(ctx context.Context, id string) (*api.Action, error) {
	return send[api.Action](ctx, c, http.MethodPost, actionPath(id)+"/delivered", nil, "")
}
