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

//go:embed migrations/*.sql
var migrationFiles embed.FS

func (db *DB) migrate(ctx context.Context, location string) error {
	unlock, err := db.lockForMigration(ctx, location)
	if err != nil {
		return err
	}
	defer unlock()

	files, err := fs.Sub(migrationFiles, "migrations")
	if err != nil {
		return err
	}
	dialect := goose.DialectSQLite3
	if db.postgres {
		dialect = goose.DialectPostgres
	}
	ours, err := goose.NewProvider(dialect, db.writer, files)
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
func (db *DB) lockForMigration(ctx context.Context, location string) (unlock func(), err error) {
	if !db.postgres {
		lock := flock.New(location + ".lock")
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
