package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"

	"modernc.org/sqlite"
)

// maxPrepared bounds a connection's statements, as some SQL is put together for the occasion.
const maxPrepared = 256

// openPreparing opens a SQLite pool whose connections keep their prepared statements, as pgx does by itself.
// Parsing SQL again would take a quarter of a request's time. A sql.Stmt will not do:
// making one takes a connection, and a transaction holds the writer's only one.
func openPreparing(source string) (*sql.DB, error) {
	connector, err := sqlite.NewConnector(source)
	if err != nil {
		return nil, err
	}
	return sql.OpenDB(preparingConnector{connector}), nil
}

type preparingConnector struct{ driver.Connector }

func (c preparingConnector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return &preparingConn{conn.(sqliteConn), map[string]statement{}}, nil
}

// sqliteConn is what database/sql uses of the driver's connection.
type sqliteConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ConnPrepareContext
	driver.SessionResetter
	driver.Validator
}

type statement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

// preparingConn needs no lock: database/sql holds one around every call to a connection and its rows.
type preparingConn struct {
	sqliteConn
	// idle leaves out a statement whose rows are open, so that the same query can run meanwhile.
	idle map[string]statement
}

func (c *preparingConn) take(ctx context.Context, query string) (statement, error) {
	if kept, ok := c.idle[query]; ok {
		delete(c.idle, query)
		return kept, nil
	}
	prepared, err := c.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	return prepared.(statement), nil
}

func (c *preparingConn) putBack(query string, used statement) {
	if c.idle[query] != nil || len(c.idle) >= maxPrepared {
		_ = used.Close() // it can only repeat the error of its last run
		return
	}
	c.idle[query] = used
}

func (c *preparingConn) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	prepared, err := c.take(ctx, query)
	if err != nil {
		return nil, err
	}
	defer c.putBack(query, prepared)
	return prepared.ExecContext(ctx, args)
}

func (c *preparingConn) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	prepared, err := c.take(ctx, query)
	if err != nil {
		return nil, err
	}
	rows, err := prepared.QueryContext(ctx, args)
	if err != nil {
		c.putBack(query, prepared)
		return nil, err
	}
	return &preparedRows{rows, func() { c.putBack(query, prepared) }}, nil
}

func (c *preparingConn) Close() (err error) {
	for _, prepared := range c.idle {
		err = errors.Join(err, prepared.Close())
	}
	return errors.Join(err, c.sqliteConn.Close())
}

type preparedRows struct {
	driver.Rows
	release func()
}

func (r *preparedRows) Close() error {
	defer r.release()
	return r.Rows.Close()
}
