package protocol

import (
	"fmt"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"
)

func delegateTo(scope *Scope, rules, limits string) (*Order, error) {
	return scope.Read(ToolDelegate, fmt.Appendf(nil, `{"name": "helper", "rules": [%s], "limits": {%s}}`, rules, limits))
}

func TestALimitThatADelegationLeavesOutIsTheTightestAbove(t *testing.T) {
	for given, want := range map[string]Limits{
		`"total": "1000"`:                           {"1000", "200", "50"},
		`"total": "100"`:                            {"100", "100", "50"},
		`"total": "300", "per_day": "20"`:           {"300", "20", "20"},
		`"total": "300", "per_day_unapproved": "0"`: {"300", "200", "0"},
	} {
		require.Equal(t, want, must(delegateTo(testScope(), `"routine"`, given)).Grant.Caps.Limits(usdc.Decimals), given)
	}
}

func TestADelegateInheritsTheRestAndCannotWidenIt(t *testing.T) {
	scope := testScope()
	parent := *scope.Terms
	order := must(delegateTo(scope, `"routine", "ship"`, `"total": "300"`))
	require.Equal(t, fmt.Sprintf("%064x%064x%064x%064x", 200_000_000, 50_000_000, uint64(parent.Expiry), 1<<1|1<<3), fmt.Sprintf("%x", order.Data))

	child := parent.Child(testDomain, *order.Grant)
	require.Equal(t, Terms{
		Asset: parent.Asset, Expiry: parent.Expiry, Parent: parent.IntentHash(testDomain), SessionKey: order.Target,
		Caps: Caps{order.Amount, parent.Caps.PerDay, parent.Caps.PerDayUnapproved}, RuleMask: RuleMask(common.Hash{31: 0b1010}),
	}, child)
	require.False(t, child.MayUse(RuleBlocked))

	scope.Terms = &child
	require.NotEqual(t, order.Target, must(delegateTo(scope, `"ship"`, `"total": "300"`)).Target)
	_, err := delegateTo(scope, `"deposit"`, `"total": "1"`)
	requireFault(t, err, "arguments.rules", "not a rule that this session holds")
	_, err = delegateTo(scope, `"ship"`, `"total": "301"`)
	requireFault(t, err, "arguments.limits.total", "own 300 USDC")
}

func TestOnlyRulesThatFitTheMaskCanBeDelegated(t *testing.T) {
	scope := testScope()
	for len(scope.Intent.Rules) < 256 {
		scope.Intent.Rules = append(scope.Intent.Rules, Rule{ID: fmt.Sprint("r", len(scope.Intent.Rules)+1)})
	}
	require.Equal(t, RuleMask{0x80}, must(delegateTo(scope, `"r255"`, `"total": "1"`)).Grant.Rules)
	_, err := delegateTo(scope, `"r256"`, `"total": "1"`)
	requireFault(t, err, "arguments.rules", "only the first 255")
}
