package store

import (
	"context"
	"database/sql"
	"strings"
	"sync"

	json "github.com/go-json-experiment/json/v1" // behaves as encoding/json, and decodes long texts faster
)

// pool keeps the statements that it has prepared: parsing SQL again would take a quarter of a request's time.
type pool struct {
	*sql.DB
	statements sync.Map // by their text
}

func newPool(driver, source string, connections int) (*pool, error) {
	db, err := sql.Open(driver, source)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return &pool{DB: db}, nil
}

func (p *pool) prepare(ctx context.Context, query string) (*sql.Stmt, error) {
	if kept, ok := p.statements.Load(query); ok {
		return kept.(*sql.Stmt), nil
	}
	statement, err := p.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	kept, raced := p.statements.LoadOrStore(query, statement)
	if raced {
		err = statement.Close()
	}
	return kept.(*sql.Stmt), err
}

// queries are one vault's reads. Every statement gets that vault's id as $1.
type queries struct {
	vault   int64
	prepare func(ctx context.Context, query string) (*sql.Stmt, error)
}

// body marks a value that is stored as JSON.
type body struct{ value any }

func (q queries) arguments(args []any) ([]any, error) {
	args = append([]any{q.vault}, args...)
	for i, arg := range args {
		if b, isBody := arg.(body); isBody {
			data, err := json.Marshal(b.value)
			if err != nil {
				return nil, err
			}
			args[i] = string(data)
		}
	}
	return args, nil
}

func (q queries) exec(ctx context.Context, query string, args ...any) error {
	_, err := q.change(ctx, query, args...)
	return err
}

// change returns how many rows it changed.
func (q queries) change(ctx context.Context, query string, args ...any) (int64, error) {
	args, err := q.arguments(args)
	if err != nil {
		return 0, err
	}
	statement, err := q.prepare(ctx, query)
	if err != nil {
		return 0, named(err)
	}
	result, err := statement.ExecContext(ctx, args...)
	if err != nil {
		return 0, named(err)
	}
	return result.RowsAffected()
}

func (q queries) each(ctx context.Context, scan func(*sql.Rows) error, query string, args ...any) error {
	statement, err := q.prepare(ctx, query)
	if err != nil {
		return named(err)
	}
	rows, err := statement.QueryContext(ctx, append([]any{q.vault}, args...)...)
	if err != nil {
		return named(err)
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return named(rows.Err())
}

// number runs a query for one integer.
func (q queries) number(ctx context.Context, query string, args ...any) (n int64, err error) {
	err = q.each(ctx, func(rows *sql.Rows) error { return rows.Scan(&n) }, query, args...)
	return n, err
}

// all runs a query for one column of JSON.
func all[T any](ctx context.Context, q queries, query string, args ...any) (values []*T, err error) {
	err = q.each(ctx, func(rows *sql.Rows) error {
		var data []byte
		if err := rows.Scan(&data); err != nil {
			return err
		}
		values = append(values, new(T))
		return decode(data, values[len(values)-1])
	}, query, args...)
	return values, err
}

func decode(data []byte, into any) error {
	if err := json.Unmarshal(data, into); err != nil {
		return trouble(damaged, err)
	}
	return nil
}

// first is all for at most one row. It returns nil when there is none.
func first[T any](ctx context.Context, q queries, query string, args ...any) (*T, error) {
	values, err := all[T](ctx, q, query, args...)
	if err != nil || len(values) == 0 {
		return nil, err
	}
	return values[0], nil
}

// union selects the bodies that meet any of some conditions, which must exclude each other, oldest first.
// Given OR, or an order that an index has, a database may walk all the rows that the conditions have in common.
func union(table string, conditions ...string) string {
	selection := `SELECT position, body FROM ` + table + ` WHERE vault = $1 AND `
	return `SELECT body FROM (` + selection + strings.Join(conditions, ` UNION ALL `+selection) + `) AS found ORDER BY position + 0`
}

// nameOrNull keeps a search for no name from finding all the rows that have none.
func nameOrNull(name string) sql.NullString { return sql.NullString{String: name, Valid: name != ""} }

func flag(set bool) int {
	if set {
		return 1
	}
	return 0
}
