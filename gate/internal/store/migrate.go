package store

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"log/slog"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	"github.com/riverqueue/river/rivermigrate"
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
