// Package policy compiles an intent's rules to boxes that partition the space of actions, and
// commits to them with a Merkle root. The circuit proves that an action lies in one of them.
//
// Each rule is lowered to terms: a set of values for each attribute, and at most one fact, which
// stands for all of the rule's tests that only the gate can make. The space is then cut until one
// term decides each part. How it is cut is part of protocol.SealedVersion: a change moves the root.
package policy

import (
	"fmt"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// Options are what a policy depends on besides the intent.
type Options struct {
	Decimals uint8       // of the asset
	CanAsk   bool        // without an approver, every ask is a denial
	Salt     common.Hash // hides the boxes and the fact table
}

// Policy is a compiled intent. It never changes, and is safe for concurrent use.
type Policy struct {
	intent    *protocol.Intent
	options   Options
	payees    *protocol.Directory
	rules     []*rule
	functions []*protocol.Function // that any rule names
	facts     *factTable
	factsHash common.Hash
	boxes     []protocol.Box
	index     *node
	// tree is built on first use. That is nearly all of the work, and checking or reviewing rules does not need it.
	tree func() *merkleTree
}

// Compile is deterministic. Its errors are badinput.Error. The caller must not change the
// intent afterwards.
func Compile(intent *protocol.Intent, options Options) (*Policy, error) {
	c, err := checkAndLower(intent, options.Decimals)
	if err != nil {
		return nil, err
	}
	p := &Policy{intent: intent, options: options, payees: c.payees.Directory, rules: c.rules, functions: c.functions, facts: c.facts}
	terms := c.guards
	for _, r := range c.rules {
		terms = append(terms, r.terms...)
	}
	if p.boxes, p.index, err = partition(terms, intent, options.CanAsk); err != nil {
		return nil, err
	}
	if p.factsHash, err = p.facts.hash(options.Salt); err != nil {
		return nil, err
	}
	p.tree = sync.OnceValue(func() *merkleTree { return newMerkleTree(p.boxes, options.Salt) })
	return p, nil
}

// CheckRules reports the faults in an intent's rules that no choice of asset would cure.
func CheckRules(intent *protocol.Intent) error {
	if err := intent.Validate(); err != nil {
		return err
	}
	_, err := lowerRules(intent, roomyDecimals(intent))
	return err
}

// checkAndLower takes an intent as far as its terms and its fact table.
func checkAndLower(intent *protocol.Intent, decimals uint8) (*compiler, error) {
	if err := intent.Validate(); err != nil {
		return nil, err
	}
	if intent.Rego != "" {
		return nil, badinput.Errorf("rego", "must be translated to rules before the intent is compiled")
	}
	if decimals > protocol.MaxDecimals {
		return nil, badinput.Errorf("asset", "has %d decimals; at most %d are supported", decimals, protocol.MaxDecimals)
	}
	if _, err := intent.Caps(decimals); err != nil {
		return nil, err
	}
	return lowerRules(intent, decimals)
}

func ruleField(id protocol.RuleID) string { return fmt.Sprintf("rules[%d]", id-1) }

// Payees is the intent's directory.
func (p *Policy) Payees() *protocol.Directory { return p.payees }

// Root is the Merkle root of the salted boxes.
func (p *Policy) Root() common.Hash { return p.tree().root.Bytes() }

// FactsHash is the salted SHA-256 of the fact table.
func (p *Policy) FactsHash() common.Hash { return p.factsHash }

// Boxes returns a copy of the leaves, in the tree's order.
func (p *Policy) Boxes() []protocol.Box { return slices.Clone(p.boxes) }

// Open returns the one box that holds an action, with its salt and its path to the root.
func (p *Policy) Open(point *protocol.Attributes, facts protocol.Facts, labels protocol.Labels) *protocol.Opening {
	leaf := p.index.find(point, facts, labels.Flags())
	return &protocol.Opening{Box: p.boxes[leaf], Salt: leafSalt(p.options.Salt, leaf), Path: p.tree().path(leaf)}
}
