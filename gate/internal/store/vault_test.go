package store

import (
	"errors"
	"maps"
	"reflect"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/internal/testenv"
)

func answersOf(t *testing.T, v *Vault, e *entry) map[string]any {
	answers, all := map[string]any{}, e.everydayReads(t.Context(), v.queries)
	maps.Copy(all, e.wholeReads(t.Context(), v.queries))
	for name, read := range all {
		answer, err := read()
		require.NoError(t, err, name)
		answers[name] = answer
	}
	return answers
}

func TestEveryReadIsInTheTestsLists(t *testing.T) {
	e := newEntry(1, action.Batched)
	all := e.everydayReads(t.Context(), queries{})
	maps.Copy(all, e.wholeReads(t.Context(), queries{}))
	for method := range reflect.TypeFor[queries]().Methods() {
		require.Contains(t, all, method.Name)
	}
}

func TestVaultsSeeNothingOfEachOther(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, first *Vault) {
		ctx := t.Context()
		second := first.db.Vault(must(first.db.AddVault(ctx)))
		e, foreign := newEntry(1, action.Batched), newEntry(2, action.Authorized)
		foreign.action.Name, foreign.settlement.Foreign = "", true
		hidden := *foreign.settlement
		hidden.Nonce.Sequence, hidden.Target, hidden.Ref, hidden.OtherKey = 3, e.settlement.Target, e.hash, &common.Address{}
		e.action.Revision = 1
		empty := answersOf(t, second, e)

		write(t, first, func(tx *Tx) error {
			must(tx.LeaseDriver(ctx, "first", time.Unix(1, 0), time.Unix(9, 0)))
			return errors.Join(e.add(ctx, tx), foreign.add(ctx, tx), tx.AddSettlement(ctx, 3, &hidden), tx.SaveAnnounced(ctx, 1),
				tx.SaveUsage(ctx, &books.Usage{Backlog: map[string]int{"agent": 1}}), tx.SaveStrays(ctx, books.Strays{{}}))
		})
		own := answersOf(t, first, e)
		for name, answer := range own {
			require.NotEqual(t, empty[name], answer, "%s finds nothing, so it tests nothing", name)
		}
		require.Equal(t, empty, answersOf(t, second, e))

		write(t, second, func(tx *Tx) error { return errors.Join(e.change(ctx, tx), tx.SavePurchase(ctx, e.hash, e.action.ID)) })
		require.Equal(t, own, answersOf(t, first, e))
		require.Nil(t, must(second.Purchase(ctx, e.hash)))
	})
}

func TestVaultsMayHaveTheSameNamesAndPositions(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, first *Vault) {
		ctx := t.Context()
		for i, v := range []*Vault{first, first.db.Vault(must(first.db.AddVault(ctx)))} {
			e := newEntry(i+1, action.Settled)
			write(t, v, func(tx *Tx) error {
				return errors.Join(e.add(ctx, tx), tx.AddRequestKey(ctx, "agent", "key", books.RequestKey{ActionID: e.action.ID}),
					tx.AddSettlement(ctx, 0, newEntry(0, action.Settled).settlement))
			})
			require.EqualValues(t, 1, e.action.Revision)
			require.Equal(t, e.action.ID, must(v.RequestKey(ctx, "agent", "key")).ActionID)
		}
	})
}

func TestVaultsAddedTogetherGetIdsOfTheirOwn(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, v *Vault) {
		ids, errs, want := make([]int64, 20), make([]error, 20), []int64{}
		var adders sync.WaitGroup
		for i := range ids {
			adders.Go(func() { ids[i], errs[i] = v.db.AddVault(t.Context()) })
			want = append(want, int64(FirstVault+1+i))
		}
		adders.Wait()
		require.NoError(t, errors.Join(errs...))
		require.ElementsMatch(t, want, ids)
	})
}

func TestOneVaultsLockHoldsUpNoOtherOnPostgreSQL(t *testing.T) {
	first := open(t, testenv.Postgres(t))
	holdWriteLock(t, first)
	second := first.db.Vault(must(first.db.AddVault(t.Context())))
	write(t, second, func(tx *Tx) error { return newEntry(1, action.Queued).add(t.Context(), tx) })
}
