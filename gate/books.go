package gate

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/niyam-ai/niyam/audit"
	"github.com/niyam-ai/niyam/gate/internal/access"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/gate/internal/export"
	"github.com/niyam-ai/niyam/gate/internal/journal"
	"github.com/niyam-ai/niyam/gate/internal/store"
	"github.com/niyam-ai/niyam/protocol"
	"github.com/niyam-ai/niyam/protocol/badinput"
)

// Database is where books are kept: the path of a SQLite file, or a PostgreSQL URL.
type Database string

// IsPostgres reports whether it is a PostgreSQL URL.
func (d Database) IsPostgres() bool { return store.IsPostgres(string(d)) }

// CheckExists fails where OpenBooks would make a new SQLite file.
func (d Database) CheckExists() error { return store.CheckExists(string(d)) }

// Backup checks a SQLite database, and writes a consistent copy of it to a new file, also while a gate is using it.
func (d Database) Backup(ctx context.Context, path string) error {
	return store.Backup(ctx, string(d), path)
}

// Books are a vault's intents, actions, receipts and tokens. Any number of processes may have them open.
type Books struct {
	db     *store.DB
	vault  *store.Vault
	tokens access.Tokens
}

// OpenBooks opens a database, or makes it, and brings its schema up to date.
// The journal is a folder for what must outlive a restore of the database: never put an older copy in its place.
func OpenBooks(ctx context.Context, database Database, journalDir string) (*Books, error) {
	db, err := store.Open(ctx, string(database))
	if err != nil {
		return nil, err
	}
	vault := db.Vault(store.FirstVault)
	return &Books{db: db, vault: vault, tokens: access.Tokens{Store: vault, Journal: journal.In(journalDir)}}, nil
}

// Close closes the database.
func (b *Books) Close() error { return b.db.Close() }

// IsInUse reports whether a gate is running on the books.
func (b *Books) IsInUse(ctx context.Context) (bool, error) { return b.vault.IsDriven(ctx, time.Now()) }

// AddIntent stores a sealed intent. Gates serve it once its owner has opened it, or at once if it has no vault.
func (b *Books) AddIntent(ctx context.Context, sealed *protocol.Sealed) error {
	return b.vault.Update(ctx, func(tx *store.Tx) error { return tx.AddIntent(ctx, sealed) })
}

// Intent returns the sealed intent of an owner's session, or nil.
func (b *Books) Intent(ctx context.Context, intentHash common.Hash) (*protocol.Sealed, error) {
	return b.vault.Intent(ctx, intentHash)
}

// CurrentIntent returns the intent that an agent's tool calls are now decided under. A delegate's is its owner's.
func (b *Books) CurrentIntent(ctx context.Context, agent string) (*protocol.Sealed, error) {
	sessions, err := books.CurrentSessions(ctx, b.vault, agent, protocol.Time(time.Now().Unix()))
	if errors.Is(err, books.ErrNoSession) {
		return nil, badinput.Under("agent", err)
	}
	if err != nil {
		return nil, err
	}
	return b.Intent(ctx, sessions[0].Root())
}

// Judged is an action as the Judge read it.
type Judged struct {
	Record       protocol.Record
	Conversation *protocol.Conversation
	Intent       *protocol.Sealed
}

// Judged returns what the Judge read of an action.
func (b *Books) Judged(ctx context.Context, id string) (*Judged, error) {
	a, err := b.vault.Action(ctx, id)
	if err != nil {
		return nil, err
	}
	if a == nil {
		return nil, badinput.Errorf("ID", "there is no action %.40q", id)
	}
	judged := &Judged{Record: a.Record}
	if judged.Conversation, err = b.vault.Conversation(ctx, id); err != nil {
		return nil, err
	}
	judged.Intent, err = b.Intent(ctx, a.Lineage[len(a.Lineage)-1])
	return judged, err
}

// Selection says what an export discloses. A record must pass all of its parts; the zero value discloses everything.
type Selection struct {
	IDs, Except   []string
	Period        audit.Period
	WithoutIntent bool
}

// ExportSummary counts what an export holds.
type ExportSummary struct {
	Disclosed int `json:"disclosed"`
	Withheld  int `json:"withheld"`
	// Sensitive lists the selected records that were withheld all the same, because they hold a secret.
	Sensitive []string `json:"sensitive,omitempty"`
}

// Export writes the receipt log of every session, with the selected records, for package audit.
// It writes nothing if the selection has a mistake. The options set the JSON's layout.
func (b *Books) Export(ctx context.Context, w io.Writer, selection Selection, layout ...jsontext.Options) (*ExportSummary, error) {
	prepared, err := export.Prepare(ctx, b.vault, export.Selection(selection))
	if err != nil {
		return nil, err
	}
	summary, err := prepared.Write(ctx, w, layout...)
	return (*ExportSummary)(summary), err
}
