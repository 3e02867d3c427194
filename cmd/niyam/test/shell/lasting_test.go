//go:build linux

package shell_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
)

func TestAGateWithNoChainFromInitToAnApproval(t *testing.T) {
	secrets := t.TempDir()
	env := map[string]string{"NIYAM_HOME": filepath.Join(secrets, "home"), "NIYAM_PASSWORD_FILE": filepath.Join(secrets, "password")}
	w := world{Shell: testkit.Shell{T: t, Dir: t.TempDir(), Env: env}}
	require.NoError(t, os.WriteFile(env["NIYAM_PASSWORD_FILE"], []byte("a password\n"), 0o600))
	intent := `{"version": 1, "purpose": "Look after a server", "expires": "2999-01-01T00:00:00Z", "rules": ` + rules + `}`
	require.NoError(t, os.WriteFile(w.path("intent.json"), []byte(intent), 0o600))
	w.Run("init", "--no-chain").Exits(testkit.Done)
	w.Run("intent", "seal").Exits(testkit.Done)

	stop := w.StartGate()

	w.Run("approve", w.sh(testkit.Waiting, "touch made").Action.ID).Exits(testkit.Done)
	w.sh(testkit.Done, "touch made")
	require.FileExists(t, w.path("made"))
	stop()
}
