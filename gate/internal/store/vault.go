package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/niyam-ai/niyam/gate/internal/books"
)

// FirstVault is the id of the vault that every database has.
const FirstVault = 1

// Vault is one vault's books. It implements books.Store, and its reads see what has been committed.
type Vault struct {
	queries
	db *DB
	// turn lets this process's writers wait here, and not each with a connection.
	turn chan struct{}
}

// Vault returns the books of the vault with an id.
func (db *DB) Vault(id int64) *Vault {
	return &Vault{queries: queries{vault: id, prepare: db.readers.prepare}, db: db, turn: make(chan struct{}, 1)}
}

// AddVault makes empty books, and returns their id.
func (db *DB) AddVault(ctx context.Context) (id int64, err error) {
	for {
		// With no row, another process has just taken the id.
		err = db.writers.QueryRowContext(ctx, `INSERT INTO vaults (id) VALUES ((SELECT max(id) + 1 FROM vaults)) ON CONFLICT DO NOTHING RETURNING id`).Scan(&id)
		if !errors.Is(err, sql.ErrNoRows) {
			return id, named(err)
		}
	}
}

// Tx is the one transaction that writes a vault's books at a time. It implements books.Tx.
type Tx struct {
	queries
	SQL *sql.Tx

	revision   int64 // the last that it gave out, or zero
	unprepared []string
}

// Write is Update for those who know only books.Tx.
func (v *Vault) Write(ctx context.Context, change func(books.Tx) error) error {
	return v.Update(ctx, func(tx *Tx) error { return change(tx) })
}

// Update runs change in a transaction, alone among all who write this vault's books, and commits if it returns nil.
func (v *Vault) Update(ctx context.Context, change func(*Tx) error) (err error) {
	const patience = 15 * time.Second
	select {
	case v.turn <- struct{}{}:
		defer func() { <-v.turn }()
	case <-time.After(patience):
		return trouble(locked, nil)
	case <-ctx.Done():
		return ctx.Err()
	}
	if err := v.db.checkInPlace(); err != nil {
		return err
	}
	tx := &Tx{}
	tx.queries = queries{vault: v.vault, prepare: func(ctx context.Context, query string) (*sql.Stmt, error) {
		if kept, ok := v.db.writers.statements.Load(query); ok {
			return tx.SQL.StmtContext(ctx, kept.(*sql.Stmt)), nil
		}
		tx.unprepared = append(tx.unprepared, query)
		return tx.SQL.PrepareContext(ctx, query)
	}}
	if tx.SQL, err = v.db.writers.BeginTx(ctx, nil); err != nil {
		return named(err)
	}
	defer tx.SQL.Rollback() //nolint:errcheck // it has nothing to do after a commit
	if err := tx.run(ctx, IsPostgres(v.db.location), change); err != nil {
		return err
	}
	// The pool needs a connection to prepare a statement, and the transaction may have held its only one.
	for _, query := range tx.unprepared {
		_, _ = v.db.writers.prepare(ctx, query) // the next transaction tries again
	}
	return nil
}

func (tx *Tx) run(ctx context.Context, needsLock bool, change func(*Tx) error) error {
	if needsLock {
		// The first timeout frees the lock when a machine dies without closing its connection.
		_, err := tx.SQL.ExecContext(ctx, `SET LOCAL idle_in_transaction_session_timeout = '30s'; SET LOCAL lock_timeout = '10s'`)
		if err == nil {
			err = tx.exec(ctx, `SELECT 1 FROM vaults WHERE id = $1 FOR UPDATE`)
		}
		if err != nil {
			return named(err)
		}
	}
	if err := change(tx); err != nil {
		return err
	}
	if tx.revision != 0 {
		if err := tx.exec(ctx, `UPDATE vaults SET revision = $2 WHERE id = $1`, tx.revision); err != nil {
			return err
		}
	}
	return named(tx.SQL.Commit())
}

