package store

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/refusal"
)

func requireNamed(t *testing.T, cause string, err error) {
	t.Helper()
	require.ErrorContains(t, err, cause)
	require.True(t, refusal.Unavailable.Is(err))
}

func TestLockedDatabaseIsNamedAndStillRead(t *testing.T) {
	atBothLocations(t, func(t *testing.T, location string) {
		t.Parallel()
		v := open(t, location)
		require.NoError(t, v.Probe(t.Context()))
		holdWriteLock(t, open(t, location))
		requireNamed(t, locked, v.Update(t.Context(), func(*Tx) error { return nil }))
		requireNamed(t, locked, v.Probe(t.Context()))
		require.NotNil(t, must(v.View(t.Context())))
	})
}

func TestDatabaseThatTakesNoMoreIsNamed(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, v *Vault) {
		limit := `PRAGMA max_page_count = 1` // SQLite keeps the pages that it has
		if IsPostgres(v.db.location) {
			limit = `SET TRANSACTION READ ONLY`
		}
		a := payment("act", "agent", "inv-1", action.Queued)
		a.Memo = strings.Repeat("x", 1<<20)
		requireNamed(t, full, v.Update(t.Context(), func(tx *Tx) error {
			must(tx.SQL.ExecContext(t.Context(), limit))
			return tx.SaveAction(t.Context(), a, noted(a))
		}))
		require.Empty(t, must(v.Changes(t.Context(), 0, 1)))
	})
}

func TestRowThatCannotBeReadIsNamed(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, v *Vault) {
		save(t, v, payment("act", "agent", "inv-1", action.Queued))
		must(v.db.writers.ExecContext(t.Context(), `UPDATE actions SET body = substr(body, 1, 20)`))
		_, err := v.Action(t.Context(), "act")
		requireNamed(t, damaged, err)
	})
}

func TestDamagedFileIsNamedAndNotBackedUp(t *testing.T) {
	dir := t.TempDir()
	location := filepath.Join(dir, "niyam.db")
	db := must(Open(t.Context(), location))
	save(t, db.Vault(FirstVault), payment("act_marked", "agent", "inv-1", action.Queued))
	require.NoError(t, db.QuickCheck(t.Context()))
	require.NoError(t, db.Close())

	const page = 4096
	data := must(os.ReadFile(location))
	start := bytes.Index(data, []byte(`"id":"act_marked"`)) / page * page
	clear(data[start : start+page])
	require.NoError(t, os.WriteFile(location, data, 0o600))
	v := open(t, location)
	requireNamed(t, damaged, v.db.QuickCheck(t.Context()))
	_, err := v.Action(t.Context(), "act_marked")
	requireNamed(t, damaged, err)
	require.ErrorContains(t, Backup(t.Context(), location, filepath.Join(dir, "copy.db")), "is damaged")
	require.NoFileExists(t, filepath.Join(dir, "copy.db"))

	other := filepath.Join(dir, "notes.txt")
	require.NoError(t, os.WriteFile(other, bytes.Repeat([]byte("no database\n"), 500), 0o600))
	_, err = Open(t.Context(), other)
	requireNamed(t, damaged, err)
}

func TestServerThatIsAwayIsNamed(t *testing.T) {
	_, err := Open(t.Context(), "postgres://niyam@/postgres?host="+t.TempDir())
	requireNamed(t, away, err)
}

func TestNothingIsWrittenToAFileThatIsGoneOrReplaced(t *testing.T) {
	path := filepath.Join(t.TempDir(), "books.db")
	v := open(t, path)
	require.NoError(t, v.Probe(t.Context()))
	require.NoError(t, os.Rename(path, path+".old"))
	requireNamed(t, replaced, v.Probe(t.Context()))
	require.NoError(t, os.WriteFile(path, nil, 0o600))
	requireNamed(t, replaced, v.Update(t.Context(), func(*Tx) error { return nil }))
}
