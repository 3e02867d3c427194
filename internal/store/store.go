// Package store keeps a gate's books in SQLite or PostgreSQL. Writers take turns on both,
// so the same SQL and the same reasoning about races hold for one machine and for many.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"

	json "github.com/go-json-experiment/json/v1" // behaves as encoding/json, and decodes long texts faster
	_ "github.com/jackc/pgx/v5/stdlib"           // registers "pgx"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
	"github.com/riverqueue/river/riverdriver/riversqlite"
)

// Keys of PostgreSQL's advisory locks; "niyam" in ASCII, and a number.
const (
	writeLock   = 0x6e6979616d01
	migrateLock = 0x6e6979616d02
)

// DB is an open database. Its Queries read what has been committed.
type DB struct {
	Queries
	// Jobs is River's way into the same database.
	Jobs riverdriver.Driver[*sql.Tx]

	readers, writer *sql.DB
	postgres        bool
}

// Queries are the reads. Inside a Tx they see its writes.
type Queries struct {
	sql interface {
		QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
		QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
	}
}

// Tx is the one write transaction that runs at a time.
type Tx struct {
	Queries
	SQL *sql.Tx
}

// IsPostgres reports whether a location is a PostgreSQL URL and not the path of a SQLite file.
func IsPostgres(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
}

// Open connects, and brings the schema up to date.
func Open(ctx context.Context, location string) (*DB, error) {
	open := openSQLite
	if IsPostgres(location) {
		open = openPostgres
	}
	db, err := open(location)
	if err != nil {
		return nil, fmt.Errorf("opening the database: %w", err)
	}
	db.sql = db.readers
	if err := db.migrate(ctx, location); err != nil {
		return nil, errors.Join(fmt.Errorf("preparing the database: %w", err), db.Close())
	}
	return db, nil
}

// createPrivate makes an empty database. SQLite would make it for everyone to read.
func createPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

func openSQLite(path string) (*DB, error) {
	err := createPrivate(path)
	if err != nil && !errors.Is(err, os.ErrExist) {
		return nil, err
	}
	// With synchronous=FULL, what was acknowledged survives a power cut.
	source := "file:" + (&url.URL{Path: path}).EscapedPath() +
		"?_pragma=busy_timeout(10000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_txlock=immediate"
	db := &DB{}
	if db.writer, err = openPreparing(source); err != nil {
		return nil, err
	}
	if db.readers, err = openPreparing(source); err != nil {
		return nil, err
	}
	db.writer.SetMaxOpenConns(1)
	db.readers.SetMaxOpenConns(4)
	db.readers.SetMaxIdleConns(4)
	db.Jobs = riversqlite.New(db.writer)
	return db, nil
}

func openPostgres(location string) (db *DB, err error) {
	db = &DB{postgres: true}
	if db.writer, err = sql.Open("pgx", location); err != nil {
		return nil, err
	}
	if db.readers, err = sql.Open("pgx", location); err != nil {
		return nil, err
	}
	db.writer.SetMaxOpenConns(1) // writers wait here, not in the server
	db.readers.SetMaxOpenConns(8)
	db.readers.SetMaxIdleConns(8)
	db.Jobs = riverdatabasesql.New(db.readers)
	return db, nil
}

// Close closes the connections.
func (db *DB) Close() error { return errors.Join(db.readers.Close(), db.writer.Close()) }

// Write runs change in a transaction, alone among all processes, and commits if it returns nil.
func (db *DB) Write(ctx context.Context, change func(*Tx) error) error {
	tx, err := db.writer.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it has nothing to do after a commit
	if db.postgres {
		// The timeout frees the lock when a machine dies without closing its connection.
		lock := `SELECT set_config('idle_in_transaction_session_timeout', '30s', true), pg_advisory_xact_lock($1)`
		if _, err := tx.ExecContext(ctx, lock, writeLock); err != nil {
			return err
		}
	}
	if err := change(&Tx{Queries{tx}, tx}); err != nil {
		return err
	}
	return tx.Commit()
}

// exec takes values of type body as JSON.
func (tx *Tx) exec(ctx context.Context, query string, args ...any) error {
	for i, arg := range args {
		if b, isBody := arg.(body); isBody {
			data, err := json.Marshal(b.value)
			if err != nil {
				return err
			}
			args[i] = string(data)
		}
	}
	_, err := tx.SQL.ExecContext(ctx, query, args...)
	return err
}

type body struct{ value any }

// all runs a query for one column of JSON.
func all[T any](ctx context.Context, q Queries, query string, args ...any) ([]*T, error) {
	var values []*T
	err := each(ctx, q, query, args, func(rows *sql.Rows) error {
		var data []byte
		if err := rows.Scan(&data); err != nil {
			return err
		}
		value := new(T)
		values = append(values, value)
		return json.Unmarshal(data, value)
	})
	return values, err
}

// first is all for at most one row. It returns nil when there is none.
func first[T any](ctx context.Context, q Queries, query string, args ...any) (*T, error) {
	values, err := all[T](ctx, q, query, args...)
	if err != nil || len(values) == 0 {
		return nil, err
	}
	return values[0], nil
}

func each(ctx context.Context, q Queries, query string, args []any, scan func(*sql.Rows) error) error {
	rows, err := q.sql.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

func (q Queries) number(ctx context.Context, query string, args ...any) (n int64, err error) {
	err = q.sql.QueryRowContext(ctx, query, args...).Scan(&n)
	return n, err
}

func flag(set bool) int {
	if set {
		return 1
	}
	return 0
}
