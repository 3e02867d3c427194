package store_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"database/sql"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/gate/internal/store"
	"github.com/niyam-ai/niyam/internal/testenv"
	"github.com/niyam-ai/niyam/protocol"
)

func gunzip(t *testing.T, name string) []byte {
	packed, err := os.ReadFile(filepath.Join("testdata", name+".gz"))
	require.NoError(t, err)
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	require.NoError(t, err)
	data, err := io.ReadAll(reader)
	require.NoError(t, err)
	return data
}

// oldDatabase is a copy of one that the first release made.
type oldDatabase struct {
	t              *testing.T
	name, location string
}

func oldSQLite(t *testing.T, name string) oldDatabase {
	old := oldDatabase{t, name, filepath.Join(t.TempDir(), "niyam.db")}
	require.NoError(t, os.WriteFile(old.location, gunzip(t, name), 0o600))
	return old
}

func onBothOldDatabases(t *testing.T, test func(*testing.T, oldDatabase)) {
	t.Run("SQLite", func(t *testing.T) { test(t, oldSQLite(t, "released.db")) })
	t.Run("PostgreSQL", func(t *testing.T) {
		old := oldDatabase{t, "released.sql", testenv.Postgres(t)}
		require.NoError(t, old.exec(string(gunzip(t, old.name))))
		test(t, old)
	})
}

func (old oldDatabase) connect() (*sql.DB, error) {
	if store.IsPostgres(old.location) {
		return sql.Open("pgx", old.location)
	}
	return sql.Open("sqlite", old.location+"?_pragma=busy_timeout(10000)")
}

// exec has a connection of its own, since a dump empties its search path.
func (old oldDatabase) exec(statements string, args ...any) error {
	db, err := old.connect()
	if err != nil {
		return err
	}
	defer db.Close()
	_, err = db.ExecContext(old.t.Context(), statements, args...)
	return err
}

// contents returns every row of the tables of schema 2.
func (old oldDatabase) contents() (all [][]any) {
	db, err := old.connect()
	require.NoError(old.t, err)
	defer db.Close()
	for _, table := range []string{
		"goose_db_version", "books", "intents", "sessions", "actions", "conversations", "texts", "request_keys",
		"batches", "proofs", "settlements", "tokens", "blocked", "observations", "purchases", "authorizations",
	} {
		rows, err := db.QueryContext(old.t.Context(), `SELECT * FROM `+table+` ORDER BY 1`)
		require.NoError(old.t, err)
		columns, err := rows.Columns()
		require.NoError(old.t, err)
		for rows.Next() {
			row := make([]any, len(columns))
			for i := range row {
				row[i] = new(any)
			}
			require.NoError(old.t, rows.Scan(row...))
			all = append(all, row)
		}
		require.NoError(old.t, rows.Err())
	}
	return all
}

func (old oldDatabase) upgrade() *store.Vault {
	db, err := store.Open(old.t.Context(), old.location)
	require.NoError(old.t, err)
	old.t.Cleanup(func() { require.NoError(old.t, db.Close()) })
	return db.Vault(store.FirstVault)
}

func TestMigrationThatStopsLeavesTheOldDatabaseAsItWas(t *testing.T) {
	onBothOldDatabases(t, func(t *testing.T, old oldDatabase) {
		// The migration comes to batches after it has moved all else.
		require.NoError(t, old.exec(`UPDATE batches SET body = '!' || body WHERE unproved = 1`))
		before := old.contents()
		_, err := store.Open(t.Context(), old.location)
		require.ErrorContains(t, err, "the database is damaged")
		require.Equal(t, before, old.contents())

		require.NoError(t, old.exec(`UPDATE batches SET body = substr(body, 2) WHERE unproved = 1`))
		upgraded(t, old).requireListedAsBefore()
	})
}

func TestProcessesThatStartTogetherMigrateOnce(t *testing.T) {
	onBothOldDatabases(t, func(t *testing.T, old oldDatabase) {
		var starts sync.WaitGroup
		errs := make([]error, 3)
		for i := range errs {
			starts.Go(func() {
				var db *store.DB
				if db, errs[i] = store.Open(t.Context(), old.location); errs[i] == nil {
					errs[i] = db.Close()
				}
			})
		}
		starts.Wait()
		require.Equal(t, make([]error, 3), errs)
		upgraded(t, old).requireListedAsBefore()
	})
}

func TestMigrationLeavesARunningGateItsTables(t *testing.T) {
	onBothOldDatabases(t, func(t *testing.T, old oldDatabase) {
		lease := func(d time.Duration) error {
			return old.exec(`UPDATE books SET driver_until = $1`, time.Now().Add(d).UnixMilli())
		}
		require.NoError(t, lease(time.Minute))
		running, kill := context.WithCancel(t.Context())
		var gate sync.WaitGroup
		gate.Go(func() {
			for running.Err() == nil && lease(time.Minute) == nil {
				time.Sleep(50 * time.Millisecond)
			}
		})
		_, err := store.Open(t.Context(), old.location)
		kill()
		gate.Wait()
		require.ErrorContains(t, err, "a gate of an earlier release is running")

		require.NoError(t, lease(300*time.Millisecond)) // as a gate that was killed leaves it
		upgraded(t, old).requireListedAsBefore()
	})
}

func TestSettlementsOfAnotherGateStayPaidAfterMigration(t *testing.T) {
	onBothOldDatabases(t, func(t *testing.T, old oldDatabase) {
		first := answersOf(t, old).Actions[0]
		// As in books that began after the first session.
		for _, statement := range []string{
			`DELETE FROM actions WHERE intent_hash = $1`, `DELETE FROM sessions WHERE intent_hash = $1`, `DELETE FROM batches WHERE lane LIKE $1 || '%'`,
		} {
			require.NoError(t, old.exec(statement, first.IntentHash.Hex()))
		}
		g := upgraded(t, old)
		view, err := g.vault.View(t.Context())
		require.NoError(t, err)
		require.True(t, view.HasForeign)
		outcome := g.ask(&g.Idempotency.Request, "")
		require.True(t, outcome.Repeated)
		require.Equal(t, first.Tx, outcome.Action.Tx)
	})
}

func TestIntentSealedAfterMigrationReplacesTheOldOneWithNoVault(t *testing.T) {
	vault := oldSQLite(t, "released-tools.db").upgrade()
	current := func() common.Hash {
		sessions, err := books.CurrentSessions(t.Context(), vault, "agent", protocol.Time(1<<32))
		require.NoError(t, err)
		require.Len(t, sessions, 1)
		return sessions[0].IntentHash
	}
	sealed, err := vault.Intent(t.Context(), current())
	require.NoError(t, err)
	sealed.IntentHash[0]++
	require.NoError(t, vault.Update(t.Context(), func(tx *store.Tx) error { return tx.AddIntent(t.Context(), sealed) }))
	require.Equal(t, sealed.IntentHash, current())
}

func requireSameJSON(t *testing.T, want, got any) {
	t.Helper()
	var texts []string
	for _, value := range []any{want, got} {
		data, err := json.Marshal(value)
		require.NoError(t, err)
		texts = append(texts, string(data))
	}
	require.JSONEq(t, texts[0], texts[1])
}
