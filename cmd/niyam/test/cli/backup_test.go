package cli

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/home"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
)

// homeWithTexts makes a home whose database holds this many texts of 100 KB. It returns the database's path.
func homeWithTexts(t *testing.T, count int) (testkit.Shell, string) {
	h, err := home.Create(t.Context(), t.TempDir(), home.Config{}, "password", keyfile.Throwaway)
	require.NoError(t, err)
	db, err := sql.Open("sqlite", string(h.Database()))
	require.NoError(t, err)
	defer db.Close()
	_, err = db.Exec(`CREATE TABLE filler (body TEXT);
		WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $1)
		INSERT INTO filler SELECT json_quote('filler ' || hex(randomblob(50000))) FROM n`, count)
	require.NoError(t, err)
	return testkit.Shell{T: t, Dir: t.TempDir(), Env: map[string]string{"NIYAM_HOME": h.Dir}}, string(h.Database())
}

func filesIn(t *testing.T, dir string) (names []string) {
	entries, err := os.ReadDir(dir)
	require.NoError(t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func requireTexts(t *testing.T, path string, want int) {
	db, err := sql.Open("sqlite", "file:"+path+"?immutable=1")
	require.NoError(t, err)
	defer db.Close()
	var count int
	require.NoError(t, db.QueryRow(`SELECT count(*) FROM filler WHERE json_valid(body)`).Scan(&count))
	require.Equal(t, want, count)
}

func TestABackupIsWholePrivateAndNew(t *testing.T) {
	shell, _ := homeWithTexts(t, 3)
	// SQLite would read this name as a URI.
	const name = "file:backup.db?mode=memory"
	shell.Run("backup", name).Exits(testkit.Done)
	shell.Run("backup", "backup.db").Exits(testkit.Done)
	require.Contains(t, shell.Run("backup", "backup.db").Exits(testkit.BadInput).Stderr, "exists")
	require.Contains(t, shell.Run("backup", "nowhere/backup.db").Exits(testkit.BadInput).Stderr, "nowhere/backup.db")
	require.Equal(t, []string{"backup.db", name}, filesIn(t, shell.Dir))
	requireTexts(t, filepath.Join(shell.Dir, "backup.db"), 3)
	info, err := os.Stat(filepath.Join(shell.Dir, name))
	require.NoError(t, err)
	require.EqualValues(t, 0o600, info.Mode().Perm())
	require.Greater(t, info.Size(), int64(300_000))
}

func TestAKilledBackupLeavesNoBrokenFile(t *testing.T) {
	shell, _ := homeWithTexts(t, 200)
	backup := shell.Command(t.Context(), "backup", "backup.db")
	require.NoError(t, backup.Start())
	require.Eventually(t, func() bool { return len(filesIn(t, shell.Dir)) > 0 }, time.Minute, time.Millisecond)
	_, _ = backup.Process.Kill(), backup.Wait() // it may have finished
	path := filepath.Join(shell.Dir, "backup.db")
	if _, err := os.Stat(path); err != nil {
		shell.Run("backup", "backup.db").Exits(testkit.Done)
	}
	requireTexts(t, path, 200)
}

func TestABackupWithNoRoomLeavesNothing(t *testing.T) {
	shell, _ := homeWithTexts(t, 30)
	output, err := shell.Program(t.Context(), "sh", "-c", `ulimit -f 1000; exec "$0" backup backup.db`, testkit.Binary).CombinedOutput()
	require.Error(t, err, "%s", output)
	require.Empty(t, filesIn(t, shell.Dir))
	require.Contains(t, string(output), "backup.db was not written")
}

func TestWhatIsNoGatesDatabaseIsNotBackedUp(t *testing.T) {
	overwrite := func(change func([]byte) []byte) func(*testing.T, testkit.Shell, string) {
		return func(t *testing.T, _ testkit.Shell, path string) {
			data, err := os.ReadFile(path)
			require.NoError(t, err)
			require.NoError(t, os.WriteFile(path, change(data), 0o600))
		}
	}
	execute := func(query string) func(*testing.T, testkit.Shell, string) {
		return func(t *testing.T, _ testkit.Shell, path string) {
			db, err := sql.Open("sqlite", path)
			require.NoError(t, err)
			defer db.Close()
			_, err = db.Exec(query)
			require.NoError(t, err)
		}
	}
	for name, test := range map[string]struct {
		spoil func(*testing.T, testkit.Shell, string)
		cause string
	}{
		"missing":       {func(t *testing.T, _ testkit.Shell, path string) { require.NoError(t, os.Remove(path)) }, "is missing"},
		"no bytes":      {overwrite(func([]byte) []byte { return nil }), "is empty"},
		"only a schema": {execute(`DELETE FROM tokens`), "is empty"},
		"another's":     {execute(`DROP TABLE tokens`), "no such table"},
		"not SQLite":    {overwrite(func([]byte) []byte { return bytes.Repeat([]byte("text "), 2000) }), "is damaged"},
		"cut short":     {overwrite(func(data []byte) []byte { return data[:len(data)/2] }), "is damaged"},
		"a page lost":   {overwrite(func(data []byte) []byte { clear(data[len(data)-40960:][:4096]); return data }), "is damaged"},
		"a row spoiled": {overwrite(func(data []byte) []byte { return bytes.ReplaceAll(data, []byte(`"filler `), make([]byte, 8)) }), "is damaged"},
	} {
		t.Run(name, func(t *testing.T) {
			shell, path := homeWithTexts(t, 3)
			test.spoil(t, shell, path)
			before, _ := os.ReadFile(path) // nil where it is missing
			require.Contains(t, shell.Run("backup", "backup.db").Exits(testkit.BadInput).Stderr, test.cause)
			if len(before) == 0 {
				require.Contains(t, shell.Run("export", "--out", "records.json").Exits(testkit.BadInput).Stderr, test.cause)
			}
			require.Empty(t, filesIn(t, shell.Dir))
			after, _ := os.ReadFile(path)
			require.Equal(t, before, after)
		})
	}
}
