package deploy

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// Cost is the node's estimate for the steps that are left. Amounts are in ETH.
type Cost struct {
	Steps   []StepCost       `json:"steps"`
	Gas     uint64           `json:"gas"`
	Likely  protocol.Decimal `json:"eth"`        // at today's fees
	Needed  protocol.Decimal `json:"eth_needed"` // with the margins on gas and fees that a transaction must be able to pay
	Balance protocol.Decimal `json:"balance"`

	payer        common.Address
	isAffordable bool
}

// StepCost has no Gas if the node cannot simulate contracts that are yet to be made.
type StepCost struct {
	Name string `json:"name"`
	Gas  uint64 `json:"gas,omitzero"`
}

// Estimate prices what Run would send.
func (d *Deployment) Estimate(ctx context.Context) (*Cost, error) {
	if err := errors.Join(d.load(), d.requireUnpublished(ctx)); err != nil {
		return nil, err
	}
	cost := &Cost{payer: d.record.Deployer, Steps: []StepCost{}}
	nonce, err := d.nextNonce(ctx)
	if err != nil {
		return nil, err
	}
	toCome := map[common.Address]map[string]hexutil.Bytes{}
	for _, s := range d.steps {
		now, err := d.look(ctx, s)
		if err != nil {
			return nil, err
		}
		if now == done {
			continue
		}
		var gas uint64
		if s.runtime == nil {
			gas = d.estimateWith(ctx, s, toCome)
		} else if gas, err = d.Client.Estimate(ctx, ethereum.CallMsg{From: cost.payer, Data: s.call().Data}); err != nil {
			return nil, fmt.Errorf("estimating %s: %w", s.name, err)
		} else {
			s.address = crypto.CreateAddress(cost.payer, nonce) // any free address will do
			toCome[s.address] = map[string]hexutil.Bytes{"code": s.runtime}
		}
		nonce++
		cost.Steps, cost.Gas = append(cost.Steps, StepCost{s.name, gas}), cost.Gas+gas
	}
	return cost, d.price(ctx, cost)
}

// requireUnpublished keeps verifiers from being paid for whose model the registry would then refuse.
func (d *Deployment) requireUnpublished(ctx context.Context) error {
	if d.vault != nil || len(d.record.Steps) > 0 {
		return nil
	}
	publisher, err := d.Client.Registry(d.Registry).PublisherAt(ctx, d.record.Model, nil)
	if err == nil && publisher != (common.Address{}) {
		err = badinput.Errorf("model", "%s is already published", d.record.Model)
	}
	return err
}

// estimateWith simulates a call as if some contracts existed. It returns zero where the node cannot.
func (d *Deployment) estimateWith(ctx context.Context, s *step, contracts any) uint64 {
	var gas hexutil.Uint64
	call := s.call()
	message := map[string]any{"from": d.record.Deployer, "to": call.To, "data": hexutil.Bytes(call.Data)}
	_ = d.Client.RPC().CallContext(ctx, &gas, "eth_estimateGas", message, "latest", contracts)
	return uint64(gas)
}

func (d *Deployment) price(ctx context.Context, cost *Cost) error {
	_, feeCap, feesErr := d.Client.Fees(ctx)
	price, priceErr := d.Client.SuggestGasPrice(ctx)
	balance, balanceErr := d.Client.BalanceAt(ctx, cost.payer, nil)
	if err := errors.Join(feesErr, priceErr, balanceErr); err != nil {
		return err
	}
	ether := func(wei *big.Int) protocol.Decimal { return protocol.FormatUnits(wei, protocol.Ether.Decimals) }
	needed := feeCap.Mul(feeCap, new(big.Int).SetUint64(cost.Gas+cost.Gas/5))
	cost.Likely, cost.Needed, cost.Balance = ether(price.Mul(price, new(big.Int).SetUint64(cost.Gas))), ether(needed), ether(balance)
	cost.isAffordable = balance.Cmp(needed) >= 0
	return nil
}

// RequireFunds refuses to begin what the account could not finish.
func (c *Cost) RequireFunds() error {
	if !c.isAffordable {
		return badinput.Errorf("", "%s has %s ETH and needs %s; nothing was sent", c.payer, c.Balance, c.Needed)
	}
	return nil
}

// Print writes the cost for people.
func (c *Cost) Print(w io.Writer) {
	for _, s := range c.Steps {
		if s.Gas == 0 {
			fmt.Fprintf(w, "  %-14s not counted: this node cannot estimate it ahead\n", s.Name)
		} else {
			fmt.Fprintf(w, "  %-14s %10d gas\n", s.Name, s.Gas)
		}
	}
	fmt.Fprintf(w, "Cost: %d gas, about %s ETH. %s needs %s ETH, in case fees rise, and has %s.\n", c.Gas, c.Likely, c.payer, c.Needed, c.Balance)
}
