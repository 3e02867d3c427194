package policy

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/ethereum/go-ethereum/accounts/abi"

	"github.com/niyam-ai/niyam/protocol"
)

// Binding says how much of a rule holds against someone who has the session key.
type Binding struct {
	// GateOnly names the conditions that the vault cannot see, such as "users" or "args.memo".
	GateOnly []string
	// Unpinned lists, for each of the rule's signatures, the parameters on which it has no condition.
	Unpinned map[string][]string
}

// Binding describes one of the intent's own rules.
func (p *Policy) Binding(id protocol.RuleID) Binding {
	r := p.rules[id-1]
	binding := Binding{Unpinned: map[string][]string{}}
	if r.Users != nil {
		binding.GateOnly = append(binding.GateOnly, "users")
	}
	if r.Evidence != nil {
		binding.GateOnly = append(binding.GateOnly, "evidence")
	}
	if r.Labels != nil {
		binding.GateOnly = append(binding.GateOnly, "labels")
	}
	for _, key := range sortedKeys(r.Args) {
		hidden := func(call *callShape) bool { return !slices.Contains(call.words[:], key) }
		if r.calls == nil || slices.ContainsFunc(r.calls, hidden) {
			binding.GateOnly = append(binding.GateOnly, argField(key))
		}
	}
	for _, call := range r.calls {
		if unpinned := call.unpinned(call.function.Inputs, "", ""); unpinned != nil {
			binding.Unpinned[call.function.Signature] = unpinned
		}
	}
	return binding
}

// unpinned returns the keys that "args" would need to test the rest of inputs, which lie below key and path.
func (c *callShape) unpinned(inputs abi.Arguments, key, path string) (keys []string) {
	for i, input := range inputs {
		index := strconv.Itoa(i)
		key, path := key+cmp.Or(input.Name, index), path+index
		if fields := fieldsOf(elementType(input.Type)); fields != nil {
			keys = append(keys, c.unpinned(fields, key+".", path+".")...)
		} else if c.keys[path] == "" {
			keys = append(keys, key)
		}
	}
	return keys
}
