package service

import (
	"bufio"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/testkit"
)

// process is a niyam service that can be killed and started again. It takes a new port each time,
// so URL is that of a reverse proxy which follows it.
type process struct {
	URL string

	t       testing.TB
	shell   testkit.Shell
	args    []string
	target  atomic.Pointer[url.URL]
	command *exec.Cmd
	ended   chan struct{}

	mu  sync.Mutex
	log strings.Builder
}

func startProcess(t testing.TB, shell testkit.Shell, args ...string) *process {
	p := &process{t: t, shell: shell, args: args}
	front := httptest.NewServer(&httputil.ReverseProxy{
		Rewrite:      func(r *httputil.ProxyRequest) { r.SetURL(p.target.Load()) },
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
		Transport:    &http.Transport{MaxIdleConnsPerHost: 64},
	})
	p.URL = front.URL
	t.Cleanup(func() {
		p.kill()
		front.Close()
		if t.Failed() {
			t.Logf("the warnings of niyam %s:\n%s", args[0], p.complaints())
		}
	})
	p.start()
	return p
}

// start returns once the process has said that it is ready.
func (p *process) start() {
	p.command, p.ended = p.shell.Command(p.t.Context(), p.args...), make(chan struct{})
	stderr, err := p.command.StderrPipe()
	require.NoError(p.t, err)
	require.NoError(p.t, p.command.Start())
	ready := make(chan string, 1)
	go func(command *exec.Cmd, ended chan struct{}) {
		defer close(ended)
		for lines := bufio.NewScanner(stderr); lines.Scan(); {
			p.mu.Lock()
			p.log.WriteString(lines.Text() + "\n")
			p.mu.Unlock()
			var line struct{ Msg, URL string }
			if json.Unmarshal(lines.Bytes(), &line) == nil && (line.Msg == "serving" || line.Msg == "relaying" || line.Msg == "proving") {
				ready <- line.URL
			}
		}
		_ = command.Wait()
	}(p.command, p.ended)
	select {
	case address := <-ready:
		target, err := url.Parse(address)
		require.NoError(p.t, err)
		p.target.Store(target)
	case <-p.ended:
		require.FailNow(p.t, "niyam "+p.args[0]+" ended at once")
	}
}

func (p *process) signal(signal syscall.Signal) {
	_ = p.command.Process.Signal(signal) // it may have ended already
	<-p.ended
	p.target.Store(&url.URL{}) // its port may now be anyone's
}

func (p *process) kill() { p.signal(syscall.SIGKILL) }

// stop requires a clean shutdown.
func (p *process) stop() {
	p.signal(syscall.SIGTERM)
	require.Zero(p.t, p.command.ProcessState.ExitCode(), p.logged())
}

func (p *process) logged() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.log.String()
}

// complaints returns the log without its routine lines.
func (p *process) complaints() string {
	routine := func(line string) bool { return strings.Contains(line, `"level":"INFO"`) }
	return strings.Join(slices.DeleteFunc(slices.Collect(strings.Lines(p.logged())), routine), "")
}
