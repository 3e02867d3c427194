package store

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"time"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/rivermigrate"

	"github.com/niyam-ai/niyam/internal/chain"
)

//go:embed migrations/0*.sql
var migrationFiles embed.FS

// migrateLock is the key of PostgreSQL's advisory lock: "niyam" in ASCII, and a number.
const migrateLock = 0x6e6979616d02

func (db *DB) migrate(ctx context.Context) error {
	unlock, err := db.lockForMigration(ctx)
	if err != nil {
		return err
	}
	defer unlock()

	if err := db.checkNoOlderGate(ctx); err != nil {
		return err
	}

	files, err := fs.Sub(migrationFiles, "migrations")
	if err != nil {
		return err
	}
	dialect := goose.DialectSQLite3
	if IsPostgres(db.location) {
		dialect = goose.DialectPostgres
	}
	ours, err := goose.NewProvider(dialect, db.writers.DB, files, goose.WithGoMigrations(goose.NewGoMigration(3, &goose.GoFunc{RunTx: migrateToVaults}, nil)))
	if err != nil {
		return err
	}
	if _, err := ours.Up(ctx); err != nil {
		return err
	}
	stored, known, err := ours.GetVersions(ctx)
	if err != nil {
		return err
	}
	if stored > known {
		return fmt.Errorf("it has schema version %d, and this niyam knows only %d; upgrade niyam", stored, known)
	}
	rivers, err := rivermigrate.New(db.Jobs, &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		return err
	}
	_, err = rivers.Migrate(ctx, rivermigrate.DirectionUp, nil)
	return err
}

// checkNoOlderGate keeps any command of a new release from taking the tables away under a gate that has schema 2.
// One that was killed has left its lease behind, so this waits to see whether the lease is renewed.
func (db *DB) checkNoOlderGate(ctx context.Context) error {
	const longestLease = 5 * time.Second
	leasedUntil := func() (until int64) {
		_ = db.readers.QueryRowContext(ctx, `SELECT driver_until FROM books`).Scan(&until) // no other schema has the table
		return until
	}
	first := leasedUntil()
	for end := time.Now().Add(longestLease); time.Now().UnixMilli() <= first && time.Now().Before(end); {
		if err := chain.Sleep(ctx, 100*time.Millisecond); err != nil {
			return err
		}
		if leasedUntil() > first {
			return errors.New("a gate of an earlier release is running on it; stop that first")
		}
	}
	return nil
}

// lockForMigration lets processes that start together migrate one after another.
func (db *DB) lockForMigration(ctx context.Context) (unlock func(), err error) {
	if !IsPostgres(db.location) {
		lock := flock.New(db.location + ".lock")
		return func() { _ = lock.Close() }, lock.Lock()
	}
	// A lock of the session, not of a transaction: some of River's migrations wait for all transactions to end.
	connection, err := db.readers.Conn(ctx)
	if err != nil {
		return nil, err
	}
	unlock = func() {
		_, _ = connection.ExecContext(context.WithoutCancel(ctx), `SELECT pg_advisory_unlock($1)`, migrateLock)
		_ = connection.Close()
	}
	if _, err := connection.ExecContext(ctx, `SELECT pg_advisory_lock($1)`, migrateLock); err != nil {
		unlock()
		return nil, err
	}
	return unlock, nil
}
