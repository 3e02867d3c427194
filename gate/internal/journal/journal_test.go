package journal

import (
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/gate/internal/action"
	"github.com/niyam-ai/niyam/gate/internal/books"
	"github.com/niyam-ai/niyam/protocol"
)

func handover(batch byte) *books.Handover {
	return &books.Handover{
		Batch: common.Hash{batch}, IntentHash: common.Hash{2}, Nonce: protocol.Nonce{Lane: 3, Sequence: 4}, Deadline: 1_900_000_000, Settlements: 5,
		Actions: []books.HandedAction{{ActionHash: common.Hash{6}, References: []action.Reference{"pay=inv-1"}, Target: common.Address{7}, Payee: "acme"}},
	}
}

// kept is handover(1) as version 1 wrote it.
func kept(t testing.TB) []byte {
	data, err := os.ReadFile("testdata/sent-v1.json")
	require.NoError(t, err)
	return data
}

func journalWith(t *testing.T, file []byte) *Journal {
	j := In(t.TempDir())
	require.NoError(t, os.WriteFile(j.path(sentPrefix, common.Hash{1}.Hex()), file, 0o600))
	return j
}

func requireHolds(t *testing.T, j *Journal, want ...*books.Handover) {
	t.Helper()
	handovers, err := j.Handovers()
	require.NoError(t, err)
	require.Equal(t, want, handovers)
}

func TestBatchIsKeptUntilItIsRemoved(t *testing.T) {
	j := journalWith(t, kept(t))
	require.NoError(t, j.Add(handover(2)))
	require.NoError(t, j.Revoke("digest"))
	requireHolds(t, In(j.dir), handover(1), handover(2))
	for range 2 {
		require.NoError(t, j.Remove(common.Hash{1}))
	}
	requireHolds(t, j, handover(2))
}

func TestTornFileIsPassedOver(t *testing.T) {
	whole := kept(t)
	for _, torn := range [][]byte{nil, whole[:1], whole[:len(whole)/2], whole[:len(whole)-3], make([]byte, len(whole))} {
		j := journalWith(t, torn)
		require.NoError(t, j.Add(handover(2)))
		requireHolds(t, j, handover(2))
	}
}

func TestWholeFileThatCannotBeReadIsRefused(t *testing.T) {
	for file, want := range map[string]string{
		`{"journal_version": 2}`:                      "has version 2, and this niyam knows only 1; upgrade niyam",
		`{"journal_version": 2, "actions": "packed"}`: "has version 2",
		`{"journal_version": 1, "actions": "packed"}`: "is damaged",
		`{"journal_version": 1, "actions": []}`:       "is damaged",
		`null`:                                        "is damaged",
	} {
		_, err := journalWith(t, []byte(file)).Handovers()
		require.ErrorContains(t, err, want)
		require.ErrorContains(t, err, sentPrefix)
	}
}

func TestNotingABatchAgainNeverLeavesItOut(t *testing.T) {
	j := journalWith(t, kept(t))
	var writer sync.WaitGroup
	defer writer.Wait()
	writer.Go(func() {
		for range 2000 {
			if err := j.Add(handover(1)); err != nil {
				t.Error(err)
			}
		}
	})
	for range 2000 {
		requireHolds(t, j, handover(1))
	}
}

func TestBlocksAndRevocationsNeedNoFolderBeforehand(t *testing.T) {
	j, address := In(filepath.Join(t.TempDir(), "journal")), common.Address{1}
	blockedAt := func() time.Time {
		at, err := j.BlockedAt(address)
		require.NoError(t, err)
		return at
	}
	require.Zero(t, blockedAt())
	require.NoError(t, j.SetBlocked(address, true))
	longAgo := time.Unix(1000, 0)
	require.NoError(t, os.Chtimes(j.path(blockedPrefix, address.Hex()), longAgo, longAgo))
	require.NoError(t, j.SetBlocked(address, true))
	require.True(t, blockedAt().After(longAgo), "a second block must outrank an unblock between the two")
	require.NoError(t, j.SetBlocked(address, false))
	require.Zero(t, blockedAt())

	require.NoError(t, j.Revoke("one"))
	for digest, want := range map[string]bool{"one": true, "another": false} {
		revoked, err := j.IsRevoked(digest)
		require.NoError(t, err)
		require.Equal(t, want, revoked)
	}
}

func FuzzHandovers(f *testing.F) {
	f.Add(kept(f))
	f.Add([]byte(`{"journal_version": 1, "actions": [null]}`))
	f.Fuzz(func(t *testing.T, file []byte) {
		read, err := journalWith(t, file).Handovers()
		if err != nil || len(read) == 0 {
			return
		}
		again := In(t.TempDir())
		require.NoError(t, again.Add(read[0]))
		requireHolds(t, again, read...)
	})
}
