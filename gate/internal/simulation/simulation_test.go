package simulation

import (
	"errors"
	"flag"
	"fmt"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/store"
)

var (
	schedules = flag.Uint64("schedules", 4000, "how many schedules to run")
	firstSeed = flag.Uint64("seed", 0, "the seed of the first")
)

func faultsOf(seed uint64) faults {
	return []faults{
		{reorgs: true, lag: true, owner: true},
		{reorgs: true, lag: true, oneLane: true},
		{reorgs: true},
		{copies: true, lag: true, owner: true},
	}[seed%4]
}

func TestSchedules(t *testing.T) {
	group, c := errgroup.WithContext(t.Context())
	group.SetLimit(runtime.GOMAXPROCS(0))
	for seed := *firstSeed; seed < *firstSeed+*schedules && c.Err() == nil; seed++ {
		group.Go(func() error { return play(t.Context(), seed, faultsOf(seed), mends{}, &memory{}) })
	}
	require.NoError(t, group.Wait())
}

// The first three are the ways in which the gate once paid twice. The others show that no check stands in for another.
func TestItFindsAPaymentMadeTwiceWhenAMendIsTakenOut(t *testing.T) {
	all := mends{secondCheck: true, journal: true, pinnedNonce: true}
	for name, story := range map[string]struct {
		faults  faults
		without mends
	}{
		"a restore while a transaction is pending":  {faults{oneLane: true}, all},
		"a restore after a block cancelled a batch": {faults{oneLane: true, owner: true}, mends{secondCheck: true}},
		"a restore on a node that lags":             {faults{lag: true}, mends{journal: true, pinnedNonce: true}},
		"only the second check of references":       {faults{}, mends{secondCheck: true}},
		"only the journal":                          {faults{reorgs: true}, mends{journal: true}},
		"only the pinned nonce":                     {faults{copies: true, lag: true}, mends{pinnedNonce: true}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for seed := range uint64(20_000) {
				if err := play(t.Context(), seed, story.faults, story.without, &memory{}); errors.Is(err, errPaidTwice) {
					t.Logf("schedule %d pays twice", seed)
					require.NoError(t, play(t.Context(), seed, story.faults, mends{}, &memory{}), "with the mends in")
					return
				}
			}
			t.Fatal("no schedule paid twice")
		})
	}
}

// sqlite is the real store.
type sqlite struct {
	*store.Vault
	t    *testing.T
	path string
}

func openSQLite(t *testing.T, path string) sqlite {
	db, err := store.Open(t.Context(), path)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, db.Close()) })
	return sqlite{db.Vault(store.FirstVault), t, path}
}

func (s sqlite) copy() database {
	path := filepath.Join(s.t.TempDir(), "copy.db")
	require.NoError(s.t, store.Backup(s.t.Context(), s.path, path))
	return openSQLite(s.t, path)
}

func (s sqlite) all() []*action.Action {
	actions, err := s.Actions(s.t.Context(), store.ActionFilter{Limit: 1000})
	require.NoError(s.t, err)
	return actions
}

func TestSchedulesOnSQLite(t *testing.T) {
	for seed := range max(16, *schedules/1000) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			require.NoError(t, play(t.Context(), seed, faultsOf(seed), mends{}, openSQLite(t, filepath.Join(t.TempDir(), "books.db"))))
		})
	}
}
