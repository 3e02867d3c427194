package store

import (
	"path/filepath"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/internal/testenv"
	"github.com/niyam-ai/niyam/protocol"
)

// atBothLocations gives a test the place of a database that has no schema yet.
func atBothLocations(t *testing.T, test func(t *testing.T, location string)) {
	t.Run("SQLite", func(t *testing.T) { test(t, filepath.Join(t.TempDir(), "100% odd?name#.db")) })
	t.Run("PostgreSQL", func(t *testing.T) { test(t, testenv.Postgres(t)) })
}

func onBothDatabases(t *testing.T, test func(*testing.T, *Vault)) {
	atBothLocations(t, func(t *testing.T, location string) { test(t, open(t, location)) })
}

func open(t *testing.T, location string) *Vault {
	t.Helper()
	db, err := Open(t.Context(), location)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, db.Close()) })
	return db.Vault(FirstVault)
}

func write(t *testing.T, v *Vault, change func(*Tx) error) {
	t.Helper()
	require.NoError(t, v.Update(t.Context(), change))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func payment(id, agent, ref string, state action.State) *action.Action {
	a := &action.Action{ID: id, Agent: agent, Lineage: []common.Hash{{1}}, FoldedRef: ref, State: state}
	a.Action = protocol.Action{Kind: protocol.KindPay, Amount: protocol.NewAmount(1), Data: []byte{}}
	a.Decision.Verdict, a.References = protocol.Allow, []action.Reference{action.PublicReference(protocol.KindPay, ref)}
	return a
}

func noted(a *action.Action) []action.Change {
	return []action.Change{{Event: action.Note, From: a.State, To: a.State}}
}

func save(t *testing.T, v *Vault, actions ...*action.Action) {
	t.Helper()
	for _, a := range actions {
		write(t, v, func(tx *Tx) error { return tx.SaveAction(t.Context(), a, noted(a)) })
	}
}

func idsOf(actions []*action.Action) (ids []string) {
	for _, a := range actions {
		ids = append(ids, a.ID)
	}
	return ids
}
