package gate

import (
	"context"

	"github.com/niyam-ai/niyam/gate/internal/access"
	"github.com/niyam-ai/niyam/gate/internal/journal"
	"github.com/niyam-ai/niyam/gate/internal/refusal"
	"github.com/niyam-ai/niyam/gate/internal/store"
)

// RevokeToken is Books.RevokeToken that also works where a stopped gate's disk is too full for OpenBooks.
func (d Database) RevokeToken(ctx context.Context, journalDir, id string) (*Token, error) {
	db, err := store.Open(ctx, string(d))
	if refusal.Unavailable.Is(err) && !d.IsPostgres() {
		db, err = store.OpenAlone(string(d))
	}
	if err != nil {
		return nil, err
	}
	defer db.Close()
	token, err := access.Tokens{Store: db.Vault(store.FirstVault), Journal: journal.In(journalDir)}.Revoke(ctx, id)
	if err != nil {
		return nil, err
	}
	return showToken(token), nil
}
