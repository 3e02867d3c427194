package service

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol"
)

// oldBackup is the file that restore goes back to.
const oldBackup = "old.db"

// restore follows docs/backup.md.
func (r *rig) restore() {
	r.gate.stop()
	r.putBack(oldBackup)
}

// putBack replaces the database of a gate that does not run.
func (r *rig) putBack(backup string) {
	if r.Home.Config.Database != "" {
		r.loadDump(r.Home.Config.Database, backup)
		return
	}
	r.shell.RestoreSQLite(backup, r.Home.Path("niyam.db"))
}

func (r *rig) backUp(file string) {
	r.t.Helper()
	if database := r.Home.Config.Database; database != "" {
		r.program("pg_dump", "--file", file, database)
	} else {
		r.shell.Run("backup", file).Exits(0)
	}
}

func (r *rig) loadDump(database, file string) {
	r.program("psql", "--set", "ON_ERROR_STOP=1", "--command", "DROP SCHEMA public CASCADE; CREATE SCHEMA public", "--file", file, database)
}

// replaceSession seals an intent as intent.json, and opens it in place of the current session.
func (r *rig) replaceSession(intent *protocol.Intent) {
	r.t.Helper()
	session, err := r.agent.Session(r.t.Context())
	require.NoError(r.t, err)
	r.writeIntent(intent)
	r.shell.Run("intent", "seal").Exits(0)
	r.shell.Run("vault", "open", "--replaces", session.IntentHash.Hex()).Exits(0)
}

func (r *rig) writeIntent(intent *protocol.Intent) {
	data, err := json.Marshal(intent)
	require.NoError(r.t, err)
	require.NoError(r.t, os.WriteFile(filepath.Join(r.shell.Dir, "intent.json"), data, 0o600))
}

func TestGateRestoredFromAnOldBackupPaysNothingAgain(t *testing.T) {
	r := newRig(t, home.Config{})
	r.pay(1)

	// At the time of the backup, actions are at every stage: released, proved, queued, and with the approver.
	r.proxy.onSend(swallow)
	inFlight := map[int]*api.Action{}
	for number := 2; number <= 8; number++ {
		inFlight[number] = r.askToPay(number)
	}
	asked := r.ask(invoice(t, 9, "900"))
	r.waitForBroadcasts(2)
	r.shell.Run("backup", oldBackup).Exits(0)
	r.shell.Run("backup", oldBackup).Exits(2)

	r.proxy.set(nil)
	for number, action := range inFlight {
		r.paidOnce(number, action)
	}
	r.shell.Run("approve", asked.ID).Exits(0)
	unknown := r.pay(10)
	transactions := r.minedByRelayer()

	r.restore()
	r.gate.start()
	for number, action := range inFlight {
		r.paidOnce(number, action)
	}
	r.ends(asked, api.Settled)
	r.requireHolds(9, "900")
	_, err := r.agent.Submit(t.Context(), invoice(t, 10, "25"), api.Options{}, 0)
	requireStatus(t, http.StatusConflict, err)
	again := r.askToPay(10)
	require.True(t, again.Repeated)
	require.Equal(t, []any{api.Settled, unknown.Tx, protocol.Decimal("10")}, []any{again.State, again.Tx, again.Amount})
	require.Equal(t, transactions, r.minedByRelayer())
	r.requireHolds(10, "10")
	r.pay(11)
	r.awaitHealthy() // its earlier self is not taken for another gate
}

func TestReferenceIsPaidOnceAcrossReplacedSessionsAndARestore(t *testing.T) {
	r := newRig(t, home.Config{})
	r.shell.Run("backup", oldBackup).Exits(0)
	first := r.pay(1)
	r.replaceSession(testIntent())
	require.Equal(t, first.ID, r.pay(1).ID)
	second := r.pay(2)
	require.NotEqual(t, first.IntentHash, second.IntentHash)

	r.restore()
	r.serve("--intent", "intent.sealed.json")
	require.Equal(t, first.Tx, r.pay(1).Tx)
	require.Equal(t, second.Tx, r.pay(2).Tx)
	require.Equal(t, second.IntentHash, r.pay(3).IntentHash)
}

func TestIdempotencyKeyOutlivesACrash(t *testing.T) {
	r := newRig(t, home.Config{})
	read, options := &api.Request{Tool: "read_inbox"}, api.Options{IdempotencyKey: "call-1"}
	first, err := r.agent.Submit(t.Context(), read, options, 0)
	require.NoError(t, err)
	r.gate.kill()
	r.gate.start()
	again, err := r.agent.Submit(t.Context(), read, options, 0)
	require.NoError(t, err)
	require.Equal(t, first.ID, again.ID)
	require.True(t, again.Repeated)
}
