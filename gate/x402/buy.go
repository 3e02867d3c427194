package x402

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol"
)

var (
	errLapsed   = errors.New("this request has a payment that can no longer be presented")
	errNotTaken = errors.New("the seller does not take the payment")
)

// buy pays a 402 and makes the request again. With no reply and no error, the response's action says why nothing is paid.
func (f Fetcher) buy(ctx context.Context, request *Request, challenged *reply, response *Response) (*reply, error) {
	if response.Payment != nil {
		return nil, errors.New("the paid reply redirects to another offer, and one fetch pays once")
	}
	chosen, action, err := f.ask(ctx, request, challenged.header.Get(offerHeader))
	if err != nil {
		return nil, err
	}
	payment, err := f.Guard.Gate.Payment(ctx, action.ID)
	if err != nil {
		response.Payment = action
		return nil, err
	}
	payment.Action.Repeated = action.Repeated
	if payment.Payload == nil && payment.Action.State != api.Settled {
		response.Action = payment.Action
		return nil, nil
	}
	if response.Payment = &payment.Action; payment.Payload == nil {
		return nil, errLapsed
	}
	if transfer := payment.Payload.Authorization; common.Address(transfer.To) != chosen.payee || transfer.Value != chosen.amount {
		return nil, errors.New("the seller has changed its offer since this request was paid")
	}
	header, err := chosen.header(payment.Payload)
	if err != nil {
		return nil, err
	}
	paid, err := f.exchange(ctx, &request.FetchArguments, header)
	if err != nil {
		return nil, fmt.Errorf("the paid reply was lost: %w", err)
	}
	if paid.status == http.StatusPaymentRequired {
		return nil, fmt.Errorf("%w%s", errNotTaken, sellersReason(paid))
	}
	return paid, nil
}

func sellersReason(refusal *reply) string {
	if c, err := readChallenge(refusal.header.Get(offerHeader)); err == nil && c.Error != "" {
		return fmt.Sprintf(", and says %.200q", c.Error)
	}
	return ""
}

// choose picks an offer in the asset of the agent's latest session, or else in that of another of its sessions.
func (f Fetcher) choose(ctx context.Context, header string) (*offer, *api.Session, error) {
	session, err := f.Guard.Gate.Session(ctx)
	if err != nil {
		return nil, nil, err
	}
	if session.Vault == (protocol.Address{}) {
		return nil, nil, fmt.Errorf("%w: this gate has no vault", ErrOffer)
	}
	network := protocol.Domain{ChainID: session.ChainID}.Network()
	chosen, fault := chooseOffer(header, network, session.Asset.Address)
	if fault == nil {
		return chosen, session, nil
	}
	for _, asset := range offeredAssets(header, network) {
		other, err := f.Guard.Gate.SessionIn(ctx, asset.Hex())
		if refusal, ok := errors.AsType[*api.Error](err); ok && refusal.Field == "asset" {
			continue
		}
		if err != nil {
			return nil, nil, err
		}
		if chosen, err := chooseOffer(header, network, asset); err == nil {
			return chosen, other, nil
		}
	}
	return nil, nil, fmt.Errorf("%w: %w", ErrOffer, fault)
}

// ask picks an offer, and has the gate decide on paying it.
func (f Fetcher) ask(ctx context.Context, request *Request, header string) (*offer, *api.Action, error) {
	chosen, session, err := f.choose(ctx, header)
	if err != nil {
		return nil, nil, err
	}
	network := protocol.Domain{ChainID: session.ChainID}.Network()
	call, err := request.call(protocol.ToolX402, protocol.X402Arguments{
		FetchArguments: request.FetchArguments, Ref: request.Ref,
		To: chosen.payee.Hex(), Amount: chosen.amount.Decimal(session.Asset.Decimals),
		Network: network, Asset: protocol.Address(session.Asset.Address), TokenName: chosen.tokenName, TokenVersion: chosen.tokenVersion,
	})
	if err != nil {
		return nil, nil, err
	}
	action, err := f.Guard.Gate.Submit(ctx, call, api.Options{Retry: request.Retry, Again: request.Again}, 0)
	if refusal, ok := errors.AsType[*api.Error](err); ok && refusal.Status == http.StatusBadRequest && refusal.Field != "arguments.ref" {
		return nil, nil, fmt.Errorf("%w: %s", ErrOffer, strings.TrimPrefix(refusal.Message, "arguments."))
	}
	return chosen, action, err
}
