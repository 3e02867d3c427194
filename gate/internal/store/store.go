// Package store keeps the books of vaults in SQLite or PostgreSQL. Every row belongs to a vault, and a vault's writers
// take turns on both, so the same SQL and the same reasoning about races hold for one machine and for many.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"

	_ "github.com/jackc/pgx/v5/stdlib" // registers "pgx"
	"github.com/riverqueue/river/riverdriver"
	"github.com/riverqueue/river/riverdriver/riverdatabasesql"
	"github.com/riverqueue/river/riverdriver/riversqlite"
)

// DB is an open database.
type DB struct {
	// Jobs is River's way into the same database.
	Jobs riverdriver.Driver[*sql.Tx]

	location         string
	file             os.FileInfo // SQLite's, as it was opened
	readers, writers *pool
}

// IsPostgres reports whether a location is a PostgreSQL URL and not the path of a SQLite file.
func IsPostgres(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
}

// Open connects, and brings the schema up to date.
func Open(ctx context.Context, location string) (*DB, error) {
	db := &DB{location: location}
	connect := db.connectSQLite
	if IsPostgres(location) {
		connect = db.connectPostgres
	}
	if err := connect(); err != nil {
		return nil, fmt.Errorf("opening the database: %w", err)
	}
	if err := db.migrate(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("preparing the database: %w", named(err)), db.Close())
	}
	return db, nil
}

func sqliteSource(path, options string) string {
	return "file:" + (&url.URL{Path: path}).EscapedPath() + "?_pragma=busy_timeout(10000)&" + options
}

func (db *DB) connectSQLite() error {
	// SQLite would make the file for everyone to read.
	file, err := os.OpenFile(db.location, os.O_CREATE|os.O_EXCL, 0o600)
	if err == nil {
		err = file.Close()
	}
	if err != nil && !errors.Is(err, os.ErrExist) {
		return err
	}
	if db.file, err = os.Stat(db.location); err != nil {
		return err
	}
	// With synchronous=FULL, what was acknowledged survives a power cut.
	source := sqliteSource(db.location, "_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_txlock=immediate")
	if db.writers, err = newPool("sqlite", source, 1); err != nil { // a file has one writer at a time
		return err
	}
	db.Jobs = riversqlite.New(db.writers.DB)
	db.readers, err = newPool("sqlite", source, 4)
	return err
}

func (db *DB) connectPostgres() (err error) {
	if db.writers, err = newPool("pgx", db.location, 4); err != nil {
		return err
	}
	if db.readers, err = newPool("pgx", db.location, 8); err == nil {
		db.Jobs = riverdatabasesql.New(db.readers.DB)
	}
	return err
}

// Close closes the connections.
func (db *DB) Close() error { return errors.Join(db.readers.Close(), db.writers.Close()) }
