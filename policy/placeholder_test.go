package policy

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/protocol"
)

func TestPlaceholdersAreFoundWhereverTheyStand(t *testing.T) {
	repeated := func(digit string) protocol.Strings { return protocol.Strings{"acme", "0x" + strings.Repeat(digit, 40)} }
	intent := &protocol.Intent{
		Approver: protocol.Address(exampleApprover),
		Lists:    map[string]map[string]protocol.Payee{"vendors": {"acme": {Address: protocol.Address{1}}, "bolt": {Address: protocol.Address(etherAsToken)}}},
		Rules: []protocol.Rule{
			{To: repeated("3"), Then: protocol.Deny},
			{To: repeated("A"), Then: protocol.Ask},
			{Args: map[string]protocol.ArgCondition{"token": {Is: repeated("e")}, "receiver": {Is: repeated("5")}}, Then: protocol.Allow},
		},
	}
	var fields []string
	for _, found := range Placeholders(intent) {
		fields = append(fields, found.Field)
	}
	require.Equal(t, []string{"approver", "lists.vendors.bolt", "rules[1].to", "rules[2].args.receiver"}, fields)
	require.ErrorContains(t, RefusePlaceholders(intent, protocol.Domain{ChainID: 8453}), "approver: ")
	for _, id := range []uint64{0, 1337, 31337} {
		require.NoError(t, RefusePlaceholders(intent, protocol.Domain{ChainID: id}))
	}
}