// nextRevision returns a number above all the vault's before it. Writers take turns, so commits come in its order.
func (tx *Tx) nextRevision(ctx context.Context) (_ int64, err error) {
	if tx.revision == 0 {
		if tx.revision, err = tx.number(ctx, `SELECT revision FROM vaults WHERE id = $1`); err != nil {
			return 0, err
		}
	}
	tx.revision++
	return tx.revision, nil
}

// vaultColumn reads one of the JSON columns of the vault's own row.
func vaultColumn[T any](ctx context.Context, q queries, column string) (*T, error) {
	value, err := first[T](ctx, q, `SELECT `+column+` FROM vaults WHERE id = $1`)
	if value == nil && err == nil {
		err = trouble(damaged, errors.New("it lacks the vault's row"))
	}
	return value, err
}

func (q queries) View(ctx context.Context) (*books.View, error) {
	return vaultColumn[books.View](ctx, q, "chain")
}

func (q queries) Usage(ctx context.Context) (*books.Usage, error) {
	return vaultColumn[books.Usage](ctx, q, "counters")
}

func (q queries) Strays(ctx context.Context) (books.Strays, error) {
	strays, err := vaultColumn[books.Strays](ctx, q, "strays")
	if err != nil {
		return nil, err
	}
	return *strays, nil
}

// SaveView implements books.Tx.
func (tx *Tx) SaveView(ctx context.Context, view *books.View) error {
	return tx.exec(ctx, `UPDATE vaults SET chain = $2 WHERE id = $1`, body{view})
}

// SaveUsage implements books.Tx.
func (tx *Tx) SaveUsage(ctx context.Context, usage *books.Usage) error {
	return tx.exec(ctx, `UPDATE vaults SET counters = $2 WHERE id = $1`, body{usage})
}

// SaveStrays implements books.Tx.
func (tx *Tx) SaveStrays(ctx context.Context, strays books.Strays) error {
	return tx.exec(ctx, `UPDATE vaults SET strays = $2 WHERE id = $1`, body{strays})
}

// TakeIdentity reports whether the books are new or have one of a gate's identities, and gives them the first.
func (tx *Tx) TakeIdentity(ctx context.Context, identities []string) (bool, error) {
	var stored string
	err := tx.each(ctx, func(rows *sql.Rows) error { return rows.Scan(&stored) }, `SELECT identity FROM vaults WHERE id = $1`)
	if err != nil || stored != "" && !slices.Contains(identities, stored) {
		return false, err
	}
	return true, tx.exec(ctx, `UPDATE vaults SET identity = $2 WHERE id = $1 AND identity <> $2`, identities[0])
}

// LeaseDriver implements books.Tx.
func (tx *Tx) LeaseDriver(ctx context.Context, process string, now, until time.Time) (bool, error) {
	n, err := tx.change(ctx, `UPDATE vaults SET driver = $2, driver_until = $3 WHERE id = $1 AND (driver = $2 OR driver_until < $4)`,
		process, until.UnixMilli(), now.UnixMilli())
	return n == 1, err
}

// IsDriven reports whether a process holds the driver's lease.
func (q queries) IsDriven(ctx context.Context, now time.Time) (bool, error) {
	until, err := q.number(ctx, `SELECT driver_until FROM vaults WHERE id = $1`)
	return until >= now.UnixMilli(), err
}

func (q queries) Block(ctx context.Context, address common.Address) (block books.Block, err error) {
	err = q.each(ctx, func(rows *sql.Rows) error {
		var blocked, changed int64
		err := rows.Scan(&blocked, &changed)
		block = books.Block{Blocked: blocked == 1, Changed: time.UnixMilli(changed)}
		return err
	}, `SELECT blocked, changed FROM blocks WHERE vault = $1 AND address = $2`, address.Hex())
	return block, err
}

// SaveBlock implements books.Tx.
func (tx *Tx) SaveBlock(ctx context.Context, address common.Address, block books.Block) error {
	return tx.exec(ctx, `INSERT INTO blocks VALUES ($1, $2, $3, $4) ON CONFLICT (vault, address) DO UPDATE SET blocked = $3, changed = $4`,
		address.Hex(), flag(block.Blocked), block.Changed.UnixMilli())
}
