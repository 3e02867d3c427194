package service

import (
	"errors"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/internal/testenv"
	"github.com/niyam-ai/niyam/protocol"
)

// at returns a rig for another home on the same chain, with a proxy of its own. It starts no gate.
func (r *rig) at(other *home.Home) *rig {
	stack := *r.Stack
	stack.Home = other
	o := &rig{Stack: &stack, t: r.t, proxy: newProxy(r.t, r.RPC)}
	o.shell = testkit.Shell{T: r.t, Dir: r.t.TempDir(), Env: map[string]string{"NIYAM_HOME": other.Dir}}
	other.Config.RPC = protocol.Strings{o.proxy.URL}
	require.NoError(r.t, other.SaveConfig())
	require.NoError(r.t, os.Symlink(r.Home.Path("models"), other.Path("models")))
	return o
}

// copyTo copies the home and its database into a folder, also while its gate runs.
func (r *rig) copyTo(dir string) *rig {
	entries, err := os.ReadDir(r.Home.Dir)
	require.NoError(r.t, err)
	for _, entry := range entries {
		if name := entry.Name(); entry.Type().IsRegular() && !strings.HasPrefix(name, "niyam.db") {
			r.program("cp", r.Home.Path(name), dir)
		}
	}
	// A running gate may remove a file of the journal while it is copied.
	if err := os.CopyFS(filepath.Join(dir, "journal"), os.DirFS(r.Home.Path("journal"))); !errors.Is(err, fs.ErrNotExist) {
		require.NoError(r.t, err)
	}
	copied := &home.Home{Dir: dir, Config: r.Home.Config}
	if copied.Config.Database != "" {
		copied.Config.Database = testenv.Postgres(r.t)
	}
	other := r.at(copied)
	backup := filepath.Join(other.shell.Dir, "copy")
	r.backUp(backup)
	other.putBack(backup)
	return other
}

func TestTwoGatesOnCopiesOfAHomePayOnce(t *testing.T) {
	forEachCrossing(t, func(r *rig, ours, theirs route) {
		other := r.copyTo(r.t.TempDir()).serve()
		r.proxy.onSend(swallow)
		other.proxy.onSend(swallow)
		before := len(r.proxy.broadcasts())
		r.offer(ours, 1)
		first := r.waitForBroadcasts(before + 1)[before]
		r.offer(ours, 2)
		other.offer(theirs, 2)
		other.offer(theirs, 1)
		other.waitForBroadcasts(1)

		// Each gate gets to land the invoice that it took first.
		require.NoError(r.t, r.Vault.SendTransaction(r.t.Context(), first))
		other.proxy.set(nil)
		other.requirePaidOnceAtRest(1, 2)
		r.proxy.set(nil)
		r.requirePaidOnceAtRest(1, 2)
		other.awaitProblem(anotherGate)
	})
}

const anotherGate = "another gate is at work on this vault"

func TestAGateThatSeesAnotherAtWorkWaitsForFinality(t *testing.T) {
	t.Parallel()
	const depth = 3
	r := prepareRig(t, home.Config{Finality: &gate.Finality{Depth: depth}})
	r.anvil(nil, "anvil_mine", depth)
	other := r.copyTo(t.TempDir()).serve()
	paid := r.serve().until(r.askToPay(1), "it to be mined", isMined)

	other.awaitProblem(anotherGate)
	require.Contains(t, other.gate.logged(), anotherGate)
	_, err := other.agent.Submit(t.Context(), invoice(t, 2, "10"), api.Options{}, 0)
	requireStatus(t, http.StatusServiceUnavailable, err)
	r.awaitHealthy()

	r.anvil(nil, "anvil_mine", depth)
	require.Equal(t, paid.Tx, other.pay(1).Tx)
	require.Empty(t, other.proxy.broadcasts())
}
