// Package examples runs each job under examples/ as its README tells a user to.
package examples

import (
	"bufio"
	"context"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
	"github.com/niyam-ai/niyam/internal/toolchain"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// job is a copy of an example, in a folder of its own, with niyam and Foundry on the path.
type job struct{ testkit.Shell }

func newJob(t *testing.T, name string) job {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(filepath.Join(toolchain.Root(), "examples", name))))
	path := []string{filepath.Dir(testkit.Binary)}
	for _, tool := range []string{"anvil", "cast", "forge"} {
		binary, err := toolchain.Foundry(tool)
		require.NoError(t, err)
		path = append(path, filepath.Dir(binary))
	}
	return job{testkit.Shell{T: t, Dir: dir, Env: map[string]string{
		"PATH": strings.Join(append(path, os.Getenv("PATH")), string(os.PathListSeparator)),
	}}}
}

// read returns a file of the job's folder.
func (j job) read(name string) string {
	j.T.Helper()
	data, err := os.ReadFile(filepath.Join(j.Dir, name))
	require.NoError(j.T, err)
	return string(data)
}

// run runs one of the example's scripts, which must succeed, and returns all that it printed.
func (j job) run(script string, args ...string) string {
	j.T.Helper()
	return j.attend(script, func(string) {}, args...)
}

// attend is run for a script that needs a person, who is shown each line as it is printed.
func (j job) attend(script string, person func(line string), args ...string) string {
	j.T.Helper()
	ctx, cancel := context.WithTimeout(j.T.Context(), 10*time.Minute)
	defer cancel()
	command := j.Program(ctx, "bash", append([]string{script}, args...)...)
	// A script that is cut off must not leave its servers running.
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
	printed, err := command.StdoutPipe()
	require.NoError(j.T, err)
	command.Stderr = command.Stdout
	require.NoError(j.T, command.Start())
	var output strings.Builder
	for lines := bufio.NewReader(printed); err == nil; {
		var line string
		line, err = lines.ReadString('\n')
		output.WriteString(line)
		person(strings.TrimSuffix(line, "\n"))
	}
	require.NoError(j.T, command.Wait(), "%s", &output)
	return output.String()
}
