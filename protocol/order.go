package protocol

import (
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/niyam-ai/niyam/protocol/strictjson"
)

// Limits on a request's arguments.
const (
	MaxArgumentsBytes = 256 << 10
	MaxMemoBytes      = 4096
	maxRefBytes       = 128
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

// PayArguments are the arguments of the tool "pay".
type PayArguments struct {
	To     string  `json:"to"`
	Amount Decimal `json:"amount"`
	Ref    string  `json:"ref"`
	Memo   string  `json:"memo,omitzero"`
}

// CallArguments are the arguments of the tool "call".
type CallArguments struct {
	To       string           `json:"to"`
	Function string           `json:"function"`
	Args     []jsontext.Value `json:"args,omitempty"`
	Amount   Decimal          `json:"amount,omitzero"`
	Gas      uint32           `json:"gas,omitzero"`
	Ref      string           `json:"ref"`
	Memo     string           `json:"memo,omitzero"`
}

// TriggerArguments are the arguments of the tool "trigger".
type TriggerArguments struct {
	Name    string         `json:"name"`
	Payload jsontext.Value `json:"payload,omitzero"` // an object; it stays off the chain
	Ref     string         `json:"ref"`
	Memo    string         `json:"memo,omitzero"`
}

// DelegateArguments are the arguments of the tool "delegate". What is left out is inherited.
type DelegateArguments struct {
	Name    string   `json:"name"`
	Rules   []string `json:"rules"`
	Limits  Limits   `json:"limits"`
	Expires Time     `json:"expires,omitzero"`
	Ref     string   `json:"ref,omitzero"`
	Memo    string   `json:"memo,omitzero"`
}

// Order is a tool call that has been read and checked: the executed fields, and what people call them.
type Order struct {
	Kind   Kind
	Target common.Address
	Amount Amount
	Data   []byte
	Gas    uint32

	Name     string // of the payee (empty if not listed), trigger, delegate or tool
	Ref      string // empty for a tool
	Memo     string
	Function *Function // for a call
	Grant    *Grant    // for a delegation
}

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
		return nil, strictjson.Under("tool", err)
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
	default:
		order.Name, order.Target = tool, NameTarget(tool)
		err = checkObject(arguments)
	}
	if err == nil {
		err = s.checkOrder(order, arguments)
	}
	if err != nil {
		return nil, strictjson.Under("arguments", err)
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

// checkObject also refuses keys that differ only in case: a rule could test one while the tool reads the other.
func checkObject(data []byte) error {
	var object map[string]jsontext.Value
	if err := strictjson.Unmarshal(data, &object); err != nil {
		return err
	}
	if object == nil {
		return errors.New("must be an object")
	}
	folded := map[string]bool{}
	for key, value := range object {
		if folded[foldName(key)] {
			return strictjson.Errorf(strictjson.Key(key), "this key is given twice, in different spellings")
		}
		folded[foldName(key)] = true
		if value.Kind() == '{' {
			if err := checkObject(value); err != nil {
				return strictjson.Under(strictjson.Key(key), err)
			}
		}
	}
	return nil
}

func (s *Scope) checkOrder(order *Order, arguments []byte) error {
	if len(order.Memo) > MaxMemoBytes {
		return strictjson.Errorf("memo", "has %d bytes; at most %d are allowed", len(order.Memo), MaxMemoBytes)
	}
	if order.Kind != KindTool {
		limit := maxRefBytes
		if s.Intent.PublicRefs {
			limit = common.HashLength
		}
		if err := CheckLine(order.Ref, limit); err != nil {
			return strictjson.Under("ref", err)
		}
	}
	if len(arguments) > MaxArgumentsBytes {
		return fmt.Errorf("have %d bytes; at most %d are allowed", len(arguments), MaxArgumentsBytes)
	}
	return nil
}

func (s *Scope) readTarget(to string, amount Decimal, order *Order) (err error) {
	if order.Target, err = s.Payees.Resolve(to); err != nil {
		return strictjson.Under("to", err)
	}
	if order.Target == s.Domain.Vault || order.Target == s.Asset.Address {
		return strictjson.Errorf("to", "%s is the vault or its asset, which are never targets", order.Target)
	}
	order.Name = s.Payees.Name(order.Target)
	order.Amount, err = amount.Amount(s.Asset.Decimals)
	return strictjson.Under("amount", err)
}

func (s *Scope) readPay(args *PayArguments, order *Order) error {
	order.Gas, order.Ref, order.Memo = payGas, args.Ref, args.Memo
	if err := s.readTarget(args.To, args.Amount, order); err != nil {
		return err
	}
	if order.Amount.IsZero() {
		return strictjson.Errorf("amount", "must be more than zero")
	}
	return nil
}

func (s *Scope) readCall(args *CallArguments, order *Order) (err error) {
	order.Gas, order.Ref, order.Memo = args.Gas, args.Ref, args.Memo
	if order.Gas == 0 {
		order.Gas = callGas
	} else if order.Gas > MaxActionGas {
		return strictjson.Errorf("gas", "may be at most %d", MaxActionGas)
	}
	if args.Amount == "" {
		args.Amount = "0"
	}
	if err := s.readTarget(args.To, args.Amount, order); err != nil {
		return err
	}
	if order.Function, err = ParseFunction(args.Function); err != nil {
		return strictjson.Under("function", err)
	}
	order.Data, err = order.Function.Pack(args.Args, s.Payees)
	return strictjson.Under("args", err)
}

func readTrigger(args *TriggerArguments, order *Order) error {
	order.Gas, order.Ref, order.Memo = triggerGas, args.Ref, args.Memo
	if err := CheckIdentifier(args.Name); err != nil {
		return strictjson.Under("name", err)
	}
	order.Name, order.Target, order.Data = args.Name, NameTarget(args.Name), []byte(args.Name)
	if len(args.Payload) == 0 {
		return nil
	}
	return strictjson.Under("payload", checkObject(args.Payload))
}

func (s *Scope) readDelegate(args *DelegateArguments, order *Order) (err error) {
	order.Gas, order.Name, order.Ref, order.Memo = delegateGas, args.Name, args.Ref, args.Memo
	if err := CheckIdentifier(args.Name); err != nil {
		return strictjson.Under("name", err)
	}
	if order.Ref == "" {
		order.Ref = args.Name
	}
	grant := &Grant{SessionKey: s.DelegateKey(s.Terms.IntentHash(s.Domain), args.Name, order.FoldedRef()), Expiry: args.Expires}
	if grant.Expiry == 0 {
		grant.Expiry = s.Terms.Expiry
	} else if grant.Expiry > s.Terms.Expiry {
		return strictjson.Errorf("expires", "is after this session's own expiry, %s", s.Terms.Expiry)
	}
	if grant.Caps, err = s.narrowCaps(args.Limits); err != nil {
		return err
	}
	if grant.Rules, err = s.narrowRules(args.Rules); err != nil {
		return strictjson.Under("rules", err)
	}
	order.Grant, order.Target, order.Amount, order.Data = grant, grant.SessionKey, grant.Caps.Total, grant.data()
	return nil
}

func (s *Scope) narrowCaps(limits Limits) (Caps, error) {
	caps, err := limits.Caps(s.Asset.Decimals)
	if err != nil {
		return Caps{}, err
	}
	own := s.Terms.Caps
	if limits.PerDay == "" {
		caps.PerDay = caps.PerDay.Min(own.PerDay)
	}
	if limits.PerDayUnapproved == "" {
		caps.PerDayUnapproved = caps.PerDay.Min(own.PerDayUnapproved)
	}
	wider := func(name string, limit Amount) error {
		return strictjson.Errorf("limits."+name, "is more than this session's own %s", s.Asset.Format(limit))
	}
	switch {
	case caps.Total.Exceeds(own.Total):
		return Caps{}, wider("total", own.Total)
	case caps.PerDay.Exceeds(own.PerDay):
		return Caps{}, wider("per_day", own.PerDay)
	case caps.PerDayUnapproved.Exceeds(own.PerDayUnapproved):
		return Caps{}, wider("per_day_unapproved", own.PerDayUnapproved)
	}
	return caps, nil
}

func (s *Scope) narrowRules(ids []string) (mask RuleMask, err error) {
	if len(ids) == 0 || len(ids) > int(MaxDelegableRule) {
		return mask, fmt.Errorf("must name 1 to %d of the intent's rules", MaxDelegableRule)
	}
	for _, id := range ids {
		rule := RuleID(1 + slices.IndexFunc(s.Intent.Rules, func(r Rule) bool { return r.ID == id }))
		switch {
		case rule == RuleDefault || !s.Terms.MayUse(rule):
			return mask, fmt.Errorf("%.64q is not a rule that this session holds", id)
		case rule > MaxDelegableRule:
			return mask, fmt.Errorf("%q cannot be delegated: only the first %d rules can", id, MaxDelegableRule)
		}
		mask = mask.With(rule)
	}
	return mask, nil
}

// FoldedRef is the reference without its case and outer spaces: "inv-1 " repeats "INV-1".
func (o *Order) FoldedRef() string { return FoldRef(o.Ref) }

// FoldRef is FoldedRef for a reference by itself.
func FoldRef(ref string) string { return foldName(ref) }

// Action returns the order's action, with the fields that follow from the order alone.
func (o *Order) Action(intent *Intent, refSalt common.Hash) Action {
	action := Action{Kind: o.Kind, Target: o.Target, Amount: o.Amount, Data: o.Data, Gas: o.Gas}
	if intent.PublicRefs {
		copy(action.Ref[:], o.Ref)
	} else {
		action.Ref = hashWords("niyam/ref/1", refSalt, digestWord(o.FoldedRef()))
	}
	return action
}
