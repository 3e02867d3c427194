package rego

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/niyam-ai/niyam/protocol"
)

var (
	listsRef = ast.MustParseRef("data.lists")
	capsRef  = ast.MustParseRef("data.caps")
	toRef    = ast.MustParseTerm("input.to")
)

// lists is the intent's lists, as data.lists and data.caps show them.
type lists struct {
	byName map[string]map[string]protocol.Payee
	payees *protocol.Directory
	// The lists and the addresses that have a cap.
	cappedLists     map[string]bool
	cappedAddresses map[common.Address]bool
}

func newLists(intent *protocol.Intent) *lists {
	l := &lists{byName: intent.Lists, payees: intent.Directory(), cappedLists: map[string]bool{}, cappedAddresses: map[common.Address]bool{}}
	for name, list := range intent.Lists {
		for _, payee := range list {
			if payee.AtMost != "" {
				l.cappedLists[name], l.cappedAddresses[common.Address(payee.Address)] = true, true
			}
		}
	}
	return l
}

// list reads data.lists.vendors.
func (l *lists) list(term *ast.Term) (string, error) {
	steps, _ := pathBelow(term, listsRef)
	if len(steps) != 1 || l.byName[steps[0]] == nil {
		return "", refuse(term.Location, "%s is not one of the intent's lists, such as data.lists.vendors", printable(term))
	}
	return steps[0], nil
}

// capsOf reads data.caps.vendors[input.to].
func (l *lists) capsOf(term *ast.Term) (string, error) {
	if ref, isRef := term.Value.(ast.Ref); isRef && ref[len(ref)-1].Equal(toRef) {
		if steps, _ := pathBelow(ast.NewTerm(ref[:len(ref)-1]), capsRef); len(steps) == 1 && l.byName[steps[0]] != nil {
			return steps[0], nil
		}
	}
	return "", refuse(term.Location, "%s is neither a number nor the cap in one of the intent's lists, such as data.caps.vendors[input.to]", printable(term))
}

// payee reads data.lists.vendors.acme as its name, or an address.
func (l *lists) payee(term *ast.Term) (string, error) {
	if steps, _ := pathBelow(term, listsRef); len(steps) == 2 {
		if _, listed := l.byName[steps[0]][steps[1]]; listed {
			return steps[1], nil
		}
	}
	literal, isString := term.Value.(ast.String)
	if !isString || !common.IsHexAddress(string(literal)) {
		return "", refuse(term.Location, "%s is neither an address nor a payee in the intent's lists, such as data.lists.vendors.acme", printable(term))
	}
	address, err := protocol.ParseAddress(string(literal))
	if err != nil {
		return "", refuse(term.Location, "%w", err)
	}
	// OPA compares strings, so in any other spelling the rule would never match there.
	if address.Hex() != string(literal) {
		return "", refuse(term.Location, "write this address with its checksum, as %q", address.Hex())
	}
	return address.Hex(), nil
}

// argument reads a value for input.args. A payee becomes its address: only some arguments take names.
func (l *lists) argument(term *ast.Term) (string, error) {
	if _, isRef := term.Value.(ast.Ref); !isRef {
		return scalar(term)
	}
	name, err := l.payee(term)
	if err != nil {
		return "", err
	}
	address, err := l.payees.Resolve(name)
	return address.Hex(), err
}

func (l *lists) addresses(list string) []string {
	addresses := []string{}
	for _, payee := range l.byName[list] {
		addresses = append(addresses, common.Address(payee.Address).Hex())
	}
	slices.Sort(addresses)
	return addresses
}

// hasCap reports whether an entry of "to" brings a cap with it.
func (l *lists) hasCap(entry string) bool {
	address, err := l.payees.Resolve(entry)
	return l.cappedLists[entry] || err == nil && entry != address.Hex() && l.cappedAddresses[address]
}
