package action

import (
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol"
)

// reachable returns the states that events lead to from one, itself included. It leaves out a rewind.
func reachable(from State) map[State]bool {
	seen := map[State]bool{from: true}
	for queue := []State{from}; len(queue) > 0; queue = queue[1:] {
		for event, next := range transitions[queue[0]] {
			if event != Rewind && !seen[next] {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
	return seen
}

func TestWhatCallersSeeAsFinalNeverChanges(t *testing.T) {
	shown := map[api.State]bool{}
	for state := range reachable(New) {
		if shown[state.Shown()] = true; state == New || !state.Shown().IsFinal() {
			continue
		}
		for later := range reachable(state) {
			require.Equal(t, state.Shown(), later.Shown(), "%s can become %s", state, later)
		}
	}
	for _, state := range api.States {
		require.True(t, shown[state], "no action is ever %s", state)
	}
	require.Len(t, shown, len(api.States)+1)
}

func TestEveryPendingActionCanExpireOrTurnOutToBePaid(t *testing.T) {
	for state := range reachable(New) {
		if state.IsPending() {
			require.Equal(t, []State{Expired, Mined}, []State{transitions[state][Expire], transitions[state][Mine]}, state)
		}
	}
}

func TestWhatARelayerHasSeenCannotBeCalledOff(t *testing.T) {
	for _, state := range []State{Sent, Mined} {
		for _, event := range []Event{Cancel, Reject, Deny} {
			_, err := state.After(event)
			require.Error(t, err)
		}
	}
}

func TestEventsApplyAllOrNone(t *testing.T) {
	a := &Action{}
	_, err := a.Apply(Allow, Batch, Settle)
	require.ErrorContains(t, err, `"batched" cannot settle`)
	require.Equal(t, New, a.State)
	changes, err := a.Apply(Allow, Note, Batch)
	require.NoError(t, err)
	require.Equal(t, []Change{{Allow, New, Queued}, {Note, Queued, Queued}, {Batch, Queued, Batched}}, changes)
}

func TestReferencesThatMayBeOneInvoice(t *testing.T) {
	groups := [][]string{
		{"U-1", "U1", "u 1", "#U.1", "U-001", "Ú–1"},
		{"INV-1000", "INV 1000", "inv/1,000", "INV-01000"},
		{"INV-2026-001", "INV-2026-1", "INV2026001", "inv 2026/01"},
		{"INV-2026-010"}, {"INV-1"}, {"INV-11"}, {"INV-10"}, {"INV-0", "INV-000"}, {"-"}, {"--"},
	}
	for i, group := range groups {
		first := protocol.FoldName(group[0])
		for j, others := range groups {
			for _, other := range others {
				other = protocol.FoldName(other)
				require.Equal(t, i == j, AreAlike(first, other), "%s and %s", first, other)
				require.True(t, i != j || LooseRef(first) == LooseRef(other), other)
			}
		}
	}
}

func FuzzRespellingsAreAlike(f *testing.F) {
	f.Add("inv-007/b")
	f.Fuzz(func(t *testing.T, ref string) {
		folded := protocol.FoldName(ref)
		for _, other := range Respellings(folded) {
			require.NotEqual(t, folded, other)
			require.Equal(t, LooseRef(folded), LooseRef(other))
			require.True(t, AreAlike(folded, other), other)
		}
	})
}

func TestAPublicReferenceHasOneKeyInAnySpelling(t *testing.T) {
	word := func(ref string) (w common.Hash) {
		copy(w[:], ref)
		return w
	}
	require.Equal(t, PublicReference(protocol.KindPay, "inv-1"), ReferenceOf(protocol.KindPay, word(" INV-1")))
	require.NotEqual(t, ReferenceOf(protocol.KindCall, word("INV-1")), ReferenceOf(protocol.KindPay, word("INV-1")))
	hidden := protocol.RefCommitment(common.Hash{1}, "inv-1")
	require.Equal(t, Reference("pay/"+hidden.Hex()[2:]), ReferenceOf(protocol.KindPay, hidden))
}
