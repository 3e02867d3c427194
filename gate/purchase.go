package gate

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/protocol"
)

// readPurchase finishes reading an x402 payment. The vault checks the token's domain too, but only after gas is spent.
func (g *Gate) readPurchase(ctx context.Context, in *intake) error {
	token := in.decider.Asset.Address
	separator, err := g.config.Vault.TokenSeparator(ctx, token)
	if errors.Is(err, chain.ErrNoEIP3009) {
		return api.Invalidf("arguments.asset", "%w", err)
	}
	if err != nil {
		return api.Errorf(http.StatusServiceUnavailable, "the gate cannot read the token's domain from the chain")
	}
	if separator != g.domain.TokenSeparator(token, in.order.Data) {
		return api.Invalidf("arguments.token_name", "with token_version, it is not the EIP-712 domain of the token at %s", token)
	}
	if in.order.Ref == "" {
		in.action.Record.RefSalt = randomHash() // so that on the chain it repeats no other payment
	}
	return nil
}

// purchaseKey tells a request that is made again. It leaves out the offer, which a seller may change each time.
func purchaseKey(in *intake) common.Hash {
	return crypto.Keccak256Hash(fmt.Appendf(nil, "%q %q %q %q", in.action.Agent, in.action.Record.User, in.order.FoldedRef(), *in.order.Request))
}

// findPurchase returns the payment that the same request already has. With a reference it stands for good.
// With none it stands until its reply has arrived or it has expired; after that the request buys anew.
func findPurchase(ctx context.Context, b *books, in *intake) (*store.Action, error) {
	last, err := b.Purchase(ctx, purchaseKey(in))
	if err != nil || last == nil || !last.HoldsRef {
		return nil, err
	}
	current := !last.Reported && in.now <= last.Action.Deadline
	if last.State == api.Rejected && current && !in.options.Retry || !last.State.IsFruitless() && (current || last.Ref != "") {
		return last, nil
	}
	in.wasRejected = last.State == api.Rejected
	return nil, nil
}

// isUnvouchedPayee reports whether only the agent's word ties an x402 payee to the URL that a rule allows.
func isUnvouchedPayee(in *intake) bool {
	return in.order.Kind == protocol.KindX402 && !in.fromExecutor && in.decider.Intent.Rules[in.action.Decision.Rule-1].To == nil
}

// isAuthorized reports whether the vault has recorded this very action's transfer, in a block that may not be final.
// An action that was adopted from the chain has no batch, and its deadline is not the transfer's.
func isAuthorized(action *store.Action) bool {
	return action.Action.Kind == protocol.KindX402 && action.Batch != common.Hash{} &&
		action.Settlement != nil && action.Settlement.Outcome == protocol.OutcomeExecuted
}

func (l lineage) authorization(domain protocol.Domain, action *store.Action) *protocol.Authorization {
	terms := make([]protocol.Terms, len(l))
	for i, session := range l {
		terms[i] = session.Terms
	}
	return domain.Authorization(terms, &action.Action, action.ActionHash)
}

// Payment returns what a seller needs to collect an x402 payment, after waiting up to wait for it to be mined.
// It need not be final: after a reorg the vault refuses the signature.
func (g *Gate) Payment(ctx context.Context, caller *store.Token, id string, wait time.Duration) (*api.Payment, error) {
	action, err := g.await(ctx, caller, id, wait, func(action *store.Action) (bool, error) {
		if caller.Role != api.Agent || action.Action.Kind != protocol.KindX402 || caller.User != action.Record.User {
			return false, api.Errorf(http.StatusForbidden, "only the agent that asked for an x402 payment can take it")
		}
		return isAuthorized(action) || !action.State.IsMoving(), nil
	})
	if err != nil {
		return nil, err
	}
	payment := &api.Payment{Action: *g.viewFor(caller, action)}
	if !isAuthorized(action) || g.follower.last.Load().now > action.Action.Deadline {
		return payment, nil
	}
	if blocked, err := g.DB.IsBlocked(ctx, action.Action.Target); err != nil {
		return nil, err
	} else if blocked {
		return nil, api.Errorf(http.StatusConflict, "the owner has since blocked the payee")
	}
	line, err := loadLineage(ctx, g.DB.Queries, action.IntentHash())
	if err != nil {
		return nil, err
	}
	payment.Payload = &api.ExactPayload{Authorization: api.Transfer{
		From: protocol.Address(g.domain.Vault), To: protocol.Address(action.Action.Target), Value: action.Action.Amount,
		ValidBefore: action.Action.ValidBefore(), Nonce: action.ActionHash,
	}}
	payment.Payload.Signature, err = chain.SignAuthorization(line.authorization(g.domain, action), g.config.Secret.Key(line[0].Key))
	return payment, err
}

// Delivered notes that the reply which an x402 payment bought has arrived.
func (g *Gate) Delivered(ctx context.Context, caller *store.Token, id string) (*api.Action, error) {
	payment, err := g.Payment(ctx, caller, id, 0)
	if err != nil {
		return nil, err
	}
	return &payment.Action, g.write(ctx, func(b *books) error {
		action, err := b.Action(ctx, id)
		if err != nil {
			return err
		}
		if !isAuthorized(action) {
			return api.Errorf(http.StatusConflict, "this payment has not been made")
		}
		action.Reported = true
		return b.save(ctx, action)
	})
}
