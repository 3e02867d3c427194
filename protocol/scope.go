package protocol

import (
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol/badinput"
	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// The gas that an action is signed for. What it does not use is not paid for. Under the Amsterdam
// fork new state costs about 1,500 gas a byte, and the signed gas must cover that by itself:
// a new account for a payment, an executor for a first call, a session for a delegate.
const (
	payGas      = 400_000
	callGas     = 2_000_000
	triggerGas  = 50_000
	delegateGas = 600_000
)

// Scope is the session in which a tool call is read.
type Scope struct {
	Intent *Intent
	Payees *Directory
	Asset  Asset
	Domain Domain
	Terms  *Terms
	// DelegateKey returns the session key for a parent's delegate of this name and reference.
	DelegateKey func(parent common.Hash, name, ref string) common.Address
}

// Read checks a tool's arguments, which must be a JSON object, and derives the executed fields.
func (s *Scope) Read(tool string, arguments []byte) (*Order, error) {
	if err := CheckIdentifier(tool); err != nil {
		return nil, badinput.Under("tool", err)
	}
	if len(arguments) > MaxArgumentsBytes {
		return nil, badinput.Errorf("arguments", "have %d bytes; at most %d are allowed", len(arguments), MaxArgumentsBytes)
	}
	order := &Order{Kind: KindOf(tool)}
	var err error
	switch order.Kind {
	case KindPay:
		err = readAs(arguments, order, s.readPay)
	case KindCall:
		err = readAs(arguments, order, s.readCall)
	case KindTrigger:
		err = readAs(arguments, order, readTrigger)
	case KindDelegate:
		err = readAs(arguments, order, s.readDelegate)
	case KindX402:
		err = readAs(arguments, order, s.readX402)
	default:
		order.Name, order.Target = tool, NameTarget(tool)
		err = strictjson.CheckObject(arguments)
	}
	if err == nil {
		err = s.checkOrder(order)
	}
	if err != nil {
		return nil, badinput.Under("arguments", err)
	}
	return order, nil
}

func readAs[A any](arguments []byte, order *Order, read func(*A, *Order) error) error {
	var parsed A
	if err := strictjson.Unmarshal(arguments, &parsed); err != nil {
		return err
	}
	return read(&parsed, order)
}

func (s *Scope) checkOrder(order *Order) error {
	if len(order.Memo) > MaxMemoBytes {
		return badinput.Errorf("memo", "has %d bytes; at most %d are allowed", len(order.Memo), MaxMemoBytes)
	}
	if order.Kind == KindTool || order.unreferenced() {
		return nil
	}
	return badinput.Under("ref", CheckLine(order.Ref, s.Intent.MaxRefBytes()))
}

// IsNamed reports whether a symbol or an address, in any case, names the asset.
func (a Asset) IsNamed(name string) bool {
	name = strings.TrimSpace(name)
	return strings.EqualFold(name, a.Symbol) || strings.EqualFold(name, a.Address.Hex())
}

func (s *Scope) checkAsset(name string) error {
	if name == "" || s.Asset.IsNamed(name) {
		return nil
	}
	return badinput.Errorf("asset", "%.50q is not the session's, %s", name, s.Asset.Symbol)
}

func (s *Scope) readTarget(to string, amount Decimal, order *Order) (err error) {
	if order.Target, err = s.Payees.Resolve(to); err != nil {
		return badinput.Under("to", err)
	}
	if order.Target == s.Domain.Vault || order.Target == s.Asset.Address {
		return badinput.Errorf("to", "%s is the vault or its asset, which are never targets", order.Target)
	}
	order.Name = s.Payees.Name(order.Target)
	order.Amount, err = amount.Amount(s.Asset.Decimals)
	return badinput.Under("amount", err)
}

func (s *Scope) readPay(args *PayArguments, order *Order) error {
	order.Gas, order.Ref, order.Memo = payGas, args.Ref, args.Memo
	if err := s.checkAsset(args.Asset); err != nil {
		return err
	}
	if err := s.readTarget(args.To, args.Amount, order); err != nil {
		return err
	}
	if order.Amount.IsZero() {
		return badinput.Errorf("amount", "must be more than zero")
	}
	return nil
}

func (s *Scope) readCall(args *CallArguments, order *Order) (err error) {
	order.Gas, order.Ref, order.Memo = args.Gas, args.Ref, args.Memo
	if order.Gas == 0 {
		order.Gas = callGas
	} else if order.Gas > MaxActionGas {
		return badinput.Errorf("gas", "may be at most %d", MaxActionGas)
	}
	if err := s.checkAsset(args.Asset); err != nil {
		return err
	}
	if args.Amount == "" {
		args.Amount = "0"
	}
	if err := s.readTarget(args.To, args.Amount, order); err != nil {
		return err
	}
	order.Function, order.Data, err = PackCall(args.Function, args.Args, s.Payees)
	return err
}

func readTrigger(args *TriggerArguments, order *Order) error {
	order.Gas, order.Ref, order.Memo = triggerGas, args.Ref, args.Memo
	if err := CheckIdentifier(args.Name); err != nil {
		return badinput.Under("name", err)
	}
	order.Name, order.Target, order.Data = args.Name, NameTarget(args.Name), []byte(args.Name)
	if len(args.Payload) == 0 {
		return nil
	}
	return badinput.Under("payload", strictjson.CheckObject(args.Payload))
}
