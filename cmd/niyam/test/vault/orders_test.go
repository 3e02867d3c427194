package vault

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/niyam-ai/niyam/internal/chain"
	"github.com/niyam-ai/niyam/protocol"
)

const (
	orderFunction   = "order(uint256 item,uint256 price)" // of Shop.sol
	forwardFunction = "forward(address to,bytes data)"    // of Puppet.sol
)

func (s *session) nextRef() string {
	s.requests++
	return fmt.Sprintf("INV-%d", s.requests)
}

func (s *session) pay(t *testing.T, to common.Address, amount protocol.Decimal) decided {
	t.Helper()
	return s.decide(t, protocol.ToolPay, protocol.PayArguments{To: to.Hex(), Amount: amount, Ref: s.nextRef()})
}

func (s *session) call(t *testing.T, to common.Address, amount protocol.Decimal, function string, args ...string) decided {
	t.Helper()
	call := protocol.CallArguments{To: to.Hex(), Amount: amount, Function: function, Ref: s.nextRef()}
	for _, arg := range args {
		call.Args = append(call.Args, jsontext.Value(strconv.Quote(arg)))
	}
	return s.decide(t, protocol.ToolCall, call)
}

// forward has a puppet call another contract.
func (s *session) forward(t *testing.T, puppet common.Address, amount protocol.Decimal, to common.Address, data []byte) decided {
	t.Helper()
	return s.call(t, puppet, amount, forwardFunction, to.Hex(), hexutil.Encode(data))
}

func (s *session) trigger(t *testing.T) decided {
	t.Helper()
	return s.decide(t, protocol.ToolTrigger, protocol.TriggerArguments{Name: "invoice_paid", Ref: s.nextRef()})
}

// delegate returns the grant to a delegate, and the session that settling it will open.
func (s *session) delegate(t *testing.T, name string) (decided, *session) {
	t.Helper()
	action := s.decide(t, protocol.ToolDelegate, protocol.DelegateArguments{
		Name: name, Rules: []string{"routine", "helper"}, Limits: protocol.Limits{Total: "50", PerDay: "40"},
	})
	terms := s.Terms.Child(s.Domain, *action.grant)
	return action, &session{
		Session: s.For(&terms), world: s.world, key: keyOf(name), approver: s.approver,
		ancestors: append([]protocol.Terms{*s.Terms}, s.ancestors...),
	}
}

// oneOfEachKind pays 12.50, pays 50 with consent, calls with 3, triggers and delegates.
func (s *session) oneOfEachKind(t *testing.T, puppet common.Address) ([]decided, *session) {
	t.Helper()
	grant, child := s.delegate(t, "helper")
	return []decided{
		s.pay(t, addressOf("vendor"), "12.50"),
		s.pay(t, addressOf("vendor"), "50"),
		s.forward(t, puppet, "3", s.Domain.Vault, chain.VaultABI().PackOwner()),
		s.trigger(t),
		grant,
	}, child
}
