package store

import (
	"context"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAKeptStatementActsAsANewOne(t *testing.T) {
	pool, err := openPreparing("file:" + filepath.Join(t.TempDir(), "test.db"))
	require.NoError(t, err)
	defer func() { require.NoError(t, pool.Close()) }()
	ctx := t.Context()
	conn, err := pool.Conn(ctx)
	require.NoError(t, err)
	defer conn.Close()
	run := func(query string, args ...any) error {
		_, err := conn.ExecContext(ctx, query, args...)
		return err
	}
	const insert, above = `INSERT INTO numbers (n) VALUES ($1)`, `SELECT n FROM numbers WHERE n > $1 ORDER BY n`
	next := func(n int) (found int) {
		require.NoError(t, conn.QueryRowContext(ctx, above, n).Scan(&found))
		return found
	}

	require.NoError(t, run(`CREATE TABLE numbers (n BIGINT PRIMARY KEY); INSERT INTO numbers VALUES (1)`))
	require.NoError(t, run(insert, 2))
	require.ErrorContains(t, run(insert, 2), "UNIQUE")
	require.NoError(t, run(insert, 3), "after an error")
	require.NoError(t, run(`ALTER TABLE numbers ADD COLUMN note TEXT`))
	require.NoError(t, run(insert, 4), "after a change of schema")

	var pairs [][2]int
	rows, err := conn.QueryContext(ctx, above, 1)
	require.NoError(t, err)
	defer rows.Close()
	for n := 0; rows.Next(); {
		require.NoError(t, rows.Scan(&n))
		pairs = append(pairs, [2]int{n, next(n - 2)})
	}
	require.NoError(t, rows.Err())
	require.Equal(t, [][2]int{{2, 1}, {3, 2}, {4, 3}}, pairs, "while its rows are open")

	cancelled, cancel := context.WithCancel(ctx)
	cancel()
	require.ErrorIs(t, conn.QueryRowContext(cancelled, above, 0).Scan(new(int)), context.Canceled)
	for i := range 2 * maxPrepared {
		require.NoError(t, run(fmt.Sprintf(`UPDATE numbers SET note = '%d'`, i)))
	}
	require.Equal(t, 4, next(3))
	require.NoError(t, conn.Raw(func(raw any) error {
		require.Len(t, raw.(*preparingConn).idle, maxPrepared)
		return nil
	}))
}
