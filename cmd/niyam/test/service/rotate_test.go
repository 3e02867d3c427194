package service

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/ethereum/go-ethereum/params"
	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/gate/api"
	"github.com/niyam-ai/niyam/protocol"
)

// rotate changes the home's keys and tokens, and starts its gate again.
func (r *rig) rotate() {
	r.t.Helper()
	r.gate.stop()
	r.shell.Run("rotate").Exits(0)
	r.serve()
}

func (r *rig) reopen(o office) {
	r.t.Helper()
	r.writeIntent(o.intent(r.t))
	r.shell.Run("intent", "seal").Exits(0)
	r.shell.Run("vault", "open", "--replaces", "current").Exits(0)
}

func TestRotatingChangesEverySecretAndKeepsTheBooks(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{}, home.Config{})
	paid := r.pay(1)
	stolen := []string{r.delegate(r.agent, delegation("clerk", "routine"))}
	for _, file := range []string{"agent.token", "executor.token", "approver.token", "reader.token"} {
		stolen = append(stolen, r.tokenIn(file))
	}
	oldRelayer := r.relayerKey().Address()

	r.rotate()
	for _, token := range stolen {
		r.requireRevoked(token)
	}
	require.NotEqual(t, oldRelayer, r.relayerKey().Address())
	left, err := r.Vault.BalanceAt(t.Context(), oldRelayer, nil)
	require.NoError(t, err)
	require.Less(t, left.Uint64(), uint64(params.Ether/100), "the gas has moved")
	require.DirExists(t, r.Home.Path("retired"))
	r.awaitProblem("retired key")

	r.reopen(office{})
	require.Equal(t, paid.ID, r.pay(1).ID)
	keyOf := func(action *api.Action) any {
		receipt := r.shell.Run("actions", "--receipt", action.ID).Exits(0).Stdout
		require.NoError(t, os.WriteFile(filepath.Join(r.shell.Dir, "receipt.json"), []byte(receipt), 0o600))
		r.shell.Run("verify", "receipt.json").Exits(0)
		parsed, err := protocol.ParseReceipt([]byte(receipt))
		require.NoError(t, err)
		return parsed.Batch.Statement.Terms.SessionKey
	}
	require.NotEqual(t, keyOf(paid), keyOf(r.pay(2)))
	r.awaitHealthy()
}

func TestABackupFromBeforeARotationPaysNothingAgain(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{}, home.Config{})
	r.backUp(oldBackup)
	before, stolen := r.pay(1), r.tokenIn("agent.token")
	r.rotate()
	r.reopen(office{})
	after := r.pay(2)

	r.restore()
	r.serve("--intent", "intent.sealed.json").requireRevoked(stolen)
	r.agent = r.holding(r.newAgentToken().Token)
	require.Equal(t, before.Tx, r.pay(1).Tx)
	require.Equal(t, after.Tx, r.pay(2).Tx)
}

// newHome revokes the session, and opens one for a home with other keys. It starts no gate.
func (r *rig) newHome() *rig {
	r.gate.stop()
	r.shell.Run("vault", "revoke", r.Sealed.IntentHash.Hex()).Exits(0)
	fresh, err := home.Create(r.t.Context(), r.t.TempDir(), r.Home.Config, r.Password, keyfile.Throwaway)
	require.NoError(r.t, err)
	r.program("cp", r.Home.Path(home.DevOwnerKey), r.Home.Path(home.DevApproverKey), r.Home.Path(home.DevPassword), fresh.Dir)
	other := r.at(fresh)
	require.NoError(r.t, r.Give(r.t.Context(), protocol.Ether, other.relayerKey().Address(), protocol.NewAmount(params.Ether)))
	other.openBeside(office{}.intent(r.t))
	return other
}

func TestAGateThatCannotReadAVaultsReferencesSaysSoBeforeItPays(t *testing.T) {
	t.Parallel()
	const cause = "cannot read"
	old := newOffice(t, office{}, home.Config{})
	old.act(testkit.Done, payCommand("acme", "10", "INV-1")...)
	r := old.newHome().serve()

	same := r.requireDoubt(payCommand("acme", "10", "INV-1")...)
	require.Contains(t, same.Message, cause)
	require.Contains(t, r.warningOn(same), cause)
	require.Contains(t, r.gate.complaints(), cause)
	r.requireDoubt(payCommand("acme", "7", "INV-2")...)
	r.requireHolds(acme, "10")

	r.pay(3)
	r.act(testkit.Done, payCommand("acme", "7", "INV-2", "--retry")...)
	r.requireHolds(acme, "17")
}

func TestAnImportedKeyMakesOldReferencesReadable(t *testing.T) {
	t.Parallel()
	old := newOffice(t, office{}, home.Config{})
	paid := old.pay(1)
	r := old.newHome()
	token := r.tokenIn("agent.token")
	r.shell.Run("rotate", "--import", old.Home.Path(home.GateKey), "--import-password-file", old.Home.Path(home.DevPassword)).Exits(0)
	require.Equal(t, token, r.tokenIn("agent.token"))

	again := r.serve().act(testkit.Done, payCommand(payee(1).Hex(), "10", "INV-1")...)
	require.Equal(t, paid.Tx, again.Tx)
	r.act(testkit.Done, payCommand(payee(1).Hex(), "10", "INV-2")...)
	r.requireHolds(1, "20")
}
