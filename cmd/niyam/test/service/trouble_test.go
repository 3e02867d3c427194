package service

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
)

// fill returns the file that takes all that is left of a smallDisk.
func fill(t *testing.T, disk string) string {
	ballast := filepath.Join(disk, "ballast")
	require.ErrorIs(t, os.WriteFile(ballast, make([]byte, 16<<20), 0o600), syscall.ENOSPC)
	return ballast
}

func TestAnUnblockThatFailsLeavesTheBlock(t *testing.T) {
	t.Parallel()
	disk := smallDisk(t)
	r := prepareRig(t, home.Config{}).copyTo(disk).serve()
	fill(t, disk)
	r.awaitProblem("the database's disk is full")
	r.shell.Run("block", payee(1).Hex()).Exits(0)
	r.shell.Run("block", "--undo", payee(1).Hex()).Exits(1)
	require.Equal(t, "blocked", r.decide(r.agent, invoice(t, 1, "10")).Rule)
}

func TestATokenIsRevokedOnTheFullDiskOfAStoppedGate(t *testing.T) {
	t.Parallel()
	disk := smallDisk(t)
	r := prepareRig(t, home.Config{}).copyTo(disk).serve()
	leaked := r.newAgentToken()
	r.gate.stop()
	ballast := fill(t, disk)
	r.shell.Run("token", "revoke", "0123456789ab").Exits(2)
	r.shell.Run("token", "revoke", leaked.ID).Exits(0)
	require.NoError(t, os.Remove(ballast))
	r.serve().requireRevoked(leaked.Token)
}

func TestDamageInASoundFileIsNamed(t *testing.T) {
	t.Parallel()
	for _, damage := range []string{"DROP TABLE actions", "UPDATE tokens SET body = 'garbled'"} {
		t.Run(damage, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, home.Config{})
			r.meddle(damage)
			r.awaitProblem("the database is damaged")
		})
	}
}

func TestRotatingNamesTheTokensThatItLeaves(t *testing.T) {
	t.Parallel()
	r := prepareRig(t, home.Config{})
	before := r.tokenIn("reader.token")
	r.shell.Run("rotate", "--import-password-file", r.Home.Path(home.DevPassword)).Exits(2)
	require.Equal(t, before, r.tokenIn("reader.token"))

	other := r.newAgentToken()
	require.Contains(t, r.shell.Run("rotate").Exits(0).Stdout, other.ID)
}

func TestAnInterruptedRotationServesNoOldTokenAndCanBeFinished(t *testing.T) {
	t.Parallel()
	r := newOffice(t, office{}, home.Config{})
	paid, stolen := r.pay(1), r.tokenIn("agent.token")
	r.gate.stop()
	relayerKey := r.Home.Path(home.RelayerKey)
	require.NoError(t, os.Rename(relayerKey, relayerKey+".away"))
	require.NoError(t, os.Mkdir(relayerKey, 0o700)) // so that it stops after gate.key
	require.NotZero(t, r.shell.Run("rotate").Code)
	require.NoError(t, os.Remove(relayerKey))
	require.NoError(t, os.Rename(relayerKey+".away", relayerKey))
	r.serve().requireRevoked(stolen)

	r.rotate()
	r.reopen(office{})
	require.Equal(t, paid.ID, r.pay(1).ID)
	r.pay(2)
}
