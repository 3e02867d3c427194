package policy

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

var (
	// exampleApprover, of examples/payable, is an account of anvil and Hardhat.
	exampleApprover = common.HexToAddress("0x70997970C51812dc3A010C7d01b50e0d17dc79C8")
	// etherAsToken is how contracts are told that a token is ETH (ERC-7528).
	etherAsToken = common.HexToAddress(strings.Repeat("e", 2*common.AddressLength))
)

// isPlaceholder is for an address such as 0x2222…2222, whose key nobody has.
func isPlaceholder(address common.Address) bool {
	digits := common.Bytes2Hex(address[:])
	return address != common.Address{} && strings.Trim(digits, digits[:1]) == ""
}

// Placeholders finds the addresses that were left in from the template or an example. A rule may deny one.
func Placeholders(intent *protocol.Intent) (found []*badinput.Error) {
	check := func(field string, address common.Address, consequence string) {
		if isPlaceholder(address) {
			found = append(found, &badinput.Error{Field: field, Err: fmt.Errorf("%s is a placeholder, so %s", address, consequence)})
		}
	}
	const lost = "what is paid to it is lost"
	check("approver", common.Address(intent.Approver), "nobody could approve")
	if common.Address(intent.Approver) == exampleApprover {
		found = append(found, &badinput.Error{Field: "approver", Err: fmt.Errorf("%s is a placeholder whose key is public, so anybody could approve", exampleApprover)})
	}
	for _, list := range slices.Sorted(maps.Keys(intent.Lists)) {
		for _, name := range slices.Sorted(maps.Keys(intent.Lists[list])) {
			check("lists."+list+"."+name, common.Address(intent.Lists[list][name].Address), lost)
		}
	}
	for i, rule := range intent.Rules {
		if rule.Then == protocol.Deny {
			continue
		}
		field := ruleField(protocol.RuleID(i + 1))
		for _, address := range addressesIn(rule.To) {
			check(field+".to", address, lost)
		}
		for _, key := range slices.Sorted(maps.Keys(rule.Args)) {
			for _, address := range addressesIn(rule.Args[key].Is) {
				if address != etherAsToken {
					check(field+".args."+badinput.Key(key), address, lost)
				}
			}
		}
	}
	return found
}

func addressesIn(entries []string) (addresses []common.Address) {
	for _, entry := range entries {
		if address, err := protocol.ParseAddress(entry); err == nil {
			addresses = append(addresses, address)
		}
	}
	return addresses
}

// RefusePlaceholders keeps them away from real money.
func RefusePlaceholders(intent *protocol.Intent, domain protocol.Domain) error {
	found := Placeholders(intent)
	if len(found) == 0 || !domain.IsPublic() {
		return nil
	}
	return badinput.Errorf(found[0].Field, "%w; chain %d is not a dev chain, so put in the real address and seal again", found[0].Err, domain.ChainID)
}
