package testkit

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/internal/toolchain"
)

// Binary is the path of the niyam that Main has built.
var Binary string

// Main is the TestMain of a package that runs niyam. It builds the binary as users do, outside the checkout.
func Main(m *testing.M) {
	dir, err := os.MkdirTemp("", "niyam-test-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	Binary = filepath.Join(dir, "niyam")
	build := exec.Command("go", "build", "-o", Binary, "./cmd/niyam")
	build.Dir = toolchain.Root()
	if output, err := build.CombinedOutput(); err != nil {
		panic(fmt.Sprintf("building niyam: %v\n%s", err, output))
	}
	m.Run()
}

// Shell runs niyam in a folder, with some variables set.
type Shell struct {
	T   testing.TB
	Dir string
	Env map[string]string
}

// Result is how a command ended.
type Result struct {
	t              testing.TB
	Code           int
	Stdout, Stderr string
}

// Command prepares niyam with arguments. It is killed when the context ends.
func (s Shell) Command(ctx context.Context, args ...string) *exec.Cmd {
	return s.Program(ctx, Binary, args...)
}

// Program is Command for any program.
func (s Shell) Program(ctx context.Context, program string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, program, args...)
	// The developer's own gate must never be what a test finds.
	command.Dir, command.Env = s.Dir, append(os.Environ(), "NIYAM_HOME="+filepath.Join(s.Dir, "no-home"))
	command.Env = slices.DeleteFunc(command.Env, func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.Contains([]string{"NIYAM_URL", "NIYAM_TOKEN_FILE", "NIYAM_RPC", "NIYAM_VAULT", "NIYAM_PASSWORD_FILE", "NIYAM_DATABASE_URL"}, name)
	})
	for name, value := range s.Env {
		command.Env = append(command.Env, name+"="+value)
	}
	command.WaitDelay = 5 * time.Second
	return command
}

// Run runs niyam to its end.
func (s Shell) Run(args ...string) Result {
	s.T.Helper()
	ctx, cancel := context.WithTimeout(s.T.Context(), 5*time.Minute)
	defer cancel()
	var stdout, stderr bytes.Buffer
	command := s.Command(ctx, args...)
	command.Stdout, command.Stderr = &stdout, &stderr
	err := command.Run()
	require.NotNil(s.T, command.ProcessState, "starting niyam: %v", err)
	return Result{t: s.T, Code: command.ProcessState.ExitCode(), Stdout: stdout.String(), Stderr: stderr.String()}
}

// Exits requires an exit code.
func (r Result) Exits(code int) Result {
	r.t.Helper()
	require.Equal(r.t, code, r.Code, "stdout: %s\nstderr: %s", r.Stdout, r.Stderr)
	return r
}

// JSON reads standard output.
func (r Result) JSON(into any) {
	r.t.Helper()
	require.NoError(r.t, json.Unmarshal([]byte(r.Stdout), into), r.Stdout)
}
