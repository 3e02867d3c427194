package store

import (
	"context"
	"errors"
)

// Backup writes a consistent copy of a SQLite database to a new file, also while a gate is using it.
func (db *DB) Backup(ctx context.Context, path string) error {
	if db.postgres {
		return errors.New("this gate's database is PostgreSQL; back it up with pg_dump")
	}
	if err := createPrivate(path); err != nil {
		return err
	}
	_, err := db.readers.ExecContext(ctx, `VACUUM INTO $1`, path)
	return err
}
