package store

import (
	"context"
	"database/sql"
	"errors"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"
	"modernc.org/sqlite"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/internal/testenv"
)

const payees = 2000

// addPayroll pays all but one of the payees. Some are not listed, and those have another amount.
func addPayroll(t *testing.T, v *Vault) (last *entry) {
	write(t, v, func(tx *Tx) error { return newEntry(0, action.Settled).add(t.Context(), tx) }) // prepares the statements
	write(t, v, func(tx *Tx) error {
		for n := 1; n < payees; n++ {
			e := newEntry(n, action.Settled)
			if n%2 == 0 {
				e.action.Name, e.settlement.Payee, e.action.Action.Amount = "", "", e.action.Action.Amount.Plus(e.action.Action.Amount)
			}
			require.NoError(t, e.add(t.Context(), tx))
		}
		last = newEntry(payees, action.Batched)
		return last.add(t.Context(), tx)
	})
	return last
}

// meter runs all that requests and settlement do, in one transaction that it gives up.
type meter struct {
	tx         *Tx
	statements []string
}

func newMeter(t *testing.T, connection *sql.Conn) *meter {
	m := &meter{tx: &Tx{SQL: must(connection.BeginTx(t.Context(), nil))}}
	m.tx.queries = queries{FirstVault, func(ctx context.Context, query string) (*sql.Stmt, error) {
		m.statements = append(m.statements, query)
		return m.tx.SQL.PrepareContext(ctx, query)
	}}
	return m
}

// check gives each read, and each of a write's statements, a limit on how far a counter of the database's may rise.
func (m *meter) check(t *testing.T, e *entry, readLimit, writeLimit int, counter func() int) {
	ctx := t.Context()
	for name, read := range e.everydayReads(ctx, m.tx.queries) {
		before := counter()
		must(read())
		if cost := counter() - before; cost > readLimit {
			t.Errorf("%s costs %d with a history of %d", name, cost, payees)
		}
	}
	prepare, before, last := m.tx.prepare, counter(), ""
	m.tx.prepare = func(ctx context.Context, query string) (*sql.Stmt, error) {
		if cost := counter() - before; cost > writeLimit {
			t.Errorf("%s costs %d with a history of %d", last, cost, payees)
		}
		before, last = counter(), query
		return prepare(ctx, query)
	}
	require.NoError(t, errors.Join(newEntry(payees+1, action.Queued).add(ctx, m.tx), e.change(ctx, m.tx)))
	require.NoError(t, m.tx.SQL.Rollback())
}

// walks matches a step that reads all of a table or of a vault's part of it. The partial indexes hold no history.
var (
	walks     = regexp.MustCompile(`^SCAN (actions|batches|blocks|changes|conversations|intents|proofs|purchases|request_keys|sessions|settlements|texts|tokens)\b|\(vault=\?\)`)
	noHistory = regexp.MustCompile(`batches_to_prove`)
)

func TestWorkDoesNotGrowWithHistoryOnSQLite(t *testing.T) {
	v := open(t, filepath.Join(t.TempDir(), "niyam.db"))
	e := addPayroll(t, v)
	connection := must(v.db.writers.Conn(t.Context()))
	defer connection.Close()
	var status sqlite.DBStatus
	require.NoError(t, connection.Raw(func(driver any) error {
		status = driver.(sqlite.DBStatus)
		return nil
	}))
	m := newMeter(t, connection)
	const pages = 30
	m.check(t, e, pages, 2*pages, func() (touched int) {
		for _, op := range []sqlite.DBStatusOp{sqlite.DBStatusCacheHit, sqlite.DBStatusCacheMiss} {
			count, _, err := status.Status(op, false)
			require.NoError(t, err)
			touched += count
		}
		return touched
	})

	for _, statement := range m.statements {
		const mostArguments = 17
		rows := must(connection.QueryContext(t.Context(), `EXPLAIN QUERY PLAN `+statement, make([]any, mostArguments)...))
		for rows.Next() {
			var step string
			require.NoError(t, rows.Scan(new(int), new(int), new(int), &step))
			if walks.MatchString(step) && !noHistory.MatchString(step) {
				t.Errorf("%s: %s", statement, step)
			}
		}
		require.NoError(t, rows.Err())
	}
}

func TestWorkDoesNotGrowWithHistoryOnPostgreSQL(t *testing.T) {
	v := open(t, testenv.Postgres(t))
	e := addPayroll(t, v)
	connection := must(v.db.writers.Conn(t.Context()))
	defer connection.Close()
	must(connection.ExecContext(t.Context(), `VACUUM ANALYZE`))
	// A statement that has run five times may be given a plan that is made without its arguments.
	for _, mode := range []string{"force_custom_plan", "force_generic_plan"} {
		t.Run(mode, func(t *testing.T) {
			m := newMeter(t, connection)
			// The tables hold only the payroll, so their statistics would make a walk look cheap.
			must(m.tx.SQL.ExecContext(t.Context(), `SET LOCAL enable_seqscan = off; SET LOCAL plan_cache_mode = `+mode))
			const rows = 100
			m.check(t, e, rows, rows, func() (read int) {
				require.NoError(t, m.tx.SQL.QueryRowContext(t.Context(), `SELECT sum(pg_stat_get_xact_tuples_returned(oid))::bigint FROM pg_class
					WHERE relnamespace = 'public'::regnamespace`).Scan(&read))
				return read
			})
		})
	}
}
