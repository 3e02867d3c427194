package e2e

import (
	"net/http"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/dev"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
)

const handoffRule = `{"id": "handoff", "tool": "delegate", ` + allowAlways + `}`

func delegateArgs(name, rules, total string, flags ...string) []string {
	return append([]string{"delegate", "--name", name, "--rules", rules, "--total", total}, flags...)
}

func (w *world) delegate(name, rules, total string) (*world, common.Hash) {
	w.T.Helper()
	result := w.act(testkit.Done, delegateArgs(name, rules, total)...).Result
	return w.as(result.Token), result.IntentHash
}

func TestADelegateCanDoNoMoreThanItWasGiven(t *testing.T) {
	t.Parallel()
	w := start(t, intent{limits: `"total": "1000"`, rules: []string{routineRule, cfoRule, handoffRule}}, dev.Options{})
	w.refuses("limits.total", delegateArgs("clerk", "routine", "1001")...)
	w.refuses("rules", delegateArgs("clerk", "everything", "10")...)
	w.refuses("expires", delegateArgs("clerk", "routine", "10", "--expires", "9000-01-01T00:00:00Z")...)
	clerk, _ := w.delegate("clerk", "routine", "300")
	// Asking again with other terms must not hand back the first token.
	require.Empty(t, w.Run(delegateArgs("clerk", "cfo", "300")...).Exits(testkit.BadInput).Stdout)

	paid := clerk.pay(testkit.Done, "acme", "200", "INV-1")
	require.Equal(t, "limits.total", clerk.pay(testkit.Denied, "acme", "101", "INV-2").Rule)
	require.Equal(t, "not_delegated", clerk.pay(testkit.Denied, stranger, "1", "INV-3").Rule)
	require.Equal(t, "not_delegated", clerk.act(testkit.Denied, delegateArgs("temp", "routine", "1")...).Rule)
	require.Equal(t, []string{"routine"}, get[api.Session](clerk, "/v1/session").Rules)
	w.refuses("another agent", payArgs("acme", "200", "INV-1")...)

	// The family shares the parent's limit, though the clerk has 100 of its own left.
	require.Equal(t, "limits.total", w.pay(testkit.Denied, "bolt", "801", "INV-4").Rule)
	own := w.act(testkit.Done, "approve", w.pay(testkit.Waiting, "bolt", "750", "INV-5").ID)
	require.Equal(t, "limits.total", clerk.pay(testkit.Denied, "acme", "51", "INV-6").Rule)
	clerk.pay(testkit.Done, "acme", "50", "INV-7")
	w.holds(acme, "250")
	w.vaultHolds("0")

	clerk.send(http.MethodGet, "/v1/actions/"+own.ID, "").refusal(http.StatusNotFound)
	clerk.send(http.MethodGet, "/v1/session?agent=agent", "").refusal(http.StatusForbidden)
	require.Empty(t, data[[]api.Action](w, testkit.Done, "actions", "--owner", "--ref", "clerk")[0].Result.Token, "only the parent sees the token")
	receipt := writeFile(t, "r.json", clerk.Run("actions", "--receipt", paid.ID).Exits(testkit.Done).Stdout)
	w.Run("verify", "--intent-hash", w.Sealed.IntentHash.Hex(), receipt).Exits(testkit.Done)
}

func TestDelegatesFormALineThatFallsWithItsParent(t *testing.T) {
	t.Parallel()
	w := start(t, intent{rules: []string{routineRule, cfoRule, handoffRule}}, dev.Options{})
	first, firstHash := w.delegate("first", "routine,handoff", "300")
	first.refuses("not a rule that this session holds", delegateArgs("second", "cfo", "10")...)
	first.refuses("limits.total", delegateArgs("second", "routine", "301")...)
	second, secondHash := first.delegate("second", "routine,handoff", "200")
	third, thirdHash := second.delegate("third", "routine,handoff", "100")
	third.refuses("cannot delegate further", delegateArgs("fourth", "routine", "1")...)
	require.Equal(t, thirdHash, third.settlement(third.pay(testkit.Done, "acme", "40", "INV-1")).IntentHash)

	line := []common.Hash{{}, w.Sealed.IntentHash, firstHash, secondHash, thirdHash}
	sessions := w.status().Sessions
	require.Len(t, sessions, 4)
	for i, session := range sessions {
		require.Equal(t, line[i:i+2], []common.Hash{session.Parent, session.IntentHash})
		require.EqualValues(t, "40", session.Spent.Total)
	}

	w.Run("vault", "revoke", firstHash.Hex()).Exits(testkit.Done)
	third.pay(testkit.Failed, "acme", "1", "INV-2")
	require.Equal(t, "revoked", w.status().Sessions[3].Status)
	w.pay(testkit.Done, "acme", "2", "INV-3")
	w.holds(acme, "42")
}
