package service

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"
	_ "modernc.org/sqlite" // registers "sqlite"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol"
)

func (r *rig) awaitHealth(status int, problem string) {
	r.t.Helper()
	var last string
	r.within(shortPatience, "health to be "+http.StatusText(status)+" "+problem, func() bool {
		got, body := r.get("/healthz")
		if body != last {
			r.t.Log("health:", body)
			last = body
		}
		var health api.Health
		require.NoError(r.t, json.Unmarshal([]byte(body), &health), body)
		return got == status && health.OK == (problem == "") && strings.Contains(strings.Join(health.Problems, "\n"), problem)
	})
}

func (r *rig) awaitHealthy() {
	r.t.Helper()
	r.awaitHealth(http.StatusOK, "")
}

func (r *rig) awaitProblem(problem string) {
	r.t.Helper()
	r.awaitHealth(http.StatusServiceUnavailable, problem)
}

// meddle runs a statement on the gate's database, as another program would. The connection stays open.
func (r *rig) meddle(statement string) *sql.DB {
	db, err := sql.Open("sqlite", "file:"+r.Home.Path("niyam.db")+"?_pragma=busy_timeout(30000)")
	require.NoError(r.t, err)
	r.t.Cleanup(func() { _ = db.Close() })
	_, err = db.ExecContext(r.t.Context(), statement)
	require.NoError(r.t, err)
	return db
}

func TestALockedDatabaseIsNamed(t *testing.T) {
	t.Parallel()
	r := newRig(t, home.Config{})
	r.awaitHealthy()
	other := r.meddle("BEGIN IMMEDIATE")
	refused := make(chan error, 1)
	go func() { refused <- r.submit(r.agent, invoice(t, 1, "10")) }()
	r.awaitProblem("the database is locked")
	err := <-refused
	requireStatus(t, http.StatusServiceUnavailable, err)
	require.ErrorContains(t, err, "locked")

	require.NoError(t, other.Close())
	r.pay(1)
	r.awaitHealthy()
}

func TestADamagedDatabaseIsNamed(t *testing.T) {
	t.Parallel()
	r := newRig(t, home.Config{})
	r.pay(1)
	r.meddle("PRAGMA wal_checkpoint(TRUNCATE)") // so that all of the database is in its one file
	const page = 4096
	file, err := os.OpenFile(r.Home.Path("niyam.db"), os.O_WRONLY, 0)
	require.NoError(t, err)
	info, err := file.Stat()
	require.NoError(t, err)
	_, err = file.WriteAt(bytes.Repeat([]byte{0xff}, int(info.Size())-page), page)
	require.NoError(t, err)
	require.NoError(t, file.Close())

	r.awaitProblem("the database is damaged")
	err = r.submit(r.agent, invoice(t, 2, "10"))
	requireStatus(t, http.StatusServiceUnavailable, err)
	require.ErrorContains(t, err, "damaged")
	r.requireHolds(2, "0")
}

func TestABaseFeeOverTheCapIsNamed(t *testing.T) {
	t.Parallel()
	r := newRig(t, home.Config{})
	setBaseFee := func(gwei uint64) {
		r.anvil(nil, "anvil_setNextBlockBaseFeePerGas", hexutil.Uint64(gwei*params.GWei))
		r.anvil(nil, "evm_mine")
	}
	setBaseFee(1000)
	held := r.askToPay(1)
	r.awaitProblem("the base fee is over the relayer's cap")
	r.until(held, "its message to give the cause", func(a *api.Action) bool { return strings.Contains(a.Message, "base fee") })

	setBaseFee(1)
	r.paidOnce(1, held)
	r.awaitHealthy()
}

func TestASpentGasBudgetIsNamed(t *testing.T) {
	t.Parallel()
	r := newRig(t, home.Config{Relayer: home.Relayer{SessionGasPerDay: 100_000}})
	r.pay(1)
	r.until(r.askToPay(2), "its message to give the cause", func(a *api.Action) bool { return strings.Contains(a.Message, "gas for today") })
	r.awaitProblem("a session has used its gas for today")
}

func TestASessionNearOrPastItsEndIsNamed(t *testing.T) {
	t.Parallel()
	intent := testIntent()
	intent.Expires = protocol.Time(time.Now().Add(36 * time.Hour).Unix())
	r := prepareRigFor(t, intent, home.Config{}).serve()
	r.awaitHealthy()
	r.jump(24 * time.Hour)
	r.awaitProblem("a session expires within a day")
	r.jump(24 * time.Hour)
	r.awaitProblem("a session has expired")
	r.openBeside(testIntent())
	r.awaitHealthy()
}
