package store

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/niyam-ai/niyam/gate/internal/refusal"
)

// The troubles that an operator can mend.
const (
	locked   = "the database is locked"
	damaged  = "the database is damaged"
	full     = "the database's disk is full, or cannot be written"
	replaced = "the database is damaged: its file was deleted or replaced while the gate ran; start the gate again"
	away     = "the database does not answer"
)

// trouble names a cause in words that anyone may be shown, and keeps the driver's error behind them.
func trouble(cause string, err error) error {
	return errors.Join(refusal.Unavailable.Errorf("%s", cause), err)
}

// named gives a driver's error its trouble, if it is one.
func named(err error) error {
	var cause string
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		cause = map[int]string{
			sqlite3.SQLITE_BUSY: locked, sqlite3.SQLITE_LOCKED: locked, sqlite3.SQLITE_CORRUPT: damaged, sqlite3.SQLITE_NOTADB: damaged,
			sqlite3.SQLITE_FULL: full, sqlite3.SQLITE_IOERR: full, sqlite3.SQLITE_READONLY: full,
		}[failure.Code()&0xff] // without the extended code
	} else if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		cause = map[string]string{"55P03": locked, "XX001": damaged, "XX002": damaged, "53100": full, "25006": full}[failure.Code]
	} else if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		cause = away
	}
	if cause == "" {
		return err
	}
	return trouble(cause, err)
}

// checkInPlace keeps SQLite from going on with a file that no later start would see.
func (db *DB) checkInPlace() error {
	if db.file == nil {
		return nil
	}
	if now, err := os.Stat(db.location); err != nil || !os.SameFile(now, db.file) {
		return trouble(replaced, err)
	}
	return nil
}

// probeTime is how long a write may wait for its turn before the database counts as locked.
const probeTime = 3 * time.Second

// Probe finds out whether the vault's books can be written now.
func (v *Vault) Probe(ctx context.Context) error {
	// SQLite's wait for a lock does not end with its context.
	done := make(chan error, 1)
	ctx, cancel := context.WithTimeout(ctx, probeTime)
	defer cancel()
	go func() {
		done <- v.Update(ctx, func(tx *Tx) error {
			_, err := tx.nextRevision(ctx)
			return err
		})
	}()
	select {
	case err := <-done:
		if ctx.Err() == nil {
			return err
		}
	case <-ctx.Done():
	}
	return trouble(locked, ctx.Err())
}

// QuickCheck looks for damage in a SQLite file for as long as its context lasts.
// It takes a connection of its own, since the others may still hold the pages as they were.
func (db *DB) QuickCheck(ctx context.Context) error {
	if IsPostgres(db.location) {
		return nil
	}
	fresh, err := sql.Open("sqlite", sqliteSource(db.location, "mode=rw"))
	if err != nil {
		return err
	}
	defer fresh.Close()
	var verdict string
	switch err := fresh.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict); {
	case ctx.Err() != nil:
		return nil
	case err != nil && refusal.Unavailable.Is(named(err)):
		return named(err)
	case err != nil:
		return trouble(damaged, err)
	case verdict != "ok":
		return trouble(damaged, errors.New(verdict))
	}
	return nil
}
