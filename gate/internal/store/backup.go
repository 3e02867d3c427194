package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/niyam-ai/niyam/internal/wholefile"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

func unusable(location, state string) error {
	return badinput.Errorf("", "the database %s is %s; restore it from a backup", location, state)
}

// CheckExists fails where Open would make a new database.
func CheckExists(location string) error {
	if IsPostgres(location) {
		return nil
	}
	info, err := os.Stat(location)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return unusable(location, "missing")
	case err == nil && info.Size() == 0:
		return unusable(location, "empty")
	}
	return err
}

// Backup writes a consistent copy of a SQLite database to a new file, also while a gate is using it.
// It does not migrate, so a copy made before an upgrade still opens in the release that made the database.
func Backup(ctx context.Context, location, path string) error {
	if IsPostgres(location) {
		return errors.New("this gate's database is PostgreSQL; back it up with pg_dump")
	}
	if err := CheckExists(location); err != nil {
		return err
	}
	db, err := sql.Open("sqlite", sqliteSource(location, "mode=rw"))
	if err != nil {
		return err
	}
	defer db.Close()
	return wholefile.Create(path, func(file *os.File) error {
		if err := checkSound(ctx, db, location); err != nil {
			return err
		}
		defer os.Remove(file.Name() + "-journal") // SQLite leaves it when the disk is full
		_, err := db.ExecContext(ctx, `VACUUM INTO $1`, file.Name())
		return err
	})
}

// checkSound keeps a copy that no gate could start from out of the operator's backups.
func checkSound(ctx context.Context, db *sql.DB, location string) error {
	damage, err := findDamage(ctx, db)
	var rows int64
	if err == nil && damage == "" {
		// A home has tokens from the day that it is made.
		err = db.QueryRowContext(ctx, `SELECT (SELECT count(*) FROM tokens) + (SELECT count(*) FROM intents)`).Scan(&rows)
	}
	if refusal, ok := errors.AsType[*sqlite.Error](err); ok {
		switch refusal.Code() & 0xff { // without the extended code
		case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR:
			damage = refusal.Error()
		}
	}
	switch {
	case damage != "":
		return unusable(location, fmt.Sprintf("damaged (%.200q)", damage))
	case err == nil && rows == 0:
		return unusable(location, "empty")
	}
	return err
}

// findDamage also reads the rows' JSON, since SQLite checks only the structure around it.
func findDamage(ctx context.Context, db *sql.DB) (damage string, err error) {
	if err := db.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&damage); err != nil || damage != "ok" {
		return damage, err
	}
	var tables string
	err = db.QueryRowContext(ctx, `SELECT coalesce(group_concat(t.name, ' '), '') FROM sqlite_schema t, pragma_table_info(t.name) c
		WHERE t.type = 'table' AND c.name = 'body'`).Scan(&tables)
	if err != nil {
		return "", err
	}
	for _, table := range strings.Fields(tables) {
		var broken int64
		if err := db.QueryRowContext(ctx, fmt.Sprintf(`SELECT count(*) FROM %q WHERE NOT json_valid(body)`, table)).Scan(&broken); err != nil {
			return "", err
		}
		if broken > 0 {
			return fmt.Sprintf("%d rows of %s cannot be read", broken, table), nil
		}
	}
	return "", nil
}
