package testkit

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"strings"
	"syscall"

	"github.com/stretchr/testify/require"
)

// StartGate starts a gate on a free port, and points the shell at it. Its stop requires a clean shutdown, and returns the log.
func (s Shell) StartGate(flags ...string) (stop func() string) {
	gate := s.Command(s.T.Context(), append([]string{"serve", "--listen", "127.0.0.1:0"}, flags...)...)
	stderr, err := gate.StderrPipe()
	require.NoError(s.T, err)
	require.NoError(s.T, gate.Start())
	var log strings.Builder
	var line struct{ Msg, URL string }
	for lines := bufio.NewScanner(io.TeeReader(stderr, &log)); line.Msg != "serving"; _ = json.Unmarshal(lines.Bytes(), &line) {
		require.True(s.T, lines.Scan(), "niyam serve ended: %s", &log)
	}
	s.Env["NIYAM_URL"] = line.URL
	return func() string {
		require.NoError(s.T, gate.Process.Signal(syscall.SIGTERM))
		_, _ = io.Copy(&log, stderr)
		require.NoError(s.T, gate.Wait(), &log)
		return log.String()
	}
}

// RestoreSQLite puts a backup in the place of a stopped gate's database, as docs/backup.md says.
func (s Shell) RestoreSQLite(backup, database string) {
	s.T.Helper()
	for _, suffix := range []string{"-wal", "-shm"} {
		require.NoError(s.T, os.RemoveAll(database+suffix))
	}
	output, err := s.Program(s.T.Context(), "cp", backup, database).CombinedOutput()
	require.NoError(s.T, err, "cp: %s", output)
}
