package mcp

import (
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/niyam-ai/niyam/cmd/niyam/internal/keyfile"
	"github.com/niyam-ai/niyam/gate/api"
)

// spent returns the sum of one of the gate's histograms.
func (r *rig) spent(histogram string) time.Duration {
	token, err := keyfile.ReadToken(r.stack.Home.TokenPath(api.Reader))
	require.NoError(r.T, err)
	request, err := http.NewRequest(http.MethodGet, r.stack.URL+"/metrics", nil)
	require.NoError(r.T, err)
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	require.NoError(r.T, err)
	defer response.Body.Close()
	metrics, err := io.ReadAll(response.Body)
	require.NoError(r.T, err)
	sum := regexp.MustCompile(histogram + `_sum\S* (\S+)`).FindSubmatch(metrics)
	require.NotNil(r.T, sum, histogram)
	seconds, err := strconv.ParseFloat(string(sum[1]), 64)
	require.NoError(r.T, err)
	return time.Duration(seconds * float64(time.Second))
}

// BenchmarkGuardedCall calls the filesystem server, with and without the guard in turn.
// The proof's time is the gate's own measure of those very proofs.
func BenchmarkGuardedCall(b *testing.B) {
	b.Run("read", func(b *testing.B) {
		timeCalls(b, func(r *rig, name string) (call, wanted string) {
			r.write(name, "the content of "+name)
			return toolCall("read_text_file", fmt.Sprintf(`{"path": %q}`, r.path(name))), "the content of " + name
		})
	})
	b.Run("write-100KB", func(b *testing.B) {
		var source strings.Builder
		for i := 0; source.Len() < 100_000; i++ {
			fmt.Fprintf(&source, "export function step%d(tokens) {\n\treturn parse(tokens, \"rule %d\");\n}\n", i, i)
		}
		timeCalls(b, func(r *rig, name string) (call, wanted string) {
			return toolCall("write_file", fmt.Sprintf(`{"path": %q, "content": %q}`, r.path(name), source.String())), "Successfully wrote"
		})
	})
}

// timeCalls reports the mean times of calls that each name a new file.
func timeCalls(b *testing.B, prepare func(r *rig, name string) (call, wanted string)) {
	r, server := newProject(b)
	direct, guarded := r.speak(server[0], server[1:]...), r.speakThroughGuard(server...)
	timed := func(p *process, i int) time.Duration {
		call, wanted := prepare(r, fmt.Sprintf("project/%d.txt", i))
		start := time.Now()
		answer := p.exchange(call)
		took := time.Since(start)
		require.Contains(b, answer, wanted)
		return took
	}
	timed(direct, -1)
	timed(guarded, -1)

	var directTime, guardedTime time.Duration
	proofsBefore := r.spent("niyam_proof_seconds")
	for i := 0; b.Loop(); i++ {
		directTime += timed(direct, i)
		guardedTime += timed(guarded, i)
	}
	proofTime := r.spent("niyam_proof_seconds") - proofsBefore
	for unit, total := range map[string]time.Duration{
		"guarded-ms": guardedTime, "direct-ms": directTime, "proof-ms": proofTime, "overhead-ms": guardedTime - directTime - proofTime,
	} {
		b.ReportMetric(1000*total.Seconds()/float64(b.N), unit)
	}
}
