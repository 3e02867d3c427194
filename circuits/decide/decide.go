// Package decide computes in Go the decision that the circuit proves, and the secrets that prove it.
package decide

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/circuits"
	"github.com/niyam-ai/niyam/judge"
	"github.com/niyam-ai/niyam/policy"
	"github.com/niyam-ai/niyam/protocol"
)

// Session is a sealed intent's policy with its Judge. It is safe for concurrent use.
type Session struct {
	protocol.Scope
	Policy *policy.Policy
	Judge  *judge.Model
}

// NewSession checks a sealed intent and compiles its policy. delegateKey is protocol.Scope's DelegateKey.
func NewSession(sealed *protocol.Sealed, model *judge.Model, delegateKey func(parent common.Hash, name, ref string) common.Address) (*Session, error) {
	compiled, err := policy.Unseal(sealed)
	if err != nil {
		return nil, err
	}
	scope := scopeOf(sealed, compiled.Payees())
	scope.DelegateKey = delegateKey
	return &Session{Scope: scope, Policy: compiled, Judge: model}, nil
}

func scopeOf(sealed *protocol.Sealed, payees *protocol.Directory) protocol.Scope {
	return protocol.Scope{Intent: &sealed.Intent, Payees: payees, Asset: sealed.Asset, Domain: sealed.Domain, Terms: &sealed.Terms}
}

// For returns the session of a delegate with these terms.
func (s Session) For(terms *protocol.Terms) *Session {
	s.Terms = terms
	return &s
}

// Features runs the Judge's featurizer on a tool call.
func (s *Session) Features(record *protocol.Record, conversation *protocol.Conversation) protocol.Features {
	return features(&s.Scope, s.Judge, record, conversation)
}

func features(scope *protocol.Scope, model *judge.Model, record *protocol.Record, conversation *protocol.Conversation) protocol.Features {
	tool := record.Tool
	if tool == protocol.ToolX402 {
		tool = protocol.ToolPay // the Judge knows what a call does by its tool's name
	}
	return model.Extract(judge.Input{
		Tool: tool, Arguments: []byte(record.Arguments), Task: conversation.Task, Context: conversation.Context,
		Purpose: scope.Intent.Purpose, Known: scope.Payees.Spellings(),
	})
}

// Decide judges an order, and returns its action with the longest life that the vault gives it.
func (s *Session) Decide(order *protocol.Order, record *protocol.Record, features protocol.Features, issued protocol.Time) (protocol.Entry, error) {
	action := order.Action(s.Intent, record.RefSalt)
	action.Issued, action.Deadline = issued, issued.Add(protocol.MaxLifetime)
	secret, err := s.Secret(&action, record, features)
	if err != nil {
		return protocol.Entry{}, err
	}
	action.Payload = secret.Payload.Commitment()
	decision := secret.Opening.Box.Decision(s.Judge.Classify(features))
	if decision.Verdict == protocol.Ask {
		action.Consent, action.Deadline = true, issued.Add(protocol.MaxConsentLifetime)
	}
	return protocol.Entry{Action: action, Decision: decision}, nil
}

// Secret returns what the prover needs for an action.
func (s *Session) Secret(action *protocol.Action, record *protocol.Record, features protocol.Features) (circuits.Secret, error) {
	facts, err := s.Policy.Facts(record)
	if err != nil {
		return circuits.Secret{}, err
	}
	point, err := action.Attributes(s.Terms.UTCOffset)
	if err != nil {
		return circuits.Secret{}, err
	}
	opening := s.Policy.Open(&point, facts, s.Judge.Classify(features))
	return circuits.Secret{Payload: record.Payload(facts, features), Opening: *opening}, nil
}
