package mcp

import (
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// spent returns the sum of one of the gate's histograms.
func (r *rig) spent(histogram string) time.Duration {
	response, err := http.Get(r.stack.URL + "/metrics")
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

// BenchmarkGuardedCall reads a file through the filesystem server, with and without the guard in turn.
// The proof's time is the gate's own measure of those very proofs.
func BenchmarkGuardedCall(b *testing.B) {
	r, server := newProject(b)
	direct, guarded := r.speak(server[0], server[1:]...), r.speakThroughGuard(server...)
	read := func(p *process, i int) time.Duration {
		name := fmt.Sprintf("project/%d.txt", i)
		r.write(name, "the content of "+name)
		call, start := toolCall("read_text_file", fmt.Sprintf(`{"path": %q}`, r.path(name))), time.Now()
		answer := p.exchange(call)
		took := time.Since(start)
		require.Contains(b, answer, "the content of "+name)
		return took
	}
	read(direct, -1)
	read(guarded, -1)

	var directTime, guardedTime time.Duration
	proofsBefore := r.spent("niyam_proof_seconds")
	for i := 0; b.Loop(); i++ {
		directTime += read(direct, i)
		guardedTime += read(guarded, i)
	}
	proofTime := r.spent("niyam_proof_seconds") - proofsBefore
	for unit, total := range map[string]time.Duration{
		"guarded-ms": guardedTime, "direct-ms": directTime, "proof-ms": proofTime, "overhead-ms": guardedTime - directTime - proofTime,
	} {
		b.ReportMetric(1000*total.Seconds()/float64(b.N), unit)
	}
}
