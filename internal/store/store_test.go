package store_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/store"
	"github.com/niyam-ai/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/protocol"
)

type books struct {
	*store.DB
	t        *testing.T
	location string
}

func onBothDatabases(t *testing.T, test func(*testing.T, books)) {
	for name, locate := range map[string]func(testing.TB) string{
		"SQLite":     func(t testing.TB) string { return filepath.Join(t.TempDir(), "100% odd?name#.db") },
		"PostgreSQL": testkit.Postgres,
	} {
		t.Run(name, func(t *testing.T) {
			location := locate(t)
			db, err := store.Open(t.Context(), location)
			require.NoError(t, err)
			defer db.Close()
			test(t, books{db, t, location})
		})
	}
}

func (b books) write(change func(*store.Tx) error) {
	b.t.Helper()
	require.NoError(b.t, b.Write(b.t.Context(), change))
}

var parent, child = common.Hash{1}, common.Hash{2}

func (b books) addPayment(id, agent, ref string, state api.State, amount uint64, lineage ...common.Hash) {
	action := &store.Action{ID: id, Agent: agent, Lineage: lineage, FoldedRef: ref, State: state}
	action.Action = protocol.Action{Kind: protocol.KindPay, Amount: protocol.NewAmount(amount), Consent: id == "approved"}
	action.Decision.Verdict = protocol.Allow
	b.write(func(tx *store.Tx) error { return tx.SaveAction(b.t.Context(), action) })
}

func TestFiltersTreatNamesAndReferencesAsText(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, b books) {
		b.addPayment("own", "a_", "x' or '1'='1", api.Settled, 1, parent)
		b.addPayment("delegated", "a_>clerk", "inv-1", api.Denied, 1, child, parent)
		b.addPayment("stranger", "ab>clerk", "inv-1", api.Settled, 1, parent)
		for want, filter := range map[string]store.ActionFilter{
			"own delegated stranger": {},
			"own":                    {Agent: "a_"},
			"own delegated":          {Agent: "a_", Delegates: true},
			"delegated":              {Agent: "a_", Delegates: true, FoldedRef: "inv-1"},
			"own stranger":           {State: api.Settled},
			"stranger":               {FoldedRef: "inv-1", After: 2},
			"":                       {FoldedRef: "%"},
		} {
			filter.Limit = 10
			actions, err := b.Actions(t.Context(), filter)
			require.NoError(t, err)
			var ids []string
			for _, action := range actions {
				ids = append(ids, action.ID)
			}
			require.Equal(t, want, strings.Join(ids, " "))
		}
	})
}

func TestWhatIsOnItsWayCountsAgainstEveryAncestor(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, b books) {
		b.addPayment("queued", "a", "1", api.Queued, 1, parent)
		b.addPayment("approved", "a>b", "2", api.Submitted, 10, child, parent)
		b.addPayment("waiting", "a", "3", api.AwaitingApproval, 100, parent)
		b.addPayment("settled", "a", "4", api.Settled, 1000, parent)
		reserved, err := b.Reserved(t.Context(), []common.Hash{child, parent})
		require.NoError(t, err)
		n := protocol.NewAmount
		require.Equal(t, []protocol.Caps{{Total: n(10), PerDay: n(10)}, {Total: n(11), PerDay: n(11), PerDayUnapproved: n(1)}}, reserved)
		backlog, err := b.SessionBacklog(t.Context(), child)
		require.NoError(t, err)
		require.EqualValues(t, 1, backlog)
	})
}

func TestOldestResultsAreForgottenFirst(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, b books) {
		const maxCount, maxBytes = 3, 10
		add := func(agent string, results ...string) (kept []string) {
			for _, result := range results {
				seen := store.Seen{Observation: protocol.Observation{Result: result}}
				b.write(func(tx *store.Tx) error { return tx.AddObservation(t.Context(), agent, seen, maxCount, maxBytes) })
			}
			all, err := b.Observations(t.Context(), agent)
			require.NoError(t, err)
			for _, seen := range all {
				kept = append(kept, seen.Result)
			}
			return kept
		}
		add("other", "x")
		require.Equal(t, []string{"b", "c", "d"}, add("a", "a", "b", "c", "d"))
		require.Equal(t, []string{"d", "123456789"}, add("a", "123456789"))
		require.Equal(t, []string{"longer than the limit"}, add("a", "longer than the limit"))
		require.Equal(t, []string{"x"}, add("other"))
	})
}

func TestConversationComesBackWhole(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, b books) {
		mail := protocol.Observation{Tool: "mail", Result: "Grüße <b>\u2028"}
		conversation := &protocol.Conversation{Task: "Pay", Context: []protocol.Observation{mail, {Tool: "file", Result: mail.Result}, mail}}
		b.write(func(tx *store.Tx) error { return tx.AddConversation(t.Context(), "act", conversation) })
		stored, err := b.Conversation(t.Context(), "act")
		require.NoError(t, err)
		require.Equal(t, conversation, stored)
	})
}

func TestOneProcessDrivesUntilItsLeaseRunsOut(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, b books) {
		lease := func(process string, second int64) (held bool) {
			b.write(func(tx *store.Tx) (err error) {
				held, err = tx.LeaseDriver(t.Context(), process, time.Unix(second, 0), time.Unix(second+3, 0))
				return err
			})
			return held
		}
		require.Equal(t, []bool{true, false, true, false, true}, []bool{lease("a", 1), lease("b", 2), lease("a", 3), lease("b", 5), lease("b", 7)})
	})
}

func TestDatabaseOfANewerReleaseIsRefused(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, b books) {
		b.write(func(tx *store.Tx) error {
			_, err := tx.SQL.ExecContext(t.Context(), `INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)`)
			return err
		})
		_, err := store.Open(t.Context(), b.location)
		require.ErrorContains(t, err, "upgrade niyam")
	})
}
