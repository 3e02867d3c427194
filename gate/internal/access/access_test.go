package access

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/gate/internal/journal"
	"github.com/niyam-ai/niyam/gate/internal/refusal"
	"github.com/niyam-ai/niyam/gate/internal/store"
)

func open(t *testing.T, database, journalDir string) Tokens {
	db, err := store.Open(t.Context(), database)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, db.Close()) })
	return Tokens{Store: db.Vault(store.FirstVault), Journal: journal.In(journalDir)}
}

func TestRevocationReachesDelegatesAndOutlivesARestore(t *testing.T) {
	ctx := t.Context()
	t.Chdir(t.TempDir())
	tokens, grant := open(t, "niyam.db", "journal"), &books.Token{Role: api.Agent}
	parent, err := tokens.New(ctx, grant)
	require.NoError(t, err)
	child := books.Bearer(common.Hash{1})
	require.NoError(t, tokens.Store.Update(ctx, func(tx *store.Tx) error {
		return tx.AddToken(ctx, &books.Token{Digest: books.TokenDigest(child), Agent: "agent>clerk", Role: api.Agent, Parent: grant.Digest})
	}))
	caller, root, err := tokens.Authenticate(ctx, child)
	require.NoError(t, err)
	require.Equal(t, []string{"agent>clerk", grant.Digest}, []string{caller.Agent, root})

	require.NoError(t, store.Backup(ctx, "niyam.db", "backup.db"))
	_, err = tokens.Revoke(ctx, grant.ID())
	require.NoError(t, err)
	for _, after := range []Tokens{open(t, "backup.db", "journal"), open(t, "niyam.db", "no journal")} {
		for _, bearer := range []string{parent, child, "", "unknown"} {
			_, _, err := after.Authenticate(ctx, bearer)
			require.True(t, refusal.Unauthenticated.Is(err), err)
		}
	}
}

func TestNoTokenIsTakenWhileTheJournalCannotBeRead(t *testing.T) {
	dir := t.TempDir()
	tokens := open(t, filepath.Join(dir, "niyam.db"), filepath.Join(dir, "journal"))
	bearer, err := tokens.New(t.Context(), &books.Token{Role: api.Reader})
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(dir, "journal"), nil, 0o600))
	_, _, err = tokens.Authenticate(t.Context(), bearer)
	require.ErrorContains(t, err, "not a directory")
}
